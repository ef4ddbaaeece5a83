#include "models/watch/cache/cache_folder.h"

#include "models/platform/disk.h"
#include "models/platform/file_names.h"
#include "models/platform/shared_file.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace stepwatch {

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
    // The files of one log share the start of their names, and stay or go together.
    const auto logOf = [](const disk::Item& item) { return item.name.section(u'.', 0, 0); };
    QSet<QString> inUse;
    for (const disk::Item& item : *items) {
        if (room >= bytes) {
            break;
        }
        if (!inUse.contains(logOf(item)) && SharedFile::removeUnlessInUse(pathOf(item.name))) {
            room += item.status->size;
        } else {
            inUse.insert(logOf(item));
        }
    }
    return room;
}

} // namespace stepwatch
