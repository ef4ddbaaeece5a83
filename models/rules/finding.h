#pragma once

#include "models/store/run_data.h"

#include <QStringList>

namespace stepwatch {

enum class Severity { Warning, Serious };

/// Something that went wrong in a run.
struct Finding {
    struct Place {
        enum class Kind {
            Metric,
            Tensor,
            Sample,    ///< the key's tag is the metric, its folder the host and its worker the device
            Profile,   ///< of that step
            Benchmark, ///< the key's tag is the method
        };

        SeriesKey key;
        qint64 step = 0;
        Kind kind = Kind::Metric;

        bool isTensor() const { return kind == Kind::Tensor; }
        bool operator==(const Place&) const = default;
    };

    Place evidence;
    /// What happened, in one sentence.
    QString message;
    /// What to try.
    QString advice;
    /// How often it happened there.
    int count = 1;
    /// Findings of one rule fold into one unless they differ in this.
    QString subject;
    /// The other places that show it.
    std::vector<Place> others;
    /// Only a warning, and no reason to stop the run, even if its rule is serious.
    bool isMinor = false;
    // These two are filled in from the rule.
    QString rule;
    Severity severity = Severity::Warning;

    /// The same for as long as it stands, though its evidence may move.
    QString identity() const { return rule + u'\n' + subject; }
    bool operator==(const Finding&) const = default;
};

/// What a rule lacks to judge a run.
struct Need {
    QString rule;
    QString advice;

    bool operator==(const Need&) const = default;
};

} // namespace stepwatch
