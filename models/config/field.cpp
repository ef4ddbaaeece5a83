#include "models/config/field.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct FieldText {
    Q_DECLARE_TR_FUNCTIONS(Field)
};

} // namespace

QString Field::labelText() const {
    return label == nullptr ? key : FieldText::tr(label);
}

QString Field::helpText() const {
    return FieldText::tr(help);
}

QString Field::placeholderText() const {
    return fallback.isEmpty() ? FieldText::tr(hint) : fallback;
}

QString Field::cautionText() const {
    return FieldText::tr(caution);
}

QString FieldGroup::titleText() const {
    return FieldText::tr(title);
}

Fields fieldsOf(const std::vector<FieldGroup>& groups) {
    Fields fields;
    for (const FieldGroup& group : groups) {
        fields.insert(fields.end(), group.fields.begin(), group.fields.end());
    }
    return fields;
}

QStringList keysOf(const Fields& fields) {
    QStringList keys;
    std::ranges::transform(fields, std::back_inserter(keys), &Field::key);
    return keys;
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

} // namespace stepwatch
