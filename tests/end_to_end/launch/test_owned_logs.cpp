#include "models/runs/run_set.h"
#include "models/text/json_text.h"
#include "models/text/stored_file.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/runs/offer_bar.h"

#include <QPushButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestOwnedLogs : public QObject {
    Q_OBJECT

    /// Runs a shell script in the folder `project` to its end, and gives the run's folder.
    static QString runInProject(const WindowDriver& window, const QString& script) {
        QDir().mkpath(window.path("project"));
        const Json run = Json::object({{"version", Json::integer(1)},
                                       {"workdir", window.path("project")},
                                       {"command", Json::strings({"sh", "-c", script})}});
        const QString file = window.path("test.run.json");
        return writeFile(file, formatJson(run).toUtf8()) ? call({"launch", file, "--wait"}).out : QString();
    }

    /// Each series of the shown runs, as the run, the folder and the number of points.
    static QStringList shownSeries(const WindowDriver& window) {
        const RunChoices choices = window->workspace().runs;
        const RunSet runs(window->catalog());
        QStringList all;
        for (const ListedRun& listed : runs.rows()) {
            for (const ScalarEntry& entry : listed.run.data->scalars) {
                if (choices.value(listed.run.id).isChecked == true) {
                    all << QString("%1 %2 %3").arg(listed.run.id, entry.key.folder).arg(entry.series->size());
                }
            }
        }
        return all;
    }

private slots:
    void aTrainingIsOneRunInTheFolderThatItWroteTo() {
        WindowDriver window;
        // Single quotes stand for double ones.
        const QByteArray one = "{'step': 1, 'loss': 1}";
        QVERIFY(writeFile(window.path("project/1"),
                          QByteArray("{'log_history': [" + one + "]}").replace('\'', '"')));
        QVERIFY(writeFile(
            window.path("project/2"),
            QByteArray("{'log_history': [" + one + ", {'step': 2, 'loss': 2}]}").replace('\'', '"')));
        const QString run = runInProject(
            window, "for n in 1 2; do mkdir -p out/checkpoint-$n; "
                    "cp $n out/checkpoint-$n/trainer_state.json; done; cp 2 out/trainer_state.json");
        QVERIFY(QFile::link(window.path("project"), window.path("link")));
        for (const char* folder : {"project", "link"}) {
            window.start({window.path(folder)});
            QCOMPARE(window->catalog().runs().size(), 1);
            QVERIFY(window->catalog().hasRunsUnder(window.path(folder)));
            const QStringList series = shownSeries(window);
            QCOMPARE(series.size(), 1);
            QVERIFY2(series[0].startsWith(run + " out") && series[0].endsWith(" 2"), qPrintable(series[0]));
        }

        QVERIFY(QDir(run).removeRecursively());
        EVENTUALLY(window->catalog().find(window.path("link/out")) != nullptr);
    }

    void anOfferedLogJoinsItsRunWhenTheUserSaysSo() {
        WindowDriver window;
        QVERIFY(writeFile(window.path("project/m.csv"), "step,loss\n1,1\n"));
        const QString run = runInProject(window, "echo 2,2 >>m.csv; echo 3,3 >>m.csv");
        window.start();
        auto* bar = window.find<OfferBar>();
        EVENTUALLY(bar->message().contains("m.csv"));
        QVERIFY(shownSeries(window).isEmpty());

        bar->findChildren<QPushButton*>().front()->click();
        EVENTUALLY(shownSeries(window) == QStringList{run + "  2"});
        QVERIFY(bar->isHidden());
    }
};

STEPWATCH_SUITE(TestOwnedLogs)
#include "test_owned_logs.moc"
