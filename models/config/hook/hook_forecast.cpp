#include "models/config/hook/hook_forecast.h"

#include "models/config/python_regex.h"
#include "models/store/payload_kind.h"
#include "models/store/run_data.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

// Besides the name, which each holds once.
constexpr double kScalarRecordBytes = 74;
constexpr double kIndexEntryBytes = 56;
constexpr double kIndexFileBytes = 150;
constexpr QLatin1StringView kReductionPrefix("smdebug/reductions/");

struct Inventory {
    /// The size of each tensor's record, or 0 if only its reductions were saved.
    QMap<QString, double> recordBytes;
    QSet<QString> workers;

    explicit Inventory(const RunData& run) {
        for (const auto& [key, series] : run.scalars) {
            if (key.mode == Mode::None || key.tag.startsWith("scalar/"_L1)) {
                continue;
            }
            workers << key.worker;
            if (key.tag.startsWith(kReductionPrefix)) {
                note(key.tag.section(u'/', 3), 0);
            } else {
                note(key.tag, kScalarRecordBytes + static_cast<double>(key.tag.size()));
            }
        }
        for (const PayloadEntry& entry : run.payloads) {
            if (entry.key.mode != Mode::None && !entry.kind->isHistogram) {
                workers << entry.key.worker;
                note(entry.key.tag, static_cast<double>((*entry.refs)[0].length));
            }
        }
    }

    void note(const QString& name, double bytes) {
        recordBytes[name] = std::max(recordBytes.value(name), bytes);
    }
};

/// Of the collections that are on, which are due at a step, or which hold a tensor.
using Selection = std::vector<bool>;

class Forecaster {
public:
    Forecaster(const HookEffect& effect, const Inventory& inventory)
        : m_effect(effect), m_inventory(inventory), m_collections(effect.collections()) {
        for (const QString& collection : std::as_const(m_collections)) {
            m_contents.push_back(effect.contents(collection));
            std::vector<QRegularExpression> patterns;
            std::ranges::transform(effect.patterns(collection), std::back_inserter(patterns),
                                   fromPythonRegex);
            std::erase_if(patterns, [](const QRegularExpression& pattern) { return !pattern.isValid(); });
            QStringList& matches = m_matches[collection];
            for (const QString& name : inventory.recordBytes.keys()) {
                const bool isMember = std::ranges::any_of(
                    patterns, [&name](const QRegularExpression& pattern) { return name.contains(pattern); });
                m_memberships[name].push_back(isMember);
                if (isMember) {
                    matches << name;
                }
            }
        }
    }

    const QHash<QString, QStringList>& matches() const { return m_matches; }
    qsizetype unsizedCount() const { return m_unsized.size(); }

    double bytesOver(qint64 steps, HookMode mode) {
        std::vector<Schedule> schedules;
        std::ranges::transform(m_collections, std::back_inserter(schedules), [&](const QString& collection) {
            return m_effect.schedule(collection, mode);
        });
        std::map<Selection, qint64> stepCounts;
        Selection due(schedules.size());
        for (qint64 step = 0; step < steps; ++step) {
            std::transform(schedules.begin(), schedules.end(), due.begin(),
                           [step](const Schedule& schedule) { return schedule.includes(step); });
            ++stepCounts[due];
        }
        double bytes = 0;
        for (const auto& [selection, count] : stepCounts) {
            bytes += static_cast<double>(count) * bytesOfStep(selection, mode);
        }
        return bytes * static_cast<double>(m_effect.savesAllWorkers() ? m_inventory.workers.size() : 1);
    }

private:
    double bytesOfStep(const Selection& due, HookMode mode) {
        double bytes = 0;
        for (const auto& [name, membership] : m_memberships) {
            if (mode == HookMode::Train || !name.startsWith("gradient"_L1)) {
                bytes += bytesOfTensor(name, membership, due);
            }
        }
        return bytes > 0 ? bytes + kIndexFileBytes : 0;
    }

    double bytesOfTensor(const QString& name, const Selection& membership, const Selection& due) {
        Contents wanted{.isWhole = false};
        for (std::size_t i = 0; i < due.size(); ++i) {
            if (due[i] && membership[i]) {
                wanted = {wanted.isWhole || m_contents[i].isWhole, wanted.hasShape || m_contents[i].hasShape,
                          wanted.reductions + m_contents[i].reductions};
            }
        }
        wanted.reductions.removeDuplicates();
        const double indexEntry = kIndexEntryBytes + static_cast<double>(name.size());
        double bytes = wanted.hasShape ? indexEntry : 0;
        for (const QString& reduction : std::as_const(wanted.reductions)) {
            bytes += kScalarRecordBytes + indexEntry +
                     static_cast<double>(name.size() + 2 * (kReductionPrefix.size() + reduction.size()));
        }
        if (wanted.isWhole && m_inventory.recordBytes[name] == 0) {
            m_unsized << name;
        }
        return bytes + (wanted.isWhole ? m_inventory.recordBytes[name] + indexEntry : 0);
    }

    const HookEffect& m_effect;
    const Inventory& m_inventory;
    QStringList m_collections;
    std::vector<Contents> m_contents;
    std::map<QString, Selection> m_memberships;
    QHash<QString, QStringList> m_matches;
    QSet<QString> m_unsized;
};

} // namespace

bool hasHookTensors(const RunData& run) {
    const auto hasMode = [](const auto& entry) { return entry.key.mode != Mode::None; };
    return std::ranges::any_of(run.payloads, hasMode) || std::ranges::any_of(run.scalars, hasMode);
}

HookForecast forecastOf(const Json& config, const Framework& framework, const RunData& run, qint64 steps) {
    const HookEffect effect(config, framework);
    const Inventory inventory(run);
    Forecaster forecaster(effect, inventory);
    HookForecast forecast{.matches = forecaster.matches(),
                          .names = inventory.recordBytes.keys(),
                          .trainBytes = forecaster.bytesOver(steps, HookMode::Train),
                          .evalBytes = forecaster.bytesOver(steps, HookMode::Eval)};
    forecast.unsizedTensors = forecaster.unsizedCount();
    for (const QString& collection : effect.collections()) {
        const bool isCatchAll = collection == "default"_L1 || collection == "all"_L1;
        if (framework.builtIn.contains(collection) && !framework.patterns.contains(collection) &&
            !isCatchAll) {
            forecast.unknowable << collection;
        }
    }
    return forecast;
}

} // namespace stepwatch
