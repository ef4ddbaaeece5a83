#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/samples/host_folder.h"
#include "models/formats/text/line_decoder.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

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

std::optional<Claim> claimGpuStatus(const QString& path, bool inLaunchedRun) {
    static const QStringList kNames{u"gpu-status.txt"_s};
    return claimInHostFolder(path, inLaunchedRun, kNames);
}

std::unique_ptr<Decoder> createGpuStatusDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<GpuStatusDecoder>(file, run);
}

/// The sampler's `gpu-status.txt`: a word for why there are no readings, then nvidia-smi's own text.
const FormatRegistration
    kGpuStatusFormat({.claim = claimGpuStatus, .createDecoder = createGpuStatusDecoder, .precedence = 300});

} // namespace
} // namespace stepwatch
