#include "models/formats/profiles/marshal.h"

#include <QCoreApplication>
#include <QtEndian>

#include <cmath>

namespace stepwatch {

namespace {

class MarshalReader {
    Q_DECLARE_TR_FUNCTIONS(MarshalReader)

public:
    explicit MarshalReader(QByteArrayView bytes) : m_bytes(bytes) {}

    QString error;

    /// Null at the end of a dict, and after an error.
    Marshalled::Pointer read(int depth) {
        constexpr int kDeepest = 16;
        constexpr quint8 kIsReferredTo = 0x80;
        const auto code = number<quint8>();
        const auto type = static_cast<char>(code & ~kIsReferredTo);
        if (type == 'r') { // only a finished value can be referred to, so there are no cycles
            const auto index = number<quint32>();
            return index < m_referable.size() && m_referable[index] ? m_referable[index] : refuse();
        }
        if (type == '0' || !error.isEmpty()) {
            return nullptr;
        }
        const std::size_t slot = m_referable.size();
        m_referable.resize(slot + ((code & kIsReferredTo) != 0 ? 1 : 0));
        auto value = std::make_shared<Marshalled>();
        if (depth > kDeepest || !fill(*value, type, depth)) {
            return refuse();
        }
        return (code & kIsReferredTo) != 0 ? m_referable[slot] = value : value;
    }

private:
    bool fill(Marshalled& value, char type, int depth) {
        switch (type) {
        case 'N':
        case 'F':
        case 'T':
            break;
        case 'i':
            value.number = number<qint32>();
            break;
        case 'g':
            value.number = number<double>();
            break;
        case 'l':
            value.number = longNumber();
            break;
        case 'z':
        case 'Z':
            value.text = QString::fromUtf8(take(number<quint8>()));
            break;
        case 'a':
        case 'A':
        case 's':
        case 't':
        case 'u':
            value.text = QString::fromUtf8(take(number<quint32>()));
            break;
        case ')':
        case '(':
        case '[':
            for (quint32 left = type == ')' ? number<quint8>() : number<quint32>(); left > 0; --left) {
                if (!value.items.emplace_back(read(depth + 1))) {
                    return false;
                }
            }
            break;
        case '{':
            while (Marshalled::Pointer item = read(depth + 1)) {
                value.items.push_back(std::move(item));
            }
            break;
        default:
            return false;
        }
        return error.isEmpty();
    }

    /// In digits of 15 bits.
    double longNumber() {
        const qint64 digits = number<qint32>();
        double value = 0;
        for (int digit = 0; digit < std::abs(digits) && error.isEmpty(); ++digit) {
            value += std::ldexp(number<quint16>(), 15 * std::min(digit, 60));
        }
        return digits < 0 ? -value : value;
    }

    QByteArrayView take(qsizetype count) {
        if (count > m_bytes.size() - m_position) {
            error = error.isEmpty() ? tr("it is cut off") : error;
            return {};
        }
        return m_bytes.sliced(std::exchange(m_position, m_position + count), count);
    }

    template <class Number>
    Number number() {
        const QByteArrayView bytes = take(sizeof(Number));
        return bytes.isEmpty() ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    // lupdate would take a qualified return type for the context of tr().
    using Pointer = Marshalled::Pointer;

    Pointer refuse() {
        error =
            error.isEmpty() ? tr("it is not what cProfile writes, at offset %1").arg(m_position - 1) : error;
        return nullptr;
    }

    QByteArrayView m_bytes;
    qsizetype m_position = 0;
    std::vector<Marshalled::Pointer> m_referable;
};

} // namespace

const Marshalled& Marshalled::operator[](std::size_t index) const {
    static const Marshalled kNothing;
    return index < items.size() ? *items[index] : kNothing;
}

Result<Marshalled::Pointer> parseMarshal(const QByteArray& bytes) {
    MarshalReader reader(bytes);
    if (Marshalled::Pointer value = reader.read(0)) {
        return value;
    }
    return failure(reader.error.isEmpty() ? MarshalReader::tr("it is empty") : reader.error);
}

} // namespace stepwatch
