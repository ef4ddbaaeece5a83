#pragma once

#include "models/base/result.h"

#include <QCoreApplication>
#include <QVarLengthArray>

#include <span>
#include <string_view>
#include <vector>

namespace stepwatch {

struct ElementType;

/// A TensorProto, as a view into its record. Malformed input throws protozero::exception.
class Tensor {
    Q_DECLARE_TR_FUNCTIONS(Tensor)

public:
    using Shape = QVarLengthArray<qint64, 6>;

    explicit Tensor(std::string_view message);

    /// numpy's name for it, such as `float32`.
    QString typeName() const;
    /// Null if it is unknown.
    const ElementType* type() const { return m_type; }
    /// Empty if the elements stand in a typed field.
    std::string_view content() const { return m_content; }
    const Shape& shape() const { return m_shape; }
    bool isNumeric() const;
    /// A real number in a shape of one element.
    bool isScalar() const;
    /// Of a valid scalar: its bytes in the message, if they are a float's or a double's. Else empty.
    std::string_view bytesOfReal() const;

    /// The number of elements, or how the shape and the data disagree. `bytesElsewhere` is the size of a
    /// content that was left out of the message.
    Result<qint64> checkedSize(qint64 bytesElsewhere = 0) const;
    /// Fills `out` with the elements from `first` on; complex ones give their magnitude. Only for a numeric
    /// tensor, within its checked size.
    void copyElements(qint64 first, std::span<double> out) const;

private:
    const ElementType* m_type = nullptr;
    quint32 m_typeNumber = 0;
    Shape m_shape;
    std::string_view m_content;
    /// The last of those, if it is a float or a double.
    std::string_view m_listedReals;
    /// From the typed fields, which writers use instead of the content for small tensors.
    QVarLengthArray<double, 2> m_listed;
};

} // namespace stepwatch
