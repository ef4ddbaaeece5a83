#include "models/base/background.h"
#include "models/base/computing_pool.h"
#include "tests/support/event_writer.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/drawing_pool.h"

#include <QCheckBox>
#include <QLabel>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>

#include <cmath>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

const QStringList kRuns{"a_1", "a_2", "b_1", "b_2"};
constexpr int kTags = 12;
/// Enough for the work to leave the GUI thread.
constexpr qint64 kFirstSteps = 6000;

QString tagOf(int number) {
    return QString("m/%1").arg(number, 2, 10, QChar('0'));
}

/// Exact as a float, positive, and different for each run and tag.
double valueOf(qsizetype run, int tag, qint64 step) {
    return double(1 + 16 * run + qsizetype{64} * tag) + double((step * (7 + run) + tag) % 13) +
           double(step) / 1024;
}

/// The last smoothed value, by the textbook.
double expectedEnd(qsizetype run, int tag, qint64 steps, const MetricsSettings& settings) {
    double sum = 0;
    double weights = 0;
    for (qint64 age = 0; age < steps; ++age) {
        const double weight = settings.smoothsByWindow ? double(age < settings.smoothingWindow)
                                                       : std::pow(settings.smoothingWeight, double(age));
        sum += weight * valueOf(run, tag, steps - 1 - age);
        weights += weight;
    }
    return sum / weights;
}

std::array<QThreadPool*, 3> pools() {
    return {&computingPool(), &drawingPool(), &waitingPool()};
}

} // namespace

class TestRandomUse : public QObject {
    Q_OBJECT

    void grow(qint64 count) {
        for (qsizetype run = 0; run < kRuns.size(); ++run) {
            QByteArray bytes;
            for (int tag = 0; tag < kTags; ++tag) {
                const QByteArray name = tagOf(tag).toUtf8();
                for (qint64 step = m_steps; step < m_steps + count; ++step) {
                    bytes += scalarRecord(name, {step, 1000 + double(step), valueOf(run, tag, step)});
                }
            }
            appendTo(m_window->path("logs/" + kRuns[run] + "/a.tfevents"), bytes);
        }
        m_steps += count;
    }

    void group(const QString& pattern) const {
        m_window->find<QToolButton>("groupRuns")->click();
        m_window->type("groupPattern", pattern);
        m_window->find<QLabel>("groupOutcome")->window()->close();
    }

    QList<ScalarChart*> chartsInSight() const {
        QList<ScalarChart*> charts = m_window->grid().findChildren<ScalarChart*>();
        charts.removeIf([](const ScalarChart* chart) { return !chart->isVisible(); });
        return charts;
    }

    void actOnce(QRandomGenerator& random) {
        const auto pressOnAChart = [&](Qt::Key key) {
            if (const QList<ScalarChart*> charts = chartsInSight(); !charts.isEmpty()) {
                QTest::keyClick(charts[random.bounded(charts.size())], key);
            }
        };
        const auto dragSlider = [&] {
            auto* slider = m_window->find<QSlider>("smoothing");
            for (int moves = 0; moves < 4; ++moves) {
                slider->setValue(random.bounded(slider->maximum() + 1));
                QCoreApplication::processEvents();
            }
        };
        QScrollBar* bar = m_window->grid().verticalScrollBar();
        const std::vector<std::function<void()>> actions{
            dragSlider,
            dragSlider,
            [&] { grow(random.bounded(1, 100)); },
            [&] { grow(1); },
            [&] { m_window->choose("smoothingKind", random.bounded(2)); },
            [&] { m_window->choose("xAxis", random.bounded(3)); },
            [&] { m_window->find<QCheckBox>("logScale")->click(); },
            [&] { group(QStringList{"", "(.)_", "_(.)", "(a)_"}[random.bounded(4)]); },
            [&] { m_window->type("runFilter", QStringList{"", "", "a", "1"}[random.bounded(4)]); },
            [&] { bar->setValue(random.bounded(bar->maximum() + 1)); },
            [&] { pressOnAChart(Qt::Key_Plus); },
            [&] { pressOnAChart(Qt::Key_P); },
            [&] {
                pressOnAChart(Qt::Key_Return);
                QCoreApplication::processEvents();
                m_window->grid().setEnlarged({});
            },
            [&] {
                m_window->showView("table");
                QCoreApplication::processEvents();
                m_window->showView("metrics");
            },
            [&] { (*m_window)->resize(random.bounded(1200, 1600), random.bounded(800, 1000)); },
        };
        actions[random.bounded(static_cast<int>(actions.size()))]();
        QTest::qWait(random.bounded(8));
    }

    bool hasReadAll() const {
        return std::ranges::all_of((*m_window)->runs().rows(), [this](const ListedRun& listed) {
            return std::cmp_equal(listed.run.data->pointCount(), kTags * m_steps);
        });
    }

    void checkCurves() {
        (*m_window)->resize(1400, 900);
        m_window->grid().resetZooms();
        m_window->grid().refresh();
        EVENTUALLY(hasReadAll() && (*m_window)->isSettled());
        const Workspace workspace = (*m_window)->workspace();
        const QList<ScalarChart*> charts = chartsInSight();
        QVERIFY(charts.size() >= 4);
        for (const ScalarChart* chart : charts) {
            const int tag = chart->spec().id.sliced(2).toInt();
            QStringList drawn;
            for (const PlottedCurve& plotted : chart->frame().curves) {
                double sum = 0;
                for (const QString& path : plotted.curve.runIds) {
                    drawn << path.section('/', -1);
                    sum += expectedEnd(kRuns.indexOf(drawn.last()), tag, m_steps, workspace.metrics);
                }
                const double expected = sum / double(plotted.curve.runIds.size());
                const double shown = plotted.boldLine().lines.back().back().value;
                QVERIFY2(std::abs(shown - expected) < 1e-3,
                         qPrintable(QString("%1 of %2 ends at %3, not at %4")
                                        .arg(chart->spec().id, plotted.curve.runName)
                                        .arg(shown)
                                        .arg(expected)));
            }
            drawn.sort();
            QCOMPARE(drawn, kRuns.filter(workspace.runFilter));
        }
    }

    std::optional<WindowDriver> m_window;
    qint64 m_steps = 0;
    QHash<QThreadPool*, int> m_usualThreads;

private slots:
    void init() {
        for (QThreadPool* pool : pools()) {
            m_usualThreads.insert(pool, pool->maxThreadCount());
        }
        m_window.emplace();
        m_steps = 0;
        grow(kFirstSteps);
    }

    void cleanup() {
        for (QThreadPool* pool : pools()) {
            if (!pool->waitForDone(30'000)) {
                qFatal("A pool never came to rest, so the program could not exit");
            }
            pool->setMaxThreadCount(m_usualThreads[pool]);
        }
        m_window.reset();
    }

    void settlesOnTheRightCurvesAndQuits_data() {
        QTest::addColumn<int>("threads");
        for (const int threads : {1, 2, 8}) {
            QTest::addRow("%d", threads) << threads;
        }
    }

    void settlesOnTheRightCurvesAndQuits() {
        QFETCH(int, threads);
        for (QThreadPool* pool : pools()) {
            pool->setMaxThreadCount(threads);
        }
        QRandomGenerator random(qEnvironmentVariableIntValue("STEPWATCH_SEED") * 10 + threads);
        m_window->start({m_window->path("logs")});
        for (int round = 0; round < 6 && !QTest::currentTestFailed(); ++round) {
            for (int action = 0; action < 12; ++action) {
                actOnce(random);
            }
            checkCurves();
        }
        if (QTest::currentTestFailed()) {
            return;
        }

        // It quits in the middle of the work, and comes back with the same.
        group("(.)_");
        m_window->choose("smoothingKind", 0);
        m_window->find<QSlider>("smoothing")->setValue(90);
        QVERIFY(!m_window->grid().isSettled());
        QVERIFY((*m_window)->close());
        m_window->start();
        QCOMPARE((*m_window)->workspace().metrics.smoothingWeight, 0.9);
        checkCurves();
        m_window->quit();
    }

    void aScreenshotShowsAWorkspace() {
        const auto picture = [this](const QString& name, const QByteArray& members,
                                    const QStringList& more = {}) {
            const QString file = m_window->path(name + ".stepwatch");
            appendTo(file, R"({"workspace_version": 1, "roots": ["logs"])" + members + "}");
            call(QStringList{"screenshot", file, "--out", file + ".png"} + more);
            return QImage(file + ".png").copy(300, 0, 1000, 700);
        };
        const QImage plain = picture("plain", "");
        const QImage smoothed = picture(
            "smoothed",
            R"(, "metrics": {"smoothing_weight": 0.9, "grouping": {"by": "pattern", "pattern": "(.)_"}})");
        QVERIFY(!plain.isNull() && !smoothed.isNull() && plain != smoothed);
        QVERIFY(picture("table", R"(, "view": "table")") != plain);
        QCOMPARE(picture("overruled", R"(, "view": "table")", {"--view", "metrics"}), plain);

        const Outcome missing =
            call({"screenshot", m_window->path("no.stepwatch"), "--out", m_window->path("no.png")});
        QCOMPARE(missing.status, 1);
        QVERIFY2(missing.err.contains("no.stepwatch"), qPrintable(missing.err));
    }
};

STEPWATCH_SUITE(TestRandomUse)
#include "test_random_use.moc"
