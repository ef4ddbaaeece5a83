#pragma once

#include "models/config/field.h"
#include "models/config/framework.h"

#include <QHash>

#include <array>
#include <limits>
#include <set>

namespace stepwatch {

/// Global is the mode of a script that never sets one.
enum class HookMode { Train, Eval, Predict, Global };

inline constexpr std::array kHookModes{HookMode::Train, HookMode::Eval, HookMode::Predict, HookMode::Global};

/// `TRAIN`
QString modeName(HookMode mode);
/// `train.save_interval`
QString keyForMode(const Field& field, HookMode mode);

/// The steps of one mode at which one collection is saved.
struct Schedule {
    static constexpr qint64 kNoEnd = std::numeric_limits<qint64>::max();

    /// Multiples of this in [start, end) are saved; none if it is 0.
    qint64 interval = 0;
    qint64 start = 0;
    qint64 end = kNoEnd;
    /// Saved as well, even outside the range.
    std::set<qint64> listed;

    bool includes(qint64 step) const;
    /// The first `count` saved steps below `limit`.
    std::vector<qint64> steps(qint64 limit, qint64 count = kNoEnd) const;

    bool operator==(const Schedule&) const = default;
};

/// What is saved of each tensor.
struct Contents {
    bool isWhole = true;
    bool hasShape = false;
    QStringList reductions;
};

/// What smdebug does with a hook config. Values that checkHook() refuses count as their defaults.
class HookEffect {
public:
    HookEffect(Json config, Framework framework);

    /// Those that are on, in the order of the framework and then of the file.
    QStringList collections() const;
    /// False for gradients outside training.
    static bool isScheduled(const QString& collection, HookMode mode);
    Schedule schedule(const QString& collection, HookMode mode) const;
    /// The key that decides a schedule field; empty when the default does. With no mode, only keys without a
    /// prefix count.
    JsonPath origin(const Field& field, const QString& collection, std::optional<HookMode> mode) const;
    /// False for collections of scalars, which are always saved whole.
    static bool isReducible(const QString& collection);
    Contents contents(const QString& collection) const;
    /// Python regular expressions, the built-in one included.
    QStringList patterns(const QString& collection) const;
    bool savesAllWorkers() const;

private:
    /// The collection's parameters if it is listed, then the hook's.
    QList<JsonPath> scopes(const QString& collection) const;
    /// Of each entry with that name.
    std::vector<const Json*> parametersOf(const QString& collection) const;

    Json m_config;
    Framework m_framework;
    QStringList m_listedNames;
    /// Where each name is listed. The last entry's schedule is the one that counts.
    QHash<QString, QList<qsizetype>> m_places;
};

} // namespace stepwatch
