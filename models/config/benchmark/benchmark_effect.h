#pragma once

#include "models/base/result.h"
#include "models/config/field.h"

/// How PerfZero splits its flags.
namespace stepwatch::perfzero {

struct Repository {
    QString url;
    QString folderName;
    std::optional<QString> branch;
    std::optional<QString> commit;
};

struct Download {
    /// Without a final `/` or `*`.
    QString url;
    QString target;
};

struct ProfilerWindow {
    /// A year, which stands for no end.
    static constexpr qint64 kOpenEnd = 31'536'000;

    qint64 begin = 0;
    qint64 end = kOpenEnd;
};

/// The items of a flag that separates them by commas, untrimmed.
QStringList entriesOf(const Json& value);
QStringList methodPatterns(const Json& config);
std::vector<Repository> repositories(const Json& config);
/// Of kDownloads or kOldDownloads.
std::vector<Download> downloads(const Json& config, const Field& flag);
/// `previousEnd` is -1 for the first.
Result<ProfilerWindow> readWindow(const QString& entry, qint64 previousEnd);
Result<std::vector<ProfilerWindow>> profilerWindows(const Json& config);
/// Absent unless the flag holds a JSON object.
Json embeddedObject(const Json& config, const Field& flag);
bool createsTpu(const Json& config);

} // namespace stepwatch::perfzero
