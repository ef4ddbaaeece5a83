#include "models/watch/cache/cache_folder.h"

#include "models/platform/disk.h"
#include "models/platform/file_names.h"
#include "models/platform/shared_file.h"

#include <QDir>

#include <algorithm>
#include <filesystem>
#include <map>

namespace stepwatch {
namespace {

/// Oldest first.
using LogFiles = std::vector<const disk::Item*>;

bool isIndex(const disk::Item* file) {
    return file->name.endsWith(CacheFolder::kIndexSuffix);
}

} // namespace

CacheFolder::Limits CacheFolder::Limits::usual() {
    bool isSet = false;
    const int megabytes = qEnvironmentVariableIntValue("STEPWATCH_POINTS_CACHE_MB", &isSet);
    return {qint64{isSet ? megabytes : 20'000} * 1'000'000};
}

bool CacheFolder::isWorthHolding(qint64 logBytes) const {
    return mayHold(logBytes) &&
           (logBytes >= m_limits.largeLogBytes || m_rootBytes >= kParts * m_limits.largeLogBytes);
}

bool CacheFolder::reserve(qint64 bytes) {
    const std::scoped_lock lock(m_mutex);
    if (m_granted < bytes) {
        // Only a share of the rest, since others may be writing too.
        const qint64 room = makeRoom(bytes);
        m_granted = room < bytes ? 0 : bytes + std::min((room - bytes) / kParts, m_limits.largeLogBytes);
    }
    const bool isGranted = m_granted >= bytes;
    m_granted -= isGranted ? bytes : 0;
    return isGranted;
}

qint64 CacheFolder::makeRoom(qint64 bytes) const {
    QDir().mkpath(m_path);
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    std::error_code error;
    const auto space = std::filesystem::space(encodeFileName(m_path).toStdString(), error);
    auto items = disk::itemsIn(m_path, {});
    if (error || !items) {
        return 0;
    }
    std::erase_if(*items, [](const disk::Item& item) { return !item.status; });
    qint64 room = m_limits.mostBytes;
    for (const disk::Item& item : *items) {
        room -= item.status->size;
    }
    room = std::min(room, static_cast<qint64>(space.available) - m_limits.freeBytes);
    std::ranges::sort(*items, {}, [](const disk::Item& item) { return item.status->modifiedNs; });
    // The files of one log share the start of their names. Only its points are locked.
    std::map<QString, LogFiles> logs;
    std::vector<const LogFiles*> byAge;
    for (const disk::Item& item : *items) {
        logs[item.name.section(u'.', 0, 0)].push_back(&item);
    }
    byAge.reserve(logs.size());
    for (const auto& [name, files] : logs) {
        byAge.push_back(&files);
    }
    std::ranges::sort(byAge, {}, [](const LogFiles* files) { return files->back()->status->modifiedNs; });
    const auto removeUnlessInUse = [&](LogFiles files) {
        std::ranges::stable_partition(files, std::not_fn(isIndex));
        for (const disk::Item* file : files) {
            if (!SharedFile::removeUnlessInUse(pathOf(file->name))) {
                return;
            }
            room += file->status->size;
        }
    };
    // A reading that was cut short, or whose log cannot be restored, leaves points without an index.
    for (const LogFiles* files : byAge) {
        if (std::ranges::none_of(*files, isIndex)) {
            removeUnlessInUse(*files);
        }
    }
    for (const LogFiles* files : byAge) {
        if (room < bytes) {
            removeUnlessInUse(*files);
        }
    }
    return room;
}

} // namespace stepwatch
