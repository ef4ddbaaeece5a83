#pragma once

#include <QStringList>

#include <vector>

namespace stepwatch {

/// The keys that lead to a value. An item of a list is named by its index.
using JsonPath = QStringList;

/// A JSON value that keeps the order of keys and the spelling of numbers, for configs and for our own files.
/// Reading never fails: what is not there is Absent, which differs from null.
///
/// The only other type is Qt's QJsonValue, which loses both but parses faster. It is for what programs wrote
/// and we only read, and for what the commands print. nlohmann's library parses and escapes, and holds no
/// values.
class Json {
public:
    enum class Type { Absent, Null, Boolean, Number, String, Array, Object };

    Json() = default;
    explicit Json(Type type) : m_type(type) {}
    Json(QString text) : m_type(Type::String), m_text(std::move(text)) {}

    static Json boolean(bool value);
    static Json integer(qint64 value);
    static Json number(QString spelling);
    static Json strings(const QStringList& items);
    static Json object(std::initializer_list<std::pair<QString, Json>> members = {});

    Type type() const { return m_type; }
    bool isAbsent() const { return m_type == Type::Absent; }
    bool isNull() const { return m_type == Type::Null; }
    bool isBoolean() const { return m_type == Type::Boolean; }
    bool isNumber() const { return m_type == Type::Number; }
    bool isString() const { return m_type == Type::String; }
    bool isArray() const { return m_type == Type::Array; }
    bool isObject() const { return m_type == Type::Object; }

    /// A string's content, or the spelling of a number or a Boolean. Otherwise empty.
    const QString& text() const { return m_text; }
    /// The text of each item.
    QStringList texts() const;
    const QStringList& keys() const { return m_keys; }
    /// The items of an array, or an object's values in the order of keys().
    const std::vector<Json>& items() const { return m_items; }

    const Json& operator[](const QString& key) const;
    const Json& at(const JsonPath& path) const;

    /// Keeps the place of a key that exists. Setting Absent removes it. Anything but an object becomes one,
    /// unless `key` is an index of this array.
    void set(const QString& key, Json value);
    /// Creates the objects on the way.
    void setAt(const JsonPath& path, Json value);
    /// As setAt(), and an object on the way that a removal leaves empty goes too.
    void setAndPrune(const JsonPath& path, Json value);
    /// For an object that lacks `key`. Unlike set() it does not search, so it suits large objects.
    void addNew(const QString& key, Json value);
    /// Anything but an array becomes one.
    void append(Json value);

    bool operator==(const Json&) const = default;

private:
    friend class JsonBuilder;

    qsizetype indexOf(const QString& key) const;

    Type m_type = Type::Absent;
    QString m_text;
    QStringList m_keys;
    std::vector<Json> m_items;
};

/// `value`, with the keys that `model` has too in the order that they have there, at every level.
Json orderedLike(const Json& value, const Json& model);
/// How `object` spells `key`; of several spellings the last, which is the one that counts. Else `key`.
QString keyInAnyCase(const Json& object, const QString& key);
/// The path as a JSON Pointer: `/hook/HookParameters`.
QString toPointer(const JsonPath& path);

} // namespace stepwatch
