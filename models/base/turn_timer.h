#pragma once

#include <QTimer>

#include <functional>

namespace stepwatch {

/// A single-shot timer for costly work on the main thread. Qt runs all the timers that are due before it
/// paints or takes input again, so their stalls add up. This one lets a turn of the event loop that has
/// already been long end first.
class TurnTimer {
public:
    explicit TurnTimer(std::function<void()> work);

    void start(std::chrono::milliseconds delay = {}) { m_timer.start(delay); }
    bool isActive() const { return m_timer.isActive(); }

private:
    void takeTurn();

    std::function<void()> m_work;
    QTimer m_timer;
    int m_turnsWaited = 0;
};

} // namespace stepwatch
