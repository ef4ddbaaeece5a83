#pragma once

#include <QString>

#include <span>

namespace stepwatch {

/// One of the dtypes that a TensorProto can have. Elements are little-endian, and need no alignment.
struct ElementType {
    enum class Family { Real, Integer, Complex, Text };

    static constexpr quint32 kFloat64 = 2;
    static constexpr quint32 kString = 7;
    static constexpr quint32 kBfloat16 = 14;

    /// TensorFlow's.
    quint32 number;
    /// numpy's.
    const char* name;
    Family family;
    qint64 bytes;
    /// As a `.npy` file names it. Null for a type that numpy lacks.
    const char* numpyCode;
    /// Complex elements give their magnitude.
    void (*convert)(const char* elements, std::span<double> out);
    /// With every digit, whatever the locale.
    QString (*spell)(const char* element);

    /// Null for an unknown number.
    static const ElementType* numbered(quint32 number);
};

} // namespace stepwatch
