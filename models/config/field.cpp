#include "models/config/field.h"

#include "models/config/json_text.h"
#include "models/config/python_regex.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <numeric>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Field)
};

QString shown(const Json& value) {
    constexpr qsizetype kLength = 40;
    const QString text = formatJson(value, JsonLayout::OneLine);
    return text.size() > kLength ? text.left(kLength) + u'…' : text;
}

Problems require(bool isMet, const QString& expectation, const Json& value) {
    if (isMet) {
        return {};
    }
    return {Problem::error({}, Text::tr("Expected %1, not %2.").arg(expectation, shown(value)))};
}

Problems checkText(const Json& value) {
    if (value.text().contains(QChar(0))) {
        return {Problem::error({}, Text::tr("A program cannot be given a NUL character."))};
    }
    return require(value.isString(), Text::tr("text in double quotes"), value);
}

Problems checkWords(const Json& value) {
    Problems problems =
        require(value.isArray(), Text::tr(R"(a list of words such as ["python3", "train.py"])"), value);
    for (std::size_t i = 0; value.isArray() && i < value.items().size(); ++i) {
        problems += under({QString::number(i)}, checkText(value.items()[i]));
    }
    return problems;
}

Problems checkVariables(const Json& value) {
    static const QRegularExpression validName(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    Problems problems =
        require(value.isObject() || value.isNull(), Text::tr(R"(an object such as {"SEED": "1"})"), value);
    for (qsizetype i = 0; i < value.keys().size(); ++i) {
        const QString& name = value.keys()[i];
        if (!validName.match(name).hasMatch()) {
            problems << Problem::error(
                {name}, Text::tr("%1 cannot name a variable: use letters, digits and _, and no digit first.")
                            .arg(shown(name)));
        }
        problems += under({name}, checkText(value.items()[i]));
    }
    return problems;
}

Problems checkItem(const Field& field, const QString& item) {
    if (field.type == Field::Type::IntegerList) {
        return item.isEmpty()
                   ? Problems{Problem::error({}, Text::tr("An item is empty. Remove the spare comma."))}
                   : require(toInteger(item).has_value(), Text::tr("a whole number"), item);
    }
    if (field.type == Field::Type::ChoiceList) {
        if (item.isEmpty() || field.choices.contains(item)) {
            return {};
        }
        const QString hint = suggestion(item, field.choices);
        return {Problem::error(
            {}, hint.isEmpty()
                    ? Text::tr("%1 is not one of %2.").arg(shown(item), field.choices.join(u", "_s))
                    : Text::tr("%1 is not known.").arg(shown(item)) + hint)};
    }
    if (item.isEmpty()) {
        return {Problem::warning({}, Text::tr("An empty pattern matches every name."))};
    }
    const QString cause = pythonRegexError(item);
    if (cause.isEmpty()) {
        return {};
    }
    return {Problem::error({}, Text::tr("“%1” is not a valid pattern: %2.").arg(item, cause))};
}

Problems checkCommaList(const Field& field, const Json& value) {
    if (!value.isString()) {
        return require(false, Text::tr("one string with commas between its items"), value);
    }
    Problems problems;
    for (const QString& item : commaItems(value)) {
        problems += checkItem(field, item);
    }
    static const QRegularExpression commaInBrackets(
        uR"(\{\d*,\d*\}|\([^()]*,[^()]*\)|\[[^\[\]]*,[^\[\]]*\])"_s);
    if (field.type == Field::Type::Patterns && value.text().contains(commaInBrackets)) {
        problems << Problem::warning({},
                                     Text::tr("A comma always starts a new pattern, even inside brackets."));
    }
    return problems;
}

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString Field::labelText() const {
    return label == nullptr ? key : Text::tr(label);
}

QString Field::helpText() const {
    return Text::tr(help);
}

QString Field::placeholderText() const {
    return fallback.isEmpty() ? Text::tr(hint) : fallback;
}

Problems checkValue(const Field& field, const Json& value) {
    using Type = Field::Type;
    if (value.isAbsent()) {
        return {};
    }
    switch (field.type) {
    case Type::Text:
    case Type::Folder:
        return value.isNull() ? Problems() : checkText(value);
    case Type::Number:
        return require(value.isNumber(), Text::tr("a number"), value);
    case Type::Object:
        return require(value.isObject() || value.isNull(), Text::tr("an object in { }"), value);
    case Type::List:
        return require(value.isArray() || value.isNull(), Text::tr("a list in [ ]"), value);
    case Type::Words:
        return checkWords(value);
    case Type::Variables:
        return checkVariables(value);
    case Type::Choice:
        return require(field.choices.contains(value.text()),
                       Text::tr("one of %1").arg(field.choices.join(u", "_s)), value);
    case Type::Boolean:
        return require(value.isBoolean(), Text::tr("true or false without quotes"), value);
    case Type::Flag:
        return require(toFlag(value) || value.isNull(), Text::tr("true or false"), value);
    case Type::Integer:
        return require(toInteger(value) || value.isNull(), Text::tr("a whole number"), value);
    case Type::IntegerList:
    case Type::ChoiceList:
    case Type::Patterns:
        return checkCommaList(field, value);
    }
    return {};
}

Problems checkObject(const Fields& fields, const Json& object) {
    QStringList known;
    std::ranges::transform(fields, std::back_inserter(known), &Field::key);
    Problems problems;
    for (qsizetype i = 0; i < object.keys().size(); ++i) {
        const QString& key = object.keys()[i];
        if (const qsizetype index = known.indexOf(key); index >= 0) {
            problems += under({key}, checkValue(fields[index], object.items()[i]));
        } else {
            const Problem unknown = Problem::warning(
                {key}, Text::tr("The key %1 has no effect here.").arg(shown(key)) + suggestion(key, known));
            const QString meant = closestTo(key, known);
            problems << (meant.isEmpty() || !object[meant].isAbsent() ? unknown.fixedByRemoval()
                                                                      : unknown.fixedByRenaming(meant));
        }
    }
    return problems;
}

std::optional<qint64> toInteger(const Json& value) {
    static const QRegularExpression digits(uR"(\A\s*[+-]?[0-9]+(_[0-9]+)*\s*\z)"_s);
    if (value.isBoolean()) {
        return value == Json::boolean(true) ? 1 : 0;
    }
    if (!value.isNumber() && !digits.match(value.text()).hasMatch()) {
        return std::nullopt;
    }
    // Python's integers have no bounds. These are past any step, and leave room for arithmetic.
    constexpr qint64 kLimit = qint64{1} << 61;
    const QString text = QString(value.text()).remove(u'_');
    bool isExact = false;
    const qint64 exact = text.toLongLong(&isExact);
    return isExact ? std::clamp(exact, -kLimit, kLimit)
                   : static_cast<qint64>(std::clamp<double>(text.toDouble(), -kLimit, kLimit));
}

std::optional<bool> toFlag(const Json& value) {
    const QString& text = value.text();
    if (text == "true"_L1 || text == "True"_L1 || (value.isNumber() && text.toDouble() == 1)) {
        return true;
    }
    if (text == "false"_L1 || text == "False"_L1 || (value.isNumber() && text.toDouble() == 0)) {
        return false;
    }
    return std::nullopt;
}

QStringList commaItems(const Json& value) {
    QStringList items = value.isString() ? value.text().split(u',') : QStringList();
    for (QString& item : items) {
        item = item.trimmed();
    }
    return items;
}

QString closestTo(const QString& word, const QStringList& candidates) {
    QString closest;
    qsizetype least = std::min<qsizetype>(word.size() / 3, 3) + 1;
    for (const QString& candidate : candidates) {
        const bool lacksSuffix = candidate.startsWith(word + u'_');
        if (!lacksSuffix && std::abs(candidate.size() - word.size()) >= least) {
            continue;
        }
        const qsizetype distance = lacksSuffix ? 0 : editDistance(word.toLower(), candidate.toLower());
        if (distance < least) {
            least = distance;
            closest = candidate;
        }
    }
    return closest;
}

QString suggestion(const QString& word, const QStringList& candidates) {
    const QString closest = closestTo(word, candidates);
    return closest.isEmpty() ? closest : u' ' + Text::tr("Did you mean %1?").arg(shown(closest));
}

} // namespace stepwatch
