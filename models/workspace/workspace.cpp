#include "models/workspace/workspace.h"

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
