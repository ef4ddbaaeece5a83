#include "models/formats/wandb/config_sink.h"

#include "models/formats/wandb/item.h"

#include <cmath>

namespace stepwatch::wandb {
namespace {

/// Invalid for null.
QVariant hparamOf(std::string_view value) {
    if (const std::optional<double> number = json::numberOf(value)) {
        return std::isfinite(*number) ? QVariant(*number) : QVariant(fromUtf8(value));
    }
    if (value == "true" || value == "false") {
        return value == "true";
    }
    if (const std::optional<std::string> text = json::textOf(value)) {
        return fromUtf8(*text);
    }
    return value.starts_with('[') ? QVariant(fromUtf8(json::compact(value))) : QVariant();
}

QString joinedPath(const std::vector<std::string_view>& path) {
    QStringList names;
    std::ranges::transform(path, std::back_inserter(names), fromUtf8);
    return names.join(u'/');
}

} // namespace

ConfigSink::ConfigSink(RunBuilder& run, bool keepsOthers)
    : m_run(run), m_kept(keepsOthers ? run.hparams() : QVariantMap()) {}

bool ConfigSink::change(std::string_view config) {
    bool isComplete = true;
    for (const std::string_view message : wire::all(config, 1)) {
        const Item item = Item::parse(message);
        const std::vector<std::string_view> path = item.path();
        const QString name = joinedPath(path);
        if (name.startsWith(u'_')) {
            continue;
        }
        remove(name);
        if (path.size() == 1 && name.contains(u'/')) {
            m_flatNames.insert(name);
        }
        isComplete = add(name, item.value.json, 1) && isComplete;
    }
    for (const std::string_view message : wire::all(config, 2)) {
        remove(joinedPath(Item::parse(message).path()));
    }
    return isComplete;
}

void ConfigSink::remove(const QString& name) {
    const QVariantMap& hparams = m_run.hparams();
    const QString prefix = name + u'/';
    QStringList names{name};
    for (auto within = hparams.lowerBound(prefix); within != hparams.end() && within.key().startsWith(prefix);
         ++within) {
        if (!m_flatNames.contains(within.key())) {
            names << within.key();
        }
    }
    for (const QString& each : std::as_const(names)) {
        if (!m_kept.contains(each)) {
            m_run.removeHparam(each);
        }
    }
}

bool ConfigSink::add(const QString& name, std::string_view value, int depth) {
    if (depth > kDeepestKey || std::cmp_greater(name.size(), kLongestKey) ||
        m_run.hparams().size() >= kMostHparams) {
        return false;
    }
    if (!value.starts_with('{')) {
        if (const QVariant hparam = hparamOf(value); hparam.isValid() && !m_kept.contains(name)) {
            m_run.setHparam(name, hparam);
        }
        return true;
    }
    bool isComplete = true;
    for (const json::Member& member : json::membersOf(value)) {
        isComplete = add(name + u'/' + fromUtf8(member.name), member.value, depth + 1) && isComplete;
    }
    return isComplete;
}

} // namespace stepwatch::wandb
