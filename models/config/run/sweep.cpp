#include "models/config/run/sweep.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/run/strategy.h"
#include "models/config/run/sweep_draws.h"
#include "models/config/run/sweep_reach.h"
#include "models/config/run/sweep_values.h"
#include "models/config/run/target.h"
#include "models/config/table.h"
#include "models/text/secrets.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace sweep_fields {

const CellSpelling kValueLists{
    [](const Json& values) { return values.isArray() ? joinValues(values.texts()) : values.text(); },
    [](const QString& text) { return splitValues(text).map(Json::strings).value_or(Json(text)); }};
const Table kGridTable = objectTable(
    {{QT_TRANSLATE_NOOP("Field", "Argument"), QT_TRANSLATE_NOOP("Field", "Add one, such as --lr")},
     {.label = QT_TRANSLATE_NOOP("Field", "Values, with spaces or commas between them"), .share = 2}},
    kValueLists);
const CellSpelling kRanges{formatSweepRange, parseSweepRange};
const Table kRandomTable = objectTable(
    {{QT_TRANSLATE_NOOP("Field", "Argument"), QT_TRANSLATE_NOOP("Field", "Add one, such as --lr")},
     {.label = QT_TRANSLATE_NOOP("Field", "A range such as 1e-5 to 1e-2 log, or values"), .share = 2}},
    kRanges);

const Field kSweep{.key = u"sweep"_s, .type = Field::Type::Object};
const Field kGrid{
    .key = u"grid"_s,
    .type = Field::Type::Object,
    .label = QT_TRANSLATE_NOOP("Field", "Grid"),
    .help = QT_TRANSLATE_NOOP(
        "Field",
        "A run for each combination. A flag such as --lr is added to the command, or gets a new value there. "
        "Any other name, such as seed, replaces {seed} in the command and the variables."),
    .table = &kGridTable};
const Field kRandom{
    .key = u"random"_s,
    .type = Field::Type::Object,
    .label = QT_TRANSLATE_NOOP("Field", "Random"),
    .help = QT_TRANSLATE_NOOP("Field", "Each point draws a value for all of these, and runs with every "
                                       "combination of the grid. Whole bounds give whole values."),
    .table = &kRandomTable};
const Field kPoints{.key = u"points"_s,
                    .type = Field::Type::Number,
                    .label = QT_TRANSLATE_NOOP("Field", "Random points"),
                    .fallback = u"10"_s};
const Field kSeed{
    .key = u"seed"_s,
    .type = Field::Type::Number,
    .label = QT_TRANSLATE_NOOP("Field", "Seed of the draws"),
    .help = QT_TRANSLATE_NOOP("Field", "The same seed draws the same points. Your script does not get it."),
    .fallback = u"0"_s};
const Field kStrategies{
    .key = u"strategies"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Layouts"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "A run for each member of a group, or for each layout in a list with commas."),
    .hint = QT_TRANSLATE_NOOP("Field", "Only the one under Layout")};
const Field kLimit{
    .key = u"limit"_s,
    .type = Field::Type::Number,
    .label = QT_TRANSLATE_NOOP("Field", "Runs at once"),
    .help = QT_TRANSLATE_NOOP("Field", "The others wait their turn, also while Stepwatch is closed."),
    .fallback = u"1"_s};

} // namespace sweep_fields

namespace {

using namespace sweep_fields;

QString placeholderOf(const QString& key) {
    return u'{' + key + u'}';
}

/// Groups are written out. Unknown names stay.
QStringList strategiesOf(const RunFile& file) {
    QStringList names;
    for (const QString& item : commaItems(file.value(kSweep)[kStrategies.key])) {
        const auto group = std::ranges::find(strategyGroups(), item, &StrategyGroup::name);
        names += group == strategyGroups().end() ? QStringList{item} : group->members;
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QStringList withFlag(QStringList words, const QString& flag, const QString& value) {
    const std::optional<qsizetype> place = placeOfValue(words, flag);
    if (!place) {
        // After a script's own `--`, a flag would be taken for a plain argument.
        qsizetype script = words.size();
        for (qsizetype index = 0; index < words.size(); ++index) {
            script = words[index].endsWith(".py"_L1) ? index : script;
        }
        const qsizetype end = words.indexOf("--"_L1, script);
        const bool startsProgram = words.value(end + 1).section(u'/', -1).startsWith("python"_L1);
        return end < 0 || startsProgram ? words << flag << value
                                        : words.first(end) << flag << value << words.sliced(end);
    }
    words[*place] = words[*place].startsWith(flag + u'=') ? flag + u'=' + value : value;
    return words;
}

/// In one pass, so that a value is never searched for placeholders itself. `${lr}` is the shell's or Hydra's.
QString filledIn(const QString& text, const QMap<QString, QString>& values) {
    static const QRegularExpression placeholder(uR"((?<!\$)\{([^{}]+)\})"_s);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        result += text.sliced(copied, match.capturedStart() - copied) +
                  values.value(match.captured(1), match.captured());
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
}

RunFile withPlaceholdersFilled(RunFile file, const QMap<QString, QString>& values) {
    QStringList words;
    for (const QString& word : file.command()) {
        words << filledIn(word, values);
    }
    Json environment = file.value(run_fields::kEnvironment);
    for (const QString& variable : QStringList(environment.keys())) {
        environment.set(variable, filledIn(environment[variable].text(), values));
    }
    file.set(run_fields::kCommand, Json::strings(words));
    file.set(run_fields::kEnvironment, environment);
    file.set(kSweep, {});
    return file;
}

RunFile combination(const RunFile& sweep, const QStringList& keys, const QMap<QString, QString>& values,
                    const QString& strategy) {
    RunFile file = withPlaceholdersFilled(sweep, values);
    QStringList name{sweep.name()};
    QStringList words = file.command();
    for (const QString& key : keys) {
        words = key.startsWith(u'-') ? withFlag(words, key, values[key]) : words;
        name << nameOfAxis(key) + u'=' + secrets::maskedValue(key, values[key]);
    }
    if (!strategy.isEmpty()) {
        file.set(strategy_fields::kStrategy, Json::object({{strategy_fields::kStrategyName.key, strategy}}));
        name << strategy;
    }
    file.set(run_fields::kName, name.join(u' '));
    file.set(run_fields::kCommand, Json::strings(words));
    return file;
}

/// Found by trying, since a flag's new value may also replace the word that holds the placeholder.
bool changesTheRun(const RunFile& file, const QString& key) {
    const QStringList keys = sweptKeys(file);
    const auto textsWith = [&](const QString& value) {
        const RunFile member = combination(file, keys, {{key, value}}, {});
        return member.command() + member.value(run_fields::kEnvironment).texts();
    };
    return textsWith(u"1"_s) != textsWith(u"2"_s);
}

Problems checkThatItVaries(const RunFile& file, const QString& key) {
    if (placeholderOf(key) == kRunDirWord || !changesTheRun(file, key)) {
        return {Problem::error(
            {key},
            Tr::tr("Nothing would vary. Write --%1 for a flag, or put {%1} into the command or a variable.")
                .arg(key))};
    }
    return {};
}

Problems checkAxis(const RunFile& file, const QString& key, const Json& values) {
    // The form keeps what it cannot read as it was typed.
    if (const Result<QStringList> typed = splitValues(values.text()); values.isString() && !typed) {
        return {Problem::error({key}, typed.error().message)};
    }
    if (!isListOfValues(values)) {
        return {Problem::error({key}, Tr::tr("%1 needs a list of one or more values.").arg(key))};
    }
    return checkThatItVaries(file, key);
}

Problems checkRange(const RunFile& file, const QString& key) {
    const Json& sweep = file.value(kSweep);
    if (!sweep[kGrid.key][key].isAbsent()) {
        return {Problem::error({key}, Tr::tr("%1 is in the grid too.").arg(key))};
    }
    const Result<SweepRange> range = SweepRange::of(sweep[kRandom.key][key]);
    return range ? checkThatItVaries(file, key) : Problems{Problem::error({key}, range.error().message)};
}

qint64 pointCount(const RunFile& file) {
    const Json& sweep = file.value(kSweep);
    return sweep[kRandom.key].keys().isEmpty()
               ? 1
               : std::clamp<qint64>(toInteger(sweep[kPoints.key]).value_or(kPoints.fallback.toInt()), 1,
                                    std::numeric_limits<int>::max());
}

/// It depends only on the seed, its number and each key, so more points or further keys leave the others as
/// they were.
QMap<QString, QString> drawnPoint(const RunFile& file, qint64 number) {
    const Json& sweep = file.value(kSweep);
    QMap<QString, QString> values;
    for (const QString& key : sweep[kRandom.key].keys()) {
        const QByteArray text =
            u"%1 %2 "_s.arg(toInteger(sweep[kSeed.key]).value_or(0)).arg(number).append(key).toUtf8();
        const std::vector<uchar> bytes(text.begin(), text.end());
        std::seed_seq seed(bytes.begin(), bytes.end());
        std::mt19937_64 chance(seed);
        const Result<SweepRange> range = SweepRange::of(sweep[kRandom.key][key]);
        values.insert(key, range ? range->draw(chance) : u"?"_s);
    }
    return values;
}

} // namespace

QStringList sweptKeys(const RunFile& file) {
    return file.value(kSweep)[kRandom.key].keys() + file.value(kSweep)[kGrid.key].keys();
}

JsonPath pathOfSweptKey(const QString& key, const RunFile& file) {
    return {kSweep.key, (file.value(kSweep)[kGrid.key][key].isAbsent() ? kRandom : kGrid).key, key};
}

bool isSweep(const RunFile& file) {
    return !sweptKeys(file).isEmpty() || !strategiesOf(file).isEmpty();
}

qint64 sweepSize(const RunFile& file) {
    qint64 size = std::min<qint64>(std::max<qint64>(strategiesOf(file).size(), 1) * pointCount(file),
                                   std::numeric_limits<int>::max());
    for (const Json& values : file.value(kSweep)[kGrid.key].items()) {
        size = std::min<qint64>(size * std::max<qint64>(std::ssize(values.items()), 1),
                                std::numeric_limits<int>::max());
    }
    return size;
}

int sweepLimit(const RunFile& file) {
    return static_cast<int>(
        std::clamp<qint64>(file.value(kSweep)[kLimit.key].text().toInt(), 1, sweepSize(file)));
}

std::vector<RunFile> expandSweep(const RunFile& file, int most) {
    if (!isSweep(file)) {
        return {file};
    }
    const Json& grid = file.value(kSweep)[kGrid.key];
    const QStringList strategies = strategiesOf(file);
    std::vector<RunFile> files;
    for (qint64 number = 0; number < std::min<qint64>(sweepSize(file), most); ++number) {
        QMap<QString, QString> values;
        qint64 rest = number;
        for (qsizetype axis = grid.keys().size() - 1; axis >= 0; --axis) {
            const QStringList choices = grid.items()[axis].texts();
            const qint64 count = std::max<qint64>(choices.size(), 1);
            values.insert(grid.keys()[axis], choices.value(rest % count));
            rest /= count;
        }
        values.insert(drawnPoint(file, rest % pointCount(file)));
        files.push_back(
            combination(file, sweptKeys(file), values, strategies.value(rest / pointCount(file))));
    }
    return files;
}

RunFile withoutSweep(const RunFile& file) {
    const Json& grid = file.value(kSweep)[kGrid.key];
    QMap<QString, QString> values = drawnPoint(file, 0);
    for (const QString& key : grid.keys()) {
        values.insert(key, grid[key].texts().value(0));
    }
    return withPlaceholdersFilled(file, values);
}

QString nameOfAxis(const QString& key) {
    return key.section(u'-', 0, -1, QString::SectionSkipEmpty);
}

std::optional<qsizetype> placeOfValue(const QStringList& words, const QString& flag) {
    for (qsizetype i = words.size() - 1; i > 0; --i) {
        if (words[i].startsWith(flag + u'=')) {
            return i;
        }
        if (words[i] == flag && i + 1 < words.size() && !words[i + 1].startsWith("--"_L1)) {
            return i + 1;
        }
    }
    return std::nullopt;
}

int mostGpusNeeded(const RunFile& file) {
    const int machines = file.target().machineCount();
    int most = 0;
    for (const RunFile& member : expandSweep(file)) {
        most = std::max(most, std::ranges::max(member.strategy().gpusNeeded(machines)));
    }
    return most;
}

Problems checkSweep(const RunFile& file) {
    const Json& sweep = file.value(kSweep);
    Problems problems = checkObject({kGrid, kRandom, kPoints, kSeed, kStrategies, kLimit}, sweep) +
                        checkCount(sweep, kLimit, 1, kMostSweepRuns) +
                        checkCount(sweep, kPoints, 1, kMostSweepRuns) +
                        checkCount(sweep, kSeed, 0, std::numeric_limits<int>::max());
    for (const QString& key : sweep[kRandom.key].keys()) {
        problems += under({kRandom.key}, checkRange(file, key));
    }
    for (const QString& key : sweep[kGrid.key].keys()) {
        problems += under({kGrid.key}, checkAxis(file, key, sweep[kGrid.key][key]));
    }
    for (const QString& name : strategiesOf(file)) {
        if (!strategy_fields::kStrategyName.choices.contains(name)) {
            problems << Problem::error({kStrategies.key},
                                       Tr::tr("“%1” is neither a layout nor a group of them.").arg(name));
        }
    }
    if (sweepSize(file) > kMostSweepRuns) {
        problems << Problem::error(
            {kGrid.key},
            Tr::tr("That makes %1 runs, and a sweep may have %2.").arg(sweepSize(file)).arg(kMostSweepRuns));
    }
    if (isSweep(file) && file.target().hosts().size() > 1) {
        problems << Problem::error({kGrid.key}, Tr::tr("A sweep runs on one host, or on Slurm."));
    }
    return under({kSweep.key}, problems) + checkReachOfFlags(file);
}

} // namespace stepwatch
