#include "models/base/home.h"
#include "models/config/editing/user_presets.h"
#include "models/documents/config_document.h"
#include "models/documents/drafts.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/resource_limit.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestDocument : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("debughookconfig.json"); }

    void open(const QByteArray& bytes) {
        overwrite(path(), bytes);
        const OpenedConfig opened = openConfig(path()).value();
        m_document.emplace(*opened.kind);
        m_document->load(path(), opened.file);
        m_document->setWatched(true);
    }

    /// The error, if there is one.
    QString save(const QString& to = {}) {
        std::optional<Result<>> outcome;
        m_document->save(to.isEmpty() ? m_document->path() : to,
                         [&outcome](const Result<>& saved) { outcome = saved; });
        if (!QTest::qWaitFor([&outcome] { return outcome.has_value(); }, 30'000)) {
            qFatal("The save never ended");
        }
        return *outcome ? QString() : outcome->error().message;
    }

    static QStringList drafts() { return QDir(home::draftsFolder()).entryList({"*.json"}); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<ConfigDocument> m_document;

private slots:
    void init() {
        m_folder.emplace();
        qputenv("STEPWATCH_HOME", m_folder->filePath("home").toUtf8());
    }

    void cleanup() { m_document.reset(); }

    void anUntouchedFileIsSavedByteForByte() {
        const QByteArray bytes = "\xef\xbb\xbf{ \"z\":1.0E2,\r\n\"z\":-0 ,\n\t\"HookParameters\" : null}";
        open(bytes);
        QCOMPARE(save(m_folder->filePath("copy.json")), "");
        QCOMPARE(contentOf(m_folder->filePath("copy.json")), bytes);
    }

    void anEncodingThatTheTrainerRefusesCanBeFixedAndUndone() {
        const QByteArray bytes("\xff\xfe{\0}\0", 6);
        open(bytes);
        QCOMPARE(listed(m_document->problems()),
                 "warning The trainer itself reads only UTF-8, and this file is UTF-16LE. [Use plain UTF-8]");
        m_document->applyFix(*m_document->problems().first().fix);
        QCOMPARE(m_document->file().bytes(), "{}");
        QVERIFY(m_document->isModified() && m_document->problems().isEmpty());
        m_document->undoStack().undo();
        QVERIFY(!m_document->isModified());
    }

    void brokenTextKeepsTheLastValueAndCanBeSaved() {
        open("{\"LocalPath\": \"/a\"}");
        m_document->setText("{\"LocalPath\": \"/b\",\n}");
        QCOMPARE(listed(m_document->problems()),
                 "error line 2, column 1: JSON does not allow a comma before }");
        QCOMPARE(m_document->value()["LocalPath"].text(), "/a");
        QCOMPARE(save(), "");
        QVERIFY(openConfig(path()).has_value());
    }

    void whatIsOverTheLimitsDoesNotOpen() {
        overwrite(path(), QByteArray(201, '[') + QByteArray(201, ']'));
        QVERIFY(openConfig(path()).error().message.endsWith("more than 200 levels deep"));
        overwrite(path(), QByteArray((16 << 20) + 1, ' '));
        QVERIFY(openConfig(path()).error().message.endsWith("over 16 MB."));
    }

    void typingIsOneStepButASaveEndsIt() {
        open("{}");
        m_document->setText("{ }", 1);
        m_document->setText("{  }", 1);
        QCOMPARE(m_document->undoStack().count(), 1);
        QCOMPARE(save(), "");
        m_document->setText("{   }", 1);
        m_document->undoStack().undo();
        QVERIFY(!m_document->isModified());
    }

    void savingKeepsPermissionsAndLinks() {
        open("{}");
        const QString link = m_folder->filePath("link.json");
        const auto permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup;
        QVERIFY(QFile::link("debughookconfig.json", link) && QFile::setPermissions(path(), permissions));
        const auto before = QFile::permissions(path());
        m_document->load(link, m_document->file());
        m_document->setText("{ }");
        QCOMPARE(save(), "");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(contentOf(path()), "{ }");
        QCOMPARE(QFile::permissions(path()), before);
    }

    void aWriteThatFailsLeavesTheOldFileWhole_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("within Qt's buffer") << 500;
        QTest::newRow("beyond it") << 100'000;
    }

    void aWriteThatFailsLeavesTheOldFileWhole() {
        QFETCH(int, size);
        open("{}");
        m_document->setText('{' + QString(size, ' ') + '}');
        QString error;
        {
            const ResourceLimit fullDisk(RLIMIT_FSIZE, 100);
            error = save();
        }
        QVERIFY2(error.startsWith("Cannot write " + path()), qPrintable(error));
        QCOMPARE(contentOf(path()), "{}");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(m_document->isModified());
    }

    void aChangeOnDiskIsNeverWrittenOverUnasked() {
        open("{}");
        m_document->setText("{ }");
        overwrite(path(), "{  }");
        QVERIFY(save().contains("has changed on disk"));
        QTRY_COMPARE(m_document->onDisk(), ConfigDocument::OnDisk::Changed);
        m_document->reload();
        QCOMPARE(m_document->file().text(), "{  }");
        QVERIFY(!m_document->isModified());
        m_document->undoStack().undo();
        QCOMPARE(save(), "");
        QCOMPARE(contentOf(path()), "{ }");

        QVERIFY(QFile::remove(path()));
        QTRY_COMPARE(m_document->onDisk(), ConfigDocument::OnDisk::Gone);
        m_document->keepOwn();
        QVERIFY(m_document->isModified());
    }

    void aCommandLineSavedAsJsonBecomesJson() {
        m_document.emplace(*findKind("benchmark"));
        m_document->load({}, ConfigFile::ofText("benchmark.py --work=a"));
        QCOMPARE(save(path()), "");
        QCOMPARE(loadJson(path()).value(), json("{'benchmark_version': 1, 'workspace': 'a'}"));
        QVERIFY(!m_document->isModified());
    }

    void aDraftLastsUntilItIsSavedAndBelongsToItsEditor() {
        open("{}");
        std::optional<DraftKeeper> keeper(*m_document);
        m_document->setText("{broken");
        QTRY_COMPARE(drafts().size(), 1);
        QVERIFY(claimAbandonedDrafts().empty());
        keeper.reset();

        std::vector<Draft> found;
        QVERIFY(QTest::qWaitFor([&found] {
            std::ranges::move(claimAbandonedDrafts(), std::back_inserter(found));
            return !found.empty();
        }));
        m_document.emplace(*found.front().original.kind);
        keeper.emplace(*m_document).restore(found.front());
        QCOMPARE(m_document->file().text(), "{broken");
        QCOMPARE(save(), "");
        QCOMPARE(contentOf(path()), "{broken");
        QTRY_COMPARE(drafts().size(), 0);
    }

    void opensVersion1DraftsAndPresets() {
        appendTo(home::draftsFolder() + "/a.json", contentOf(dataPath("editing/version-1.draft.json")));
        appendTo(home::draftsFolder() + "/b.json", "{\"version\": 2}");
        const std::vector<Draft> found = claimAbandonedDrafts();
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found.front().edited.bytes(), "output_path: /b\r\n");
        QCOMPARE(drafts().size(), 2);

        appendTo(home::presetsFolder() + "/hook/a.json",
                 contentOf(dataPath("editing/version-1.preset.json")));
        const ConfigKind& hook = *findKind("hook");
        QVERIFY(user_presets::save(hook, "../a/b", Json::object()));
        QCOMPARE(user_presets::load(hook).size(), 2U);
        QVERIFY(user_presets::remove(hook, "../a/b"));
        QCOMPARE(user_presets::load(hook).at(0).appliedTo(json("{'x': 1}")),
                 json("{'HookParameters': {'save_interval': '3'}}"));
    }

    void aNewerPresetIsLeftAlone() {
        const ConfigKind& profiler = *findKind("profiler");
        QVERIFY(user_presets::save(profiler, "mine", Json::object()));
        const QString file =
            QDir(home::presetsFolder() + "/profiler").entryInfoList(QDir::Files).at(0).filePath();
        const QByteArray newer = R"({"version": 2, "title": "mine", "config": {}})";
        overwrite(file, newer);
        QVERIFY(user_presets::load(profiler).empty());
        for (const Result<>& done :
             {user_presets::save(profiler, "mine", Json::object()), user_presets::remove(profiler, "mine")}) {
            QVERIFY(!done && done.error().message.contains("newer Stepwatch"));
        }
        QCOMPARE(contentOf(file), newer);
    }
};

STEPWATCH_SUITE(TestDocument)
#include "test_document.moc"
