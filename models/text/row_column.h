#pragma once

#include <string>

namespace stepwatch {

/// Of exported rows. Only Parquet stores the type, which must not depend on the rows that happen to be there.
struct RowColumn {
    enum class Type { Text, Integer, OptionalInteger, Number, Flag };

    std::string name;
    Type type = Type::Text;

    static RowColumn integer(const char* name) { return {name, Type::Integer}; }
    static RowColumn optionalInteger(const char* name) { return {name, Type::OptionalInteger}; }
    static RowColumn number(const char* name) { return {name, Type::Number}; }
    static RowColumn flag(const char* name) { return {name, Type::Flag}; }
};

} // namespace stepwatch
