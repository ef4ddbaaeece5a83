#pragma once

#include <QtGlobal>

#include <protozero/varint.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace stepwatch {

/// A struct in Thrift's compact protocol, in which Parquet describes itself. Add its fields in rising order.
class ThriftStruct {
public:
    ThriftStruct& int32(int field, qint64 value) { return begin(field, kInt32).append(value); }
    ThriftStruct& int64(int field, qint64 value) { return begin(field, kInt64).append(value); }
    ThriftStruct& text(int field, std::string_view value) { return begin(field, kText).append(value); }
    ThriftStruct& child(int field, const ThriftStruct& value) { return begin(field, kStruct).append(value); }

    ThriftStruct& list(int field, const std::vector<qint64>& values) { return listOf(field, kInt32, values); }
    ThriftStruct& list(int field, const std::vector<std::string>& values) {
        return listOf(field, kText, values);
    }
    ThriftStruct& list(int field, const std::vector<ThriftStruct>& values) {
        return listOf(field, kStruct, values);
    }

    std::string bytes() const { return m_bytes + '\0'; }

private:
    static constexpr int kInt32 = 5;
    static constexpr int kInt64 = 6;
    static constexpr int kText = 8;
    static constexpr int kList = 9;
    static constexpr int kStruct = 12;
    static constexpr std::size_t kLongList = 15;

    void appendHalves(std::size_t high, int low) { m_bytes += static_cast<char>((high << 4) | low); }

    ThriftStruct& begin(int field, int type) {
        appendHalves(field - std::exchange(m_lastField, field), type);
        return *this;
    }

    ThriftStruct& append(qint64 value) {
        protozero::write_varint(std::back_inserter(m_bytes), protozero::encode_zigzag64(value));
        return *this;
    }

    ThriftStruct& append(std::string_view value) {
        protozero::write_varint(std::back_inserter(m_bytes), value.size());
        m_bytes += value;
        return *this;
    }

    ThriftStruct& append(const ThriftStruct& value) {
        m_bytes += value.bytes();
        return *this;
    }

    template <class Value>
    ThriftStruct& listOf(int field, int type, const std::vector<Value>& values) {
        begin(field, kList).appendHalves(std::min(values.size(), kLongList), type);
        if (values.size() >= kLongList) {
            protozero::write_varint(std::back_inserter(m_bytes), values.size());
        }
        for (const Value& value : values) {
            append(value);
        }
        return *this;
    }

    std::string m_bytes;
    int m_lastField = 0;
};

} // namespace stepwatch
