#include "models/runs/run_names.h"

#include "models/base/paths.h"

#include <QSet>

#include <ranges>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString nameByPlace(const Run& run, const QStringList& roots) {
    if (roots.isEmpty() && run.id != run.root) {
        return run.relativeId();
    }
    const QString root = paths::tellingEnd(run.root, roots);
    return run.id == run.root ? root : paths::join(root, run.relativeId());
}

} // namespace

void nameRuns(std::vector<ListedRun>& runs, const QStringList& roots) {
    QSet<QString> usedRoots;
    QHash<QString, int> labelUses;
    for (const ListedRun& listed : runs) {
        if (!listed.run.launched) {
            usedRoots.insert(listed.run.root);
            ++labelUses[listed.run.label()];
        }
    }
    const QStringList rivalRoots = usedRoots.size() > 1 ? roots : QStringList();
    // A run that is launched again has the name of the first. Counting from the oldest renames none of those.
    QHash<QString, int> launches;
    for (ListedRun& listed : std::views::reverse(runs)) {
        const QString label = listed.run.label();
        listed.name = listed.nameWithoutAlias = label;
        if (listed.run.launched) {
            if (const int count = ++launches[label]; count > 1) {
                listed.name += u" (%1)"_s.arg(count);
            }
        } else if (label.isEmpty() || labelUses[label] > 1) {
            const QString place = nameByPlace(listed.run, rivalRoots);
            const bool placeSaysAll = label.isEmpty() || place.endsWith(u'/' + label);
            listed.name = listed.nameWithoutAlias = placeSaysAll ? place : u"%1 (%2)"_s.arg(label, place);
        }
        if (!listed.choice.alias.isEmpty()) {
            listed.name = listed.choice.alias;
        }
    }
}

} // namespace stepwatch
