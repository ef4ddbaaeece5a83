#pragma once

#include "models/config/problem.h"

#include <optional>

namespace stepwatch {

/// One key of a config. Its editor, its help, its check and its place in the file all follow from this.
struct Field {
    enum class Type {
        Text,
        Folder,
        Number,
        Object,      ///< or null
        List,        ///< or null
        Words,       ///< a list of strings
        Variables,   ///< an object of strings, named like environment variables
        Choice,      ///< one of `choices`
        Boolean,     ///< JSON's own true or false
        Flag,        ///< a Boolean, 0, 1, null, or "true" or "false" as Python spells them
        Integer,     ///< a number, a string of digits, or null
        IntegerList, ///< integers in one string, separated by commas
        ChoiceList,  ///< any of `choices` in one string, separated by commas
        Patterns,    ///< Python regular expressions in one string, separated by commas
    };

    QString key;
    Type type = Type::Text;
    /// Marked with QT_TRANSLATE_NOOP("Field", …), as are `help` and `hint`.
    const char* label = nullptr;
    const char* help = nullptr;
    /// Shown in an empty editor when there is no fallback.
    const char* hint = nullptr;
    /// What applies when the key is absent.
    QString fallback;
    QStringList choices;

    QString labelText() const;
    QString helpText() const;
    QString placeholderText() const;
};

using Fields = std::vector<Field>;

/// Paths are relative to `value`. An absent value has no problems.
Problems checkValue(const Field& field, const Json& value);
/// Checks the keys of `object` that `fields` describe, and warns that the others have no effect.
Problems checkObject(const Fields& fields, const Json& object);

/// These read values as Python does, and give nothing for one that it would refuse.
std::optional<qint64> toInteger(const Json& value);
std::optional<bool> toFlag(const Json& value);
/// The trimmed items of a string that separates them by commas.
QStringList commaItems(const Json& value);

/// The candidate that `word` is probably a slip for, or nothing.
QString closestTo(const QString& word, const QStringList& candidates);
/// "Did you mean …?" after a space, or nothing when no candidate is close.
QString suggestion(const QString& word, const QStringList& candidates);

} // namespace stepwatch
