#include "tests/benchmarks/window/bench.h"
#include "tests/support/event_writer.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/scalar_chart.h"

#include <QDir>
#include <QFile>

#include <thread>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

qint64 pointsIn(MainWindow& window) {
    qint64 points = 0;
    for (const auto& [path, run] : window.catalog().runs()) {
        points += static_cast<qint64>(run->data->pointCount());
    }
    return points;
}

/// The last that the first chart has drawn.
qint64 drawnStep(Bench& bench) {
    const ScalarChart* chart = bench.chart();
    if (chart == nullptr || chart->frame().curves.empty() ||
        chart->frame().curves.front().raw.lines.empty()) {
        return -1;
    }
    return chart->frame().curves.front().raw.lines.back().back().step;
}

/// From any file.
double bytesRead() {
    QFile counts(u"/proc/self/io"_s);
    return counts.open(QIODevice::ReadOnly) ? counts.readLine().split(' ').last().trimmed().toDouble() : 0;
}

} // namespace

QJsonObject measureLoading(const QStringList& arguments) {
    Bench bench;
    const double empty = memoryBytes("VmRSS");
    const double untilChart =
        bench.measure([&] { bench.window().openPath(arguments[0]); }, [&] { return drawnStep(bench) >= 0; })
            .totalMs;
    double heap = 0;
    const auto isDrawn = [&] {
        heap = std::max(heap, memoryBytes("RssAnon"));
        return !bench.window().catalog().isLoading() && bench.grid().isSettled();
    };
    const double untilDrawn = untilChart + bench.measure([] {}, isDrawn).totalMs;
    const double untilEnd = bench.measure([] {}).totalMs;
    rest(std::chrono::seconds(1));
    return {{u"first_chart_ms"_s, untilChart},
            {u"ms"_s, untilDrawn + untilEnd},
            {u"all_charts_ms"_s, untilDrawn},
            {u"read_bytes"_s, bytesRead()},
            {u"heap_bytes"_s, std::max(heap, memoryBytes("RssAnon"))},
            {u"stall_ms"_s, bench.longestStallMs()},
            {u"points"_s, pointsIn(bench.window())},
            {u"peak_bytes"_s, memoryBytes("VmHWM")},
            {u"added_bytes"_s, memoryBytes("VmHWM") - empty}};
}

QJsonObject measureIdling(const QStringList& arguments) {
    Bench bench;
    bench.open(arguments[0]);
    rest(std::chrono::seconds(5));
    const std::chrono::seconds duration(arguments.value(1).toInt());
    const double before = cpuMs();
    rest(duration);
    return {{u"core_share"_s, (cpuMs() - before) / 1000 / static_cast<double>(duration.count())}};
}

QJsonObject measureLatency(const QStringList& arguments) {
    Bench bench;
    bench.open(arguments[0]);
    const QString file = QDir(arguments[0] + u"/run_0"_s).entryInfoList(QDir::Files).front().filePath();
    const QByteArray tag = bench.chart()->spec().id.toUtf8();
    std::vector<double> delays;
    std::vector<double> costs;
    for (int round = 0; round < 21; ++round) {
        rest(std::chrono::milliseconds(300 + 13 * round)); // out of step with any timer
        const qint64 step = drawnStep(bench) + 1;
        const double before = cpuMs();
        QElapsedTimer timer;
        timer.start();
        test::appendTo(file, test::scalarRecord(tag, {step, 1.8e9, 1}));
        // It sleeps between events, so that the waiting costs no processor time.
        while (drawnStep(bench) != step || !bench.chart()->isSettled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
        delays.push_back(elapsedMs(timer));
        costs.push_back(cpuMs() - before);
    }
    return {{u"ms"_s, median(delays)}, {u"cpu_ms"_s, median(costs)}};
}

QJsonObject measureFlood(const QStringList& arguments) {
    constexpr int kRuns = 10;
    constexpr int kTags = 10;
    constexpr qint64 kStepsInBurst = 100;
    constexpr int kBurstsInSecond = 10;
    constexpr qint64 kPointsInBurst = kStepsInBurst * kRuns * kTags;
    const int bursts = kBurstsInSecond * arguments.value(1).toInt();
    Bench bench;
    bench.open(arguments[0]);
    const std::jthread writer([folder = arguments[0], bursts] {
        const auto start = std::chrono::steady_clock::now();
        for (int burst = 0; burst < bursts; ++burst) {
            std::this_thread::sleep_until(start + burst * std::chrono::milliseconds(1000 / kBurstsInSecond));
            QByteArray records;
            for (qint64 step = burst * kStepsInBurst; step < (burst + 1) * kStepsInBurst; ++step) {
                for (int tag = 0; tag < kTags; ++tag) {
                    records +=
                        test::scalarRecord("metric_" + QByteArray::number(tag),
                                           {step, 1.7e9 + double(step) / 997, std::sin(double(step * step))});
                }
            }
            for (int run = 0; run < kRuns; ++run) {
                test::appendTo(u"%1/run_%2/events.out.tfevents.1"_s.arg(folder).arg(run), records);
            }
        }
    });
    const qint64 written = bursts * kPointsInBurst;
    const QDeadlineTimer deadline(std::chrono::seconds(arguments.value(1).toInt() + 20));
    const auto followUntil = [&](qint64 points) {
        const double ms =
            bench.measure([] {}, [&] { return pointsIn(bench.window()) >= points || deadline.hasExpired(); })
                .totalMs;
        return std::pair(ms, memoryBytes("VmRSS"));
    };
    const auto [firstMs, halfwayBytes] = followUntil(written / 2);
    const auto [secondMs, lastBytes] = followUntil(written);
    return {{u"written"_s, written},
            {u"points"_s, pointsIn(bench.window())},
            {u"seconds"_s, (firstMs + secondMs) / 1000},
            {u"stall_ms"_s, bench.longestStallMs()},
            {u"bytes_per_point"_s, 2 * (lastBytes - halfwayBytes) / double(written)}};
}

} // namespace stepwatch
