#include "tests/benchmarks/window/bench.h"

#include "widgets/charts/chart_grid.h"
#include "widgets/charts/scalar_chart.h"

#include <QApplication>
#include <QFile>
#include <QThread>
#include <QTimer>

#include <ctime>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

} // namespace

Bench::Bench() {
    m_window.resize(1360, 820);
    measure([this] { m_window.show(); });
    m_longestStallMs = 0;
}

ChartGrid& Bench::grid() {
    return *m_window.findChild<QWidget*>(u"metricsView"_s)->findChild<ChartGrid*>();
}

ScalarChart* Bench::chart() {
    const QList<ScalarChart*> charts = grid().findChildren<ScalarChart*>();
    const auto found = std::ranges::find_if(charts, &QWidget::isVisible);
    return found != charts.end() ? *found : nullptr;
}

Bench::Cost Bench::measure(const std::function<void()>& action, const std::function<bool()>& isDone) {
    Cost cost;
    QElapsedTimer whole;
    QElapsedTimer turn;
    whole.start();
    turn.start();
    action();
    // Twice in a row, since what has arrived is painted one turn later.
    for (int turnsDone = 0; turnsDone < 2; turn.start()) {
        QApplication::processEvents();
        cost.stallMs = std::max(cost.stallMs, elapsedMs(turn));
        turn.start();
        turnsDone = (isDone ? isDone() : m_window.isSettled()) ? turnsDone + 1 : 0;
        if (turnsDone == 0) {
            QThread::usleep(300 + turn.nsecsElapsed() / 200); // so that the asking takes little of a core
        }
    }
    cost.totalMs = elapsedMs(whole);
    m_longestStallMs = std::max(m_longestStallMs, cost.stallMs);
    return cost;
}

Bench::Cost Bench::open(const QString& folder) {
    return measure([&] { m_window.openPath(folder); });
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double elapsedMs(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double cpuMs() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void rest(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

double memoryBytes(const QByteArray& kind) {
    QFile status(u"/proc/self/status"_s);
    const QByteArrayList words =
        status.open(QIODevice::ReadOnly) ? status.readAll().simplified().split(' ') : QByteArrayList();
    return 1024 * words.value(words.indexOf(kind + ':') + 1).toDouble();
}

} // namespace stepwatch
