#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/samples/host_folder.h"
#include "models/formats/samples/sample_table.h"
#include "models/formats/text/line_decoder.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class SampleTableDecoder : public LineDecoder {
public:
    SampleTableDecoder(const LogFile& file, RunBuilder& run)
        : m_table(paths::name(paths::parent(file.path)), file, run, SampleTable::Origin::Sampler) {}

private:
    void addLine(const QString& line) override { m_table.addLine(line); }

    SampleTable m_table;
};

std::optional<Claim> claimSampleTable(const QString& path, bool inLaunchedRun) {
    static const QStringList kNames{u"cpu.csv"_s, u"gpu.csv"_s, u"gpu-users.csv"_s};
    return claimInHostFolder(path, inLaunchedRun, kNames);
}

std::unique_ptr<Decoder> createSampleTableDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<SampleTableDecoder>(file, run);
}

/// The readings that our sampler writes beside a launched run.
const FormatRegistration kSamplerLogFormat({.claim = claimSampleTable,
                                            .createDecoder = createSampleTableDecoder,
                                            .precedence = 200});

} // namespace
} // namespace stepwatch
