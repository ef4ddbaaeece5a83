#include "models/base/paths.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/shape/epoch_axis.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/stray_words.h"
#include "models/formats/text/table_cells.h"
#include "models/formats/trackers/file_payloads.h"
#include "models/formats/trackers/metric_sink.h"
#include "models/formats/trackers/nested_config.h"
#include "models/sources/source.h"

#include <QRegularExpression>

#include <functional>

using namespace Qt::StringLiterals;

// A run is a folder with `plots/metrics/<tag>.tsv`, `plots/images/` and `params.yaml`.
namespace stepwatch::dvclive {
namespace {

constexpr QStringView kMetrics = u"/plots/metrics/";
constexpr QStringView kImages = u"/plots/images/";

/// Other projects have a `params.yaml` and `plots/images` too, so those count only once their folder has
/// shown a metric. See RunBuilder::shared.
class Folders {
public:
    void confirm(const QString& folder) {
        m_confirmed.insert(folder);
        for (const auto& [path, action] : m_waiting.take(folder)) {
            action();
        }
    }

    /// A later action for the same path takes the place of one that still waits.
    void whenConfirmed(const QString& folder, const QString& path, std::function<void()> action) {
        if (m_confirmed.contains(folder)) {
            action();
        } else {
            m_waiting[folder][path] = std::move(action);
        }
    }

private:
    QSet<QString> m_confirmed;
    QHash<QString, std::map<QString, std::function<void()>>> m_waiting;
};

QString folderAbove(const QString& path, QStringView part) {
    return path.left(std::max<qsizetype>(path.lastIndexOf(part), 1));
}

/// The path below `part`, without its suffix.
QString tagBelow(const QString& path, QStringView part) {
    return path.mid(path.lastIndexOf(part) + part.size()).section(u'.', 0, -2);
}

/// The columns are an optional `timestamp`, `step`, and one that is named after the last part of the tag.
class MetricDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(DvcliveFiles)

public:
    MetricDecoder(LogFile file, RunBuilder& run) : m_file(std::move(file)), m_run(run) {}

    bool takesRest() const override { return true; }
    bool isForeign() const override { return m_isForeign; }

private:
    bool isKnownLog() const override { return !m_header.isEmpty(); }
    bool isWhole(const QString& line) const override {
        return isKnownLog() && cellsOf(line).size() >= m_header.size();
    }
    QStringList cellsOf(const QString& line) const {
        return splitCells(line, m_separator).value_or(QStringList());
    }

    void addLine(const QString& line) override {
        if (m_header.isEmpty()) {
            takeHeader(line);
            return;
        }
        const QStringList cells = cellsOf(line);
        m_numbers.learnFrom(cells);
        const std::optional<qint64> step = stepIn(cells.value(m_stepColumn));
        const QString stampCell = cells.value(m_timeColumn);
        const bool isTotal = !stampCell.isEmpty() && stampCell.front().isLetter();
        if (!step || isTotal || cells.size() < m_header.size() ||
            !cells.mid(m_header.size()).join(QString()).isEmpty()) {
            m_isText = m_isText || (cells.isEmpty() && !m_hasPoints);
            if (!m_isText && cells != m_header) {
                reportDamage(damageOfLine(tr("the row does not fit the header")));
            }
            return;
        }
        const double stamp = m_timeColumn < 0 ? qQNaN() : numberIn(cells[m_timeColumn]).value_or(qQNaN());
        const double time = isKnownTime(stamp) ? stamp : stamp / 1000;
        for (const auto& [column, sink] : m_sinks) {
            const std::optional<double> value = numberIn(cells[column]);
            if (value) {
                sink.add({*step, time, *value}, m_file.number);
                m_hasPoints = true;
            }
            if (m_sinks.size() == 1 && !cells[column].isEmpty()) {
                checkForStrayWords(value.has_value(), cells[column]);
            }
        }
    }

    void checkForStrayWords(bool isNumber, const QString& cell) {
        for (const Damage& damage :
             isNumber ? m_strayWords.addNumber()
                      : m_strayWords.addWord(damageOfLine(tr("“%1” is not a number").arg(cell.left(40))))) {
            reportDamage(damage);
        }
    }

    std::optional<qint64> stepIn(const QString& cell) const {
        const std::optional<qint64> whole = m_numbers.stepOf(cell);
        const std::optional<double> number =
            whole ? std::nullopt : m_numbers.valueOf(cell).value_or(std::nullopt);
        return number ? toStep(*number) : whole;
    }

    std::optional<double> numberIn(const QString& cell) {
        const Result<std::optional<double>> value = m_numbers.valueOf(cell);
        if (!value) {
            reportDamage(damageOfLine(value.error().message));
        }
        return value.value_or(std::nullopt);
    }

    void takeHeader(const QString& line) {
        static const QRegularExpression separator(u"[\t;,]"_s);
        m_separator =
            line.contains(u'\t') || !line.contains(separator) ? u'\t' : line[line.indexOf(separator)];
        m_numbers = CellNumbers(m_separator);
        const QStringList header = cellsOf(line);
        const QStringList lowerCase = cellsOf(line.toLower());
        m_stepColumn = lowerCase.indexOf(u"step"_s);
        if (m_stepColumn < 0) {
            constexpr int kMostTitleLines = 20;
            m_isForeign = ++m_titleLines > kMostTitleLines;
            return;
        }
        m_header = header;
        const QString tag = tagBelow(m_file.path, kMetrics);
        const QString name = tag.section(u'/', -1);
        m_timeColumn = name == u"timestamp" ? -1 : lowerCase.indexOf(u"timestamp"_s);
        std::vector<qsizetype> columns;
        for (qsizetype column = 0; column < header.size(); ++column) {
            if (column != m_stepColumn && column != m_timeColumn && !header[column].isEmpty()) {
                columns.push_back(column);
            }
        }
        for (const qsizetype column : columns) {
            const QString own =
                columns.size() == 1 || header[column] == name ? tag : tag + u'/' + header[column];
            m_sinks.emplace_back(column, MetricSink::ofKey(m_run, {own, m_file.folderInRun}));
        }
        m_run.tracked().tracker = u"DVCLive"_s;
        m_run.shared<Folders>().confirm(folderAbove(m_file.path, kMetrics));
    }

    LogFile m_file;
    RunBuilder& m_run;
    QChar m_separator;
    CellNumbers m_numbers;
    QStringList m_header;
    qsizetype m_stepColumn = -1;
    qsizetype m_timeColumn = -1;
    std::vector<std::pair<qsizetype, MetricSink>> m_sinks;
    StrayWords m_strayWords;
    int m_titleLines = 0;
    bool m_hasPoints = false;
    /// The metric is text with line breaks, whose further lines are no rows.
    bool m_isText = false;
    bool m_isForeign = false;
};

std::optional<Claim> claimMetric(const QString& path, bool /*inLaunchedRun*/) {
    return path.endsWith(u".tsv", Qt::CaseInsensitive) && path.contains(kMetrics)
               ? std::optional(Claim{folderAbove(path, kMetrics), path})
               : std::nullopt;
}

std::unique_ptr<Decoder> createMetricDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<MetricDecoder>(file, run);
}

const FormatRegistration kMetricFormat(
    {.claim = claimMetric, .createDecoder = createMetricDecoder, .isGuess = true, .precedence = 175});

std::optional<Claim> claimParams(const QString& path, bool /*inLaunchedRun*/) {
    return path.endsWith(u"/params.yaml") ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

Result<> readParams(const LogFile& file, const QByteArray& bytes, RunBuilder& run) {
    const QString folder = paths::parent(file.path);
    const Result<Json> params = parseWholeYaml(bytes);
    if (!params) {
        const bool isOurs =
            file.source == nullptr ||
            file.source->examineOne(paths::join(folder, u"plots/metrics"_s)).kind == Entry::Kind::Folder;
        return isOurs ? failure(params.error()) : Result<>();
    }
    run.shared<Folders>().whenConfirmed(folder, file.path, [&run, hparams = hparamsOfConfig(*params)] {
        for (auto hparam = hparams.begin(); hparam != hparams.end(); ++hparam) {
            run.setHparam(hparam.key(), hparam.value());
        }
    });
    return {};
}

const FormatRegistration
    kParamsFormat({.claim = claimParams, .isGuess = true, .readWhole = readParams, .precedence = 176});

std::optional<Claim> claimImage(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression suffix(uR"(\.(png|jpe?g|gif)\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(kImages) && path.contains(suffix)
               ? std::optional(Claim{folderAbove(path, kImages), path})
               : std::nullopt;
}

/// DVCLive's manual keeps an image for each step as `<tag>/<step>.png`. Any other has no step.
void noteImage(const LogFile& file, RunBuilder& run) {
    const QString name = tagBelow(file.path, kImages);
    bool hasStep = false;
    const qint64 step = name.section(u'/', -1).toLongLong(&hasStep);
    hasStep = hasStep && name.contains(u'/');
    const SeriesKey key{hasStep ? name.section(u'/', 0, -2) : name, file.folderInRun};
    const PayloadRef ref{.step = hasStep ? step : 0,
                         .wallTime = static_cast<double>(file.modifiedMs) / 1000,
                         .file = file.path,
                         .reader = mediaFileReader()};
    const QString folder = folderAbove(file.path, kImages);
    if (file.isInLaunchedRun && file.folderInRun.startsWith(u"tracked/dvclive")) { // the job's own copies
        run.shared<Folders>().confirm(folder);
    }
    run.shared<Folders>().whenConfirmed(folder, file.path,
                                        [&run, key, ref] { run.payloads(key, kImageKind).add(ref); });
}

const FormatRegistration
    kImageFormat({.claim = claimImage, .isGuess = true, .notePayload = noteImage, .precedence = 177});

} // namespace
} // namespace stepwatch::dvclive
