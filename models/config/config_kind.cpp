#include "models/config/config_kind.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Problems checkEncoding(const ConfigFile& file, ConfigKind::Encodings taken) {
    using Encodings = ConfigKind::Encodings;
    const bool isUtf8 = file.encoding() == QStringConverter::Utf8;
    if ((!isUtf8                   ? Encodings::Any
         : file.hasByteOrderMark() ? Encodings::MarkedUtf8
                                   : Encodings::PlainUtf8) <= taken) {
        return {};
    }
    Problem problem = Problem::warning(
        {}, isUtf8 ? Tr::tr("The trainer itself would refuse the byte-order mark at the start of this file.")
                   : Tr::tr("The trainer itself reads only UTF-8, and this file is %1.")
                         .arg(QLatin1StringView(QStringConverter::nameForEncoding(file.encoding()))));
    problem.fix = Fix{.label = Tr::tr("Use plain UTF-8"), .reencodes = true};
    return {problem};
}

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

std::multimap<int, const ConfigKind& (*)()>& kindsByRank() {
    static std::multimap<int, const ConfigKind& (*)()> kinds;
    return kinds;
}

} // namespace

ConfigKindRegistration::ConfigKindRegistration(int rank, const ConfigKind& (*kind)()) {
    kindsByRank().emplace(rank, kind);
}

const std::vector<const ConfigKind*>& configKinds() {
    static const std::vector<const ConfigKind*> kinds = [] {
        std::vector<const ConfigKind*> all;
        for (const auto& [rank, kind] : kindsByRank()) {
            all.push_back(&kind());
        }
        return all;
    }();
    return kinds;
}

const ConfigSyntax& jsonSyntax() {
    static const ConfigSyntax syntax{ConfigSyntax::Language::Json, parseJsonText, editJsonText};
    return syntax;
}

Json Preset::appliedTo(Json config) const {
    for (const auto& [path, value] : settings) {
        JsonPath spelt; // a profiler config takes any letter case
        for (const QString& key : path) {
            spelt << keyInAnyCase(config.at(spelt), key);
        }
        config.setAndPrune(spelt, value);
    }
    return config;
}

Problems ConfigKind::checkFile(const ConfigFile& file, const Json& value, const CheckOptions& options) const {
    return checkEncoding(file, encodings) + check(value, options) + checkText(file.text());
}

QString ConfigKind::titleText() const {
    return Tr::tr(title);
}

Json ConfigKind::blankValue() const {
    const Json value = syntaxFor(blankText).parse(blankText).value_or(Json());
    return value.isObject() ? value : Json::object();
}

std::vector<const ConfigKind*> attachableKinds() {
    std::vector<const ConfigKind*> kinds = configKinds();
    std::erase_if(kinds, [](const ConfigKind* kind) { return !kind->isAttachable; });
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
    const Parsed<Json> parsed = parseJsonText(text);
    const Json json = parsed ? *parsed : keysOfBrokenJson(text);
    const auto found = std::ranges::find_if(
        kinds, [&](const ConfigKind* kind) { return kind->recognizes(fileName, text, json); });
    return found == kinds.end() ? nullptr : *found;
}

} // namespace stepwatch
