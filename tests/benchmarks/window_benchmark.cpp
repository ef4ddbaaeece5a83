// How long the window keeps a user waiting, with every run under a folder shown and with only one.

#include "app/main_window.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScrollBar>
#include <QSlider>
#include <QThread>

#include <cstdio>

using namespace Qt::StringLiterals;
using namespace stepwatch;

namespace {

constexpr int kRounds = 30;

struct Action {
    const char* name;
    std::function<void(int round)> act;
};

/// For each round, the longest time that the event loop did not turn, until all is drawn. Ascending.
std::vector<double> pausesMs(const MainWindow& window, const Action& action) {
    std::vector<double> pauses(kRounds);
    for (int round = 0; round < kRounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        action.act(round);
        for (bool isLast = false; !isLast; timer.start()) {
            isLast = window.isSettled();
            QApplication::processEvents();
            pauses[round] = std::max(pauses[round], static_cast<double>(timer.nsecsElapsed()) / 1e6);
            QThread::usleep(500);
        }
    }
    std::ranges::sort(pauses);
    return pauses;
}

std::vector<Action> actionsOn(MainWindow& window) {
    auto* grid = window.findChild<QWidget*>(u"metricsView"_s)->findChild<ChartGrid*>();
    const auto send = [grid](QEvent::Type type, int x, Qt::MouseButton button) {
        const QList<ScalarChart*> charts = grid->findChildren<ScalarChart*>();
        ScalarChart* chart = *std::ranges::find_if(charts, &QWidget::isVisible);
        QMouseEvent event(type, QPointF(x, 60 + x % 90), QPointF(), button, button, {});
        QApplication::sendEvent(chart, &event);
    };
    return {
        {"scroll", [grid](int round) { grid->verticalScrollBar()->setValue(1000 + 120 * round); }},
        {"hover", [send](int round) { send(QEvent::MouseMove, 80 + 7 * round, Qt::NoButton); }},
        {"pan",
         [send](int round) {
             send(QEvent::MouseButtonPress, 200, Qt::MiddleButton);
             send(QEvent::MouseMove, round % 2 == 0 ? 210 : 190, Qt::MiddleButton);
             send(QEvent::MouseButtonRelease, 200, Qt::MiddleButton);
         }},
        {"smooth",
         [&window](int round) { window.findChild<QSlider*>(u"smoothing"_s)->setValue(60 + round); }},
        {"scroll, smoothed", [grid](int round) { grid->verticalScrollBar()->setValue(1000 + 120 * round); }},
        {"filter",
         [&window](int round) {
             window.findChild<QLineEdit*>(u"tagFilter"_s)
                 ->setText(round % 2 == 0 ? QString::number(round % 9) : QString());
         }},
        {"to the table and back",
         [&window](int round) { window.showView(round % 2 == 0 ? u"table"_s : u"metrics"_s); }},
    };
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: window_benchmark FOLDER\n", stderr);
        return 2;
    }
    theme::apply(theme::Scheme::Light);
    std::array<std::vector<std::vector<double>>, 2> results;
    std::vector<const char*> names;
    for (const bool showsAll : {true, false}) {
        MainWindow window;
        window.openPath(QString::fromLocal8Bit(argv[1]));
        window.show();
        pausesMs(window, {"load", [](int /*round*/) {}});
        if (window.runs().rows().empty()) {
            std::fputs("There are no runs in that folder.\n", stderr);
            return 1;
        }
        Workspace workspace = window.workspace();
        for (const ListedRun& listed : std::span(window.runs().rows()).subspan(1)) {
            workspace.runs[listed.run.path].isChecked = showsAll;
        }
        window.applyWorkspace(workspace);
        names.clear();
        for (const Action& action : actionsOn(window)) {
            names.push_back(action.name);
            results.at(showsAll ? 0 : 1).push_back(pausesMs(window, action));
        }
    }
    std::printf("%-24s %10s %10s %12s %7s\n", "longest pause, ms", "median", "worst", "with one run",
                "ratio");
    for (std::size_t index = 0; index < names.size(); ++index) {
        const double all = results[0][index][kRounds / 2];
        const double one = results[1][index][kRounds / 2];
        std::printf("%-24s %10.1f %10.1f %12.1f %7.1f\n", names[index], all, results[0][index].back(), one,
                    all / one);
    }
}
