#include "models/workspace/workspace.h"

namespace stepwatch {
namespace {

template <class Map>
Map withEntriesOf(Map older, const Map& newer) {
    older.insert(newer);
    return older;
}

} // namespace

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
    report.leftOutCharts.reset();
}

void Workspace::keepWritingOf(const Workspace& open) {
    mergeIn(open, {});
    keepWriting(runs, open.runs);
    for (const auto& [id, chart] : open.metrics.customCharts.asKeyValueRange()) {
        QString free = id;
        while (metrics.customCharts.value(free, chart) != chart) {
            free += u'+';
        }
        metrics.customCharts.insert(free, chart);
    }
    figure.legendTexts = withEntriesOf(open.figure.legendTexts, figure.legendTexts);
    figure.texts = withEntriesOf(open.figure.texts, figure.texts);
    patterns += open.patterns;
    patterns.removeDuplicates();
    corrections.dropped += open.corrections.dropped;
    corrections.dropped.removeDuplicates();
    corrections.renamed.insert(open.corrections.renamed);
    corrections.step = corrections.step.isEmpty() ? open.corrections.step : corrections.step;
}

void Workspace::mergeIn(const Workspace& theirs, const Workspace& base) {
    mergeChoices(runs, theirs.runs, base.runs);
    for (const auto& [id, chart] : theirs.metrics.customCharts.asKeyValueRange()) {
        if (metrics.customCharts.value(id) == base.metrics.customCharts.value(id)) {
            metrics.customCharts.insert(id, chart);
        }
    }
}

} // namespace stepwatch
