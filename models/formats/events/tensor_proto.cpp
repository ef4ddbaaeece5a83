#include "models/formats/events/tensor_proto.h"

#include "models/formats/events/wire.h"
#include "models/formats/tensors/element_type.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace {

using Family = ElementType::Family;

/// Protobuf joins the parts of a message that comes twice.
void appendSizes(wire::Reader shape, Tensor::Shape& sizes) {
    while (shape.next(2, protozero::pbf_wire_type::length_delimited)) {
        wire::Reader dimension = shape.get_message();
        sizes.append(dimension.next(1, protozero::pbf_wire_type::varint) ? dimension.get_int64() : 0);
    }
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
double fromHalfField(double field, const ElementType& type) {
    if (!(std::abs(field) <= std::numeric_limits<quint32>::max())) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const auto bits = static_cast<quint32>(static_cast<qint64>(field));
    if (bits > std::numeric_limits<quint16>::max()) {
        return std::bit_cast<float>(bits);
    }
    std::array<char, sizeof(quint16)> bytes{};
    qToLittleEndian(static_cast<quint16>(bits), bytes.data());
    type.convert(bytes.data(), {&field, 1});
    return field;
}

} // namespace

Tensor::Tensor(std::string_view message) {
    for (wire::Reader reader = wire::reader(message); reader.next();) {
        if (reader.tag_and_type() == wire::varint(1)) {
            m_typeNumber = reader.get_uint32();
        } else if (reader.tag_and_type() == wire::bytes(2)) {
            appendSizes(reader.get_message(), m_shape);
        } else if (reader.tag_and_type() == wire::bytes(4)) {
            m_content = wire::view(reader);
        } else {
            const qsizetype before = m_listed.size();
            const std::size_t realBytes = reader.tag() == 5   ? sizeof(float)
                                          : reader.tag() == 6 ? sizeof(double)
                                                              : 0;
            if (!appendListed(reader, m_listed)) {
                reader.skip();
            } else if (m_listed.size() > before) {
                m_listedReals = message.substr(message.size() - reader.length() - realBytes, realBytes);
            }
        }
    }
    // smdebug leaves the type of strings unset.
    m_type = ElementType::numbered(m_typeNumber == 0 ? ElementType::kString : m_typeNumber);
    if (m_type != nullptr && m_type->family == Family::Real && m_type->bytes == 2) {
        for (double& element : m_listed) {
            element = fromHalfField(element, *m_type);
        }
    }
}

QString Tensor::typeName() const {
    return m_type != nullptr ? QString::fromLatin1(m_type->name) : u"dtype %1"_s.arg(m_typeNumber);
}

bool Tensor::isNumeric() const {
    return m_type != nullptr && m_type->family != Family::Text;
}

bool Tensor::isScalar() const {
    return isNumeric() && m_type->family != Family::Complex &&
           std::ranges::all_of(m_shape, [](qint64 size) { return size == 1; });
}

std::string_view Tensor::bytesOfReal() const {
    const bool isWide = m_type->family == Family::Real && m_type->bytes >= qint64{sizeof(float)};
    return !isWide ? std::string_view() : m_content.empty() ? m_listedReals : m_content;
}

Result<qint64> Tensor::checkedSize(qint64 bytesElsewhere) const {
    qint64 size = 1;
    for (const qint64 dimension : m_shape) {
        if (dimension < 0 || qMulOverflow(size, dimension, &size)) {
            return failure(tr("its shape is impossible"));
        }
    }
    if (!isNumeric()) {
        return size;
    }
    const auto contentBytes = std::ssize(m_content) + bytesElsewhere;
    const qint64 held = contentBytes == 0 ? m_listed.size() : contentBytes / m_type->bytes;
    if (held != size || contentBytes % m_type->bytes != 0) {
        return failure(tr("its shape calls for %1 values, but it holds %2").arg(size).arg(held));
    }
    return size;
}

void Tensor::copyElements(qint64 first, std::span<double> out) const {
    if (m_content.empty()) {
        std::copy_n(m_listed.begin() + first, out.size(), out.begin());
    } else {
        m_type->convert(m_content.data() + first * m_type->bytes, out);
    }
}

} // namespace stepwatch
