#pragma once

#include "models/formats/perfzero/execution.h"
#include "models/performance/devices.h"
#include "models/performance/step_times.h"
#include "models/tensors/tensor_set.h"

#include <functional>

namespace stepwatch {

/// A run as the rules see it. It lasts for one examination.
struct Evidence {
    using Metrics = std::vector<const ScalarEntry*>;

    const RunData& data;
    const TensorSet& set;
    Metrics trainingLosses;
    Metrics validationLosses;
    Metrics gradientNorms;
    Metrics learningRates;
    /// The step at which a logged learning rate stopped rising; the highest there is while it still rises.
    qint64 warmUpEnd = 0;
    /// Known to be, which only a launched run can be: since when, in Unix seconds, or 0 if it was running
    /// when first seen.
    std::optional<double> runningSince;
    double now = 0;
    std::vector<Device> devices;
    StepTimes stepTimes;
    std::span<const Execution> executions;

    /// Those of that role from training, in the model's order.
    std::vector<const SavedTensor*> tensors(TensorRole role) const;
    /// The training loss that a validation loss goes with. Null if there is no telling.
    const ScalarEntry* trainingLossFor(const ScalarEntry& validation) const;
};

enum class MetricRole { Other, TrainingLoss, ValidationLoss, GradientNorm, LearningRate };

/// False for the terms of GANs and of reinforcement learning, and for regularisers.
bool isMeantToFall(const SeriesKey& loss);

/// By its name, mode, folder and file.
MetricRole roleOfMetric(const SeriesKey& key);

} // namespace stepwatch
