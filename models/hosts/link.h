#pragma once

#include <QDateTime>

namespace stepwatch {

/// The state of the connection to another machine or a service.
struct Link {
    enum class State { Connecting, Up, Down };

    QString host;
    State state = State::Connecting;
    /// Why it is down.
    QString error;
    /// The login was refused or cancelled, so it is not tried again until the user says so.
    bool waitsForUser = false;
    /// When the host last answered, in Unix milliseconds. 0 if it never has.
    qint64 lastContactMs = 0;
    /// Counts the logins, so that a drop between two looks does not go unnoticed.
    int generation = 0;
    /// Since when an answer has been awaited with no byte of it coming. 0 if none is.
    qint64 silentSinceMs = 0;

    /// The connection stands, but its far end hangs, as on a dead mount.
    bool isStalled() const {
        constexpr qint64 kPatienceMs = 20'000;
        return silentSinceMs > 0 && QDateTime::currentMSecsSinceEpoch() - silentSinceMs > kPatienceMs;
    }
    bool isUp() const { return state == State::Up; }
};

} // namespace stepwatch
