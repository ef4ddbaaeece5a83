#include "models/config/hook/hook_schedule.h"

#include "models/config/hook/hook_fields.h"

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

bool Schedule::includes(qint64 step) const {
    return (interval > 0 && step >= start && step < end && step % interval == 0) || listed.contains(step);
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
        m_places[name] << m_listedNames.size();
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
        paths.append(
            {kCollections.key, QString::number(m_places[collection].last()), kCollectionParameters.key});
    }
    paths.append(JsonPath{kHookParameters.key});
    return paths;
}

JsonPath HookEffect::origin(const Field& field, const QString& collection,
                            std::optional<HookMode> mode) const {
    for (const JsonPath& scope : scopes(collection)) {
        for (const QString& key : {mode ? keyForMode(field, *mode) : field.key, field.key}) {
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

std::vector<const Json*> HookEffect::parametersOf(const QString& collection) const {
    std::vector<const Json*> found;
    for (const qsizetype place : m_places.value(collection)) {
        found.push_back(&m_config[kCollections.key].items()[place][kCollectionParameters.key]);
    }
    return found;
}

bool HookEffect::isReducible(const QString& collection) {
    static const QStringList scalars =
        u"losses metrics sm_metrics feature_importance average_shap"_s.split(u' ');
    return !scalars.contains(collection);
}

Contents HookEffect::contents(const QString& collection) const {
    const Json* deciding = &m_config[kHookParameters.key];
    for (const Json* own : parametersOf(collection)) {
        deciding = (*own)[kReductions.key].isAbsent() ? deciding : own;
    }
    if (!isReducible(collection) || (*deciding)[kReductions.key].isAbsent()) {
        return {};
    }
    QStringList reductions = commaItems((*deciding)[kReductions.key]);
    reductions.removeAll(QString());
    return {(*deciding)[kSaveRawTensor.key] == Json::boolean(true),
            (*deciding)[kSaveShape.key] == Json::boolean(true), reductions};
}

QStringList HookEffect::patterns(const QString& collection) const {
    const Json& hook = m_config[kHookParameters.key];
    QStringList found;
    if (m_framework.patterns.contains(collection)) {
        found << m_framework.patterns[collection];
    } else if (collection == "default"_L1) {
        found = commaItems(hook[kIncludeRegex.key]);
    } else if (collection == "all"_L1 && toFlag(hook[kSaveAll.key]) == true) {
        found << u".*"_s;
    }
    for (const Json* own : parametersOf(collection)) {
        found += commaItems((*own)[kIncludeRegex.key]);
    }
    return found;
}

bool HookEffect::savesAllWorkers() const {
    return m_config[kHookParameters.key][kIncludeWorkers.key].text() == "all"_L1;
}

} // namespace stepwatch
