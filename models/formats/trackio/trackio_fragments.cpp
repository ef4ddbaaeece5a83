#include "models/base/paths.h"
#include "models/formats/payload_reader.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/trackio/inline_values.h"
#include "models/formats/trackio/trackio_runs.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

// On a network file system Trackio writes `inbox/<writer>/<number>.jsonl`. Its dashboard later moves the
// lines into the project's database.
namespace stepwatch::trackio {
namespace {

QJsonObject objectOfLine(QByteArrayView line) {
    return QJsonDocument::fromJson(line.toByteArray()).object();
}

Result<StoredEntry> readEntryOfLine(const Source& source, const PayloadRef& ref, const QByteArray& start) {
    return (start.isEmpty() ? source.readOne({ref.file, ref.offset, ref.length}) : start)
        .map([](const QByteArray& line) { return StoredEntry{line, u"metrics"_s}; });
}

Result<Media> readLineMedia(const Source& source, const PayloadRef& ref, const PayloadKind& kind) {
    return readEntryOfLine(source, ref, {}).and_then([&](const StoredEntry& entry) {
        return mediaIn(entry, ref, kind);
    });
}

Result<Distribution> readLineHistogram(const Source& source, const PayloadRef& ref, const QByteArray& start) {
    return readEntryOfLine(source, ref, start).and_then([&ref](const StoredEntry& entry) {
        return histogramIn(entry, ref);
    });
}

const PayloadReaderRegistration kLineReader({.readMedia = readLineMedia,
                                             .readHistogram = readLineHistogram,
                                             .startOf = [](const PayloadRef& ref, PayloadPart) {
                                                 return ByteRange{ref.file, ref.offset, ref.length};
                                             }});

QString folderOfFragment(const QString& path) {
    return paths::parent(paths::parent(paths::parent(path)));
}

/// As Trackio names it.
QString databaseOf(const QString& project) {
    QString name = project;
    name.removeIf(
        [](QChar letter) { return !letter.isLetterOrNumber() && letter != u'-' && letter != u'_'; });
    return (name.isEmpty() ? u"default"_s : name) + u".db"_s;
}

class FragmentDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(TrackioFragments)

public:
    FragmentDecoder(LogFile file, RunBuilder& folder)
        : m_file(std::move(file)), m_folder(folder), m_runs(folder.shared<Runs>()) {}

    bool takesRest() const override { return true; }
    /// Its histograms, tables and texts are read from the file.
    bool outlivesFile() const override { return !m_hasInlineValues; }

private:
    bool isWhole(const QString& line) const override { return !objectOfLine(line.toUtf8()).isEmpty(); }

    void addLine(const QString& line) override {
        const QJsonObject entry = objectOfLine(line.toUtf8());
        const QString kind = entry["kind"_L1].toString();
        const bool hasStep = kind == u"metric";
        if (!kind.isEmpty() && !hasStep && kind != u"system_metric") { // such as an alert
            return;
        }
        const RunName name{
            paths::join(folderOfFragment(m_file.path), databaseOf(entry["project"_L1].toString())),
            entry["run_id"_L1].toString(), entry["run"_L1].toString()};
        if (kind.isEmpty() || name.name.isEmpty() || (hasStep && !entry["step"_L1].isDouble())) {
            reportDamage(damageOfLine(tr("the line is not an entry of Trackio")));
            return;
        }
        const double time = m_runs.timeOf(entry["timestamp"_L1].toString());
        Runs::Run& run = m_runs.obtain(m_folder, m_file, name, time);
        if (const QJsonObject config = entry["config"_L1].toObject(); !config.isEmpty()) {
            run.setConfig(QJsonDocument(config).toJson(QJsonDocument::Compact));
        }
        const PayloadRef place{
            .file = m_file.path, .offset = lineOffset(), .length = lineLength(), .reader = kLineReader.id()};
        m_hasInlineValues |= run.add({entry["metrics"_L1].toObject(),
                                      hasStep ? std::optional(entry["step"_L1].toInteger()) : std::nullopt,
                                      entry["log_id"_L1].toString(), place},
                                     time);
    }

    LogFile m_file;
    RunBuilder& m_folder;
    Runs& m_runs;
    bool m_hasInlineValues = false;
};

std::optional<Claim> claimFragment(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"(/inbox/[0-9a-f]{16}/\d{8,}\.jsonl\z)"_s);
    return path.endsWith(u".jsonl") && path.contains(name)
               ? std::optional(Claim{folderOfFragment(path), path})
               : std::nullopt;
}

std::unique_ptr<Decoder> createFragmentDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<FragmentDecoder>(file, run);
}

const FormatRegistration kFragmentFormat(
    {.claim = claimFragment, .createDecoder = createFragmentDecoder, .isGuess = true, .precedence = 171});

} // namespace
} // namespace stepwatch::trackio
