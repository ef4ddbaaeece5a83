#include "models/config/field_check.h"

#include "models/base/tr.h"
#include "models/config/python_regex.h"
#include "models/sources/home_path.h"
#include "models/text/json_text.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Problems require(bool isMet, const QString& expectation, const Json& value) {
    if (isMet) {
        return {};
    }
    return {Problem::error({}, Tr::tr("Expected %1, not %2.").arg(expectation, excerpt(value)))};
}

Problems checkText(const Json& value) {
    if (value.text().contains(QChar(0))) {
        return {Problem::error({}, Tr::tr("A program cannot be given a NUL character."))};
    }
    return require(value.isString(), Tr::tr("text in double quotes"), value);
}

Problems checkWords(const Json& value) {
    Problems problems =
        require(value.isArray(), Tr::tr(R"(a list of words such as ["python3", "train.py"])"), value);
    for (std::size_t i = 0; value.isArray() && i < value.items().size(); ++i) {
        problems += under({QString::number(i)}, checkText(value.items()[i]));
    }
    return problems;
}

Problems checkVariables(const Json& value) {
    static const QRegularExpression validName(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    Problems problems =
        require(value.isObject() || value.isNull(), Tr::tr(R"(an object such as {"SEED": "1"})"), value);
    for (qsizetype i = 0; i < value.keys().size(); ++i) {
        const QString& name = value.keys()[i];
        if (!validName.match(name).hasMatch()) {
            problems << Problem::error(
                {name}, Tr::tr("%1 cannot name a variable: use letters, digits and _, and no digit first.")
                            .arg(excerpt(name)));
        }
        problems += under({name}, value.items()[i].isNull() ? checkText(value.items()[i])
                                                            : checkValue({}, value.items()[i]));
    }
    return problems;
}

Problems checkItem(const Field& field, const QString& item) {
    if (field.type == Field::Type::IntegerList) {
        return item.isEmpty()
                   ? Problems{Problem::error({}, Tr::tr("An item is empty. Remove the spare comma."))}
                   : require(toInteger(item).has_value(), Tr::tr("a whole number"), item);
    }
    if (field.type == Field::Type::ChoiceList) {
        if (item.isEmpty() || field.choices.contains(item)) {
            return {};
        }
        const QString hint = suggestion(item, field.choices);
        return {Problem::error(
            {}, hint.isEmpty()
                    ? Tr::tr("%1 is not one of %2.").arg(excerpt(item), field.choices.join(u", "_s))
                    : Tr::tr("%1 is not known.").arg(excerpt(item)) + hint)};
    }
    if (item.isEmpty()) {
        return {Problem::warning({}, Tr::tr("An empty pattern matches every name."))};
    }
    const QString cause = pythonRegexError(item);
    if (cause.isEmpty()) {
        return {};
    }
    return {Problem::error({}, Tr::tr("“%1” is not a valid pattern: %2.").arg(item, cause))};
}

Problems checkCommaList(const Field& field, const Json& value) {
    if (!value.isString()) {
        return require(false, Tr::tr("one string with commas between its items"), value);
    }
    Problems problems;
    for (const QString& item : commaItems(value)) {
        problems += checkItem(field, item);
    }
    static const QRegularExpression commaInBrackets(
        uR"(\{\d*,\d*\}|\([^()]*,[^()]*\)|\[[^\[\]]*,[^\[\]]*\])"_s);
    if (field.type == Field::Type::Patterns && value.text().contains(commaInBrackets)) {
        problems << Problem::warning({},
                                     Tr::tr("A comma always starts a new pattern, even inside brackets."));
    }
    return problems;
}

Problems checkType(const Field& field, const Json& value) {
    using Type = Field::Type;
    if (value.isAbsent()) {
        return {};
    }
    switch (field.type) {
    case Type::Text:
    case Type::Folder:
        return value.isNull() ? Problems() : checkText(value);
    case Type::Number:
        return require(value.isNumber(), Tr::tr("a number"), value);
    case Type::Object:
        return require(value.isObject() || value.isNull(), Tr::tr("an object in { }"), value);
    case Type::List:
        return require(value.isArray() || value.isNull(), Tr::tr("a list in [ ]"), value);
    case Type::Words:
        return checkWords(value);
    case Type::Variables:
        return checkVariables(value);
    case Type::Choice:
        return require(field.choices.contains(value.text()),
                       Tr::tr("one of %1").arg(field.choices.join(u", "_s)), value);
    case Type::Boolean:
        return require(value.isBoolean(), Tr::tr("true or false without quotes"), value);
    case Type::Flag:
        return require(toFlag(value) || value.isNull(), Tr::tr("true or false"), value);
    case Type::Integer:
        return require(toInteger(value) || value.isNull(), Tr::tr("a whole number"), value);
    case Type::IntegerList:
    case Type::ChoiceList:
    case Type::Patterns:
        return checkCommaList(field, value);
    }
    return {};
}

/// What a refused value was probably meant to be. Absent if there is no telling.
Json probableMeaning(const Field& field, const Json& value) {
    using Type = Field::Type;
    const QString word = value.text().trimmed().toLower();
    switch (field.type) {
    case Type::Text:
    case Type::Folder:
        return value.isString() || word.isEmpty() ? Json() : Json(value.text());
    case Type::Choice:
        if (const QString closest = closestTo(word, field.choices); !closest.isEmpty()) {
            return closest;
        }
        return {};
    case Type::Boolean:
    case Type::Flag: {
        const bool isYes = u"true yes on 1"_s.split(u' ').contains(word);
        return isYes || u"false no off 0"_s.split(u' ').contains(word) ? Json::boolean(isYes) : Json();
    }
    case Type::Integer: {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        const Json whole = isNumber && std::abs(number) < 1e18 ? Json::integer(qRound64(number)) : Json();
        return field.isQuoted && whole.isNumber() ? Json(whole.text()) : whole;
    }
    case Type::IntegerList:
    case Type::ChoiceList:
    case Type::Patterns: {
        QStringList items = value.isArray() ? value.texts() : commaItems(value.text());
        items.removeAll(QString());
        for (QString& item : items) {
            const QString closest = field.choices.contains(item) ? item : closestTo(item, field.choices);
            item = closest.isEmpty() ? item : closest;
        }
        const Json joined = items.join(u',');
        return items.isEmpty() || hasErrors(checkCommaList(field, joined)) ? Json() : joined;
    }
    default:
        return {};
    }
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

Problems checkValue(const Field& field, const Json& value) {
    Problems problems = field.takesNumber && value.isNumber() ? Problems() : checkType(field, value);
    for (Problem& problem : problems) {
        if (!problem.isError() || !problem.path.isEmpty()) {
            continue;
        }
        if (const Json meant = probableMeaning(field, value); !meant.isAbsent()) {
            problem = problem.fixedByUsing(meant);
        } else if (value.isNull() || value == Json(QString())) {
            problem = problem.fixedByRemoval();
        }
    }
    return problems;
}

Problems checkUnexpandedHome(const Json& path) {
    if (!startsAtHome(path.text())) {
        return {};
    }
    return {
        Problem::warning({}, Tr::tr("The trainer does not expand ~, and would use a folder of that name."))
            .fixedBy(Tr::tr("Write it out"), withHomeAs(path.text(), QDir::homePath()))};
}

Problem unknownKey(const QString& key, const QStringList& known, const Json& object) {
    const Problem unknown = Problem::warning(
        {key}, Tr::tr("The key %1 has no effect here.").arg(excerpt(key)) + suggestion(key, known));
    const QString meant = closestTo(key, known);
    return meant.isEmpty() || !object[meant].isAbsent() ? unknown.fixedByRemoval()
                                                        : unknown.fixedByRenaming(meant);
}

Problems checkObject(const Fields& fields, const Json& object) {
    const QStringList known = keysOf(fields);
    Problems problems;
    for (qsizetype i = 0; i < object.keys().size(); ++i) {
        const QString& key = object.keys()[i];
        if (const qsizetype index = known.indexOf(key); index >= 0) {
            problems += under({key}, checkValue(fields[index], object.items()[i]));
        } else {
            problems << unknownKey(key, known, object);
        }
    }
    return problems;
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
    return closest.isEmpty() ? closest : u' ' + Tr::tr("Did you mean %1?").arg(excerpt(closest));
}

} // namespace stepwatch
