#include "tests/benchmarks/window/bench.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/profile/span_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>

#include <qcustomplot.h>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kRounds = 21;

void press(QWidget* widget, Qt::Key key) {
    QKeyEvent event(QEvent::KeyPress, key, {});
    QApplication::sendEvent(widget, &event);
}

/// With its defaults, and every point of the window's runs.
void fillWithRawData(QCustomPlot& plot, MainWindow& window) {
    for (const auto& [path, run] : window.catalog().runs()) {
        const ScalarSeries& series = *run->data->scalars.front().series;
        QVector<QCPGraphData> points(static_cast<qsizetype>(series.size()));
        for (std::size_t index = 0; index < series.size(); ++index) {
            points[static_cast<qsizetype>(index)] = {static_cast<double>(series[index].step),
                                                     series[index].value};
        }
        plot.addGraph()->data()->set(points, true);
    }
}

} // namespace

QJsonObject measureDrawing(const QStringList& arguments) {
    Bench bench;
    bench.open(arguments[0]);
    bench.measure([&] { bench.grid().setEnlarged(bench.chart()->spec().id); });
    ScalarChart* chart = bench.chart();
    QCustomPlot plain;
    fillWithRawData(plain, bench.window());
    plain.resize(chart->size());
    bench.measure([&] { plain.show(); });
    const auto replotMs = [&] {
        plain.xAxis->setRange(chart->frame().x.lowest, chart->frame().x.highest);
        plain.yAxis->setRange(chart->frame().y.lowest, chart->frame().y.highest);
        QElapsedTimer timer;
        timer.start();
        plain.replot(QCustomPlot::rpImmediateRefresh);
        return elapsedMs(timer);
    };

    std::map<QString, std::vector<double>> times;
    double stallMs = 0;
    const auto compare = [&](const QString& name, const std::function<void()>& action) {
        const Bench::Cost cost = bench.measure(action);
        stallMs = std::max(stallMs, cost.stallMs);
        times[name + u"_ms"_s].push_back(cost.totalMs);
        times[u"plain_"_s + name + u"_ms"_s].push_back(replotMs());
    };
    for (int round = 0; round < kRounds; ++round) {
        compare(u"pan"_s, [&] { press(chart, round % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); });
    }
    for (int round = 0; round < kRounds; ++round) {
        compare(u"zoom"_s, [&] { press(chart, round % 2 == 0 ? Qt::Key_Plus : Qt::Key_Minus); });
    }
    bench.measure([&] { press(chart, Qt::Key_0); });
    for (int round = 0; round < kRounds; ++round) {
        compare(u"smooth"_s,
                [&] { bench.window().findChild<QSlider*>(u"smoothing"_s)->setValue(60 + round); });
    }
    QJsonObject figures{{u"stall_ms"_s, stallMs}};
    for (const auto& [name, values] : times) {
        figures.insert(name, median(values));
    }
    return figures;
}

QJsonObject measurePanning(const QStringList& arguments) {
    Bench bench;
    bench.open(arguments[0]);
    bench.measure([&] { bench.grid().setEnlarged(bench.chart()->spec().id); });
    QJsonObject figures;
    // The whole of the curves, and then some closer looks.
    for (const QString& name : {u"pan_ms"_s, u"closer_pan_ms"_s, u"closest_pan_ms"_s}) {
        std::vector<double> times(kRounds);
        for (int round = 0; round < kRounds; ++round) {
            times[round] =
                bench.measure([&] { press(bench.chart(), round % 8 < 4 ? Qt::Key_Left : Qt::Key_Right); })
                    .totalMs;
        }
        figures.insert(name, median(times));
        for (int step = 0; step < 8; ++step) {
            bench.measure([&] { press(bench.chart(), Qt::Key_Plus); });
        }
    }
    figures.insert(u"heap_bytes"_s, memoryBytes("RssAnon"));
    figures.insert(u"stall_ms"_s, bench.longestStallMs());
    return figures;
}

QJsonObject measureBrowsing(const QStringList& arguments) {
    Bench bench;
    bench.open(arguments[0]);
    std::vector<double> scrolls;
    std::vector<double> filters;
    scrolls.reserve(kRounds);
    filters.reserve(kRounds);
    for (int round = 0; round < kRounds; ++round) {
        scrolls.push_back(
            bench.measure([&] { bench.grid().verticalScrollBar()->setValue(200 + 120 * round); }).totalMs);
    }
    auto* filter = bench.window().findChild<QLineEdit*>(u"tagFilter"_s);
    for (int round = 0; round < kRounds; ++round) { // each leaves more than a screenful
        filters.push_back(bench.measure([&] { filter->setText(u"metric_%1"_s.arg(1 + round % 4)); }).totalMs);
    }
    return {{u"scroll_ms"_s, median(scrolls)},
            {u"filter_ms"_s, median(filters)},
            {u"stall_ms"_s, bench.longestStallMs()}};
}

QJsonObject measureTimeline(const QStringList& arguments) {
    Bench bench;
    bench.window().showView(u"profile"_s);
    const double openMs = bench.open(arguments[0]).totalMs;
    auto* spans = bench.window().findChild<SpanView*>(u"timeline"_s);
    std::vector<double> pans;
    pans.reserve(kRounds);
    for (int round = 0; round < kRounds; ++round) {
        pans.push_back(
            bench.measure([&] { press(spans, round % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); }).stallMs);
    }
    return {{u"open_ms"_s, openMs}, {u"pan_ms"_s, median(pans)}, {u"stall_ms"_s, bench.longestStallMs()}};
}

} // namespace stepwatch
