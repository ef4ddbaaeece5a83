#include "models/compare/run_difference.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/console/console_view.h"

#include <QPlainTextEdit>
#include <QTableView>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

constexpr const char* kRunFile =
    R"({"version": 1, "env": {"HF_TOKEN": "hunter1", "WANDB_API_KEY": "hunter2"},)"
    R"("command": ["sh", "-c", "env | grep HF_; echo $* Logging in with $WANDB_API_KEY and $2", "sh", "--hub_token", "hunter3", "--max_tokens", "512"]})";

QString cellsOf(const QAbstractItemModel& model) {
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
        cells << model.index(0, column).data().toString()
              << model.index(0, column).data(Qt::ToolTipRole).toString();
    }
    return cells.join(' ');
}

bool isMasked(const QString& text) {
    return text.contains("***") && text.contains("512") && !text.contains("hunter");
}

} // namespace

class TestShownSecrets : public QObject {
    Q_OBJECT

private slots:
    void noViewOrExportShowsThem() {
        WindowDriver window;
        const QString file = window.path("a.run.json");
        appendTo(file, kRunFile);
        const Outcome launched = call({"launch", file, "--wait"});
        QCOMPARE(launched.status, 0);
        const QString folder = launched.out;
        QVERIFY2(consoleOf(folder).contains("HF_TOKEN=hunter1"), "The job gets the real value");
        appendTo(folder + "/hparams.yaml", "logger:\n  api_key: hunter4\n");
        appendTo(folder + "/a.tfevents", scalarRecords("loss", 0, 2) +
                                             textRecord("args", 0, R"({"hub_token": "hunter5", "n": 512})"));

        for (const QStringList& arguments : {QStringList{"export", folder, "--what", "hparams"},
                                             {"export", folder, "--what", "texts", "--format", "jsonl"},
                                             {"launch", file, "--dry-run"}}) {
            const QString printed = call(arguments).out;
            QVERIFY2(isMasked(printed), qPrintable(printed));
        }

        window.start();
        window.showView("table");
        EVENTUALLY(window->runs().size() == 1 && !window->runs().rows().front().run.data->hparams.isEmpty());
        window.settle();
        const QString cells = cellsOf(*window.find<QTableView>("runTable")->model());
        QVERIFY2(isMasked(cells), qPrintable(cells));

        const Run& run = window->runs().rows().front().run;
        QString compared;
        for (const Setting& setting : compareRuns(run, run)) {
            compared += setting.values[0].value_or(QString()) + ' ';
        }
        QVERIFY2(isMasked(compared), qPrintable(compared));

        window.showView("console");
        EVENTUALLY(isMasked(window.find<ConsoleView>()->findChild<QPlainTextEdit*>()->toPlainText()));
    }
};

STEPWATCH_SUITE(TestShownSecrets)
#include "test_shown_secrets.moc"
