#pragma once

#include "models/curves/curve_kinds.h"
#include "models/formats/printed_corrections.h"
#include "models/runs/run_choice.h"
#include "models/store/smoothing.h"
#include "models/store/statistic.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace stepwatch {

struct CustomChart {
    QString title;
    /// Each a tag or a formula.
    QStringList lines;

    bool operator==(const CustomChart&) const = default;
};

struct Grouping {
    enum class By { Nothing, Pattern, Hparams, TrackerGroup };

    By by = By::Nothing;
    QString pattern;
    QStringList hparams;
    Band band = Band::Range;

    bool operator==(const Grouping&) const = default;
};

/// Charts are named by the ids that ChartPlan gives them.
struct MetricsSettings {
    QString filter;
    XAxis xAxis = XAxis::Steps;
    QString xMetric;
    bool logX = false;
    bool logY = false;
    bool ignoreOutliers = true;
    bool hideSuperseded = false;
    bool linkZoom = false;
    bool smoothsByWindow = false;
    double smoothingWeight = 0;
    int smoothingWindow = 10;
    bool splitModes = false;
    bool splitWorkers = false;
    bool splitFolders = false;
    Grouping grouping;
    QMap<QString, CustomChart> customCharts;
    QStringList pinned;
    /// Within a section, these come first.
    QStringList order;
    /// Charts whose y axis is not as `logY` says.
    QStringList otherScale;
    QStringList foldedSections;
    QString enlarged;

    Smoothing smoothing() const {
        return smoothsByWindow ? Smoothing{.window = smoothingWindow}
                               : Smoothing{.weight = std::min(smoothingWeight, 0.999)};
    }

    bool operator==(const MetricsSettings&) const = default;
};

struct MetricColumn {
    QString name;
    Statistic statistic = Statistic::Last;

    bool operator==(const MetricColumn&) const = default;
};

/// Columns are named by the ids that RunTableModel gives them.
struct TableSettings {
    /// Absent until the user chooses.
    std::optional<QList<MetricColumn>> metrics;
    bool onlyDiffering = false;
    QString sortColumn;
    bool sortsDescending = false;
    QString scatterX;
    QString scatterY;
    QStringList hiddenColumns;
    /// In place of the parallel coordinates. Absent until the user chooses.
    std::optional<bool> showsScatter;

    bool operator==(const TableSettings&) const = default;
};

enum class LegendPlace { Best, TopLeft, TopRight, BottomLeft, BottomRight, Below, Nowhere };

/// What is written on one chart's figure. For what is absent, the chart has words of its own.
struct FigureTexts {
    std::optional<QString> title;
    std::optional<QString> xLabel;
    std::optional<QString> yLabel;

    bool operator==(const FigureTexts&) const = default;
};

/// The figures of one paper look alike, so all but their texts is shared.
struct FigureSettings {
    double widthCm = 8.5;
    double heightCm = 6;
    double fontPoints = 8;
    bool hasSerifs = false;
    LegendPlace legend = LegendPlace::Best;
    /// By the label of the curve. An empty one is left out of the legend.
    QMap<QString, QString> legendTexts;
    /// By the id of the chart.
    QMap<QString, FigureTexts> texts;

    bool operator==(const FigureSettings&) const = default;
};

/// What the last report was made with.
struct ReportSettings {
    QString title;
    QString introduction;
    /// The charts that were unchecked, so that further ones come in. Nothing before the first report.
    std::optional<QStringList> leftOutCharts;

    bool operator==(const ReportSettings&) const = default;
};

struct MediaSettings {
    QString tag;
    int cardWidth = 240;
    bool showsSource = false;

    bool operator==(const MediaSettings&) const = default;
};

/// What is open and how it is shown.
struct Workspace {
    QStringList roots;
    /// See LinePatterns.
    QStringList patterns;
    /// See ReadingHints.
    QStringList gpuColumns;
    PrintedCorrections corrections;
    RunChoices runs;
    QString runFilter;
    QStringList collapsedFolders;
    QString view;
    /// In pixels; 0 for the usual.
    int windowWidth = 0;
    int windowHeight = 0;
    int runListWidth = 0;
    MetricsSettings metrics;
    TableSettings table;
    FigureSettings figure;
    ReportSettings report;
    MediaSettings media;
    /// The id of a run.
    QString benchmarkBaseline;
    bool listsFindings = false;

    /// For looking at other folders: drops what could hide their runs or charts, and keeps the rest.
    void switchTo(const QStringList& otherRoots);
    /// Takes over the aliases, notes, colours and custom charts that another window saved, unless they were
    /// changed here since `base`.
    void mergeIn(const Workspace& theirs, const Workspace& base);

    /// For one that is opened in place of `open`: keeps everything that the user typed there.
    void keepWritingOf(const Workspace& open);

    bool operator==(const Workspace&) const = default;
};

} // namespace stepwatch
