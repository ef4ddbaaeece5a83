#include "models/launch/backend.h"
#include "models/text/stored_file.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTabWidget>
#include <QTreeView>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

const Field kLane{.key = "lane", .label = "Lane"};

/// It starts no process. A job is a file in the run's folder, which holds the job's state.
class FakeBackend : public Backend {
public:
    QString name() const override { return "fake"; }
    QString title() const override { return "Fake cluster"; }
    Fields fields() const override { return {kLane}; }

    Problems checkTarget(const Target& target) const override {
        return target.text(kLane).isEmpty() ? Problems{Problem::error({kLane.key}, "Choose a lane.")}
                                            : Problems();
    }

    void completePlan(LaunchPlan& plan) const override {
        for (PlannedFolder& folder : plan.hosts.front().folders) {
            folder.marker.backendKeys.set("fake_lane", plan.file.target().text(kLane));
        }
    }

    std::vector<ShownScript> preview(const RunFile& file, const QString& /*folder*/) const override {
        return {{"fake", "take lane " + file.target().text(kLane)}};
    }

    Result<> submit(const LaunchPlan& /*plan*/, const QList<Location>& folders) const override {
        return writeFile(jobFile(folders.front()), "running");
    }

    QString readJobId(const Source& /*source*/, const RunMarker& marker) const override {
        return marker.backendKeys["fake_lane"].text();
    }

    QString describeJob(const QString& jobId) const override { return "fake job in lane " + jobId; }

    RunStatus status(const Source& source, const RunMarker& marker, const QString& /*jobId*/) const override {
        const QByteArray state = source.readOne({jobFile(marker.layout.location()), 0, 16}).value_or("");
        return {state == "running"   ? RunState::Running
                : state == "stopped" ? RunState::Stopped
                                     : RunState::Queued};
    }

    Result<> stop(const RunMarker& marker, const LaunchedRun& /*run*/) const override {
        return writeFile(jobFile(marker.layout.location()), "stopped");
    }

private:
    static QString jobFile(const Location& folder) { return (folder / "fake-job").toString(); }
};

} // namespace

/// A backend that the program has never heard of.
class TestFakeBackend : public QObject {
    Q_OBJECT

private slots:
    /// Here rather than at the top of the file, so that the other suites of this program do not see it.
    void initTestCase() { static const BackendRegistration<FakeBackend> registration(100); }

    void launchesFromTheFormAndStopsFromTheWindow() {
        WindowDriver window;
        window.start();
        window.trigger("newRun");
        QTest::keyClicks(window.find<QLineEdit>("command"), "touch " + window.path("ran"));
        window.find<QTabWidget>("runPages")->setCurrentIndex(2);
        auto* lane = window.find<QLineEdit>("lane");
        auto* launch = window.find<QPushButton>("launchButton");
        QVERIFY(!lane->isVisible());
        QCOMPARE(window.find<QRadioButton>("kind.fake")->text(), "Fake cluster");
        window.find<QRadioButton>("kind.fake")->click();
        QVERIFY(lane->isVisible() && !window.find<QLineEdit>("nodes")->isVisible());
        EVENTUALLY(!launch->isEnabled());
        QTest::keyClicks(lane, "7");
        EVENTUALLY(window.find<QPlainTextEdit>("scriptPreview")->toPlainText().contains("take lane 7"));
        EVENTUALLY(launch->isEnabled());
        launch->click();

        const auto state = [&window] {
            const auto& runs = window->catalog().runs();
            return runs.empty() || !runs.begin()->second->launched
                       ? RunState::Unknown
                       : runs.begin()->second->launched->status.state;
        };
        BECOMES(state(), RunState::Running);
        window.showView("console");
        EVENTUALLY(std::ranges::any_of(window->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text() == "Running · fake job in lane 7";
        }));
        auto* list = window.find<QTreeView>("runList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        QVERIFY(!window.find<QAction>("requeueRun")->isEnabled());
        window.trigger("stopRun");
        window.answer(QMessageBox::AcceptRole);
        BECOMES(state(), RunState::Stopped);
        QVERIFY(!QFile::exists(window.path("ran")));
    }
};

STEPWATCH_SUITE(TestFakeBackend)
#include "test_fake_backend.moc"
