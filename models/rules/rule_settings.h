#pragma once

#include "models/base/result.h"
#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

namespace rule_fields {
/// These two stand under the name of each rule.
extern const Field kEnabled;
extern const Field kStop;
extern const Field kNotify;
} // namespace rule_fields

/// The content of rules.json: what the user has changed of each rule. It wraps the JSON, so unknown keys
/// survive.
class RuleSettings {
public:
    RuleSettings();
    explicit RuleSettings(Json json) : m_json(std::move(json)) {}

    static QString usualFile();
    /// Blocks. Refuses a file with errors, and names their places.
    static Result<RuleSettings> load(const QString& path);
    /// The same for the usual file, which need not exist.
    static Result<RuleSettings> loadUsual();
    /// Blocks. Leaves a file alone that cannot be read, or sets it aside if it is only broken.
    Result<> saveAsUsual() const;

    const Json& json() const { return m_json; }
    bool isEnabled(const QString& rule) const;
    bool stopsOn(const QString& rule) const;
    bool stopsOnAny() const;
    bool notifies() const;
    Problems check() const;

    bool operator==(const RuleSettings&) const = default;

private:
    Json m_json;
};

} // namespace stepwatch
