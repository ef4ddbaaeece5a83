#pragma once

#include "models/performance/step_times.h"

#include <QWidget>

namespace stepwatch {

class ChartGrid;
class Legend;

/// Step time over steps, split into its parts.
class StepsPage : public QWidget {
    Q_OBJECT

public:
    struct Content {
        /// From traces, and from what the hook logs at every step.
        StepTimes traced;
        StepTimes logged;
        /// `traced`, with a line for each stretch of steps.
        StepTimes parted;
        /// For the legend: the mean of each part of `traced`, or else of `logged`, and last of the whole.
        std::array<double, StepTimes::PartCount + 1> means{};

        static Content of(const StepTimes& traced, const StepTimes& logged);
    };

    explicit StepsPage(QWidget* parent = nullptr);

    void setContent(const Content& content);
    ChartGrid& grid() const { return *m_grid; }

private:
    Legend* m_legend;
    ChartGrid* m_grid;
};

} // namespace stepwatch
