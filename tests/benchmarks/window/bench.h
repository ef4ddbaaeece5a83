#pragma once

#include "app/window/main_window.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace stepwatch {

class ChartGrid;
class ScalarChart;

/// A main window, and a watch on its event loop.
class Bench {
public:
    struct Cost {
        /// Until everything is drawn.
        double totalMs = 0;
        /// The longest that the event loop stood still.
        double stallMs = 0;
    };

    Bench();

    MainWindow& window() { return m_window; }
    ChartGrid& grid();
    /// The first in sight, or null.
    ScalarChart* chart();

    /// Does it, and turns the event loop until `isDone`, or else until the window has settled.
    Cost measure(const std::function<void()>& action, const std::function<bool()>& isDone = {});
    Cost open(const QString& folder);
    /// Of all that was measured.
    double longestStallMs() const { return m_longestStallMs; }

private:
    MainWindow m_window;
    double m_longestStallMs = 0;
};

double median(std::vector<double> values);
double elapsedMs(const QElapsedTimer& timer);
/// Of all threads.
double cpuMs();
/// Turns the event loop, and sleeps between events.
void rest(std::chrono::milliseconds duration);
/// `VmRSS`, `VmHWM` or `RssAnon`.
double memoryBytes(const QByteArray& kind);

/// Each takes the arguments after its name, and returns its figures.
QJsonObject measureLoading(const QStringList& arguments);
QJsonObject measureIdling(const QStringList& arguments);
QJsonObject measureDrawing(const QStringList& arguments);
QJsonObject measureBrowsing(const QStringList& arguments);
QJsonObject measureTimeline(const QStringList& arguments);
QJsonObject measureLatency(const QStringList& arguments);
QJsonObject measurePanning(const QStringList& arguments);
QJsonObject measureLiveCharts(const QStringList& arguments);
QJsonObject measureLiveTable(const QStringList& arguments);
QJsonObject measureFlood(const QStringList& arguments);

} // namespace stepwatch
