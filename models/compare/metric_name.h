#pragma once

#include "models/store/run_data.h"

namespace stepwatch {

/// What the words of a series' name say, whatever their spelling: `eval_loss` and `Loss/val` give the same.
struct MetricName {
    enum class Phase { Training, Unknown, HeldOut };
    /// In the order in which people look at them.
    enum class Topic { Loss, Quality, Optimisation, Speed, Progress };

    /// Sorted and in lower case, without those of the phase. Common abbreviations are spelt out.
    QStringList words;
    Phase phase = Phase::Unknown;

    static MetricName of(const QString& tag);
    /// The file or the subfolder may tell the phase, as `val.csv` does.
    static MetricName of(const SeriesKey& key);

    Topic topic() const;
    /// Whether one has all the words of the other, and their phases do not differ.
    bool resembles(const MetricName& other) const;
};

} // namespace stepwatch
