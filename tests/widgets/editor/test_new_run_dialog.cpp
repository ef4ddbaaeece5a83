#include "models/config/json_text.h"
#include "models/launch/run_folder.h"
#include "models/sources/local_source.h"
#include "tests/support/suites.h"
#include "widgets/editor/new_run_dialog.h"
#include "widgets/editor/problem_label.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QToolButton>

using namespace stepwatch;

namespace {

Json json(const QString& text) {
    return parseJson(text.toUtf8(), "test").value();
}

QString oneLine(const Json& value) {
    return formatJson(value, JsonLayout::OneLine);
}

} // namespace

class TestNewRunDialog : public QObject {
    Q_OBJECT

    template <class Widget = QLineEdit>
    Widget* find(const QString& name) const {
        auto* widget = m_dialog->findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("The dialog has no widget called %s", qPrintable(name));
        }
        return widget;
    }

    void type(const QString& name, const QString& text) const {
        find(name)->clear();
        QTest::keyClicks(find(name), text);
    }

    void click(const QString& name) const { find<QAbstractButton>(name)->click(); }
    bool canLaunch() const { return find<QPushButton>("launchButton")->isEnabled(); }
    QString summary() const { return find<QLabel>("runProblems")->text(); }
    QString preview() const { return find<QLabel>("hookPreview")->text(); }
    QString hook() const { return oneLine(m_dialog->runFile().value(run_fields::kHook)); }
    void showHookPage() const { find<QTabWidget>({})->setCurrentIndex(1); }

    /// How many visible labels mark an error.
    qsizetype errorLabelCount() const {
        return std::ranges::count_if(m_dialog->findChildren<ProblemLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains(u'✕');
        });
    }

    std::unique_ptr<NewRunDialog> m_dialog;

private slots:
    void init() {
        m_dialog = std::make_unique<NewRunDialog>();
        m_dialog->show();
    }

    void cleanup() { m_dialog.reset(); }

    void untouchedFormAsksForCommandWithoutAlarm() {
        QVERIFY(!canLaunch());
        QVERIFY(summary().startsWith("Enter the command"));
        QCOMPARE(errorLabelCount(), 0);
    }

    void mistakeBlocksLaunchAndShowsTwice_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("open quote") << "runCommand" << "echo 'a" << "Command: The ' at column 6";
        QTest::newRow("pipe") << "runCommand" << "echo a | tee log" << "| needs a shell";
        QTest::newRow("no such program") << "runCommand" << "no-such-program" << "not found on the PATH";
        QTest::newRow("no such folder") << "runFolder" << "/no/such/folder" << "Folder: There is no folder";
        QTest::newRow("zero interval") << "hookSaveInterval" << "0" << "Save interval: An interval of 0";
        QTest::newRow("word as interval") << "hookCollection.losses.interval" << "often" << "whole number";
    }

    void mistakeBlocksLaunchAndShowsTwice() {
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        type("runCommand", "true");
        if (field.startsWith("hook")) {
            showHookPage();
        }
        const QString before = find(field)->text();
        type(field, text);
        QTRY_VERIFY2(summary().contains(expected), qPrintable(summary()));
        QVERIFY(!canLaunch());
        QCOMPARE(errorLabelCount(), 2); // beside the field, and in the summary

        type(field, before);
        QVERIFY(canLaunch());
        QCOMPARE(errorLabelCount(), 0);
    }

    void missingFolderIsNoticedOnceItExists() {
        const QTemporaryDir parent;
        type("runCommand", "true");
        type("runFolder", parent.filePath("later"));
        QTRY_VERIFY(!canLaunch());
        QVERIFY(QDir(parent.path()).mkdir("later"));
        QTRY_VERIFY(canLaunch());
    }

    void hookFormWritesConfigAndPreview() {
        type("hookSaveInterval", "20");
        QCOMPARE(find("hookCollection.weights.interval")->placeholderText(), "20");
        click("hookCollection.gradients");
        type("hookCollection.gradients.interval", "7");
        click("hookReductions.abs_mean");
        QCOMPARE(hook(), R"({"HookParameters": {"save_interval": "20", "reductions": "abs_mean"}, )"
                         R"("CollectionConfigurations": [{"CollectionName": "gradients", )"
                         R"("CollectionParameters": {"save_interval": "7"}}]})");
        QVERIFY(preview().contains("<b>losses</b><br>Steps 0, 20, 40, …"));
        QVERIFY(preview().contains("Training steps 0, 7, 14, …<br>Only abs_mean"));

        const QString configured = hook();
        for (const char* box : {"hookCollection.gradients", "hookEnabled"}) {
            click(box);
            QVERIFY(!hook().contains("gradients"));
            click(box);
            QCOMPARE(hook(), configured);
        }
    }

    void customCollectionIsAddedAndRemoved() {
        showHookPage();
        type("runCommand", "true");
        click("hookAddCollection");
        QVERIFY(canLaunch());
        type("hookCollection.custom.name", "<i>relu");
        QVERIFY(summary().contains("needs a pattern"));
        type("hookCollection.custom.pattern", "relu_output");
        QVERIFY(canLaunch());
        QVERIFY(preview().contains("&lt;i&gt;relu"));

        find("hookCollection.custom.name")->setFocus();
        QStringList tabStops;
        for (int i = 0; i < 4; ++i) {
            QTest::keyClick(m_dialog->focusWidget(), Qt::Key_Tab);
            tabStops << m_dialog->focusWidget()->objectName().section('.', -1);
        }
        QCOMPARE(tabStops, QStringList({"pattern", "interval", "remove", "hookAddCollection"}));

        click("hookCollection.custom.remove");
        QCOMPARE(hook(), "{}");
    }

    void editingChangesOnlyWhatWasEdited() {
        QString text =
            R"({"note": [1.50, null], "version": 1, "command": ["sh", "-c", "a 'b'\n$c"], "hook": {)"
            R"("CollectionConfigurations": [{"CollectionName": "gradients", "x": 1}, )"
            R"({"CollectionName": "mine", "CollectionParameters": {"include_regex": "a"}}, )"
            R"({"CollectionName": "weights", "CollectionParameters": {"end_step": 9, )"
            R"("save_interval": 3}}], "HookParameters": {"eval.save_interval": "5"}}, "name": "old"})";
        m_dialog->setRunFile(RunFile(json(text)));
        QCOMPARE(oneLine(m_dialog->runFile().json()), text);

        type("runName", "new");
        type("hookCollection.weights.interval", "4");
        QTest::keyClicks(find("runCommand"), " ");
        text.replace("old", "new").replace(R"("save_interval": 3)", R"("save_interval": 4)");
        QCOMPARE(oneLine(m_dialog->runFile().json()), text);
    }

    void environmentTableGrowsAndRefusesDuplicates() {
        type("runCommand", "env");
        type("runFolder", "/");
        QAbstractItemModel* table = find<QTableWidget>("runEnvironment")->model();
        table->setData(table->index(0, 0), "SEED");
        table->setData(table->index(0, 1), "1 2");
        QCOMPARE(find<QPlainTextEdit>("exactCommand")->toPlainText(), "cd / && SEED='1 2' env");
        table->setData(table->index(1, 0), "SEED");
        QVERIFY(summary().contains("SEED is set twice"));
        QVERIFY(!canLaunch());
    }

    void savesAndOpens() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.run.json");
        type("runCommand", "echo 'a b'");
        m_dialog->saveFile(path);
        QTRY_VERIFY(summary().startsWith("Saved"));

        type("runCommand", "false");
        m_dialog->openFile(folder.filePath("missing.json"));
        QTRY_VERIFY(summary().contains("missing.json"));
        QCOMPARE(find("runCommand")->text(), "false");
        m_dialog->openFile(path);
        QTRY_COMPARE(find("runCommand")->text(), "echo 'a b'");
    }

    void launchesOnceAndCloses() {
        const QSignalSpy launched(m_dialog.get(), &NewRunDialog::launched);
        type("runName", "from the form");
        type("runCommand", R"(sh -c 'grep -q biases "$SMDEBUG_CONFIG_FILE_PATH"')");
        click("hookCollection.biases");
        click("launchButton");
        QVERIFY(!canLaunch());
        QTRY_COMPARE(launched.size(), 1);
        QVERIFY(!m_dialog->isVisible());
        const QString folder = launched[0][0].toString();
        QTRY_COMPARE(readLaunchedRun(LocalSource(), folder).value().status.state, RunState::Finished);
        QCOMPARE(loadRunFileOf(folder).value().name(), "from the form");
    }

    void failedLaunchLeavesTheFormOpen() {
        find("runCommand")->setText("no-such-program");
        click("launchButton");
        QTRY_VERIFY(summary().contains("no-such-program"));
        QVERIFY(m_dialog->isVisible());
    }
};

STEPWATCH_SUITE(TestNewRunDialog)
#include "test_new_run_dialog.moc"
