#include "models/formats/wandb/run_folders.h"

#include "models/base/paths.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::wandb {
namespace {

constexpr QStringView kLogPrefix = u"run-";
constexpr QStringView kLogSuffix = u".wandb";

/// Captures the time, and the id with any number after it.
QRegularExpressionMatch matchRunFolder(const QString& name) {
    static const QRegularExpression runFolder(uR"(\A(?:offline-)?run-(\d{8}_\d{6})-(.+)\z)"_s);
    return runFolder.match(name);
}

bool isRunFolderName(const QString& name) {
    return name.contains(kLogPrefix) && matchRunFolder(name).hasMatch();
}

bool isNamedLog(const QString& name) {
    return name.endsWith(kLogSuffix) && name.startsWith(kLogPrefix);
}

} // namespace

std::optional<Claim> claimAnyLog(const QString& path, bool /*inLaunchedRun*/) {
    if (!path.endsWith(kLogSuffix)) {
        return std::nullopt;
    }
    const QString folder = paths::parent(path);
    const QString order = startOrderOf(path);
    return Claim{folder, path,
                 order.isEmpty() ? QString() : paths::join(paths::parent(folder), paths::name(path)), order};
}

std::optional<Claim> claimNamedLog(const QString& path, bool inLaunchedRun) {
    return path.endsWith(kLogSuffix) && isNamedLog(paths::name(path)) ? claimAnyLog(path, inLaunchedRun)
                                                                      : std::nullopt;
}

QStringList companionsIn(const QString& folder, const Listing& listing) {
    const auto has = [&listing](auto isWanted) {
        return std::ranges::any_of(listing, isWanted, &Entry::name);
    };
    // The log comes a moment after the folders beside it, and the user may have renamed the run's folder.
    if (isRunFolderName(paths::name(folder)) ||
        (has(isNamedLog) && has([](const QString& name) { return name == u"files"; }))) {
        return {u"files"_s, u"logs"_s, u"tmp"_s};
    }
    // A copy that has followed links has the latest run twice.
    return has(isRunFolderName) ? QStringList{u"latest-run"_s, u"debug.log"_s, u"debug-internal.log"_s}
                                : QStringList();
}

QString runIdOf(const QString& logPath) {
    const QString name = paths::name(logPath).chopped(kLogSuffix.size());
    return name.startsWith(kLogPrefix) ? name.sliced(kLogPrefix.size()) : name;
}

QString startOrderOf(const QString& logPath) {
    constexpr int kDigits = 9;
    const QRegularExpressionMatch folder = matchRunFolder(paths::name(paths::parent(logPath)));
    // Starts within one second have `-1`, `-2`… after the id.
    const QString number = folder.captured(2).mid(runIdOf(logPath).size() + 1);
    return folder.hasMatch() ? folder.captured(1) + number.rightJustified(kDigits, u'0') : QString();
}

SeriesKey seriesKeyFor(const LogFile& file) {
    const QString id = runIdOf(file.path);
    if (startOrderOf(file.path).isEmpty()) { // the user may have gathered the files of several runs
        return {.folder = file.folderInRun, .file = id};
    }
    const QString above = file.folderInRun.left(file.folderInRun.lastIndexOf(u'/') + 1);
    return {.folder = file.folderInRun.isEmpty() ? QString() : above + id};
}

} // namespace stepwatch::wandb
