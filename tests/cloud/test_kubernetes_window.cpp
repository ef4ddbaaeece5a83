#include "models/launch/run_control.h"
#include "models/sources/schemes.h"
#include "models/text/json_text.h"
#include "models/text/shell_words.h"
#include "tests/support/editor_driver.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/editor/run/run_window.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestKubernetesWindow : public QObject {
    Q_OBJECT

    static void fillIn(const EditorDriver& editor, const QString& python) {
        editor.type("command", joinWords({python, "-B", "plain.py"}));
        editor.type("workdir", dataPath("../torch/scripts"));
        editor.click("record.checks");
        editor.showTab("Where");
        editor.find<QRadioButton>("whereForm/kind.kubernetes")->click();
        editor.type("whereForm/image", "localhost/busy:1");
        editor.type("whereForm/claim", "runs");
        editor.click("whereForm/copy");
        const Json mounts = parseJsonText(qEnvironmentVariable("STEPWATCH_POD_MOUNTS")).value_or(Json());
        for (int row = 0; const QString& folder : mounts.keys()) {
            editor.typeInTable("whereForm/mounts", row, 0, folder);
            editor.typeInTable("whereForm/mounts", row++, 1, mounts[folder].text());
        }
    }

private slots:
    void anUnmodifiedScriptIsFollowedProfiledStoppedAndDeleted() {
        const QString python = qEnvironmentVariable("STEPWATCH_POD_PYTHON");
        if (python.isEmpty()) {
            QSKIP("`packaging/quickstart cloud` runs this beside a real Kubernetes");
        }
        WindowDriver window;
        window.start();
        window.trigger("newRun");
        const EditorDriver editor(window.find<RunWindow>());
        fillIn(editor, python);
        EVENTUALLY(editor.find<QPlainTextEdit>("scriptPreview")->toPlainText().contains("claimName: runs"));
        BECOMES(editor.find<QPushButton>("launchButton")->isEnabled(), true);
        editor.click("launchButton");

        const auto run = [&]() -> const Run* {
            const auto found = std::ranges::find_if(window->runs().rows(), [](const ListedRun& listed) {
                return listed.run.launched && listed.run.launched->name == "plain";
            });
            return found == window->runs().rows().end() ? nullptr : &found->run;
        };
        QTRY_VERIFY_WITH_TIMEOUT(run() != nullptr, 60'000);
        const auto points = [&] {
            const auto entries =
                run()->data->scalarsTagged("smdebug/reductions/l2/gradient/Net_hidden.weight");
            return entries.empty() ? 0 : entries.front()->series->size();
        };
        QTRY_VERIFY2_WITH_TIMEOUT(points() > 0, qPrintable(run()->launched->status.detail), 120'000);
        const std::size_t earlier = points();
        EVENTUALLY(points() > earlier && !run()->data->samples.empty());
        BECOMES(run()->launched->status.state, RunState::Running);

        window->runs().checkOnly({run()->id});
        window.showView("profile");
        EVENTUALLY(window.find<QPushButton>("profileNow")->isEnabled());
        window.find<QPushButton>("profileNow")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!run()->data->documentsOf(Document::Kind::Trace).empty(), 60'000);

        const Location folder = run()->location;
        QCOMPARE(errorMessage(stopRun(folder)), "");
        BECOMES(run()->launched->status.state, RunState::Stopped);
        QCOMPARE(errorMessage(deleteRun(folder)), "");
        EVENTUALLY(run() == nullptr);
        QVERIFY(sourceFor(folder)->examineOne(folder.toString()).isAbsent());
        window.quit();
    }
};

STEPWATCH_SUITE(TestKubernetesWindow)
#include "test_kubernetes_window.moc"
