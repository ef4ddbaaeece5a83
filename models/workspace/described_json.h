#pragma once

#include "models/base/result.h"
#include "models/base/tr.h"
#include "models/text/json_text.h"

#include <QLocale>

/// Reads and writes any struct that has a function `describe`, and any enum that has `wordsOf`. So one list
/// of keys, as in stored_keys.h, serves both directions.
namespace stepwatch::described {

template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Map = requires { typename T::mapped_type; };
template <class T>
concept List = std::same_as<T, QList<typename T::value_type>>;

template <class T>
Json toJson(const T& value) {
    if constexpr (std::same_as<T, QString>) {
        return value;
    } else if constexpr (std::same_as<T, bool>) {
        return Json::boolean(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return Json::number(QString::number(value, 'f', QLocale::FloatingPointShortest));
    } else if constexpr (std::is_enum_v<T>) {
        return wordsOf(value).at(static_cast<int>(value));
    } else if constexpr (Optional<T>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (List<T>) {
        Json list(Json::Type::Array);
        for (const auto& item : value) {
            list.append(toJson(item));
        }
        return list;
    } else if constexpr (Map<T>) {
        Json map = Json::object();
        for (const auto& [name, item] : value.asKeyValueRange()) {
            map.addNew(name, toJson(item));
        }
        return map;
    } else {
        Json object = Json::object();
        const auto write = [&object]<class Member>(const char* name, const Member& member) {
            if constexpr (requires { member.isEmpty(); }) {
                if (member.isEmpty()) {
                    return;
                }
            }
            object.set(QString::fromLatin1(name), toJson(member));
        };
        T copy = value; // one description serves reading too, so it takes no constant
        describe(write, copy);
        return object;
    }
}

/// Leaves alone what the file does not name, and remembers the first mistake.
class Reader {
public:
    QString error;

    template <class T>
    void read(const Json& json, T& value, const JsonPath& path) {
        if (json.isAbsent() || json.isNull()) {
            return;
        }
        const auto expect = [&](bool isRight, const QString& wanted) {
            if (!isRight && error.isEmpty()) {
                error = Tr::tr("%1 should be %2, but is %3").arg(toPointer(path), wanted, excerpt(json));
            }
            return isRight;
        };
        if constexpr (std::same_as<T, QString>) {
            expect(json.isString(), Tr::tr("text"));
            value = json.text();
        } else if constexpr (std::same_as<T, bool>) {
            expect(json.isBoolean(), Tr::tr("true or false"));
            value = json.text() == u"true";
        } else if constexpr (std::is_arithmetic_v<T>) {
            if (const double number = json.text().toDouble();
                expect(json.isNumber() && number >= 0 && number <= 1e6,
                       Tr::tr("a number from 0 to a million"))) {
                value = static_cast<T>(number);
            }
        } else if constexpr (std::is_enum_v<T>) {
            if (const QStringList words = wordsOf(value);
                expect(words.contains(json.text()), Tr::tr("one of %1").arg(words.join(u", ")))) {
                value = static_cast<T>(words.indexOf(json.text()));
            }
        } else if constexpr (Optional<T>) {
            read(json, value.emplace(), path);
        } else if constexpr (List<T>) {
            expect(json.isArray(), Tr::tr("a list"));
            for (const Json& item : json.items()) {
                const JsonPath place = path + JsonPath{QString::number(value.size())};
                read(item, value.emplace_back(), place);
            }
        } else if constexpr (Map<T>) {
            expect(json.isObject(), Tr::tr("an object"));
            for (qsizetype index = 0; index < json.keys().size(); ++index) {
                read(json.items()[index], value[json.keys()[index]], path + JsonPath{json.keys()[index]});
            }
        } else {
            expect(json.isObject(), Tr::tr("an object"));
            const auto readMember = [&](const char* name, auto& member) {
                read(json[QString::fromLatin1(name)], member, path + JsonPath{QString::fromLatin1(name)});
            };
            describe(readMember, value);
        }
    }
};

/// Of what lies at `place` in `json`. An error names `file`, and the place of the first mistake.
template <class T>
Result<T> fromJson(const Json& json, const JsonPath& place, const QString& file) {
    T value;
    Reader reader;
    reader.read(json.at(place), value, place);
    return reader.error.isEmpty() ? Result<T>(value)
                                  : failure(QStringLiteral("%1: %2.").arg(file, reader.error));
}

} // namespace stepwatch::described
