#include "models/rules/rule_settings.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/rules/rule.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/text/stored_file.h"

#include <QFile>

#include <cmath>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kVersion = 1;
const Field kVersionField{.key = u"version"_s, .type = Field::Type::Number};

bool isNewer(const Json& json) {
    return json[kVersionField.key].text().toDouble() > kVersion;
}

Problems checkRule(const RuleKind& kind, const Json& settings) {
    Fields fields = kind.fields;
    fields.insert(fields.end(), {rule_fields::kEnabled, rule_fields::kStop});
    Problems problems = checkObject(fields, settings);
    for (const Field& field : kind.fields) {
        bool fits = false;
        if (const Json& value = settings[field.key]; field.type == Field::Type::Number && value.isNumber() &&
                                                     (value.text().toDouble(&fits) < 0 || !fits)) {
            problems << Problem::error(
                            {field.key},
                            Tr::tr("Expected a number from 0 to 1e308, not %1.").arg(excerpt(value)))
                            .fixedByRemoval();
        }
    }
    return kind.check != nullptr && !hasErrors(problems) ? problems + kind.check(settings) : problems;
}

} // namespace

namespace rule_fields {
const Field kEnabled{.key = u"enabled"_s,
                     .type = Field::Type::Boolean,
                     .label = QT_TRANSLATE_NOOP("Field", "Check runs for this"),
                     .fallback = u"true"_s};
const Field kStop{.key = u"stop"_s,
                  .type = Field::Type::Boolean,
                  .label = QT_TRANSLATE_NOOP("Field", "Stop the run when this fires"),
                  .help = QT_TRANSLATE_NOOP("Field",
                                            "For every run that Stepwatch launched. It works only while this "
                                            "window, or “stepwatch diagnose --follow”, is running."),
                  .fallback = u"false"_s};
const Field kNotify{
    .key = u"notify"_s,
    .type = Field::Type::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Notify me when a run fails, ends or gets a serious finding"),
    .fallback = u"true"_s};
} // namespace rule_fields

RuleSettings::RuleSettings() : m_json(Json::object({{kVersionField.key, Json::integer(kVersion)}})) {}

QString RuleSettings::usualFile() {
    return paths::join(paths::parent(home::hostsFile()), u"rules.json"_s);
}

Result<RuleSettings> RuleSettings::load(const QString& path) {
    return loadJson(path).and_then([&path](const Json& json) -> Result<RuleSettings> {
        RuleSettings settings(json);
        if (const Problems problems = settings.check(); hasErrors(problems)) {
            return failure(u"%1: %2"_s.arg(path, errorLines(problems)));
        }
        return settings;
    });
}

Result<RuleSettings> RuleSettings::loadUsual() {
    return QFile::exists(usualFile()) ? load(usualFile()) : RuleSettings();
}

Result<> RuleSettings::saveAsUsual() const {
    const QString path = usualFile();
    if (const Result<RuleSettings> old = loadUsual(); !old && !makeWay(path, kVersion, old.error())) {
        return failure(old.error());
    }
    return storeJson(m_json, kVersion, path);
}

bool RuleSettings::isEnabled(const QString& rule) const {
    return m_json[rule][rule_fields::kEnabled.key] != Json::boolean(false);
}

bool RuleSettings::stopsOn(const QString& rule) const {
    return isEnabled(rule) && m_json[rule][rule_fields::kStop.key] == Json::boolean(true);
}

bool RuleSettings::stopsOnAny() const {
    return std::ranges::any_of(ruleKinds(), [this](const RuleKind& kind) { return stopsOn(kind.key()); });
}

bool RuleSettings::notifies() const {
    return m_json[rule_fields::kNotify.key] != Json::boolean(false);
}

Problems RuleSettings::check() const {
    if (isNewer(m_json)) {
        return {Problem::error({kVersionField.key},
                               Tr::tr("These rules are of version %1, which needs a newer Stepwatch.")
                                   .arg(m_json[kVersionField.key].text()))};
    }
    if (!m_json[kVersionField.key].isNumber() || m_json[kVersionField.key].text().toDouble() != kVersion) {
        return {
            Problem::error({}, Tr::tr(R"(A rules file is a JSON object with "version": %1.)").arg(kVersion))};
    }
    Fields fields{kVersionField, rule_fields::kNotify};
    Problems problems;
    for (const RuleKind& kind : ruleKinds()) {
        fields.push_back({.key = kind.key(), .type = Field::Type::Object});
        if (m_json[kind.key()].isObject()) {
            problems += under({kind.key()}, checkRule(kind, m_json[kind.key()]));
        }
    }
    return checkObject(fields, m_json) + problems;
}

} // namespace stepwatch
