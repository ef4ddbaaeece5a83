#include "models/formats/tensor.h"

#include "models/formats/wire.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {

struct ElementType {
    enum class Family { Real, Integer, Complex, Text };

    quint32 number;
    const char* name;
    Family family;
    qint64 bytes;
    double (*read)(const char*);
};

namespace {

using Family = ElementType::Family;

constexpr quint32 kString = 7;
constexpr quint32 kBfloat16 = 14;

template <class T>
double readNumber(const char* bytes) {
    return static_cast<double>(qFromLittleEndian<T>(bytes));
}

template <class T>
double readMagnitude(const char* bytes) {
    return std::hypot(readNumber<T>(bytes), readNumber<T>(bytes + sizeof(T)));
}

double fromFloat16(quint16 bits) {
    return static_cast<float>(std::bit_cast<qfloat16>(bits));
}

double fromBfloat16(quint16 bits) {
    return std::bit_cast<float>(quint32{bits} << 16U);
}

template <double (*Convert)(quint16)>
double readHalf(const char* bytes) {
    return Convert(qFromLittleEndian<quint16>(bytes));
}

constexpr std::array<ElementType, 16> kTypes{{
    {1, "float32", Family::Real, 4, readNumber<float>},
    {2, "float64", Family::Real, 8, readNumber<double>},
    {3, "int32", Family::Integer, 4, readNumber<qint32>},
    {4, "uint8", Family::Integer, 1, readNumber<quint8>},
    {5, "int16", Family::Integer, 2, readNumber<qint16>},
    {6, "int8", Family::Integer, 1, readNumber<qint8>},
    {kString, "string", Family::Text, 0, nullptr},
    {8, "complex64", Family::Complex, 8, readMagnitude<float>},
    {9, "int64", Family::Integer, 8, readNumber<qint64>},
    {10, "bool", Family::Integer, 1, readNumber<quint8>},
    {kBfloat16, "bfloat16", Family::Real, 2, readHalf<fromBfloat16>},
    {17, "uint16", Family::Integer, 2, readNumber<quint16>},
    {18, "complex128", Family::Complex, 16, readMagnitude<double>},
    {19, "float16", Family::Real, 2, readHalf<fromFloat16>},
    {22, "uint32", Family::Integer, 4, readNumber<quint32>},
    {23, "uint64", Family::Integer, 8, readNumber<quint64>},
}};

Tensor::Shape parseShape(wire::Reader shape) {
    Tensor::Shape sizes;
    while (shape.next(2, protozero::pbf_wire_type::length_delimited)) {
        wire::Reader dimension = shape.get_message();
        sizes.append(dimension.next(1, protozero::pbf_wire_type::varint) ? dimension.get_int64() : 0);
    }
    return sizes;
}

/// Protobuf lets a repeated number arrive packed or one field at a time.
bool appendListed(wire::Reader& reader, QVarLengthArray<double, 2>& listed) {
    const auto appendAll = [&](const auto& numbers) {
        for (const auto number : numbers) {
            listed.append(static_cast<double>(number));
        }
    };
    switch (reader.tag_and_type()) {
    case wire::bytes(5):
        appendAll(reader.get_packed_float());
        return true;
    case wire::fixed32(5):
        listed.append(reader.get_float());
        return true;
    case wire::bytes(6):
        appendAll(reader.get_packed_double());
        return true;
    case wire::fixed64(6):
        listed.append(reader.get_double());
        return true;
    case wire::bytes(7):
    case wire::bytes(10):
    case wire::bytes(11):
    case wire::bytes(13):
        appendAll(reader.get_packed_int64());
        return true;
    case wire::varint(7):
    case wire::varint(10):
    case wire::varint(11):
    case wire::varint(13):
        listed.append(static_cast<double>(reader.get_int64()));
        return true;
    case wire::bytes(16):
    case wire::bytes(17):
        appendAll(reader.get_packed_uint64());
        return true;
    case wire::varint(16):
    case wire::varint(17):
        listed.append(static_cast<double>(reader.get_uint64()));
        return true;
    default:
        return false;
    }
}

/// The typed field of 16-bit floats holds their bits. PyTorch puts a float32's bits there instead.
double fromHalfField(double field, quint32 typeNumber) {
    if (!(std::abs(field) <= std::numeric_limits<quint32>::max())) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const auto bits = static_cast<quint32>(static_cast<qint64>(field));
    if (bits > std::numeric_limits<quint16>::max()) {
        return std::bit_cast<float>(bits);
    }
    return (typeNumber == kBfloat16 ? fromBfloat16 : fromFloat16)(static_cast<quint16>(bits));
}

} // namespace

Tensor::Tensor(std::string_view message) {
    for (wire::Reader reader = wire::reader(message); reader.next();) {
        if (reader.tag_and_type() == wire::varint(1)) {
            m_typeNumber = reader.get_uint32();
        } else if (reader.tag_and_type() == wire::bytes(2)) {
            m_shape = parseShape(reader.get_message());
        } else if (reader.tag_and_type() == wire::bytes(4)) {
            m_content = wire::view(reader);
        } else if (!appendListed(reader, m_listed)) {
            reader.skip();
        }
    }
    // smdebug leaves the type of strings unset.
    const auto* type =
        std::ranges::find(kTypes, m_typeNumber == 0 ? kString : m_typeNumber, &ElementType::number);
    m_type = type == kTypes.end() ? nullptr : type;
    if (m_type != nullptr && m_type->family == Family::Real && m_type->bytes == 2) {
        for (double& element : m_listed) {
            element = fromHalfField(element, m_typeNumber);
        }
    }
}

QString Tensor::typeName() const {
    return m_type != nullptr ? QString::fromLatin1(m_type->name) : u"dtype %1"_s.arg(m_typeNumber);
}

bool Tensor::isNumeric() const {
    return m_type != nullptr && m_type->family != Family::Text;
}

bool Tensor::isInteger() const {
    return m_type != nullptr && m_type->family == Family::Integer;
}

bool Tensor::isScalar() const {
    return isNumeric() && m_type->family != Family::Complex &&
           std::ranges::all_of(m_shape, [](qint64 size) { return size == 1; });
}

Result<qint64> Tensor::checkedSize() const {
    qint64 size = 1;
    for (const qint64 dimension : m_shape) {
        if (dimension < 0 || qMulOverflow(size, dimension, &size)) {
            return failure(tr("its shape is impossible"));
        }
    }
    if (!isNumeric()) {
        return size;
    }
    const auto contentBytes = static_cast<qint64>(m_content.size());
    const qint64 held = m_content.empty() ? m_listed.size() : contentBytes / m_type->bytes;
    if (held != size || contentBytes % m_type->bytes != 0) {
        return failure(tr("its shape calls for %1 values, but it holds %2").arg(size).arg(held));
    }
    return size;
}

void Tensor::copyElements(qint64 first, std::span<double> out) const {
    for (double& element : out) {
        element =
            m_content.empty() ? m_listed[first] : m_type->read(m_content.data() + first * m_type->bytes);
        ++first;
    }
}

} // namespace stepwatch
