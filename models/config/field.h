#pragma once

#include "models/text/json.h"

#include <optional>

namespace stepwatch {

struct Table;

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
    /// Marked with QT_TRANSLATE_NOOP("Field", …), as are `help`, `hint` and `caution`.
    const char* label = nullptr;
    const char* help = nullptr;
    /// Shown in an empty editor when there is no fallback.
    const char* hint = nullptr;
    /// What applies when the key is absent.
    QString fallback;
    QStringList choices;
    /// Says that the field costs money or reaches the cloud.
    const char* caution = nullptr;
    /// If given, the value is edited as this table.
    const Table* table = nullptr;
    /// A new number is written as a string, which is all that SageMaker's maps take.
    bool isQuoted = false;
    /// An empty editor stands for an empty string, not for an absent key.
    bool keepsEmpty = false;
    /// A Text that a file may also give as a number, as `16` beside `"16G"`.
    bool takesNumber = false;

    QString labelText() const;
    QString helpText() const;
    QString placeholderText() const;
    QString cautionText() const;
};

using Fields = std::vector<Field>;

/// Fields under one heading of a form.
struct FieldGroup {
    /// Marked like a field's label.
    const char* title = nullptr;
    Fields fields;

    QString titleText() const;
};

Fields fieldsOf(const std::vector<FieldGroup>& groups);
QStringList keysOf(const Fields& fields);

/// These read values as Python does, and give nothing for one that it would refuse.
std::optional<qint64> toInteger(const Json& value);
std::optional<bool> toFlag(const Json& value);
/// The trimmed items of a string that separates them by commas.
QStringList commaItems(const Json& value);

} // namespace stepwatch
