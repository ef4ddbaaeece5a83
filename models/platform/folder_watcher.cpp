#include "models/platform/folder_watcher.h"

#include "models/platform/file_names.h"

#include <array>
#include <cstring>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace stepwatch {
namespace {

constexpr uint32_t kEvents =
    IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR;
/// Watches come out of a budget that the user's other programs need too.
constexpr qsizetype kMostWatches = 16384;

} // namespace

FolderWatcher::FolderWatcher()
    : m_inotify(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)), m_interruption(eventfd(0, EFD_CLOEXEC)) {}

FolderWatcher::~FolderWatcher() {
    for (const int descriptor : {m_inotify, m_interruption}) {
        if (descriptor >= 0) {
            close(descriptor);
        }
    }
}

void FolderWatcher::watch(const QString& folder) {
    if (m_watches.size() >= kMostWatches) {
        return;
    }
    if (const int watch = inotify_add_watch(m_inotify, encodeFileName(folder).constData(), kEvents);
        watch >= 0) {
        m_watches.insert(folder, watch);
        m_folders.insert(watch, folder);
    }
}

void FolderWatcher::unwatch(const QString& folder) {
    // A moved folder keeps its watch, which may belong to the new name by now.
    if (const int watch = m_watches.take(folder); m_folders.value(watch) == folder) {
        m_folders.remove(watch);
        inotify_rm_watch(m_inotify, watch);
    }
}

QSet<QString> FolderWatcher::wait(std::chrono::milliseconds timeout, const std::stop_token& stop) {
    const std::stop_callback interrupt(stop, [this] { eventfd_write(m_interruption, 1); });
    std::array<pollfd, 2> descriptors{{{m_inotify, POLLIN, 0}, {m_interruption, POLLIN, 0}}};
    poll(descriptors.data(), descriptors.size(), static_cast<int>(timeout.count()));
    QSet<int> changed;
    // Bounded, since a busy writer can refill the queue as fast as it is read.
    for (int round = 0; round < 64 && readEvents(changed); ++round) {
    }
    if (changed.contains(-1)) { // the queue overflowed
        return {m_folders.cbegin(), m_folders.cend()};
    }
    QSet<QString> folders;
    for (const int watch : std::as_const(changed)) {
        if (m_folders.contains(watch)) {
            folders.insert(m_folders.value(watch));
        }
    }
    return folders;
}

bool FolderWatcher::readEvents(QSet<int>& changed) const {
    std::array<char, 16384> buffer{};
    const ssize_t size = read(m_inotify, buffer.data(), buffer.size());
    inotify_event event{};
    for (ssize_t offset = 0; offset < size; offset += static_cast<ssize_t>(sizeof event + event.len)) {
        std::memcpy(&event, buffer.data() + offset, sizeof event);
        changed.insert(event.wd);
    }
    return size > 0;
}

} // namespace stepwatch
