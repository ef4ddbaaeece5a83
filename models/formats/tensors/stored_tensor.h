#pragma once

#include "models/formats/tensors/element_type.h"
#include "models/formats/tensors/tensor_layout.h"
#include "models/sources/source.h"

#include <QCoreApplication>

#include <functional>
#include <span>

namespace stepwatch {

/// `count` elements, `stride` apart in row-major order.
struct ElementRun {
    qint64 first = 0;
    qint64 count = 0;
    qint64 stride = 1;
};

/// A saved tensor whose shape agrees with its bytes. A small one is held in memory, and a large one is read
/// in pieces as it is needed. Calls block. The PayloadReader of a format makes it.
class StoredTensor {
    Q_DECLARE_TR_FUNCTIONS(StoredTensor)

public:
    /// Reads parts of the elements, whole or not at all. Offsets count from the first element, and the paths
    /// are empty.
    using RangeReader = std::function<Result<QList<QByteArray>>(std::vector<ByteRange> ranges)>;

    /// `elements` must hold as many as the layout says.
    static StoredTensor inMemory(TensorLayout layout, const ElementType& type, QByteArray elements);
    static StoredTensor inPieces(TensorLayout layout, const ElementType& type, RangeReader read);
    /// For elements of `type` that have been converted already.
    static StoredTensor ofNumbers(TensorLayout layout, const ElementType& type,
                                  std::span<const double> numbers);
    static StoredTensor ofNumber(double value);
    /// Also for a type that is unknown, which has no strings.
    static StoredTensor ofStrings(TensorLayout layout, QList<QByteArray> strings);

    const TensorLayout& layout() const { return m_layout; }
    bool isNumeric() const { return m_storage != nullptr; }
    bool isInteger() const { return m_isInteger; }
    /// The type of what gather() gives. Only for a numeric tensor.
    const ElementType& storage() const { return *m_storage; }
    /// The elements of a tensor of strings.
    const QList<QByteArray>& strings() const { return m_strings; }
    /// The elements of these runs, one after the other. They must lie within a numeric tensor.
    Result<QByteArray> gather(std::span<const ElementRun> runs) const;

private:
    TensorLayout m_layout;
    const ElementType* m_storage = nullptr;
    bool m_isInteger = false;
    /// Empty when the elements are in `m_content`.
    RangeReader m_read;
    QByteArray m_content;
    QList<QByteArray> m_strings;
};

} // namespace stepwatch
