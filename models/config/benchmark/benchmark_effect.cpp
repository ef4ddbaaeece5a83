#include "models/config/benchmark/benchmark_effect.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/benchmark/benchmark_fields.h"
#include "models/text/json_text.h"

using namespace Qt::StringLiterals;

namespace stepwatch::perfzero {

QStringList entriesOf(const Json& value) {
    return value.text().isEmpty() ? QStringList() : value.text().split(u',');
}

QStringList methodPatterns(const Json& config) {
    const QStringList values = config[kMethods.key].texts();
    return values.isEmpty() ? values : values.join(u',').split(u',');
}

std::vector<Repository> repositories(const Json& config) {
    std::vector<Repository> found;
    for (const QString& entry : entriesOf(config[kRepositories.key])) {
        const QStringList parts = entry.split(u';');
        const auto part = [&parts](qsizetype index) {
            return index < parts.size() ? std::optional(parts[index]) : std::nullopt;
        };
        const QString name = paths::name(parts.first());
        found.push_back({parts.first(), name.left(name.lastIndexOf(u'.')), part(1), part(2)});
    }
    return found;
}

std::vector<Download> downloads(const Json& config, const Field& flag) {
    const QString folder =
        config[kDataFolder.key].isString() ? config[kDataFolder.key].text() : kDataFolder.fallback;
    std::vector<Download> found;
    for (const QString& entry : entriesOf(config[flag.key])) {
        QString url = entry.section(u';', 0, 0);
        const QString path = entry.contains(u';') ? entry.section(u';', 1, 1) : paths::name(url);
        for (const QChar ending : {u'*', u'/'}) {
            url.chop(url.endsWith(ending) ? 1 : 0);
        }
        found.push_back({url, path.startsWith(u'/') || folder.isEmpty() ? path : paths::join(folder, path)});
    }
    return found;
}

Result<ProfilerWindow> readWindow(const QString& entry, qint64 previousEnd) {
    const QString endText = entry.section(u':', 1, 1).trimmed();
    const std::optional<qint64> begin = toInteger(entry.section(u':', 0, 0));
    const std::optional<qint64> end = endText.isEmpty() ? ProfilerWindow::kOpenEnd : toInteger(endText);
    if (!begin || !end || *begin < 0) {
        return failure(Tr::tr("The window “%1” needs whole seconds, from 0.").arg(entry));
    }
    if (*begin <= previousEnd) {
        return failure(Tr::tr("The window “%1” must begin after the one before it has ended.").arg(entry));
    }
    if (*end <= *begin) {
        return failure(Tr::tr("The window “%1” must end after it begins.").arg(entry));
    }
    return ProfilerWindow{*begin, *end};
}

Result<std::vector<ProfilerWindow>> profilerWindows(const Json& config) {
    std::vector<ProfilerWindow> windows;
    for (const QString& entry : entriesOf(config[kProfilerWindows.key])) {
        const Result<ProfilerWindow> window = readWindow(entry, windows.empty() ? -1 : windows.back().end);
        if (!window) {
            return failure(window.error());
        }
        windows.push_back(*window);
    }
    return windows;
}

Json embeddedObject(const Json& config, const Field& flag) {
    const Json value = parseJsonText(config[flag.key].text()).value_or(Json());
    return value.isObject() ? value : Json();
}

bool createsTpu(const Json& config) {
    const Json tpu = embeddedObject(config, kTpu);
    return tpu.isObject() && tpu[kTpuIsPrestarted.key] != Json(u"true"_s);
}

} // namespace stepwatch::perfzero
