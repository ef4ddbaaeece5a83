#include "models/workspace/workspace.h"

#include "models/base/tr.h"

namespace stepwatch {

void Workspace::switchTo(const QStringList& otherRoots) {
    if (std::exchange(roots, otherRoots) == otherRoots) {
        return;
    }
    for (RunChoice& choice : runs) {
        choice.isChecked.reset();
    }
    runFilter.clear();
    view.clear();
    metrics.filter.clear();
    metrics.xAxis = XAxis::Steps;
    metrics.grouping.by = Grouping::By::Nothing;
    metrics.enlarged.clear();
    table = {.onlyDiffering = table.onlyDiffering};
}

void Workspace::keepWritingOf(const Workspace& open) {
    mergeIn(open, {});
    for (const auto& [path, old] : open.runs.asKeyValueRange()) {
        RunChoice& now = runs[path];
        now.note = old.note.contains(now.note) ? old.note : now.note;
        const QString lostAlias = old.alias.isEmpty() || old.alias == now.alias
                                      ? QString()
                                      : Tr::tr("Was called “%1”.").arg(old.alias);
        for (const QString& text : {old.note, lostAlias}) {
            now.note = now.note.contains(text) ? now.note : (now.note + u'\n' + text).trimmed();
        }
    }
    for (const auto& [id, chart] : open.metrics.customCharts.asKeyValueRange()) {
        QString free = id;
        while (metrics.customCharts.value(free, chart) != chart) {
            free += u'+';
        }
        metrics.customCharts.insert(free, chart);
    }
    patterns += open.patterns;
    patterns.removeDuplicates();
}

void Workspace::mergeIn(const Workspace& theirs, const Workspace& base) {
    for (const auto& [path, their] : theirs.runs.asKeyValueRange()) {
        const RunChoice before = base.runs.value(path);
        RunChoice& mine = runs[path];
        for (QString RunChoice::* field : {&RunChoice::alias, &RunChoice::note, &RunChoice::color}) {
            if (mine.*field == before.*field) {
                mine.*field = their.*field;
            }
        }
        mine.colorIndex = mine.colorIndex ? mine.colorIndex : their.colorIndex;
    }
    for (const auto& [id, chart] : theirs.metrics.customCharts.asKeyValueRange()) {
        if (metrics.customCharts.value(id) == base.metrics.customCharts.value(id)) {
            metrics.customCharts.insert(id, chart);
        }
    }
}

} // namespace stepwatch
