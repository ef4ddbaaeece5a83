#pragma once

#include <QString>

namespace stepwatch {

/// How things stand between here and another machine.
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

    bool isUp() const { return state == State::Up; }
};

} // namespace stepwatch
