#include "models/base/paths.h"
#include "models/formats/printed/printed_log.h"
#include "models/formats/tables/table_log.h"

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

std::optional<Claim> claimLogTxt(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"([/._-]log\.txt\z)"_s);
    return path.contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createPrintedLogDecoder(const LogFile& file, RunBuilder& run) {
    return isLaunchedConsole(file) ? std::make_unique<PrintedLogDecoder>(file, run)
                                   : createTextLogDecoder(file, run);
}

/// A `log.txt`, before the formats that go by other parts of a name.
const FormatRegistration kLogTxtFormat(
    {.claim = claimLogTxt, .createDecoder = createTextLogDecoder, .isGuess = true, .precedence = 850});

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
