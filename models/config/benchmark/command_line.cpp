#include "models/config/benchmark/command_line.h"

#include "models/base/tr.h"
#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/table.h"
#include "models/text/shell_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::perfzero {
namespace {

constexpr QLatin1StringView kContinuation(" \\\n  ");

/// One flag in the text, with its value.
struct Occurrence {
    QString name;
    Json value;
    /// The end of the word before it.
    qsizetype gapBegin = 0;
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Reading {
    QStringList program;
    std::vector<Occurrence> occurrences;
    qsizetype end = 0;
};

bool looksLikeFlag(const QString& word) {
    static const QRegularExpression negativeNumber(uR"(\A-(\d+|\d*\.\d+)\z)"_s);
    const QString name = word.section(u'=', 0, 0);
    const bool isKnown = std::ranges::any_of(
        flags(), [&name](const Field& flag) { return (u"--"_s + flag.key).startsWith(name); });
    return word.size() > 1 && word.startsWith(u'-') && !word.contains(negativeNumber) &&
           (isKnown || !word.contains(u' '));
}

/// Any prefix will do that only one flag has.
Result<QString> fullName(const QString& typed) {
    QStringList candidates = keysOf(flags());
    candidates.removeIf([&typed](const QString& name) { return !name.startsWith(typed); });
    if (candidates.size() > 1 && !candidates.contains(typed)) {
        return failure(Tr::tr("--%1 could be any of --%2").arg(typed, candidates.join(u", --"_s)));
    }
    return candidates.size() == 1 ? candidates.first() : typed;
}

/// Moves `index` past the flag and its value.
Result<Occurrence> readFlag(const QList<ShellWord>& words, qsizetype& index) {
    const qsizetype gapBegin = index > 0 ? words[index - 1].end : 0;
    const ShellWord& word = words[index++];
    if (!word.text.startsWith("--"_L1) || word.text.size() == 2) {
        return failure(Tr::tr("“%1” is neither a flag nor the value of one").arg(word.text));
    }
    const Result<QString> name = fullName(word.text.sliced(2).section(u'=', 0, 0));
    if (!name) {
        return failure(name.error());
    }
    const Field* flag = findFlag(*name);
    const bool isSwitch = flag != nullptr && flag->type == Field::Type::Boolean;
    Occurrence found{*name, Json::boolean(true), gapBegin, word.begin, word.end};
    if (word.text.contains(u'=')) {
        if (isSwitch) {
            return failure(Tr::tr("--%1 is a switch, and takes no value").arg(*name));
        }
        found.value = word.text.section(u'=', 1);
    } else if (!isSwitch && index < words.size() && !looksLikeFlag(words[index].text)) {
        found.value = words[index].text;
        found.end = words[index++].end;
    } else if (!isSwitch && flag != nullptr) {
        return failure(
            Tr::tr("--%1 needs a value. One that starts with a dash is written --%1=-value").arg(*name));
    }
    if (*name == kTrials.key && QString::number(found.value.text().toLongLong()) == found.value.text()) {
        found.value = Json::number(found.value.text());
    }
    return found;
}

Parsed<Reading> read(const QString& text) {
    const Parsed<QList<ShellWord>> words = splitScript(text);
    if (!words) {
        return tl::unexpected(words.error());
    }
    // What stands before the script may have flags of its own, as `docker run --rm` does.
    auto first = std::ranges::find_if(
        *words, [](const ShellWord& word) { return word.text.section(u'/', -1) == "benchmark.py"_L1; });
    first = first != words->end() ? first + 1 : std::ranges::find_if(*words, [](const ShellWord& word) {
        return word.text.startsWith("--"_L1);
    });
    Reading reading{.end = words->isEmpty() ? 0 : words->last().end};
    std::transform(words->begin(), first, std::back_inserter(reading.program), std::mem_fn(&ShellWord::text));
    for (qsizetype index = reading.program.size(); index < words->size();) {
        const qsizetype begin = words->at(index).begin;
        const Result<Occurrence> found = readFlag(*words, index);
        if (!found) {
            return syntaxErrorAt(text, begin, found.error().message);
        }
        reading.occurrences.push_back(*found);
    }
    return reading;
}

Json flagsOf(const Reading& reading) {
    Json config = Json::object();
    for (const Occurrence& found : reading.occurrences) {
        Json methods = config[kMethods.key];
        methods.append(found.value);
        config.set(found.name, found.name == kMethods.key ? methods : found.value);
    }
    return config;
}

/// The words that give the flag this value.
QStringList wordsOf(const QString& name, const Json& value) {
    if (name == kVersionKey || value.isAbsent() || value.isNull() || value == Json::boolean(false)) {
        return {};
    }
    if (value.isBoolean()) {
        return {u"--"_s + name};
    }
    QStringList words;
    for (const QString& item :
         name == kMethods.key && value.isArray() ? value.texts() : QStringList{textCells().format(value)}) {
        words << u"--%1=%2"_s.arg(name, item);
    }
    return words;
}

/// `--flag='a b'` reads better than `'--flag=a b'`.
QString quotedFlag(const QString& word) {
    const QString value = word.section(u'=', 1);
    return value.isEmpty() ? shellQuote(word)
                           : shellQuote(word.section(u'=', 0, 0)) + u'=' + shellQuote(value);
}

} // namespace

Parsed<CommandLine> parseCommandLine(const QString& text) {
    return read(text).map(
        [](const Reading& reading) { return CommandLine{reading.program, flagsOf(reading)}; });
}

QString editCommandLine(const QString& text, const Json& config) {
    const Parsed<Reading> reading = read(text);
    if (!reading || reading->end == 0) {
        return formatCommandLine(config) + u'\n';
    }
    const Json old = flagsOf(*reading);
    QHash<QString, QStringList> unplaced;
    for (const QString& name : config.keys() + old.keys()) {
        if (wordsOf(name, config[name]) != wordsOf(name, old[name])) {
            unplaced.insert(name, wordsOf(name, config[name]));
        }
    }
    QString edited;
    qsizetype copied = 0;
    for (const Occurrence& found : reading->occurrences) {
        if (!unplaced.contains(found.name)) {
            continue;
        }
        QStringList& words = unplaced[found.name];
        if (words.isEmpty()) {
            edited += text.sliced(copied, found.gapBegin - copied);
            copied = found.end;
        } else if (const QString word = words.takeFirst();
                   QStringList{word} != wordsOf(found.name, found.value)) {
            edited += text.sliced(copied, found.begin - copied) + quotedFlag(word);
            copied = found.end;
        }
    }
    edited += text.sliced(copied, reading->end - copied);
    const QString gap = text.first(reading->end).contains("\\\n"_L1) ? QString(kContinuation) : u" "_s;
    for (const QString& name : config.keys()) {
        for (const QString& word : unplaced.value(name)) {
            edited += gap + quotedFlag(word);
        }
    }
    return edited + text.sliced(reading->end);
}

QStringList argumentsOf(const Json& config) {
    QStringList words;
    for (const QString& name : config.keys()) {
        words += wordsOf(name, config[name]);
    }
    return wordsOf(kKeyFileUrl.key, config[kKeyFileUrl.key]).isEmpty()
               ? words + wordsOf(kKeyFileUrl.key, QString())
               : words;
}

QString formatCommandLine(const Json& config, const QStringList& program) {
    QStringList parts{program.isEmpty() ? u"python3 perfzero/lib/benchmark.py"_s : joinWords(program)};
    std::ranges::transform(argumentsOf(config), std::back_inserter(parts), quotedFlag);
    return parts.join(kContinuation);
}

} // namespace stepwatch::perfzero
