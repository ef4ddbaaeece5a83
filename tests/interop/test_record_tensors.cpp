#include "models/runs/profile_request.h"
#include "models/text/shell_words.h"
#include "tests/support/configs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/editor/run/run_window.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/profile/profile_view.h"

#include <QAction>
#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeView>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRecordTensors : public QObject {
    Q_OBJECT

    /// Through the form, in a folder of its own.
    void launch(const QString& command, bool records, bool usesSmdebug = false) {
        m_window->trigger("newRun");
        const EditorDriver editor(m_window->find<RunWindow>());
        editor.type("command", command);
        editor.type("workdir", m_window->path({}));
        QVERIFY(!editor.find<QCheckBox>("record_tensors")->isChecked());
        if (records) {
            editor.click("record.checks");
            QCOMPARE(editor.value().at({"hook", "CollectionConfigurations", "0", "CollectionName"}).text(),
                     "gradients");
        } else if (usesSmdebug) {
            editor.showTab("Hook");
            editor.click("attached");
        }
        BECOMES(editor.find<QPushButton>("launchButton")->isEnabled(), true);
        editor.click("launchButton");
        BECOMES((*m_window)->runs().rows().size(), 1);
        m_launches->adopt({run().id});
        m_window->showView("metrics");
    }

    const Run& run() const { return (*m_window)->runs().rows().front().run; }

    std::optional<WindowDriver> m_window;
    std::optional<Launches> m_launches;

private slots:
    void init() {
        m_window.emplace();
        m_launches.emplace();
        m_window->start();
    }

    void cleanup() {
        m_launches.reset();
        m_window->quit();
        m_window.reset();
    }

    /// The stand-in for PyTorch is too old, which is a fault that needs no real one.
    void hookIsLoadedOnlyIfChosenAndItsFaultsShow_data() {
        QTest::addColumn<bool>("records");
        QTest::newRow("on") << true;
        QTest::newRow("off") << false;
    }

    void hookIsLoadedOnlyIfChosenAndItsFaultsShow() {
        QFETCH(bool, records);
        appendTo(m_window->path("torch.py"), "__version__ = '1.4.0'\n");
        appendTo(m_window->path("train.py"), "import sys, torch\nprint('stepwatch_hook' in sys.modules)\n");
        launch("python3 -B train.py", records);
        BECOMES(run().launched->status.state, RunState::Finished);
        QVERIFY(consoleOf(run().id).endsWith(records ? "True\n" : "False\n"));
        BECOMES((*m_window)->catalog().warnings().join(""),
                records ? "The hook in “train”: cannot attach: it needs PyTorch 2.3 or later, and found "
                          "1.4.0. Training goes on."
                        : "");
    }

    void unmodifiedScriptShowsGradientsLive_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("layer");
        QTest::newRow("plain") << "plain.py" << "Net_hidden.weight";
        QTest::newRow("Lightning") << "with_lightning.py" << "Autoencoder_encoder.0.weight";
    }

    void unmodifiedScriptShowsGradientsLive() {
        QFETCH(QString, script);
        QFETCH(QString, layer);
        const QString python = qEnvironmentVariable("STEPWATCH_TORCH_PYTHON");
        if (python.isEmpty()) {
            QSKIP("`packaging/quickstart hook` runs this with a current PyTorch");
        }
        launch(joinWords({python, "-B", dataPath("../torch/scripts/" + script)}), true);
        const QString tag = "smdebug/reductions/l2/gradient/" + layer;
        const auto points = [&] {
            const auto entries = run().data->scalarsTagged(tag);
            return entries.empty() ? 0 : entries.front()->series->size();
        };
        QTRY_VERIFY2_WITH_TIMEOUT(points() > 0, qPrintable(consoleOf(run().id)), 120'000);
        const std::size_t earlier = points();
        BECOMES(points() > earlier, true);
        QCOMPARE(run().launched->status.state, RunState::Running);
        m_window->type("tagFilter", tag);
        QCOMPARE(m_window->charts().size(), 1);
        QCOMPARE((*m_window)->catalog().warnings(), QStringList());
    }

    void theRealSmdebugSurvivesProfileNow_data() { hookIsLoadedOnlyIfChosenAndItsFaultsShow_data(); }

    void theRealSmdebugSurvivesProfileNow() {
        QFETCH(bool, records);
        const QString python = qEnvironmentVariable("STEPWATCH_TORCH_PYTHON");
        if (python.isEmpty()) {
            QSKIP("`packaging/quickstart hook` runs this with a current PyTorch");
        }
        launch(joinWords({python, "-B", dataPath("../interop/train_with_smdebug.py"), "100000000", "0"}),
               records, true);
        m_window->showView("profile");
        QTRY_VERIFY2_WITH_TIMEOUT(m_window->find<QPushButton>("profileNow")->isEnabled(),
                                  qPrintable(consoleOf(run().id)), 120'000);
        EVENTUALLY(!hasOwnHook(run()));
        const QSignalSpy announcements(m_window->find<ProfileView>(), &RunView::announced);
        for (int press = 0; press < 2; ++press) {
            EVENTUALLY(m_window->find<QPushButton>("profileNow")->isEnabled());
            m_window->find<QPushButton>("profileNow")->click();
            // Else the second request may overtake the first, and both are granted.
            EVENTUALLY(!announcements.isEmpty());
            const std::size_t earlier = run().data->pointCount();
            QTRY_VERIFY2_WITH_TIMEOUT(run().data->pointCount() > earlier + 3,
                                      qPrintable(consoleOf(run().id).right(800)), 30'000);
        }
        EVENTUALLY((*m_window)->findChild<QMessageBox*>() != nullptr); // the second press was refused
        QVERIFY(requestProfile(run(), {}).error().message.contains("are on already"));
        const QAbstractItemModel& totals = *m_window->find<QTreeView>("spanTotals")->model();
        EVENTUALLY(!totals.match(totals.index(0, 0), Qt::DisplayRole, "Step:ModeKeys.TRAIN").isEmpty());
        QCOMPARE(run().launched->status.state, RunState::Running);
    }

    void onlyASlowLoaderIsFound_data() {
        QTest::addColumn<bool>("isSlow");
        QTest::newRow("slow") << true;
        QTest::newRow("healthy") << false;
    }

    void onlyASlowLoaderIsFound() {
        QFETCH(bool, isSlow);
        const QString python = qEnvironmentVariable("STEPWATCH_TORCH_PYTHON");
        if (python.isEmpty()) {
            QSKIP("`packaging/quickstart hook` runs this with a current PyTorch");
        }
        launch(
            joinWords({python, "-B", dataPath("../../resources/examples/dataloader/train_with_loader.py")}) +
                (isSlow ? " --slow" : ""),
            true);
        QTRY_VERIFY2_WITH_TIMEOUT(run().data->pointCount() > 0, qPrintable(consoleOf(run().id)), 120'000);
        m_window->showView("profile");
        EVENTUALLY(m_window->find<QPushButton>("profileNow")->isEnabled());
        m_window->find<QPushButton>("profileNow")->click();
        const QAbstractItemModel& totals = *m_window->find<QTreeView>("spanTotals")->model();
        for (const char* name : {"aten::addmm", "DataLoaderIter::GetNext"}) {
            EVENTUALLY(!totals.match(totals.index(0, 0), Qt::DisplayRole, name).isEmpty());
        }
        QVERIFY(!run().data->documentsOf(Document::Kind::PythonProfile).empty());
        const QString found = call({"diagnose", run().id, "--json"}).out;
        QVERIFY2(found.startsWith('[') && found.contains("dataloader_bottleneck") == isSlow,
                 qPrintable(found));
        if (isSlow) {
            EVENTUALLY(!m_window->find<FindingsPanel>()
                            ->findChild<QListWidget*>()
                            ->findItems("for their data", Qt::MatchContains)
                            .isEmpty());
        }
    }
};

STEPWATCH_SUITE(TestRecordTensors)
#include "test_record_tensors.moc"
