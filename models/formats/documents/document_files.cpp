#include "models/base/paths.h"
#include "models/formats/documents/document_reading.h"
#include "models/formats/format.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

bool isNamedLikeTrace(const QString& name) {
    static const QRegularExpression pattern(uR"((timeline|[._]trace|\Atrace)\.json(\.gz|\.tmp)?\z)"_s);
    return name.contains(pattern);
}

/// A profiler's files count under the folder that it was told to write to.
Claim claimOf(const QString& path) {
    for (const QLatin1StringView marker : {"/framework/"_L1, "/plugins/profile/"_L1}) {
        static const QRegularExpression known(
            uR"(\A/(framework/(pevents/|pytorch/|tensorflow/|[^/]+\.tmp\z)|plugins/))"_s);
        if (const qsizetype at = path.lastIndexOf(marker); at > 0 && path.sliced(at).contains(known)) {
            return {path.first(at), path};
        }
    }
    return {paths::parent(path), path};
}

std::optional<Claim> claimNamedDocument(const QString& path, bool /*inLaunchedRun*/) {
    const QString name = paths::name(path);
    if (name == "perfzero.log"_L1 || name == "perfzero_summary.json"_L1) {
        return Claim{paths::parent(paths::parent(path)), path};
    }
    const bool isProfile = name == "python_stats"_L1 || name == "python_stats.json"_L1 ||
                           name.endsWith(".prof"_L1) || name.endsWith(".pstats"_L1);
    return isProfile || isNamedLikeTrace(name) ? std::optional(claimOf(path)) : std::nullopt;
}

std::optional<Claim> claimPossibleTrace(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"(\.(json|trace)(\.gz)?\z)"_s);
    // A trial has thousands of these.
    static const QRegularExpression ofTrial(uR"(/(index|collections)/\d{9}/[^/]+\z)"_s);
    return path.contains(name) && !path.contains(ofTrial) ? std::optional(claimOf(path)) : std::nullopt;
}

std::optional<Document::Kind> recogniseDocument(const QString& path, const QByteArray& start) {
    const QString name = paths::name(path);
    if (name.startsWith("perfzero"_L1) && !name.contains("trace"_L1)) {
        return name.endsWith(".log"_L1) ? Document::Kind::BenchmarkLog : Document::Kind::BenchmarkSummary;
    }
    if (name.startsWith("python_stats"_L1) || name.endsWith(".prof"_L1) || name.endsWith(".pstats"_L1)) {
        const bool isDictionary = start.startsWith('{') || start.startsWith('\xfb');
        return isDictionary || name.startsWith("python_stats"_L1)
                   ? std::optional(Document::Kind::PythonProfile)
                   : std::nullopt;
    }
    // PyTorch describes every GPU before its events.
    static const QRegularExpression trace(
        uR"("traceEvents"|"deviceProperties"|"displayTimeUnit"|\A\W*\[.*"ph"\s*:\s*"[A-Za-z]")"_s,
        QRegularExpression::DotMatchesEverythingOption);
    return isNamedLikeTrace(name) || QString::fromUtf8(unpackedStart(start)).contains(trace)
               ? std::optional(Document::Kind::Trace)
               : std::nullopt;
}

/// Python profiles, PerfZero's files, and what is named like a trace.
const FormatRegistration kNamedDocumentFormat(
    {.claim = claimNamedDocument, .isGuess = true, .recognise = recogniseDocument, .precedence = 600});
/// Any JSON file that no log's format has claimed, since a trace is known by its content.
const FormatRegistration kPossibleTraceFormat(
    {.claim = claimPossibleTrace, .isGuess = true, .recognise = recogniseDocument, .precedence = 1200});

} // namespace
} // namespace stepwatch
