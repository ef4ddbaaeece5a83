#include "models/config/hook_schedule.h"

#include "models/config/hook_fields.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace hook_fields;

QString modeName(HookMode mode) {
    constexpr std::array kNames{"TRAIN"_L1, "EVAL"_L1, "PREDICT"_L1, "GLOBAL"_L1};
    return kNames.at(static_cast<std::size_t>(mode));
}

QString keyForMode(const Field& field, HookMode mode) {
    return modeName(mode).toLower() + u'.' + field.key;
}

std::vector<qint64> Schedule::steps(qint64 limit, qint64 count) const {
    std::vector<qint64> multiples;
    if (interval > 0) {
        const qint64 first = (std::max<qint64>(start, 0) + interval - 1) / interval * interval;
        const qint64 last = std::min(end, limit) - 1;
        const qint64 total = last < first ? 0 : std::min((last - first) / interval + 1, count);
        for (qint64 i = 0; i < total; ++i) {
            multiples.push_back(first + i * interval);
        }
    }
    std::vector<qint64> saved;
    std::set_union(multiples.begin(), multiples.end(), listed.lower_bound(0), listed.lower_bound(limit),
                   std::back_inserter(saved));
    saved.resize(std::min<qint64>(std::ssize(saved), count));
    return saved;
}

HookEffect::HookEffect(Json config, Framework framework)
    : m_config(std::move(config)), m_framework(std::move(framework)) {
    for (const Json& entry : m_config[kCollections.key].items()) {
        const QString& name = entry[kCollectionName.key].text();
        m_places.insert(name, m_listedNames.size());
        m_listedNames << name;
    }
}

QStringList HookEffect::collections() const {
    const Json& parameters = m_config[kHookParameters.key];
    const bool savesAll = toFlag(parameters[kSaveAll.key]).value_or(false) || m_places.contains(u"all"_s);
    QStringList names;
    for (const QString& name : m_framework.builtIn) {
        const bool isFilledByHook = name == "default"_L1 && parameters[kIncludeRegex.key].isString();
        if (savesAll || isFilledByHook || m_framework.alwaysOn.contains(name) || m_places.contains(name)) {
            names << name;
        }
    }
    names += m_listedNames;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

bool HookEffect::isScheduled(const QString& collection, HookMode mode) {
    return collection != "gradients"_L1 || mode == HookMode::Train || mode == HookMode::Global;
}

QList<JsonPath> HookEffect::scopes(const QString& collection) const {
    QList<JsonPath> paths;
    if (m_places.contains(collection)) {
        paths.append({kCollections.key, QString::number(m_places[collection]), kCollectionParameters.key});
    }
    paths.append(JsonPath{kHookParameters.key});
    return paths;
}

JsonPath HookEffect::origin(const Field& field, const QString& collection, HookMode mode) const {
    for (const JsonPath& scope : scopes(collection)) {
        for (const QString& key : {keyForMode(field, mode), field.key}) {
            if (!m_config.at(scope)[key].isAbsent()) {
                return scope + JsonPath{key};
            }
        }
    }
    return {};
}

Schedule HookEffect::schedule(const QString& collection, HookMode mode) const {
    if (!isScheduled(collection, mode)) {
        return {};
    }
    const auto valueOf = [&](const Field& field) {
        const JsonPath path = origin(field, collection, mode);
        return path.isEmpty() ? Json() : m_config.at(path);
    };
    // Null stops the inheritance and means the built-in default.
    Schedule schedule{.interval =
                          std::abs(toInteger(valueOf(kSaveInterval)).value_or(m_framework.saveInterval)),
                      .start = toInteger(valueOf(kStartStep)).value_or(0),
                      .end = toInteger(valueOf(kEndStep)).value_or(Schedule::kNoEnd)};
    for (const QString& item : commaItems(valueOf(kSaveSteps))) {
        if (const std::optional<qint64> step = toInteger(item)) {
            schedule.listed.insert(*step);
        }
    }
    return schedule;
}

const Json& HookEffect::reductionScope(const QString& collection) const {
    const Json& nearest = m_config.at(scopes(collection).first());
    return nearest[kReductions.key].isAbsent() ? m_config[kHookParameters.key] : nearest;
}

QStringList HookEffect::reductions(const QString& collection) const {
    QStringList names =
        collection == "losses"_L1 ? QStringList() : commaItems(reductionScope(collection)[kReductions.key]);
    names.removeAll(QString());
    return names;
}

bool HookEffect::savesWholeTensors(const QString& collection) const {
    return reductions(collection).isEmpty() ||
           reductionScope(collection)[kSaveRawTensor.key] == Json::boolean(true);
}

} // namespace stepwatch
