#include "models/formats/tensors/element_type.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <complex>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;
using Family = ElementType::Family;

template <class T>
T readNumber(const char* bytes) {
    return qFromLittleEndian<T>(bytes);
}

bool readBool(const char* bytes) {
    return *bytes != 0;
}

float readFloat16(const char* bytes) {
    return std::bit_cast<qfloat16>(readNumber<quint16>(bytes));
}

float readBfloat16(const char* bytes) {
    return std::bit_cast<float>(quint32{readNumber<quint16>(bytes)} << 16U);
}

template <class T>
std::complex<T> readComplex(const char* bytes) {
    return {readNumber<T>(bytes), readNumber<T>(bytes + sizeof(T))};
}

template <class T>
double toDouble(T number) {
    return static_cast<double>(number);
}

template <class T>
double toDouble(std::complex<T> number) {
    return std::hypot(double{number.real()}, double{number.imag()});
}

template <class T>
QString spelling(T number) {
    if (!std::isfinite(number)) {
        return std::isnan(number) ? u"NaN"_s : number > 0 ? u"+Inf"_s : u"-Inf"_s;
    }
    std::array<char, 32> text{};
    return QString::fromLatin1(text.data(),
                               std::to_chars(text.begin(), text.end(), number).ptr - text.data());
}

QString spelling(bool value) {
    return value ? u"true"_s : u"false"_s;
}

template <class T>
QString spelling(std::complex<T> number) {
    const QString imaginary = spelling(number.imag());
    const bool hasSign = imaginary.startsWith(u'-') || imaginary.startsWith(u'+');
    return spelling(number.real()) + (hasSign ? imaginary : u'+' + imaginary) + u'j';
}

template <auto Read, qint64 Bytes>
constexpr ElementType numeric(quint32 number, const char* name, Family family, const char* numpyCode) {
    const auto convert = [](const char* elements, std::span<double> out) {
        for (std::size_t index = 0; index < out.size(); ++index) {
            out[index] = toDouble(Read(elements + index * Bytes));
        }
    };
    return {number,
            name,
            family,
            Bytes,
            numpyCode,
            convert,
            [](const char* element) { return spelling(Read(element)); }};
}

constexpr std::array kTypes{
    numeric<readNumber<float>, 4>(1, "float32", Family::Real, "<f4"),
    numeric<readNumber<double>, 8>(ElementType::kFloat64, "float64", Family::Real, "<f8"),
    numeric<readNumber<qint32>, 4>(3, "int32", Family::Integer, "<i4"),
    numeric<readNumber<quint8>, 1>(4, "uint8", Family::Integer, "|u1"),
    numeric<readNumber<qint16>, 2>(5, "int16", Family::Integer, "<i2"),
    numeric<readNumber<qint8>, 1>(6, "int8", Family::Integer, "|i1"),
    ElementType{ElementType::kString, "string", Family::Text},
    numeric<readComplex<float>, 8>(8, "complex64", Family::Complex, "<c8"),
    numeric<readNumber<qint64>, 8>(9, "int64", Family::Integer, "<i8"),
    numeric<readBool, 1>(10, "bool", Family::Integer, "|b1"),
    numeric<readBfloat16, 2>(ElementType::kBfloat16, "bfloat16", Family::Real, nullptr),
    numeric<readNumber<quint16>, 2>(17, "uint16", Family::Integer, "<u2"),
    numeric<readComplex<double>, 16>(18, "complex128", Family::Complex, "<c16"),
    numeric<readFloat16, 2>(19, "float16", Family::Real, "<f2"),
    numeric<readNumber<quint32>, 4>(22, "uint32", Family::Integer, "<u4"),
    numeric<readNumber<quint64>, 8>(23, "uint64", Family::Integer, "<u8"),
};

} // namespace

const ElementType* ElementType::numbered(quint32 number) {
    const auto* type = std::ranges::find(kTypes, number, &ElementType::number);
    return type == kTypes.end() ? nullptr : type;
}

} // namespace stepwatch
