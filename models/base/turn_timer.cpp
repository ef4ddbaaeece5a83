#include "models/base/turn_timer.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>

namespace stepwatch {
namespace {

/// It may count the sleep before the turn, which costs only one more turn.
qint64 millisecondsOfThisTurn() {
    static QElapsedTimer turn;
    if (!turn.isValid()) {
        turn.start();
        QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake,
                         [] { turn.start(); });
    }
    return turn.elapsed();
}

} // namespace

TurnTimer::TurnTimer(std::function<void()> work) : m_work(std::move(work)) {
    m_timer.setSingleShot(true);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { takeTurn(); });
}

void TurnTimer::takeTurn() {
    constexpr qint64 kLongTurnMs = 4;
    constexpr int kMostTurnsWaited = 8;
    if (millisecondsOfThisTurn() >= kLongTurnMs && ++m_turnsWaited <= kMostTurnsWaited) {
        start();
        return;
    }
    m_turnsWaited = 0;
    m_work();
}

} // namespace stepwatch
