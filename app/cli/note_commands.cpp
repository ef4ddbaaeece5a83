#include "app/cli/note_commands.h"

#include "app/cli/data_commands.h"
#include "app/cli/output.h"
#include "app/cli/run_selection.h"
#include "models/base/home.h"
#include "models/base/tr.h"
#include "models/workspace/run_note_store.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

struct NoteWork {
    /// Null to change nothing.
    std::function<void(RunChoice&)> edit;
    /// So that one mistyped path does not write over many notes.
    bool needsOneRun = false;
    std::function<QString(const ListedRun&)> lineOf;
};

void printNotesAsJson(const std::vector<ListedRun>& runs) {
    QJsonArray list;
    for (const ListedRun& listed : runs) {
        list.append(QJsonObject{{u"run"_s, listed.run.relativeId()},
                                {u"name"_s, listed.name},
                                {u"project"_s, listed.project()},
                                {u"tags"_s, QJsonArray::fromStringList(listed.tags())},
                                {u"note"_s, listed.choice.note},
                                {u"archived"_s, listed.isArchived()}});
    }
    print(QJsonDocument(list).toJson().toStdString());
}

int workOnNotes(const Arguments& arguments, const NoteWork& work) {
    RunCatalog catalog;
    if (!loadPath(catalog, arguments)) {
        return BadInput;
    }
    RunSet runs(catalog);
    applyRunNotes(runs);
    const RunSelection selection(arguments);
    if (!selection.check(runs)) {
        return BadUsage;
    }
    std::vector<ListedRun> chosen = selection.among(runs);
    if (work.edit) {
        if (chosen.empty()) {
            return fail(Tr::tr("Nothing was changed, since there is no such run."));
        }
        if (work.needsOneRun && chosen.size() > 1) {
            return fail(Tr::tr("That is %1 runs. Name the folder of one, or choose it with --where.")
                            .arg(chosen.size()),
                        BadUsage);
        }
        const Result<> saved = RunNoteStore(home::runNotesFile()).edit([&](RunChoices& stored) {
            for (ListedRun& listed : chosen) {
                work.edit(stored[listed.run.id]);
                work.edit(listed.choice);
                listed.name = listed.choice.alias.isEmpty() ? listed.nameWithoutAlias : listed.choice.alias;
            }
        });
        if (!saved) {
            return fail(saved.error().message);
        }
    }
    if (arguments.has(u"--json"_s)) {
        printNotesAsJson(chosen);
        return Success;
    }
    for (const ListedRun& listed : chosen) {
        printLine(u"%1: %2"_s.arg(listed.name.simplified(), work.lineOf(listed)).trimmed());
    }
    return Success;
}

int tagRuns(const Arguments& arguments) {
    if (arguments.has(u"--archive"_s) && arguments.has(u"--unarchive"_s)) {
        return fail(Tr::tr("Give either --archive or --unarchive."), BadUsage);
    }
    NoteWork work{.lineOf = [](const ListedRun& listed) {
        QStringList parts{listed.tags().join(u", "_s),
                          listed.project().isEmpty() ? QString() : Tr::tr("project %1").arg(listed.project()),
                          listed.isArchived() ? Tr::tr("archived") : QString()};
        parts.removeAll(QString());
        return parts.join(u" · "_s);
    }};
    if (std::ranges::any_of(u"TAG --remove --project --archive --unarchive"_s.split(u' '),
                            std::bind_front(&Arguments::has, arguments))) {
        work.edit = [&arguments](RunChoice& choice) {
            choice.removeTags(arguments.values(u"--remove"_s).join(u',').split(u','));
            choice.addTags(arguments.values(u"TAG"_s).join(u',').split(u','));
            if (arguments.has(u"--project"_s)) {
                choice.project = arguments.value(u"--project"_s).simplified();
            }
            if (arguments.has(u"--archive"_s)) {
                choice.isArchived = true;
            } else if (arguments.has(u"--unarchive"_s)) {
                choice.isArchived.reset();
            }
        };
    }
    return workOnNotes(arguments, work);
}

int noteRun(const Arguments& arguments) {
    const bool appends = arguments.has(u"--append"_s);
    NoteWork work{.needsOneRun = !appends || arguments.has(u"--alias"_s),
                  .lineOf = [](const ListedRun& listed) { return listed.choice.note; }};
    if (arguments.has(u"TEXT"_s) || arguments.has(u"--alias"_s)) {
        work.edit = [&arguments, appends](RunChoice& choice) {
            if (arguments.has(u"TEXT"_s)) {
                choice.note =
                    ((appends ? choice.note + u'\n' : QString()) + arguments.value(u"TEXT"_s)).trimmed();
            }
            if (arguments.has(u"--alias"_s)) {
                choice.alias = arguments.value(u"--alias"_s).trimmed();
            }
        };
    }
    return workOnNotes(arguments, work);
}

} // namespace

Command tagCommand() {
    using enum Parameter::Kind;
    return {u"tag"_s,
            Tr::tr("Show or change the tags, project and archiving of runs"),
            {pathParameter(),
             {PositionalList, u"TAG"_s, Tr::tr("Tags to add")},
             {OptionList, u"--remove"_s, Tr::tr("A tag to take away"), u"TAG"_s},
             {Option, u"--project"_s, Tr::tr("Move them to this project, or with \"\" back to their own"),
              u"NAME"_s},
             {Flag, u"--archive"_s, Tr::tr("Hide them from the window and from reports")},
             {Flag, u"--unarchive"_s, Tr::tr("Bring them back")},
             whereParameter(),
             {Flag, u"--json"_s, Tr::tr("Print JSON")}},
            tagRuns};
}

Command noteCommand() {
    using enum Parameter::Kind;
    return {u"note"_s,
            Tr::tr("Show or change the note and alias of a run"),
            {pathParameter(),
             {OptionalPositional, u"TEXT"_s, Tr::tr("The new note")},
             {Flag, u"--append"_s, Tr::tr("Add it as a further line, to any number of runs")},
             {Option, u"--alias"_s, Tr::tr("What to call the run"), u"NAME"_s},
             whereParameter(),
             {Flag, u"--json"_s, Tr::tr("Print JSON")}},
            noteRun};
}

} // namespace stepwatch::cli
