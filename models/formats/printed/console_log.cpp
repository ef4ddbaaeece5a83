#include "models/base/paths.h"
#include "models/formats/printed/printed_log.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<Claim> claimOutput(const QString& path, bool /*inLaunchedRun*/) {
    return isNamedAsOutput(path) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::optional<Claim> claimAnyText(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression ofProject(
        uR"(/(readme|licen[sc]e|copying|notice|authors|change(s|log)|constraints|cmake|vocab|merges|git-state)"
        uR"(|[^/]*requirements)[^/]*\z|/((site|dist)-packages|node_modules|\.git|CMakeFiles|[^/]+\.egg-info)/)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.endsWith(u".txt", Qt::CaseInsensitive) && !path.contains(ofProject)
               ? std::optional(Claim{paths::parent(path), path})
               : std::nullopt;
}

std::unique_ptr<Decoder> createPrintedLogDecoder(const LogFile& file, RunBuilder& run) {
    return file.path.endsWith(u".txt", Qt::CaseInsensitive) ? createLogTxtDecoder(file, run)
                                                            : std::make_unique<PrintedLogDecoder>(file, run);
}

/// What a program printed, under a name that says so.
const FormatRegistration kOutputFormat(
    {.claim = claimOutput, .createDecoder = createPrintedLogDecoder, .isGuess = true, .precedence = 1400});

/// The same under any other name that ends in `.txt`.
const FormatRegistration kAnyTextFormat({.claim = claimAnyText,
                                         .createDecoder = createPrintedLogDecoder,
                                         .isGuess = true,
                                         .isNamedLikeData = true,
                                         .precedence = 1500});

} // namespace
} // namespace stepwatch
