#include "models/config/config_kind.h"

#include "models/base/paths.h"
#include "models/config/hook_kind.h"
#include "models/config/json_edit.h"
#include "models/config/json_text.h"
#include "models/config/run_kind.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Lets a file with a slip in it open in the editor where it can be mended.
Json keysOfBrokenJson(const QString& text) {
    constexpr qsizetype kSearchedLength = 1 << 14;
    static const QRegularExpression key(uR"(["'](\w+)["']\s*:)"_s);
    const QString start = text.left(kSearchedLength);
    Json keys;
    if (start.contains(QRegularExpression(uR"(^\s*\{)"_s, QRegularExpression::MultilineOption))) {
        for (const QRegularExpressionMatch& match : key.globalMatch(start)) {
            keys.set(match.captured(1), Json(Json::Type::Null));
        }
    }
    return keys;
}

} // namespace

const std::vector<const ConfigKind*>& configKinds() {
    static const std::vector<const ConfigKind*> kinds{
        &runKind(),
        &hookKind(),
    };
    return kinds;
}

const ConfigSyntax& jsonSyntax() {
    static const ConfigSyntax syntax{ConfigSyntax::Language::Json, parseJsonText, editJsonText};
    return syntax;
}

QString ConfigKind::titleText() const {
    return QCoreApplication::translate("ConfigKind", title);
}

QString ConfigKind::attachText() const {
    return QCoreApplication::translate("ConfigKind", attachLabel);
}

Json ConfigKind::blankValue() const {
    const Json value = syntaxFor(blankText).parse(blankText).value_or(Json());
    return value.isObject() ? value : Json::object();
}

std::vector<const ConfigKind*> attachableKinds() {
    std::vector<const ConfigKind*> kinds = configKinds();
    std::erase_if(kinds, [](const ConfigKind* kind) { return kind->attachLabel == nullptr; });
    return kinds;
}

const ConfigKind* findKind(const QString& name) {
    const auto found = std::ranges::find(configKinds(), name, &ConfigKind::name);
    return found == configKinds().end() ? nullptr : *found;
}

const ConfigKind* detectKind(const QString& path, const QString& text) {
    const QString fileName = paths::name(path);
    const auto& kinds = configKinds();
    if (const auto named = std::ranges::find(kinds, fileName.toLower(), &ConfigKind::fileName);
        named != kinds.end()) {
        return *named;
    }
    const Result<Json> parsed = parseJsonText(text);
    const Json json = parsed ? *parsed : keysOfBrokenJson(text);
    const auto found = std::ranges::find_if(
        kinds, [&](const ConfigKind* kind) { return kind->recognizes(fileName, text, json); });
    return found == kinds.end() ? nullptr : *found;
}

} // namespace stepwatch
