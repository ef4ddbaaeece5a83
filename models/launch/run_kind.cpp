#include "models/launch/run_kind.h"

#include "models/base/paths.h"
#include "models/launch/attachments.h"
#include "models/launch/launch_checks.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

RunFile runFileOf(const Json& json, const CheckOptions& options) {
    RunFile file(json, options.folder);
    if (json.isObject() && !options.framework.isEmpty()) {
        file.set(run_fields::kFramework, options.framework);
    }
    return file;
}

template <class Visit>
void forEachAttached(const Json& json, const CheckOptions& options, Visit visit) {
    const RunFile file = runFileOf(json, options);
    for (const ConfigKind* kind : attachableKinds()) {
        if (const Json config = file.attached(*kind); config.isObject()) {
            visit(*kind, config, file.checkOptions(options));
        }
    }
}

Json effect(const Json& json, const CheckOptions& options) {
    Json merged = Json::object({{u"saves"_s, Json::object()}});
    forEachAttached(json, options, [&merged](const ConfigKind& kind, const Json& config, const auto& own) {
        const Json part = kind.effect(config, own);
        for (const QString& key : part.keys()) {
            merged.set(key, part[key]);
        }
    });
    return merged;
}

QStringList describeAttached(const Json& json, const CheckOptions& options) {
    QStringList lines;
    forEachAttached(json, options, [&lines](const ConfigKind& kind, const Json& config, const auto& own) {
        lines += kind.describe(config, own);
    });
    return lines;
}

QString textForPath(const QString& text, const QString& path, const CheckOptions& options) {
    const Parsed<Json> json = parseJsonText(text);
    return json ? editJsonText(text, movedTo(RunFile(*json, options.folder), paths::parent(path)).json())
                : text;
}

const ConfigKindRegistration kRunRegistration(10, runKind);

} // namespace

const ConfigKind& runKind() {
    static const ConfigKind kind{
        .name = u"run"_s,
        .title = QT_TRANSLATE_NOOP("Stepwatch", "Run"),
        .fileName = u"run.json"_s,
        .blankText = formatJson(RunFile().json()) + u'\n',
        .encodings = ConfigKind::Encodings::Any,
        .recognizes = [](const QString&, const QString&, const Json& json) { return looksLikeRunFile(json); },
        .check =
            [](const Json& json, const CheckOptions& options) {
                const RunFile file = runFileOf(json, options);
                return checkRunFile(file) + checkAttachments(file);
            },
        .checkText = checkRepeatedKeys,
        .checkDisk = [](const Json& json,
                        const CheckOptions& options) { return checkOnDisk(runFileOf(json, options)); },
        .effect = effect,
        .describe = describeAttached,
        .textForPath = textForPath};
    return kind;
}

} // namespace stepwatch
