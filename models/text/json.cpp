#include "models/text/json.h"

#include <QHash>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {

Json Json::boolean(bool value) {
    Json json(Type::Boolean);
    json.m_text = value ? u"true"_s : u"false"_s;
    return json;
}

Json Json::integer(qint64 value) {
    return number(QString::number(value));
}

Json Json::number(QString spelling) {
    Json json(Type::Number);
    json.m_text = std::move(spelling);
    return json;
}

Json Json::strings(const QStringList& items) {
    Json json(Type::Array);
    json.m_items.assign(items.begin(), items.end());
    return json;
}

Json Json::object(std::initializer_list<std::pair<QString, Json>> members) {
    Json json(Type::Object);
    for (const auto& [key, value] : members) {
        json.set(key, value);
    }
    return json;
}

QStringList Json::texts() const {
    QStringList texts;
    std::ranges::transform(m_items, std::back_inserter(texts), &Json::text);
    return texts;
}

qsizetype Json::indexOf(const QString& key) const {
    if (!isArray()) {
        return m_keys.indexOf(key);
    }
    bool isIndex = false;
    const qsizetype index = key.toLongLong(&isIndex);
    return isIndex && index < std::ssize(m_items) ? index : -1;
}

const Json& Json::operator[](const QString& key) const {
    static const Json absent;
    const qsizetype index = indexOf(key);
    return index < 0 ? absent : m_items[index];
}

const Json& Json::at(const JsonPath& path) const {
    const Json* value = this;
    for (const QString& key : path) {
        value = &(*value)[key];
    }
    return *value;
}

void Json::set(const QString& key, Json value) {
    const qsizetype index = indexOf(key);
    if (index >= 0 && value.isAbsent()) {
        m_items.erase(m_items.begin() + index);
        if (isObject()) {
            m_keys.removeAt(index);
        }
    } else if (index >= 0) {
        m_items[index] = std::move(value);
    } else if (!value.isAbsent()) {
        if (!isObject()) {
            *this = Json(Type::Object);
        }
        m_keys << key;
        m_items.push_back(std::move(value));
    }
}

void Json::setAt(const JsonPath& path, Json value) {
    if (path.isEmpty()) {
        *this = std::move(value);
        return;
    }
    Json child = (*this)[path.first()];
    child.setAt(path.sliced(1), std::move(value));
    set(path.first(), std::move(child));
}

void Json::setAndPrune(const JsonPath& path, Json value) {
    const bool isRemoval = value.isAbsent() && !at(path).isAbsent();
    setAt(path, std::move(value));
    if (isRemoval && path.size() > 1 && at(path.first(path.size() - 1)) == object()) {
        setAndPrune(path.first(path.size() - 1), {});
    }
}

void Json::addNew(const QString& key, Json value) {
    m_type = Type::Object;
    m_keys << key;
    m_items.push_back(std::move(value));
}

void Json::append(Json value) {
    if (!isArray()) {
        *this = Json(Type::Array);
    }
    m_items.push_back(std::move(value));
}

Json orderedLike(const Json& value, const Json& model) {
    if (value.type() != model.type() || value.items().empty() || value == model) {
        return value;
    }
    Json ordered;
    if (value.isArray()) {
        for (std::size_t i = 0; i < value.items().size(); ++i) {
            ordered.append(value.items().size() == model.items().size()
                               ? orderedLike(value.items()[i], model.items()[i])
                               : value.items()[i]);
        }
        return ordered;
    }
    QHash<QString, qsizetype> ranks;
    for (const QString& key : model.keys()) {
        ranks.insert(key, ranks.size());
    }
    std::vector<std::pair<qsizetype, qsizetype>> shared; // the place in the model, and that in the value
    for (qsizetype i = 0; i < value.keys().size(); ++i) {
        if (ranks.contains(value.keys()[i])) {
            shared.emplace_back(ranks[value.keys()[i]], i);
        }
    }
    std::ranges::sort(shared);
    auto next = shared.begin();
    for (qsizetype i = 0; i < value.keys().size(); ++i) {
        if (ranks.contains(value.keys()[i])) {
            const auto [rank, place] = *next++;
            ordered.addNew(value.keys()[place], orderedLike(value.items()[place], model.items()[rank]));
        } else {
            ordered.addNew(value.keys()[i], value.items()[i]);
        }
    }
    return ordered;
}

QString keyInAnyCase(const Json& object, const QString& key) {
    const QStringList& keys = object.keys();
    const auto found = std::find_if(keys.rbegin(), keys.rend(), [&key](const QString& given) {
        return given.compare(key, Qt::CaseInsensitive) == 0;
    });
    return found == keys.rend() ? key : *found;
}

QString toPointer(const JsonPath& path) {
    QString pointer;
    for (QString key : path) {
        pointer += u'/' + key.replace(u'~', u"~0"_s).replace(u'/', u"~1"_s);
    }
    return pointer;
}

} // namespace stepwatch
