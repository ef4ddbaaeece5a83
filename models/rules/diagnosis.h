#pragma once

#include "models/rules/finding.h"
#include "models/tensors/tensor_set.h"

namespace stepwatch {

/// All that has been worked out about one run. Safe to read on any thread.
struct Diagnosis {
    /// Never null.
    std::shared_ptr<const TensorSet> tensors = std::make_shared<const TensorSet>();
    /// Each with its symptoms. The serious ones first, then by step.
    std::vector<Finding> findings;
    QList<Need> needs;

    bool operator==(const Diagnosis&) const = default;
};

/// What happened and where, without its symptoms and its advice.
QString statementOf(const Finding& finding);
/// Its statement, those of its first symptoms, and its advice.
QString fullText(const Finding& finding);
/// Empty if it happened once, in one place.
QString repeatsOf(const Finding& finding);

} // namespace stepwatch
