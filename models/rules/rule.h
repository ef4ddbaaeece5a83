#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"
#include "models/rules/evidence.h"
#include "models/rules/finding.h"
#include "models/rules/follower.h"
#include "models/text/json.h"

#include <QCoreApplication>

namespace stepwatch {

struct Verdict {
    /// All that stand now. They are folded afterwards, under the earliest.
    std::vector<Finding> findings;
    /// What to turn on, if the rule lacks its data.
    QString need;
};

/// Judges one run, again and again as it grows. To add a rule, put a file in `builtin/` that ends in a
/// RuleRegistration.
class Rule {
    Q_DECLARE_TR_FUNCTIONS(Rule)

public:
    /// The rule's own part of the rules file.
    explicit Rule(Json settings) : m_settings(std::move(settings)) {}
    virtual ~Rule() = default;
    Q_DISABLE_COPY_MOVE(Rule)

    virtual Verdict examine(const Evidence& evidence) = 0;

    /// The labels are marked like a field's.
    static Field threshold(const char* key, const char* fallback, const char* label,
                           const char* help = nullptr);
    /// For how many saved steps in a row something must hold.
    static const Field& patience();

protected:
    const Json& settings() const { return m_settings; }
    double setting(const Field& field) const;

    /// Three digits, with the decimal separator of the sentence's language.
    static QString number(double value);
    static QString percent(double share);
    /// With its mode, unless that is training.
    static QString nameOf(const SeriesKey& key);
    static Finding::Place placeOf(const SavedTensor& tensor, qint64 step) {
        return {tensor.key, step, Finding::Place::Kind::Tensor};
    }
    /// At the observation's step and line, and at the parameter that it names under that key.
    static Finding findingAt(const Evidence& evidence, const Observation& seen, const QString& message,
                             const QString& advice, const char* key = "parameter");
    /// `Net_fc1` for `Net_fc1.weight`.
    static QString layerOf(const Observation& seen, const char* key = "parameter");

    /// For a Verdict. With `whole`, reductions will not do.
    static QString needOf(const QString& collection, bool whole = false);
    static QString needOfChecks(const Evidence& evidence);
    static QString needOfOutputs();
    static QString needOfLoss();
    static QString needOfValidationLoss();

private:
    Json m_settings;
};

/// A rule that judges nothing but what our hook's checks have observed.
class CheckRule : public Rule {
public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) final { return {judge(evidence), needOfChecks(evidence)}; }

private:
    virtual std::vector<Finding> judge(const Evidence& evidence) = 0;
};

struct RuleKind {
    /// As `diagnose` and the rules file spell it.
    const char* name;
    /// Marked with QT_TRANSLATE_NOOP("Field", …), as is `help`.
    const char* title;
    const char* help;
    Severity severity = Severity::Warning;
    Fields fields;
    /// The rules whose findings can follow from one of this, and through those all that they explain.
    std::vector<const char*> explains;
    /// For what the fields cannot say. May be null.
    Problems (*check)(const Json& settings) = nullptr;
    std::function<std::unique_ptr<Rule>(const Json& settings)> create;

    QString key() const { return QString::fromLatin1(name); }
    QString titleText() const { return QCoreApplication::translate("Field", title); }
    QString helpText() const { return QCoreApplication::translate("Field", help); }
};

/// By title.
const std::vector<RuleKind>& ruleKinds();
/// The title of the rule of that name.
QString titleOfRule(const QString& name);
void registerRule(RuleKind kind);

template <class ConcreteRule>
struct RuleRegistration {
    explicit RuleRegistration(RuleKind kind) {
        kind.create = [](const Json& settings) { return std::make_unique<ConcreteRule>(settings); };
        registerRule(std::move(kind));
    }
};

} // namespace stepwatch
