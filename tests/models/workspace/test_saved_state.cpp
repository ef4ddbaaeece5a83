#include "models/text/config_file.h"
#include "models/workspace/saved_state.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestSavedState : public QObject {
    Q_OBJECT

    /// The one run of the release's sample.
    QString runId() const { return m_home->filePath("logs/a"); }
    static RunChoice written() { return {{}, 3, "#102030", "best", "two\nlines"}; }
    static void install(const QString& sample, const QString& path) {
        overwrite(path, *readConfigFile(dataPath("workspace/" + sample)));
    }

    std::optional<QTemporaryDir> m_home;

private slots:
    void init() { qputenv("STEPWATCH_HOME", QFile::encodeName(m_home.emplace().path())); }

    void version1OfTheNotesOpensWhole() {
        install("version-1.run-notes.json", home::runNotesFile());
        QCOMPARE(*readRunNotes(),
                 (RunChoices{{"/data/logs/a", written()}, {"box:/scratch/b", {.colorIndex = 1}}}));
    }

    void tagsOfAWindowAndOfACommandAreMerged() {
        install("version-1.tags.run-notes.json", home::runNotesFile());
        RunNoteStore window(home::runNotesFile());
        RunChoices shown = *window.load();
        RunChoice& own = shown["/data/logs/a"];
        QCOMPARE(own,
                 (RunChoice{.tags = {"baseline", "for the paper"}, .project = "vision", .isArchived = true}));
        own.tags = QStringList{"for the paper", "mine"};
        QVERIFY(RunNoteStore(home::runNotesFile()).edit([](RunChoices& stored) {
            stored["/data/logs/a"] = {.tags = {"baseline", "theirs"}, .project = "vision"};
        }));
        QVERIFY(window.save(shown, {}));
        QCOMPARE(window.read()->first(), (RunChoice{.tags = {"mine", "theirs"}, .project = "vision"}));
        QCOMPARE(window.changeElsewhere()->now, *window.read());
    }

    void notesMoveOutOfAWorkspaceOfTheRelease() {
        install("version-1.stepwatch", home::workspaceFile());
        const Workspace before = *loadWorkspace(home::workspaceFile());
        QCOMPARE(readRunNotes()->value(runId()), written());
        QVERIFY(!QFile::exists(home::runNotesFile()));

        SavedState state;
        QCOMPARE(state.load().workspace, before);
        QCOMPARE(*RunNoteStore(home::runNotesFile()).read(), (RunChoices{{runId(), written()}}));
        QCOMPARE(loadWorkspace(home::workspaceFile())->runs, (RunChoices{{runId(), {.isChecked = false}}}));
        QCOMPARE(SavedState().load().workspace, before);

        Workspace cleared = before;
        cleared.runs[runId()].alias.clear();
        QVERIFY(state.save(cleared, 3) && state.save(before, 2));
        QCOMPARE(SavedState().load().workspace, cleared);
    }

    void aWindowThatMovedTheNotesDoesNotUndoALaterEdit() {
        install("version-1.stepwatch", home::workspaceFile());
        SavedState first;
        SavedState second;
        const Workspace untouched = first.load().workspace;
        Workspace edited = second.load().workspace;
        edited.runs[runId()].alias = "renamed";
        QVERIFY(second.save(edited, 1) && first.save(untouched, 1));
        QCOMPARE(SavedState().load().workspace, edited);
    }

    void notesInBothFilesAreBothKept() {
        QVERIFY(RunNoteStore(home::runNotesFile()).save({{runId(), {.alias = "first", .note = "lr?"}}}, {}));
        install("version-1.stepwatch", home::workspaceFile());
        const RunChoice loaded = SavedState().load().workspace.runs[runId()];
        QCOMPARE(loaded.alias, "best");
        QCOMPARE(loaded.note, "two\nlines\nlr?\nWas called “first”.");
    }

    void newerNotesAreLeftAloneAndNothingTypedIsLost() {
        const QByteArray newer = R"({"version": 2})";
        overwrite(home::runNotesFile(), newer);
        SavedState state;
        QVERIFY(state.load().notesError.contains("run-notes.json was written by a newer Stepwatch"));
        QVERIFY(
            errorMessage(state.save({.runs = {{"/a", written()}}}, 1)).contains("kept with the workspace"));
        QCOMPARE(*readConfigFile(home::runNotesFile()), newer);
        QCOMPARE(SavedState().load().workspace.runs["/a"], written());
    }

    void damageToOneFileSparesTheOther() {
        QVERIFY(SavedState().save({.roots = {"/"}, .runs = {{"/a", written()}}}, 1));
        const QByteArray workspace = *readConfigFile(home::workspaceFile());
        overwrite(home::workspaceFile(), "{cut");
        QCOMPARE(SavedState().load().workspace.runs["/a"], written());

        overwrite(home::workspaceFile(), workspace);
        const QByteArray mistyped = R"({"version": 1, "runs": {"a": {"alias": 7}}})";
        overwrite(home::runNotesFile(), mistyped);
        QVERIFY(readRunNotes().error().message.contains("run-notes.json: /runs/a/alias should be text"));
        const SavedState::Loaded loaded = SavedState().load();
        QCOMPARE(loaded.workspace.roots, QStringList{"/"});
        QCOMPARE(*readConfigFile(loaded.notesError.section("It is kept as ", 1).chopped(1)), mistyped);
    }

    void twoWindowsKeepEachOthersNotes() {
        SavedState first;
        SavedState second;
        QVERIFY(first.save({.runs = {{"/a", {.alias = "one"}}}}, 1));
        Workspace theirs = second.load().workspace;
        QVERIFY(first.save({.runs = {{"/a", {}}}}, 2));
        theirs.runs["/b"].note = "good";
        QVERIFY(second.save(theirs, 1) && first.save({.runs = {{"/a", {.colorIndex = 2}}}}, 3));
        QCOMPARE(*readRunNotes(), (RunChoices{{"/a", {.colorIndex = 2}}, {"/b", {.note = "good"}}}));
    }

    void ofThousandsOnlyIdleRunsAreForgotten() {
        Workspace workspace{.roots = {"/open"},
                            .runs = {{"/open/a", {.colorIndex = 1}}, {"/noted", {.note = "keep"}}}};
        for (int number = 0; number < 6000; ++number) {
            workspace.runs["/old/" + QString::number(number)].colorIndex = number % 10;
        }
        QVERIFY(SavedState().save(workspace, 1));
        QCOMPARE(readRunNotes()->keys(), (QStringList{"/noted", "/open/a"}));
    }
};

STEPWATCH_SUITE(TestSavedState)
#include "test_saved_state.moc"
