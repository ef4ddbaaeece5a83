#include "app/cli/language.h"
#include "models/base/home.h"
#include "models/launch/launch_records.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/session_bus.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/common/labels.h"
#include "widgets/common/problems_panel.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"
#include "widgets/editor/window/config_window.h"
#include "widgets/runs/run_panel.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/welcome_page.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QCommandLinkButton>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

class Portal : public BusService {
public:
    static constexpr auto kPath = "/org/freedesktop/portal/desktop";

    Portal() { serve("org.freedesktop.portal.Desktop", kPath); }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const QDBusVariant prefersDark(QVariant::fromValue(QDBusVariant(1U)));
        return message.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
               bus.send(message.createReply(QVariant::fromValue(prefersDark)));
    }

    static void preferLight() {
        send(QDBusMessage::createSignal(kPath, "org.freedesktop.portal.Settings", "SettingChanged")
             << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(2U)));
    }
};

bool isDark() {
    return theme::isDark(QApplication::palette());
}

/// Those that Tab stops at, and that a screen reader could not name.
QStringList namelessIn(const QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QAccessibleInterface* described = QAccessible::queryAccessibleInterface(widget);
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr && described->text(QAccessible::Name).isEmpty()) {
            nameless << QString("%1 “%2” in %3")
                            .arg(widget->metaObject()->className(), widget->objectName(),
                                 widget->parentWidget()->metaObject()->className());
        }
    }
    return nameless;
}

/// Shows every page of every set of tabs in turn.
void visitPages(QWidget& widget, const std::function<void()>& visit) {
    visit();
    for (QTabWidget* tabs : widget.findChildren<QTabWidget*>()) {
        for (int page = 0; tabs->isVisible() && page < tabs->count(); ++page) {
            tabs->setCurrentIndex(page);
            QCoreApplication::processEvents();
            visitPages(*tabs->currentWidget(), visit);
        }
    }
}

} // namespace

class TestShell : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;

    WindowDriver& window() const { return *m_driver; }

    QString writeLogs(const QString& name) const {
        appendTo(window().path(name + "/first/events.out.tfevents.1"), scalarRecords("loss", 0, 50));
        appendTo(window().path(name + "/second/events.out.tfevents.1"), scalarRecords("loss", 20, 90));
        return window().path(name);
    }

    QStringList problems() const { return window().find<ProblemsPanel>()->problems(); }

    void command(const QString& typed) const {
        window().trigger("commands");
        window().type("commandFilter", typed + '\n');
        QCoreApplication::processEvents();
    }

    void prefer(const QString& name, int row) const {
        window().trigger("preferences");
        window().choose(name, row);
        window().find<QWidget>(name)->window()->close();
    }

private slots:
    void init() { m_driver = std::make_unique<WindowDriver>(); }

    void cleanup() {
        window().quit();
        useLanguage("en");
        QLocale::setDefault(QLocale::system());
        theme::apply(theme::Scheme::Light);
    }

    void welcomesAndRemembersWhatWasOpened() {
        const QString logs = writeLogs("logs & more");
        window().start();
        QVERIFY(window().find<WelcomePage>()->isVisible());
        QCOMPARE(window()->findChildren<QCommandLinkButton*>().size(), 4);
        window().start({logs, window().path("mistyped")});
        QVERIFY(!window().find<WelcomePage>()->isVisible());
        window().trigger("preferences");
        window().find<QCheckBox>("reopensFolders")->click();
        window().quit();

        window().start();
        auto* recent = window().find<QTreeWidget>("recentItems");
        QVERIFY(recent->isVisible());
        QCOMPARE(recent->topLevelItemCount(), 1);
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->topLevelItem(0)).center());
        QCOMPARE(window().charts(), QStringList{"loss"});
    }

    void findsCommandsAndRuns() {
        window().start({writeLogs("logs")});
        command("view TAB");
        QCOMPARE(window()->workspace().view, "table");
        command("second");
        command("show only");
        QCOMPARE(window()->runs().rows().at(0).isChecked(), false);
        QCOMPARE(window()->runs().rows().at(1).isChecked(), true);
        command("requeue"); // not for this run
        QVERIFY(window().find<CommandPalette>()->isVisible());
        QCOMPARE(withoutMnemonic("打开(&O)… a && &b"), "打开… a & b");
    }

    void commandsActOnWhatIsSelected() {
        const QString logs = writeLogs("logs");
        window().start({window().path("empty"), logs});
        window()->showView("table");
        window().find<QTableView>("runTable")->selectRow(1);
        QCoreApplication::processEvents();
        QCOMPARE(window().find<RunPanel>()->currentRun()->name, "second");
        window().trigger("closeFolder");
        QCOMPARE(window()->catalog().openedRoots(), QStringList{window().path("empty")});

        window()->openPath(writeLogs("a"));
        window().settle();
        window()->openPath(writeLogs("z"));
        window().settle();
        QCOMPARE(window().find<RunPanel>()->currentRun()->name, "z/first");
        command("close another empty");
        QCOMPARE(window()->catalog().openedRoots().size(), 2);
    }

    void aHookConfigSaysThatItNeedsRecording() {
        window().start();
        window().trigger("newRun");
        const auto* notice = window().find<QWidget>("needsRecording");
        QVERIFY(!notice->isVisible());
        window().find<QTabWidget>("runPages")->setCurrentWidget(window().find<QWidget>("hook"));
        window().find<QWidget>("hook")->findChild<QAbstractButton*>("attached")->click();
        QVERIFY(notice->isVisible());
        notice->findChild<QPushButton*>()->click();
        QVERIFY(RunFile(window().find<ConfigWindow>()->document().value()).recordsTensors());
        QVERIFY(!notice->isVisible());
    }

    void opensThePreferencesOfVersion1() {
        appendTo(preferencesFile(), textOf(dataPath("workspace/version-1.preferences.json")).toUtf8());
        QVERIFY(*loadPreferences() ==
                Preferences({"dark", "zh_CN", false, {"/data/logs", "gpu-box:/scratch/runs"}}));
        window().start();
        QVERIFY(isDark());
    }

    void keepsWhatOthersPutInThePreferences() {
        window().start();
        appendTo(preferencesFile(), R"({"version": 1, "language": "de", "later": [1]})");
        prefer("theme", 2);
        window().quit();
        QVERIFY(*loadPreferences() == Preferences({"dark", "de"}));
        QVERIFY(textOf(preferencesFile()).contains("later"));
    }

    void leavesNewerFilesAlone() {
        const QByteArray newer = R"({"version": 2, "theme": {}})";
        const QStringList files{preferencesFile(), home::presetsFolder() + "/hook/a.json",
                                home::draftsFolder() + "/a.json", home::launchesFolder() + "/a.json"};
        for (const QString& file : files) {
            appendTo(file, newer);
        }
        appendTo(home::presetsFolder() + "/hook/b.json",
                 textOf(dataPath("editing/version-1.preset.json")).toUtf8());
        window().start({writeLogs("logs")});
        BECOMES(problems().filter("newer").size(), files.size());
        prefer("theme", 2);
        QVERIFY(isDark());
        window().quit();
        for (const QString& file : files) {
            QCOMPARE(textOf(file), newer);
        }
    }

    void opensTheHooksNotesAndSlurmsEndsOfVersion1() {
        appendTo(home::launchesFolder() + "/ends/a.json",
                 textOf(dataPath("hosts/version-1.slurm-end.json")).toUtf8());
        QCOMPARE(recordedJobEnd(Location::parse("/runs/a"), 2), "NODE_FAIL");
        const QString run = Launches().finish(scriptOf("true"));
        appendTo(run + "/hook-notes/1.txt", textOf(dataPath("hook/version-1/notes.txt")).toUtf8());
        appendTo(run + "/hook-notes/2.txt", "stepwatch_hook notes, version 2\nsomething else\n");
        window().start();
        QCOMPARE(problems().size(), 2);
        QVERIFY(problems()[0].endsWith(": The disk is full."));
        QVERIFY(problems()[1].endsWith("need a newer Stepwatch."));
    }

    void setsDamagedPreferencesAsideOnlyForAChoice() {
        const QByteArray damaged = R"({"version": 1, "recent": "x"})";
        appendTo(preferencesFile(), damaged);
        window().start({writeLogs("logs")});
        QVERIFY(problems().at(0).contains("“recent”"));
        window().quit();
        QCOMPARE(textOf(preferencesFile()), damaged);
        window().start();
        prefer("theme", 1);
        BECOMES(problems(), QStringList());
        QCOMPARE(
            textOf(
                QFileInfo(preferencesFile()).dir().entryInfoList({"preferences.json.2*"}).at(0).filePath()),
            damaged);
    }

    void followsTheDesktopUnlessToldOtherwise() {
        const Portal portal;
        window().start();
        EVENTUALLY(isDark());
        prefer("theme", 1);
        QVERIFY(!isDark());
        prefer("theme", 0);
        QVERIFY(isDark());
        EVENTUALLY((Portal::preferLight(), !isDark()));
    }

    void looksAfterAChangeOfThemeAsIfStartedInIt() {
        const auto pictures = [this] {
            QMap<QString, QImage> all;
            for (const QString& view : viewNames()) {
                window()->showView(view);
                window().settle();
                window()->setFocus();
                all.insert(view, window()->centralWidget()->grab().toImage());
            }
            return all;
        };
        window().start({dataPath("logs")});
        pictures();
        prefer("theme", 2);
        const QMap<QString, QImage> changed = pictures();
        window().start({dataPath("logs")});
        pictures();
        const QMap<QString, QImage> started = pictures();
        for (const QString& view : viewNames()) {
            QVERIFY2(changed[view] == started[view], qPrintable(view));
        }
    }

    void namesEveryControlAndFitsASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("English") << "en" << "File";
        QTest::newRow("Austrian German") << "de-AT" << "Datei";
        QTest::newRow("Chinese") << "zh_CN" << "文件";
        QTest::newRow("untranslated") << "zh_TW" << "File";
    }

    void namesEveryControlAndFitsASmallScreen() {
        QFETCH(const QString, language);
        QFETCH(const QString, fileMenu);
        useLanguage(language);
        window().start({dataPath("logs")});
        QCOMPARE(withoutMnemonic(window()->menuBar()->actions().front()->text()), fileMenu);
        QStringList faults;
        const auto examine = [&](QWidget& shown) {
            visitPages(shown, [&] {
                window().settle();
                faults += namelessIn(shown);
                // A title bar and a panel take some of the 720.
                if (const QSize least = shown.minimumSizeHint();
                    least.width() > 1280 || least.height() > 660) {
                    faults << QString("%1 needs %2×%3")
                                  .arg(shown.windowTitle())
                                  .arg(least.width())
                                  .arg(least.height());
                }
            });
        };
        examine(*window());
        for (const QString& name : QStringList{"hook.json", "profiler.json", "machine.yaml", "benchmark.sh",
                                               "../launch/version-1.run.json"}) {
            window()->openPath(dataPath("configs/" + name));
            EVENTUALLY(window()->findChild<ConfigWindow*>() != nullptr);
            examine(*window().find<ConfigWindow>());
            delete window().find<ConfigWindow>();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void storesFoldedHeadingsInEnglish() {
        useLanguage("de");
        window().start();
        Workspace folded;
        folded.metrics.foldedSections = {"Pinned", "train"};
        window()->applyWorkspace(folded);
        QCOMPARE(window().grid().foldedGroups(), QStringList({"Angeheftet", "train"}));
        QCOMPARE(window()->workspace().metrics.foldedSections, folded.metrics.foldedSections);
    }

    void printsTheSameInEveryLocale() {
        const auto outputs = [] {
            QStringList all;
            for (const QStringList& arguments : {QStringList{"export", dataPath("logs")},
                                                 {"inspect", dataPath("logs")},
                                                 {"diagnose", dataPath("logs")},
                                                 {"check", dataPath("configs/hook.json")},
                                                 {"inspect", "/no/such"},
                                                 {"--help"}}) {
                const Outcome outcome = call(arguments);
                all << outcome.out + outcome.err;
            }
            return all;
        };
        const QStringList usual = outputs();
        QVERIFY(!usual.contains(QString()));
        appendTo(preferencesFile(), R"({"version": 1, "language": "de"})");
        qputenv("LC_ALL", "de_DE.UTF-8");
        const QStringList german = outputs();
        qunsetenv("LC_ALL");
        QCOMPARE(german, usual);
    }

    void showsItsLogAndLicences() {
        appendTo(home::logFile(), QByteArray("early\n").repeated(50'000) + "latest\n");
        window().start();
        window().trigger("openLog");
        EVENTUALLY(window().find<QPlainTextEdit>("ownLog")->toPlainText().endsWith("early\nlatest\n"));
        window().trigger("about");
        QString all;
        for (const QPlainTextEdit* text : window()->findChildren<QPlainTextEdit*>()) {
            all += text->toPlainText();
        }
        for (const char* words :
             {"GNU GENERAL PUBLIC LICENSE", "Permission is hereby granted", "QCustomPlot"}) {
            QVERIFY2(all.contains(words), words);
        }
    }
};

STEPWATCH_SUITE(TestShell)
#include "test_shell.moc"
