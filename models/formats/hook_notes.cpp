#include "models/formats/hook_notes.h"

#include "models/base/paths.h"
#include "models/formats/text/line_decoder.h"

namespace stepwatch {

namespace {

class HookNotesDecoder : public LineDecoder {
public:
    explicit HookNotesDecoder(RunBuilder& run) : m_run(run) {}

private:
    void addLine(const QString& line) override {
        if (!line.startsWith(u"stepwatch_hook notes, version ")) {
            m_run.addHookNote(line);
        }
    }

    RunBuilder& m_run;
};

} // namespace

std::optional<Claim> claimHookNotes(const QString& path, bool inLaunchedRun) {
    if (!inLaunchedRun || !path.endsWith(u".txt") || !paths::parent(path).endsWith(u"/hook-notes")) {
        return std::nullopt;
    }
    return Claim{paths::parent(path), path};
}

std::unique_ptr<Decoder> createHookNotesDecoder(const LogFile& /*file*/, RunBuilder& run) {
    return std::make_unique<HookNotesDecoder>(run);
}

} // namespace stepwatch
