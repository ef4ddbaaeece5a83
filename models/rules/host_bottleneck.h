#pragma once

#include "models/rules/rule.h"

namespace stepwatch {

/// For the rules that find a GPU waiting while one reading of its host is high.
class HostBottleneck : public Rule {
public:
    using Rule::Rule;

    /// `hostAbove` is the threshold of that reading.
    static Fields fieldsWith(const Field& hostAbove);

protected:
    /// `message` takes the GPU, the share of the time, the GPU's threshold and the host's.
    Verdict judge(const Evidence& evidence, Reading reading, const Field& hostAbove, const QString& message,
                  const QString& advice) const;
};

} // namespace stepwatch
