#pragma once

#include "models/runs/filter_condition.h"
#include "models/store/value_range.h"
#include "models/workspace/workspace.h"

#include <unordered_map>

namespace stepwatch {

/// A hyperparameter or a metric over some runs. A *place* on it runs from 0 at the bottom to 1 at the top.
struct ParallelAxis {
    Operand operand;
    QString title;
    /// From the bottom up. Empty if all its values are numbers.
    QStringList names;
    /// Those that are finite, each once and ascending.
    std::vector<double> numbers;
    bool isLogarithmic = false;

    static ParallelAxis of(const Operand& operand, const QString& title, const QVariantList& values);

    /// Nothing for a value that is missing or not finite.
    std::optional<double> placeOf(const QVariant& value) const;
    /// For the filter: what the runs between those places meet, in numbers as round as can be.
    QString conditionsFor(ValueRange places) const;
    /// The reverse. Nothing if they do not name a stretch.
    std::optional<ValueRange> placesOf(const std::vector<FilterCondition>& conditions) const;

private:
    double placeOfNumber(double number) const;
    QString boundAt(double place, bool isLower) const;
};

/// A line for each run, across the hyperparameters in which they differ and then the metrics.
class ParallelPlot {
public:
    struct Line {
        QString runId;
        QString name;
        RunChoice choice;
        bool passesFilter = true;
        /// For each axis.
        std::vector<std::optional<double>> places;
    };

    static constexpr qsizetype kMostHparams = 8;

    /// It works out the values of only the runs that have changed.
    void update(const std::vector<const ListedRun*>& runs, const QList<MetricColumn>& metrics,
                const QStringList& hiddenColumns);

    /// A plot with its axes and lines, which leave this one. It keeps what makes its next update quick.
    ParallelPlot takePicture();

    const std::vector<ParallelAxis>& axes() const { return m_axes; }
    const std::vector<Line>& lines() const { return m_lines; }
    qsizetype hparamCount() const { return std::ssize(m_axes) - m_metrics.size(); }

private:
    struct Known {
        /// What the values are from.
        std::shared_ptr<const RunData> data;
        std::shared_ptr<const Json> runFile;
        QVariantMap hparams;
        QVariantList metrics;
    };

    static QStringList varyingHparams(const std::vector<const Known*>& runs,
                                      const QStringList& hiddenColumns);

    QList<MetricColumn> m_metrics;
    /// By id.
    std::unordered_map<QString, Known> m_known;
    std::vector<ParallelAxis> m_axes;
    std::vector<Line> m_lines;
};

} // namespace stepwatch
