#include "models/formats/payload_reader.h"
#include "models/runs/hparams.h"
#include "tests/support/editor_driver.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/editor/run/run_window.h"

#include <QDir>
#include <QPushButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestWandbLaunch : public QObject {
    Q_OBJECT

private slots:
    void unmodifiedScriptShowsLive() {
        const QString command = qEnvironmentVariable("STEPWATCH_WANDB_TRAINING");
        if (command.isEmpty()) {
            QSKIP("`packaging/quickstart interop` runs this with the real W&B, in a private network");
        }
        WindowDriver window;
        Launches launches;
        const QString project = window.path("project");
        QVERIFY(QDir().mkpath(project));
        window.start({project});
        window.trigger("newRun");
        const EditorDriver editor(window.find<RunWindow>());
        editor.type("command", command);
        editor.type("workdir", project);
        BECOMES(editor.find<QPushButton>("launchButton")->isEnabled(), true);
        editor.click("launchButton");
        BECOMES(window->runs().rows().size(), 1);
        const auto run = [&]() -> const Run& { return window->runs().rows().front().run; };
        launches.adopt({run().id});

        const auto points = [&] {
            const auto entries = run().data->scalarsTagged("train/loss");
            return entries.empty() ? 0 : entries.front()->series->size();
        };
        QTRY_VERIFY2_WITH_TIMEOUT(points() > 0, qPrintable(consoleOf(run().id)), 60'000);
        const std::size_t earlier = points();
        BECOMES(points() > earlier, true);
        QCOMPARE(run().launched->status.state, RunState::Running);
        window.showView("metrics");
        window.type("tagFilter", "train/loss");
        QCOMPARE(window.charts().size(), 1);
        const PayloadEntry images = run().data->media.at(0);
        EVENTUALLY(readMedia(*run().source, (*images.refs)[0], *images.kind).has_value());
        QCOMPARE(run().data->tracked.group, "sweep");
        QCOMPARE(hparamsOf(run()), (QVariantMap{{"lr", 0.1}, {"model/depth", 2.0}}));

        appendTo(project + "/released", "x");
        BECOMES(run().launched->status.state, RunState::Finished);
        BECOMES(consoleOf(run().id).contains(QString("done after %1 batches").arg(points())), true);
        // W&B has written where it always does, and that is no second run though its folder is open.
        QCOMPARE(QDir(project + "/wandb/latest-run").entryList({"*.wandb"}).size(), 1);
        BECOMES(window->runs().rows().size(), 1);
        QCOMPARE(window->catalog().warnings(), QStringList());
        window.quit();
    }
};

STEPWATCH_SUITE(TestWandbLaunch)
#include "test_wandb_launch.moc"
