#pragma once

#include <QFlags>
#include <QStringView>

namespace stepwatch::printed {

/// What a word tells about the number beside it. A word can have several meanings.
enum class Meaning {
    /// Counts through the whole training, as `global_step` does.
    GlobalStep = 1 << 0,
    /// Counts through the training or through an epoch, as `iter` does.
    Step = 1 << 1,
    /// Counts through an epoch.
    Batch = 1 << 2,
    Epoch = 1 << 3,
    /// Beside one of the four above: the word is often something else, as `steps` is often a setting.
    Doubtful = 1 << 4,
    /// Numbers the process that prints, as in `[rank3]`.
    Rank = 1 << 5,
    Training = 1 << 6,
    Validation = 1 << 7,
    /// Says how well a model does, as `loss` does. Such a word marks a line as one of metrics.
    Result = 1 << 8,
    /// Makes a name with a result in it something else, as in `loss_scale`.
    Qualifier = 1 << 9,
    /// Time, speed or memory, which programs of all kinds print.
    Cost = 1 << 10,
    /// A setting, an identifier or a count of progress.
    NoMetric = 1 << 11,
    /// Is never part of a name, as `INFO` and `with` are not.
    Filler = 1 << 12,
    /// Stands between a name and its number, as `is` does.
    Link = 1 << 13,
    Unit = 1 << 14,
    /// Wraps a number, as in `tensor(0.3)`.
    Wrapper = 1 << 15,
    /// Marks a line as settings or source code.
    Code = 1 << 16,
    /// A value that only settings have, such as `True`.
    Constant = 1 << 17,
    /// Belongs to training, as `accuracy` and `lr` do. Any text or server may have a `cost` or a `score`.
    Technical = 1 << 18,
};
Q_DECLARE_FLAGS(Meanings, Meaning)
Q_DECLARE_OPERATORS_FOR_FLAGS(Meanings)

inline constexpr Meanings kCounters = Meaning::GlobalStep | Meaning::Step | Meaning::Batch | Meaning::Epoch;
inline constexpr Meanings kPhases = Meaning::Training | Meaning::Validation;

/// Of a whole word, in any letter case.
Meanings meaningsOf(QStringView word);
/// Of all the parts of a name together. `valLoss/top1` has the parts `val`, `loss` and `top`.
Meanings meaningsOfParts(QStringView name);

} // namespace stepwatch::printed
