#pragma once

#include "models/formats/table_choices.h"
#include "models/workspace/workspace.h"

/// The stored form of a workspace and its parts: each struct's keys, and each enum's words in the order of
/// its values. See described_json.h.
namespace stepwatch {

void describe(auto& key, RunChoice& choice) {
    key("checked", choice.isChecked);
    key("color_index", choice.colorIndex);
    key("color", choice.color);
    key("alias", choice.alias);
    key("note", choice.note);
    key("total_steps", choice.totalSteps);
    key("tags", choice.tags);
    key("project", choice.project);
    key("archived", choice.isArchived);
}

void describe(auto& key, CustomChart& chart) {
    key("title", chart.title);
    key("lines", chart.lines);
}

void describe(auto& key, Grouping& grouping) {
    key("by", grouping.by);
    key("pattern", grouping.pattern);
    key("hparams", grouping.hparams);
    key("band", grouping.band);
}

void describe(auto& key, MetricsSettings& settings) {
    key("filter", settings.filter);
    key("x_axis", settings.xAxis);
    key("x_metric", settings.xMetric);
    key("log_x", settings.logX);
    key("log_y", settings.logY);
    key("ignore_outliers", settings.ignoreOutliers);
    key("hide_superseded", settings.hideSuperseded);
    key("link_zoom", settings.linkZoom);
    key("smooths_by_window", settings.smoothsByWindow);
    key("smoothing_weight", settings.smoothingWeight);
    key("smoothing_window", settings.smoothingWindow);
    key("split_modes", settings.splitModes);
    key("split_workers", settings.splitWorkers);
    key("split_folders", settings.splitFolders);
    key("grouping", settings.grouping);
    key("custom_charts", settings.customCharts);
    key("pinned", settings.pinned);
    key("order", settings.order);
    key("other_scale", settings.otherScale);
    key("folded_sections", settings.foldedSections);
    key("enlarged", settings.enlarged);
}

void describe(auto& key, MetricColumn& column) {
    key("name", column.name);
    key("statistic", column.statistic);
}

void describe(auto& key, TableSettings& settings) {
    key("metrics", settings.metrics);
    key("only_differing", settings.onlyDiffering);
    key("sort_column", settings.sortColumn);
    key("sorts_descending", settings.sortsDescending);
    key("scatter_x", settings.scatterX);
    key("scatter_y", settings.scatterY);
    key("hidden_columns", settings.hiddenColumns);
    key("shows_scatter", settings.showsScatter);
}

void describe(auto& key, FigureTexts& texts) {
    key("title", texts.title);
    key("x_label", texts.xLabel);
    key("y_label", texts.yLabel);
}

void describe(auto& key, FigureSettings& settings) {
    key("width_cm", settings.widthCm);
    key("height_cm", settings.heightCm);
    key("font_points", settings.fontPoints);
    key("serifs", settings.hasSerifs);
    key("legend", settings.legend);
    key("legend_texts", settings.legendTexts);
    key("texts", settings.texts);
}

void describe(auto& key, ReportSettings& settings) {
    key("title", settings.title);
    key("introduction", settings.introduction);
    key("left_out_charts", settings.leftOutCharts);
}

void describe(auto& key, MediaSettings& settings) {
    key("tag", settings.tag);
    key("card_width", settings.cardWidth);
    key("shows_source", settings.showsSource);
}

void describe(auto& key, PrintedCorrections& corrections) {
    key("dropped", corrections.dropped);
    key("renamed", corrections.renamed);
    key("step", corrections.step);
}

void describe(auto& key, TableChoice& choice) {
    key("columns", choice.roles);
    key("counts_rows", choice.countsRows);
}

void describe(auto& key, Workspace& workspace) {
    key("roots", workspace.roots);
    key("patterns", workspace.patterns);
    key("gpu_columns", workspace.gpuColumns);
    key("printed_metrics", workspace.corrections);
    key("run_filter", workspace.runFilter);
    key("collapsed_folders", workspace.collapsedFolders);
    key("view", workspace.view);
    key("window_width", workspace.windowWidth);
    key("window_height", workspace.windowHeight);
    key("run_list_width", workspace.runListWidth);
    key("metrics", workspace.metrics);
    key("table", workspace.table);
    key("figure", workspace.figure);
    key("report", workspace.report);
    key("media", workspace.media);
    key("benchmark_baseline", workspace.benchmarkBaseline);
    key("list_findings", workspace.listsFindings);
    key("runs", workspace.runs);
}

inline QStringList wordsOf(XAxis /*kind*/) {
    return {QStringLiteral("step"), QStringLiteral("relative_time"), QStringLiteral("wall_time"),
            QStringLiteral("metric")};
}

inline QStringList wordsOf(ColumnRole /*kind*/) {
    return {QStringLiteral("metric"), QStringLiteral("step"),  QStringLiteral("runs"),
            QStringLiteral("split"),  QStringLiteral("names"), QStringLiteral("nothing")};
}

inline QStringList wordsOf(Band /*kind*/) {
    return {QStringLiteral("range"), QStringLiteral("deviation")};
}

inline QStringList wordsOf(Grouping::By /*kind*/) {
    return {QStringLiteral("nothing"), QStringLiteral("pattern"), QStringLiteral("hparams"),
            QStringLiteral("tracker_group")};
}

inline QStringList wordsOf(LegendPlace /*kind*/) {
    return {QStringLiteral("best"),        QStringLiteral("top_left"),     QStringLiteral("top_right"),
            QStringLiteral("bottom_left"), QStringLiteral("bottom_right"), QStringLiteral("below"),
            QStringLiteral("nowhere")};
}

inline QStringList wordsOf(Statistic /*kind*/) {
    return {QStringLiteral("last"), QStringLiteral("min"), QStringLiteral("max")};
}

} // namespace stepwatch
