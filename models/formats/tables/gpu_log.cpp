#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/tables/table_log.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<Claim> claimGpuLog(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"((gpu|smi)[^/]*\.(log|txt)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

/// A table that a user's own call of nvidia-smi may have written, under a name that ends in neither `.csv`
/// nor `.tsv`.
const FormatRegistration kGpuLogFormat(
    {.claim = claimGpuLog, .createDecoder = createTableLogDecoder, .isGuess = true, .precedence = 1300});

} // namespace
} // namespace stepwatch
