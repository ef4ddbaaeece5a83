#include "models/formats/format.h"
#include "models/formats/text/line_decoder.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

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

std::optional<Claim> claimSystemMetrics(const QString& path, bool /*inLaunchedRun*/) {
    const qsizetype at = path.endsWith(".json"_L1) ? path.lastIndexOf("/system/incremental/"_L1) : -1;
    return at > 0 ? std::optional(Claim{path.first(at), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createSystemMetricsDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<SystemMetricsDecoder>(file, run);
}

/// SageMaker's `system/incremental/*.json`.
const FormatRegistration kSystemMetricsFormat({.claim = claimSystemMetrics,
                                               .createDecoder = createSystemMetricsDecoder,
                                               .isGuess = true,
                                               .precedence = 500});

} // namespace
} // namespace stepwatch
