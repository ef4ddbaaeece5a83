#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/format.h"
#include "models/formats/text/line_decoder.h"

namespace stepwatch {

namespace {

class HookNotesDecoder : public LineDecoder {
public:
    explicit HookNotesDecoder(RunBuilder& run) : m_run(run) {}

private:
    void addLine(const QString& line) override {
        constexpr QStringView kHeader = u"stepwatch_hook notes, version ";
        if (line.startsWith(kHeader) && line.sliced(kHeader.size()).toInt() > kVersion) {
            m_isNewer = true;
            m_run.addHookNote(Tr::tr("Its notes need a newer Stepwatch."));
        } else if (!m_isNewer && !line.startsWith(kHeader)) {
            addNote(line);
        }
    }

    /// A note that changes what Stepwatch does ends with a tab and a code in brackets.
    void addNote(const QString& line) {
        constexpr QStringView kSmdebugCode = u"\t[smdebug-in-charge]";
        // The hook of release 1e7821c, which stays in the folders of its runs, writes this line and no code.
        constexpr QStringView kSmdebugLineOfRelease =
            u"leaves tensors and profiles to smdebug, which the script uses itself.";
        const bool hasCode = line.endsWith(kSmdebugCode);
        if (hasCode || line == kSmdebugLineOfRelease) {
            m_run.noteSmdebugInCharge();
        }
        m_run.addHookNote(hasCode ? line.chopped(kSmdebugCode.size()) : line);
    }

    static constexpr int kVersion = 1;

    bool m_isNewer = false;
    RunBuilder& m_run;
};

std::optional<Claim> claimHookNotes(const QString& path, bool inLaunchedRun) {
    if (!inLaunchedRun || !path.endsWith(u".txt") || !paths::parent(path).endsWith(u"/hook-notes")) {
        return std::nullopt;
    }
    return Claim{paths::parent(path), path};
}

std::unique_ptr<Decoder> createHookNotesDecoder(const LogFile& /*file*/, RunBuilder& run) {
    return std::make_unique<HookNotesDecoder>(run);
}

/// What stepwatch_hook had to tell: a line each, after one that gives the version.
const FormatRegistration
    kHookNotesFormat({.claim = claimHookNotes, .createDecoder = createHookNotesDecoder, .precedence = 400});

} // namespace
} // namespace stepwatch
