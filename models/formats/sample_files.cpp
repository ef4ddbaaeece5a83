#include "models/formats/sample_files.h"

#include "models/base/paths.h"
#include "models/formats/text/line_decoder.h"

#include <QCoreApplication>
#include <QDateTime>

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

std::optional<double> secondsOf(const QString& cell) {
    constexpr double kLatestSeconds = 1e11;
    bool isNumber = false;
    if (const double seconds = cell.toDouble(&isNumber); isNumber) {
        return std::abs(seconds) < kLatestSeconds ? std::optional(seconds) : std::nullopt;
    }
    // nvidia-smi prints no zone; the sampler runs it in UTC.
    const QString iso = QString(cell).replace(u'/', u'-').replace(u' ', u'T') + u'Z';
    const QDateTime time = QDateTime::fromString(iso, Qt::ISODateWithMs);
    return time.isValid() ? std::optional(static_cast<double>(time.toMSecsSinceEpoch()) / 1000)
                          : std::nullopt;
}

class SampleTableDecoder : public LineDecoder {
public:
    SampleTableDecoder(const LogFile& file, RunBuilder& run)
        : m_host(paths::name(paths::parent(file.path))), m_fileNumber(file.number), m_run(run) {}

private:
    void addLine(const QString& line) override {
        QStringList cells = line.split(u',');
        for (QString& cell : cells) {
            cell = cell.trimmed();
        }
        if (cells.front() == u"timestamp") {
            m_columns.clear();
            for (const QString& cell : std::as_const(cells)) {
                m_columns << cell.section(u" ["_s, 0, 0);
            }
            return;
        }
        // Any other line that is not a row is nvidia-smi complaining, which gpu-status.txt reports.
        const std::optional<double> seconds = secondsOf(cells.front());
        if (!seconds || cells.size() != m_columns.size()) {
            return;
        }
        const qsizetype indexColumn = m_columns.indexOf(u"index");
        const QString device = indexColumn < 0 ? u"cpu"_s : u"gpu"_s + cells[indexColumn];
        for (qsizetype column = 1; column < cells.size(); ++column) {
            bool isNumber = false;
            const double value = cells[column].section(u' ', 0, 0).toDouble(&isNumber);
            if (m_columns[column] == u"name") {
                m_run.nameDevice(m_host, device, cells[column]);
            } else if (isNumber && column != indexColumn) { // [N/A] and the like are gaps, never zero
                m_run.samples({m_host, device, m_columns[column]})
                    .add({std::llround(*seconds * 1000), *seconds, value}, m_fileNumber);
            }
        }
    }

    QString m_host;
    int m_fileNumber;
    RunBuilder& m_run;
    QStringList m_columns;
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
            m_note = tr("No GPU was found on %1: nvidia-smi is not installed there.").arg(m_host);
        } else if (line == u"hung") {
            m_note = tr("nvidia-smi stopped answering on %1.").arg(m_host);
        } else {
            m_note = tr("No GPU could be read on %1. nvidia-smi said:").arg(m_host);
        }
        m_run.setGpuNote(m_host, m_note);
    }

    QString m_host;
    RunBuilder& m_run;
    QString m_note;
};

} // namespace

std::optional<Claim> claimSampleTable(const QString& path, bool inLaunchedRun) {
    static const QStringList kNames{u"cpu.csv"_s, u"gpu.csv"_s};
    return claimInHostFolder(path, inLaunchedRun, kNames);
}

std::unique_ptr<Decoder> createSampleTableDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<SampleTableDecoder>(file, run);
}

std::optional<Claim> claimGpuStatus(const QString& path, bool inLaunchedRun) {
    static const QStringList kNames{u"gpu-status.txt"_s};
    return claimInHostFolder(path, inLaunchedRun, kNames);
}

std::unique_ptr<Decoder> createGpuStatusDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<GpuStatusDecoder>(file, run);
}

} // namespace stepwatch
