#include "models/formats/samples/sample_files.h"

#include "models/base/paths.h"
#include "models/formats/samples/sample_table.h"
#include "models/formats/text/line_decoder.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<Claim> claimInHostFolder(const QString& path, bool inLaunchedRun, const QStringList& names) {
    if (!inLaunchedRun || !names.contains(paths::name(path))) {
        return std::nullopt;
    }
    const QString folder = paths::parent(path);
    return paths::name(paths::parent(folder)) == u"hosts" ? std::optional(Claim{folder, path}) : std::nullopt;
}

class SampleTableDecoder : public LineDecoder {
public:
    SampleTableDecoder(const LogFile& file, RunBuilder& run)
        : m_table(paths::name(paths::parent(file.path)), file, run, SampleTable::Origin::Sampler) {}

private:
    void addLine(const QString& line) override { m_table.addLine(line); }

    SampleTable m_table;
};

class SystemMetricsDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(SystemMetricsDecoder)

public:
    SystemMetricsDecoder(const LogFile& file, RunBuilder& run) : m_fileNumber(file.number), m_run(run) {}

    bool takesRest() const override { return true; }

private:
    bool isWhole(const QString& line) const override {
        return QJsonDocument::fromJson(line.toUtf8()).isObject();
    }

    void addLine(const QString& line) override {
        const QJsonObject row = QJsonDocument::fromJson(line.toUtf8()).object();
        const double seconds = row["Timestamp"_L1].toDouble();
        if (!isKnownTime(seconds) || !row["Value"_L1].isDouble()) {
            reportDamage(damageOfLine(tr("the line is not a reading with a time and a value")));
            return;
        }
        // Readings of the whole machine have their metric as their name.
        static const QRegularExpression deviceName(uR"(\A[cg]pu\d+\z)"_s);
        const QString name = row["Name"_L1].toString();
        const QString dimension = row["Dimension"_L1].toString();
        const bool isOfDevice = name.isEmpty() || name.contains(deviceName);
        const QString device = !isOfDevice ? u"cpu"_s : name.isEmpty() ? row["Type"_L1].toString() : name;
        const QString metric = isOfDevice || dimension == "I/OWaitPercentage"_L1
                                   ? dimension
                                   : (name + u' ' + dimension).trimmed();
        m_run.samples({row["NodeId"_L1].toString(), device, metric})
            .add({std::llround(seconds * 1000), seconds, row["Value"_L1].toDouble()}, m_fileNumber);
    }

    int m_fileNumber;
    RunBuilder& m_run;
};

class GpuStatusDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(GpuStatusDecoder)

public:
    GpuStatusDecoder(const LogFile& file, RunBuilder& run)
        : m_host(paths::name(paths::parent(file.path))), m_run(run) {}

private:
    void addLine(const QString& padded) override {
        constexpr qsizetype kLongestNote = 1000;
        const QString line = padded.trimmed();
        if (!m_note.isEmpty()) {
            m_note = (m_note + u' ' + line).left(kLongestNote);
        } else if (line == u"absent") {
            m_note =
                tr("No GPU was found on %1: neither nvidia-smi nor amd-smi is installed there.").arg(m_host);
        } else if (line == u"hung") {
            m_note = tr("The GPU tool stopped answering on %1, as it does when a card or its driver hangs. "
                        "It is tried again each minute.")
                         .arg(m_host);
        } else {
            m_note = tr("No GPU could be read on %1. The driver may be missing, or updated without a "
                        "restart. The GPU tool said:")
                         .arg(m_host);
        }
        m_run.setGpuNote(m_host, m_note);
    }

    QString m_host;
    RunBuilder& m_run;
    QString m_note;
};

} // namespace

std::optional<Claim> claimSampleTable(const QString& path, bool inLaunchedRun) {
    static const QStringList kNames{u"cpu.csv"_s, u"gpu.csv"_s, u"gpu-users.csv"_s};
    return claimInHostFolder(path, inLaunchedRun, kNames);
}

std::unique_ptr<Decoder> createSampleTableDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<SampleTableDecoder>(file, run);
}

std::optional<Claim> claimSystemMetrics(const QString& path, bool /*inLaunchedRun*/) {
    const qsizetype at = path.endsWith(".json"_L1) ? path.lastIndexOf("/system/incremental/"_L1) : -1;
    return at > 0 ? std::optional(Claim{path.first(at), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createSystemMetricsDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<SystemMetricsDecoder>(file, run);
}

std::optional<Claim> claimGpuLog(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"((gpu|smi)[^/]*\.(log|txt)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::optional<Claim> claimGpuStatus(const QString& path, bool inLaunchedRun) {
    static const QStringList kNames{u"gpu-status.txt"_s};
    return claimInHostFolder(path, inLaunchedRun, kNames);
}

std::unique_ptr<Decoder> createGpuStatusDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<GpuStatusDecoder>(file, run);
}

} // namespace stepwatch
