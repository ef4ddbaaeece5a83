#include "models/base/paths.h"
#include "models/formats/mlflow/mlflow_run.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/table_cells.h"
#include "models/formats/trackers/further_runs.h"
#include "models/formats/trackers/metric_sink.h"
#include "models/formats/trackers/nested_config.h"
#include "models/sources/source.h"

using namespace Qt::StringLiterals;

// The file store: `<experiment id>/<run id>/` holds `meta.yaml`, and a file for each metric, param and tag.
namespace stepwatch::mlflow {
namespace {

constexpr int kMetricsPrecedence = 161;
constexpr QStringView kMetrics = u"/metrics/";
constexpr QStringView kParams = u"/params/";
constexpr QStringView kTags = u"/tags/";
constexpr QStringView kImages = u"/artifacts/images/";
constexpr QStringView kMeta = u"/meta.yaml";

/// The length of the run's folder in a path such as `…/<run id>/metrics/train/loss`. 0 for any other path.
qsizetype runFolderLength(QStringView path, QStringView part) {
    constexpr qsizetype kIdLength = 32;
    for (qsizetype at = path.lastIndexOf(part); at > kIdLength; at = path.lastIndexOf(part, at - 1)) {
        if (path[at - kIdLength - 1] == u'/' && isRunId(path.sliced(at - kIdLength, kIdLength))) {
            return at;
        }
    }
    return 0;
}

std::optional<Claim> claimUnder(const QString& path, QStringView part) {
    const qsizetype length = runFolderLength(path, part);
    return length > 0 ? std::optional(Claim{path.first(length), path}) : std::nullopt;
}

QString keyOf(const LogFile& file, QStringView part) {
    // MLflow allows no `%`. The copy that a launched job keeps of its rows in a database escapes these two.
    return file.path.mid(runFolderLength(file.path, part) + part.size())
        .replace("%2F"_L1, "/"_L1)
        .replace("%2E"_L1, "."_L1);
}

/// Other programs name folders by a hash too.
bool isInRunFolder(const LogFile& file, QStringView part) {
    const QString meta = file.path.first(runFolderLength(file.path, part)) + kMeta.toString();
    return file.source == nullptr || !file.source->examineOne(meta).isAbsent();
}

/// Each line is `<milliseconds> <value> <step>`. The name and the digest of a dataset may follow.
class MetricFileDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(MlflowFiles)

public:
    MetricFileDecoder(const LogFile& file, RunBuilder& run, bool isSurelyMlflow)
        : m_sink(MetricSink::ofKey(run, {keyOf(file, kMetrics), file.folderInRun})),
          m_fileNumber(file.number), m_isKnownLog(isSurelyMlflow) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        constexpr qint64 kMostBytesBeforeAPoint = 1000;
        const Progress progress = LineDecoder::decode(bytes, offset);
        m_isForeign = m_isForeign || (!m_isKnownLog && offset + std::ssize(bytes) > kMostBytesBeforeAPoint);
        return progress;
    }

    bool takesRest() const override { return true; }
    bool isForeign() const override { return m_isForeign; }

private:
    static std::optional<Point> pointOf(QStringView line) {
        const QList<QStringView> words = line.trimmed().split(u' ', Qt::SkipEmptyParts);
        if (words.size() != 3 && words.size() != 5) {
            return std::nullopt;
        }
        bool hasTime = false;
        bool hasStep = false;
        const qint64 timeMs = words[0].toLongLong(&hasTime);
        const qint64 step = words[2].toLongLong(&hasStep);
        const std::optional<double> value = plainNumber(words[1]);
        return hasTime && hasStep && value
                   ? std::optional(Point{step, static_cast<double>(timeMs) / 1000, *value})
                   : std::nullopt;
    }

    bool isKnownLog() const override { return m_isKnownLog; }
    bool isWhole(const QString& line) const override { return pointOf(line).has_value(); }

    void addLine(const QString& line) override {
        if (const std::optional<Point> point = pointOf(line)) {
            m_sink.add(*point, m_fileNumber);
            m_isKnownLog = true;
        } else if (m_isKnownLog) {
            reportDamage(damageOfLine(tr("the line is not a time, a value and a step")));
        } else {
            m_isForeign = true;
        }
    }

    MetricSink m_sink;
    int m_fileNumber;
    bool m_isKnownLog;
    bool m_isForeign = false;
};

std::unique_ptr<Decoder> createMetricFileDecoder(const LogFile& file, RunBuilder& run) {
    const bool isMlflow = isInRunFolder(file, kMetrics);
    const std::optional<ClaimedFile> other =
        isMlflow ? std::nullopt : claimFile(file.path, file.isInLaunchedRun, kMetricsPrecedence + 1);
    if (other && other->format->createDecoder != nullptr) {
        return other->format->createDecoder(file, run);
    }
    return std::make_unique<MetricFileDecoder>(file, run, isMlflow);
}

QString textOfFile(const QByteArray& bytes) {
    constexpr qsizetype kLongestValue = 8000; // MLflow's own limit
    return TextEncoding::ofFile(bytes).decodeLine(bytes).left(kLongestValue);
}

Result<> readParamFile(const LogFile& file, const QByteArray& bytes, RunBuilder& run) {
    if (isInRunFolder(file, kParams)) {
        run.setHparam(keyOf(file, kParams), valueOfParam(textOfFile(bytes)));
    }
    return {};
}

Result<> readTagFile(const LogFile& file, const QByteArray& bytes, RunBuilder& run) {
    if (!isInRunFolder(file, kTags)) {
        return {};
    }
    const QString key = keyOf(file, kTags);
    setTag(run.tracked(), key, textOfFile(bytes));
    if (key == u"mlflow.runName" && !bytes.isEmpty()) { // before 1.29, meta.yaml had no name
        run.setLabel(textOfFile(bytes));
    }
    return {};
}

QString experimentNameOf(const LogFile& meta) {
    if (meta.source == nullptr) {
        return {};
    }
    const QString path = paths::join(paths::parent(paths::parent(meta.path)), u"meta.yaml"_s);
    return meta.source->readOne({path, 0, Format::kMostWholeBytes})
        .and_then(parseWholeYaml)
        .value_or(Json())[u"name"_s]
        .text();
}

Result<> readMetaFile(const LogFile& file, const QByteArray& bytes, RunBuilder& run) {
    const Result<Json> parsed = parseWholeYaml(bytes);
    if (!parsed) {
        return bytes.contains("lifecycle_stage") ? failure(parsed.error()) : Result<>();
    }
    const Json& meta = *parsed;
    if (meta[u"run_id"_s].isAbsent() && meta[u"run_uuid"_s].isAbsent()) { // a dataset's, or being written
        return {};
    }
    TrackerFacts& facts = run.tracked();
    facts.tracker = kTracker;
    if (const QString experiment = experimentNameOf(file); !experiment.isEmpty()) {
        facts.project = experiment;
    }
    if (file.isInLaunchedRun) { // which may hold several of MLflow's, and has a name and an end of its own
        run.addTrackerId(paths::name(paths::parent(file.path)));
        return {};
    }
    if (const QString& name = meta[u"run_name"_s].text(); !name.isEmpty()) {
        run.setLabel(name);
    }
    const int status = meta[u"status"_s].text().toInt();
    facts.end = status == 3   ? TrackerFacts::End::Finished
                : status == 4 ? TrackerFacts::End::Failed
                : status == 5 ? TrackerFacts::End::Killed
                              : TrackerFacts::End::None;
    run.setHidden(meta[u"lifecycle_stage"_s].text() == u"deleted");
    return {};
}

void noteImageFile(const LogFile& file, RunBuilder& run) {
    if (isInRunFolder(file, kImages)) { // otherwise the run is in a database, whose decoder lists the folder
        addImage(run, file.path, file.folderInRun);
    }
}

/// Calls `read` for the run that the file belongs to, which in a launched run may be a further one.
template <auto read, const QStringView& part, class... Content>
auto inItsRun(const LogFile& file, const Content&... content, RunBuilder& run) {
    const QString id = paths::name(file.path.first(runFolderLength(file.path, part)));
    RunBuilder* further = furtherRunOf(file, id, run);
    if (further != nullptr) {
        further->addTrackerId(id);
    }
    return further != nullptr ? read(fileOfFurtherRun(file), content..., *further)
                              : read(file, content..., run);
}

const FormatRegistration
    kMetricFileFormat({.claim = [](const QString& path, bool) { return claimUnder(path, kMetrics); },
                       .createDecoder = inItsRun<createMetricFileDecoder, kMetrics>,
                       .isGuess = true,
                       .precedence = kMetricsPrecedence});

const FormatRegistration
    kParamFileFormat({.claim = [](const QString& path, bool) { return claimUnder(path, kParams); },
                      .isGuess = true,
                      .readWhole = inItsRun<readParamFile, kParams, QByteArray>,
                      .precedence = 162});

const FormatRegistration
    kTagFileFormat({.claim = [](const QString& path, bool) { return claimUnder(path, kTags); },
                    .isGuess = true,
                    .readWhole = inItsRun<readTagFile, kTags, QByteArray>,
                    .precedence = 163});

std::optional<Claim> claimMetaFile(const QString& path, bool /*inLaunchedRun*/) {
    return path.endsWith(kMeta) && isRunId(paths::name(paths::parent(path)))
               ? std::optional(Claim{paths::parent(path), path})
               : std::nullopt;
}

const FormatRegistration kMetaFileFormat({.claim = claimMetaFile,
                                          .isGuess = true,
                                          .readWhole = inItsRun<readMetaFile, kMeta, QByteArray>,
                                          .precedence = 164});

std::optional<Claim> claimImageFile(const QString& path, bool /*inLaunchedRun*/) {
    return path.endsWith(u".png") ? claimUnder(path, kImages) : std::nullopt;
}

const FormatRegistration kImageFileFormat({.claim = claimImageFile,
                                           .isGuess = true,
                                           .notePayload = inItsRun<noteImageFile, kImages>,
                                           .precedence = 165});

} // namespace
} // namespace stepwatch::mlflow
