#include "models/platform/this_thread.h"
#include "tests/benchmarks/window/bench.h"
#include "tests/support/event_writer.h"

#include <QDir>
#include <QTimer>

#include <thread>

namespace stepwatch {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// While the first `liveRuns` runs each log a point of their first tag ten times a second.
QJsonObject followLiveRuns(Bench& bench, const QStringList& arguments, int liveRuns) {
    const QString& folder = arguments[0];
    const ScalarEntry first = bench.window().catalog().runs().begin()->second->data->scalars.front();
    const std::jthread writer([&](const std::stop_token& stop) {
        for (qint64 step = first.series->highestStep() + 1; !stop.stop_requested(); ++step) {
            for (int run = 0; run < liveRuns; ++run) {
                test::appendTo(
                    QDir(u"%1/run_%2"_s.arg(folder).arg(run)).entryInfoList(QDir::Files).front().filePath(),
                    test::scalarRecord(first.key.tag.toUtf8(),
                                       {step, first.series->latestTime() + double(step), 1 / double(step)}));
            }
            std::this_thread::sleep_for(100ms);
        }
    });
    rest(5s);

    double stallMs = 0;
    QElapsedTimer busy;
    busy.start();
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, &pulse, [&] {
        stallMs = std::max(stallMs, elapsedMs(busy));
        busy.start();
    });
    pulse.start(10ms);
    const std::chrono::milliseconds duration = std::chrono::seconds(arguments.value(1).toInt());
    const auto shareOf = [&](double ms) { return ms / static_cast<double>(duration.count()); };
    const double allBefore = cpuMs();
    const auto ownBefore = cpuTimeOfThisThread();
    rest(duration);
    return {{u"core_share"_s, shareOf(cpuMs() - allBefore)},
            {u"gui_share"_s, shareOf(static_cast<double>((cpuTimeOfThisThread() - ownBefore).count()))},
            {u"peak_bytes"_s, memoryBytes("VmHWM")},
            {u"stall_ms"_s, stallMs}};
}

} // namespace

QJsonObject measureLiveCharts(const QStringList& arguments) {
    Bench bench;
    bench.open(arguments[0]);
    Workspace workspace = bench.window().workspace();
    workspace.metrics.smoothingWeight = 0.9;
    if (arguments.contains(u"grouped"_s)) {
        workspace.metrics.grouping = {.by = Grouping::By::Pattern, .pattern = u"(run)"_s};
    }
    if (arguments.contains(u"time"_s)) {
        workspace.metrics.xAxis = XAxis::RelativeTime;
    }
    bench.measure([&] { bench.window().applyWorkspace(workspace); });
    return followLiveRuns(bench, arguments, bench.window().runs().size());
}

QJsonObject measureLiveTable(const QStringList& arguments) {
    Bench bench;
    bench.window().showView(u"table"_s);
    bench.open(arguments[0]);
    QJsonObject figures = followLiveRuns(bench, arguments, 1);
    figures.insert(u"opening_stall_ms"_s, bench.longestStallMs());
    return figures;
}

} // namespace stepwatch
