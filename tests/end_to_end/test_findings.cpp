#include "models/base/home.h"
#include "models/config/run/run_file.h"
#include "models/rules/rule_settings.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/session_bus.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTest>
#include <QToolButton>

#include <mutex>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// A real bus of its own, with a notification service on it that keeps what it is sent.
class Desktop : public BusService {
public:
    Desktop() { serve("org.freedesktop.Notifications", "/org/freedesktop/Notifications"); }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const bool isNotice = message.member() == "Notify" && message.signature() == "susssasa{sv}i";
        if (isNotice) {
            const std::scoped_lock lock(m_mutex);
            m_shown += message.arguments()[3].toString() + '\n' + message.arguments()[4].toString() + '\n';
        }
        return bus.send(message.createReply(isNotice ? QVariant(1U) : QVariant(QStringList{"body-markup"})));
    }

    QString shown() const {
        const std::scoped_lock lock(m_mutex);
        return m_shown;
    }

private:
    mutable std::mutex m_mutex;
    QString m_shown;
};

/// The demo's training.
RunFile training(const QString& folder, const QString& options, const QString& then = {}) {
    for (const QString& name : QStringList{"train.py", "network.py"}) {
        QFile::copy(":/examples/demo/" + name, folder + '/' + name);
    }
    return scriptOf(QString("cd %1; python3 train.py --pace 0 %2; %3").arg(folder, options, then),
                    "'name': '<b>spirals'");
}

} // namespace

class TestFindings : public QObject {
    Q_OBJECT

    QListWidgetItem* finding(const QString& words) const {
        return m_window->find<QListWidget>("findings")->findItems(words, Qt::MatchContains).value(0);
    }

    void click(const QString& words) const {
        auto* list = m_window->find<QListWidget>("findings");
        list->scrollToItem(finding(words));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(finding(words)).center());
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() { m_window.emplace(); }

    void cleanup() { m_window.reset(); }

    void inTheDemoAFindingLeadsToTheTensorThatWentFirst() {
        const Desktop desktop;
        m_window->start();
        (*m_window)->launchDemo();
        QTRY_VERIFY_WITH_TIMEOUT(finding("_output_0 was the first to turn") != nullptr, 120'000);
        const QString message = finding("was the first to turn")->text();
        click("was the first to turn");
        EVENTUALLY(m_window->find<QLabel>("tensorAlarm")->isVisible() &&
                   !m_window->find<QLabel>("tensorAlarm")->text().isEmpty());
        QVERIFY(message.startsWith("At step " +
                                   m_window->find<QLabel>("tensorStepLabel")->text().section(' ', 1, 1) +
                                   ", " + m_window->find<QLabel>("tensorTitle")->text() + " was"));
        EVENTUALLY(desktop.shown().contains("NaN or infinity in “high-lr”") &&
                   desktop.shown().contains("“high-lr” has failed"));
        QVERIFY(!desktop.shown().contains("baseline") && !desktop.shown().contains("low-lr"));
    }

    void aFindingMarksItsChartAndAClickGoesThere() {
        const Desktop desktop;
        for (int tag = 0; tag < 40; ++tag) {
            appendTo(m_window->path("logs/tfevents"), scalarRecords("a/" + QByteArray::number(tag), 0, 3));
        }
        appendTo(m_window->path("logs/tfevents"),
                 scalarRecords("z/loss", 0, 7) + scalarRecord("z/loss", {7, 1007, NAN}));
        m_window->start({m_window->path("logs")});
        m_window->grid().setFoldedGroups({"z"});
        m_window->showView("table");
        EVENTUALLY(finding("At step 7, z/loss turned NaN.") != nullptr);
        click("z/loss");
        QCOMPARE(m_window->chart("z/loss").spec().marks.at(0).step, 7);
        QCOMPARE(m_window->chart("z/loss").pointer().x, 7.0);

        // What it had when it was opened was no news. This is.
        appendTo(m_window->path("logs/tfevents"),
                 scalarRecords("<i>grad_norm", 0, 9) + scalarRecord("<i>grad_norm", {9, 1009, 1e6}));
        EVENTUALLY(desktop.shown().contains("At step 9, &lt;i&gt;grad_norm rose"));
        QVERIFY(!desktop.shown().contains("NaN"));
    }

    void theDemosDivergenceIsOneFinding() {
        Launches launches;
        const QString run = launches.finish(training(m_window->path({}), "--lr 3 --warmup 750", "exit $?"));
        const QJsonArray stories =
            QJsonDocument::fromJson(call({"diagnose", run, "--json"}).out.toUtf8()).array();
        QCOMPARE(stories.size(), 1);
        QCOMPARE(stories[0]["rule"].toString(), "non_finite");
        QVERIFY(stories[0]["message"].toString().startsWith("The learning rate is too high"));
        QVERIFY(stories[0]["symptoms"].toArray().last()["message"].toString().contains("Diverged"));
    }

    void aFailureNamesItsLineAndAClickOpensTheConsoleThere() {
        const Desktop desktop;
        Launches launches;
        m_window->start();
        appendTo(m_window->path("own.py"),
                 "import atexit, json\natexit.register(print, 'tidying up\\n' * 300)\njson.loads('<b>')\n");
        const QString run = launches.finish(scriptOf("python3 " + m_window->path("own.py")));
        const QString cause = "JSONDecodeError at own.py:3: Expecting value: line 1 column 1 (char 0).";
        QCOMPARE(QJsonDocument::fromJson(call({"status", run, "--json"}).out.toUtf8())["cause"].toString(),
                 cause);
        EVENTUALLY(finding(cause) != nullptr && desktop.shown().contains("has failed\n" + cause));
        click(cause);
        auto* console = m_window->find<QPlainTextEdit>("consoleText");
        EVENTUALLY(console->textCursor().selectedText().startsWith("json.decoder.JSONDecodeError"));
        QVERIFY(console->viewport()->rect().contains(console->cursorRect().center()));
        QCOMPARE(desktop.shown().count(cause), 1);
    }

    void aKillIsPutDownToMemoryOnlyIfTheKernelHasCountedOne() {
        Launches launches;
        // The job holds 110 MiB until that is sampled. To lower the noted count is as if the kernel's had
        // risen.
        appendTo(m_window->path("hog.py"),
                 "import glob, os, sys, time\nheld = b'x' * (110 << 20)\n"
                 "host, = glob.glob(os.environ['STEPWATCH_RUN_DIR'] + '/attempts/1/hosts/*')\n"
                 "def sampled():\n"
                 "    cells = [line.split(',')[-1].strip() for path in glob.glob(host + '/cpu.csv') for line "
                 "in open(path)]\n"
                 "    return any(cell.isdigit() and int(cell) >= 100 for cell in cells)\n"
                 "while not sampled(): time.sleep(0.1)\n"
                 "if sys.argv[1:]: print('oom_kill -1', file=open(host + '/.oom-kills', 'w'), flush=True)\n"
                 "os.kill(os.getpid(), 9)\n");
        const auto told = [&](const QString& argument) {
            return call({"diagnose",
                         launches.finish(scriptOf("exec python3 " + m_window->path("hog.py") + argument))})
                .out.section('\n', 0, 0);
        };
        QCOMPARE(told(""), ".: run_failed: It was killed, cause unknown (SIGKILL).");
        const QString text = told(" counted");
        QVERIFY2(text.contains(QRegularExpression(
                     R"(OOM killer ended it\. Just before, the job's own memory had reached 1\d\d MiB)")),
                 qPrintable(text));
    }

    void aRuleThatIsSetToStopsOnlyTheFaultyRun() {
        Launches launches;
        m_window->start();
        m_window->find<QToolButton>("editRules")->click();
        EVENTUALLY((*m_window)->findChild<QWidget*>("saveRules") != nullptr);
        auto* form = m_window->find<QWidget>("non_finite");
        form->findChild<QLineEdit*>("patience")->setText("-2");
        QVERIFY(!m_window->find<QPushButton>("saveRules")->isEnabled());
        form->findChild<QLineEdit*>("patience")->setText("5");
        form->findChild<QCheckBox*>("stop")->click();
        m_window->find<QPushButton>("saveRules")->click();
        EVENTUALLY(RuleSettings::loadUsual()->stopsOn("non_finite"));

        const QString healthy = launches.start(training(m_window->path({}), "--steps 100", "sleep 600"));
        const QString faulty =
            launches.start(training(m_window->path({}), "--lr 30 --warmup 50", "sleep 600"));
        BECOMES(statusOf(faulty).state, RunState::Stopped);
        QCOMPARE(statusOf(healthy).state, RunState::Running);
    }

    void followingStopsAStalledRunButNotItsTwin() {
        Launches launches;
        appendTo(RuleSettings::usualFile(), R"({"version": 1, "stalled": {"seconds": 5, "stop": true}})");
        const QString ended = launches.finish(training(m_window->path({}), "--steps 30"));
        const QString healthy = launches.start(training(m_window->path({}), "--pace 10"));
        const QString hung = launches.start(training(m_window->path({}), "--steps 30", "sleep 600"));
        Program process({"diagnose", home::runsFolder(), "--follow", "--json"});
        BECOMES(statusOf(hung).state, RunState::Stopped);
        EVENTUALLY(process.canReadLine());
        const QJsonObject row = QJsonDocument::fromJson(process.readAll()).object();
        QCOMPARE(row["rule"].toString(), "stalled");
        QCOMPARE(row["run"].toString(), QFileInfo(hung).fileName());
        QCOMPARE(row["step"].toInt(), 29);
        QCOMPARE(statusOf(healthy).state, RunState::Running);
        QCOMPARE(call({"diagnose", ended, "--json"}).out.simplified(), "[ ]");
    }
};

STEPWATCH_SUITE(TestFindings)
#include "test_findings.moc"
