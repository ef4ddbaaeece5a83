#include "models/runs/run_choice.h"

#include "models/base/paths.h"
#include "models/base/tr.h"

#include <algorithm>

namespace stepwatch {
namespace {

QStringList without(QStringList tags, const QStringList& removed) {
    tags.removeIf([&removed](const QString& tag) { return removed.contains(tag); });
    return tags;
}

} // namespace

void RunChoice::addTags(const QStringList& added) {
    for (const QString& typed : added) {
        if (const QString tag = typed.simplified();
            !tag.isEmpty() && !tags.contains(tag, Qt::CaseInsensitive)) {
            tags << tag;
        }
    }
}

void RunChoice::removeTags(const QStringList& removed) {
    for (const QString& typed : removed) {
        tags.removeIf([&typed](const QString& tag) {
            return tag.compare(typed.simplified(), Qt::CaseInsensitive) == 0;
        });
    }
}

void mergeChoices(RunChoices& mine, const RunChoices& theirs, const RunChoices& base) {
    for (const auto& [id, their] : theirs.asKeyValueRange()) {
        const RunChoice before = base.value(id);
        RunChoice& own = mine[id];
        for (QString RunChoice::* field :
             {&RunChoice::alias, &RunChoice::note, &RunChoice::color, &RunChoice::project}) {
            if (own.*field == before.*field) {
                own.*field = their.*field;
            }
        }
        for (std::optional<int> RunChoice::* field : {&RunChoice::colorIndex, &RunChoice::totalSteps}) {
            if (own.*field == before.*field) {
                own.*field = their.*field;
            }
        }
        if (own.isArchived == before.isArchived) {
            own.isArchived = their.isArchived;
        }
        own.removeTags(without(before.tags, their.tags));
        own.addTags(without(their.tags, before.tags));
    }
}

void keepWriting(RunChoices& newer, const RunChoices& older) {
    mergeChoices(newer, older, {});
    for (const auto& [id, old] : older.asKeyValueRange()) {
        RunChoice& now = newer[id];
        now.note = old.note.contains(now.note) ? old.note : now.note;
        const QString lostAlias = old.alias.isEmpty() || old.alias == now.alias
                                      ? QString()
                                      : Tr::tr("Was called “%1”.").arg(old.alias);
        for (const QString& text : {old.note, lostAlias}) {
            now.note = now.note.contains(text) ? now.note : (now.note + u'\n' + text).trimmed();
        }
    }
}

void forgetChecks(RunChoices& choices) {
    for (RunChoice& choice : choices) {
        choice.isChecked.reset();
    }
}

void forgetIdleRuns(RunChoices& choices, const QStringList& roots) {
    constexpr qsizetype kMostRuns = 5000;
    if (choices.size() <= kMostRuns) {
        return;
    }
    choices.removeIf([&roots](RunChoices::iterator run) {
        return !run->isWritten() && std::ranges::none_of(roots, [&run](const QString& root) {
            return paths::isWithin(run.key(), root);
        });
    });
}

} // namespace stepwatch
