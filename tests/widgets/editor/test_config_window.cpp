#include "tests/support/configs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "widgets/common/notice_bar.h"
#include "widgets/editor/fields/value_editor.h"

#include <QDirIterator>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTextBlock>

using namespace stepwatch;
using namespace stepwatch::test;

/// What all editors share.
class TestConfigWindow : public QObject {
    Q_OBJECT

    QString path() const { return m_folder.filePath("config"); }
    QPlainTextEdit* pane() const { return m_editor->find<QPlainTextEdit>("configText"); }

    void open(const QByteArray& bytes, const QString& kind = "hook") {
        overwrite(path(), bytes);
        m_editor.emplace(new ConfigWindow(*findKind(kind), nullptr));
        m_editor->window()->document().load(path(), ConfigFile::decode(bytes).value());
    }

    void typeInPane(int position, const QString& text) const {
        QTextCursor cursor = pane()->textCursor();
        cursor.setPosition(position);
        pane()->setTextCursor(cursor);
        pane()->setFocus();
        QTest::keyClicks(pane(), text);
    }

    QTemporaryDir m_folder;
    std::optional<EditorDriver> m_editor;

private slots:
    void cleanup() { m_editor.reset(); }

    void samplesOpenAndRoundTrip_data() {
        QTest::addColumn<QString>("file");
        QStringList folders{dataPath("configs")};
        if (const QString more = qEnvironmentVariable("STEPWATCH_MORE_SAMPLES"); !more.isEmpty()) {
            folders << more + "/smdebug-files" << more + "/static-files";
        }
        for (const QString& folder : std::as_const(folders)) {
            QDirIterator files(folder, {"*.json", "*.yaml", "*.sh"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY2(files.hasNext(), qPrintable(folder));
            while (files.hasNext()) {
                const QString file = files.next();
                QTest::newRow(qPrintable(file.sliced(folder.size()))) << file;
            }
        }
    }

    void samplesOpenAndRoundTrip() {
        QFETCH(QString, file);
        const OpenedConfig opened = openConfig(file).value();
        QVERIFY(opened.kind != nullptr);
        open(opened.file.bytes(), opened.kind->name);
        QCOMPARE(pane()->toPlainText(), opened.file.text());
        // Whatever any of its editors would hand in now must be what the file says.
        for (ValueEditor* editor : m_editor->window()->findChildren<ValueEditor*>()) {
            if (editor->isVisible() && editor->isEnabled()) {
                emit editor->edited();
            }
        }
        m_editor->saveTo(path());
        QCOMPARE(contentOf(path()), contentOf(file));

        if (!m_editor->window()->document().syntaxError()) {
            Json edited = m_editor->value();
            edited.set("added", QString("x"));
            m_editor->window()->document().setValue(edited);
            QCOMPARE(m_editor->value(), edited);
            edited.set("added", {});
            m_editor->window()->document().setValue(edited);
            QCOMPARE(m_editor->window()->document().file().bytes(), contentOf(file));
        }
    }

    void formAndTextFollowEachOther() {
        open(R"({"HookParameters": {"save_interval": 1}})");
        typeInPane(38, "25");
        QCOMPARE(m_editor->find("save_interval")->text(), "125");
        QVERIFY(m_editor->window()->isWindowModified());
        m_editor->type("save_interval", "7");
        QCOMPARE(pane()->toPlainText(), R"({"HookParameters": {"save_interval": 7}})");
        QCOMPARE(pane()->document()->firstBlock().layout()->formats().size(), 3);

        typeInPane(38, ",");
        QVERIFY(!m_editor->find("save_interval")->isEnabled());
        QCOMPARE(m_editor->problems(), "✕ line 1, column 40: JSON does not allow a comma before }");
        m_editor->trigger("nextProblem");
        QCOMPARE(pane()->textCursor().position(), 39);
    }

    void undoCoversTheWholeDocumentWhereverTheFocusIs() {
        open("{}");
        m_editor->type("save_interval", "250");
        m_editor->tickCollection("weights");
        m_editor->selectCollection("All");
        m_editor->find("save_interval")->setFocus();
        QTest::keySequence(m_editor->find("save_interval"), QKeySequence::Undo);
        QCOMPARE(m_editor->value(), json("{'HookParameters': {'save_interval': '250'}}"));
        QTest::keySequence(m_editor->find("save_interval"), QKeySequence::Undo);
        QVERIFY(m_editor->find("save_interval")->text().isEmpty() && !m_editor->window()->isWindowModified());
        m_editor->trigger("redo");
        QCOMPARE(m_editor->find("save_interval")->text(), "250");
    }

    void typingInTheTextKeepsOddCharactersAndTheEncoding() {
        const auto utf16 = [](const QString& text) {
            return QByteArray(QStringEncoder(QStringConverter::Utf16LE)(QChar(QChar::ByteOrderMark) + text));
        };
        const QString rest = QString::fromUtf16(u"\": \"\u00a0\u2028\u2029😀\"\r}\r\n");
        open(utf16("{\"a" + rest));
        typeInPane(3, "b");
        m_editor->saveTo(path());
        QCOMPARE(contentOf(path()), utf16("{\"ab" + rest));
    }

    void aFixBesideItsFieldAndOneInTheSummary() {
        open(R"({"Hookparameters": {"save_interval": 0}})");
        QCOMPARE(m_editor->problems(),
                 R"(⚠ The key "Hookparameters" has no effect here. Did you mean "HookParameters"?)");
        m_editor->click("problems/fix");
        QVERIFY(m_editor->problemsBesideFields().startsWith("error"));
        m_editor->click("hookScope/fix");
        QCOMPARE(m_editor->text(), R"({"HookParameters": {"save_interval": "1"}})");
        QCOMPARE(m_editor->problems(), "");
    }

    void resetsOneFieldOrAll() {
        open(R"({"LocalPath": "/a", "x": 1})");
        m_editor->click("LocalPath.reset");
        QCOMPARE(m_editor->text(), R"({"x": 1})");
        QVERIFY(!m_editor->find<QWidget>("LocalPath.reset")->isVisible());
        m_editor->trigger("reset");
        QCOMPARE(m_editor->text(), "{}");
    }

    void asksBeforeLosingChanges_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("onDisk");
        QTest::newRow("save") << "Save" << QByteArray("{ }");
        QTest::newRow("discard") << "Discard" << QByteArray("{}");
    }

    void asksBeforeLosingChanges() {
        QFETCH(QString, answer);
        open("{}");
        typeInPane(1, " ");
        QVERIFY(!m_editor->window()->close());
        m_editor->answer("Cancel");
        QCoreApplication::processEvents();
        QVERIFY(!m_editor->window()->close());
        m_editor->answer(answer);
        QTRY_VERIFY(m_editor->window() == nullptr);
        QTEST(contentOf(path()), "onDisk");
    }

    void noticesAChangeOnDisk() {
        open("{}");
        overwrite(path(), R"({"LocalPath": "/new"})");
        QTRY_COMPARE(m_editor->find<NoticeBar>("diskNotice")->message(), path() + " has changed on disk.");
        m_editor->answer("Reload");
        QCOMPARE(m_editor->find("LocalPath")->text(), "/new");
        QVERIFY(!m_editor->window()->isWindowModified());
    }

    void builtInAndOwnPresets() {
        open(R"({"LocalPath": "/a"})");
        m_editor->trigger("Find vanishing gradients");
        const Json applied = m_editor->value();
        QCOMPARE(applied.keys(), (QStringList{"LocalPath", "HookParameters", "CollectionConfigurations"}));
        m_editor->trigger("savePreset");
        m_editor->find<QInputDialog>()->setTextValue("Mine");
        m_editor->find<QInputDialog>()->accept();
        m_editor->trigger("Mine");
        open("{}");
        m_editor->trigger("Mine");
        QCOMPARE(m_editor->value(), applied);
    }
};

STEPWATCH_SUITE(TestConfigWindow)
#include "test_config_window.moc"
