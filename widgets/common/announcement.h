#pragma once

#include <QString>

namespace stepwatch {

/// A message for the status bar. An empty one clears it.
struct Announcement {
    Announcement(QString message = {}) : text(std::move(message)) {}

    /// About work that is under way. It stays until the next one, whereas others go after a few seconds.
    static Announcement ongoing(QString message) {
        Announcement announcement(std::move(message));
        announcement.isOngoing = true;
        return announcement;
    }

    QString text;
    bool isOngoing = false;
};

} // namespace stepwatch
