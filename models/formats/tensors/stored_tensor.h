#pragma once

#include "models/formats/tensors/element_type.h"
#include "models/formats/tensors/tensor_layout.h"
#include "models/sources/source.h"
#include "models/store/run_data.h"

#include <QCoreApplication>

namespace stepwatch {

class Tensor;

/// `count` elements, `stride` apart in row-major order.
struct ElementRun {
    qint64 first = 0;
    qint64 count = 0;
    qint64 stride = 1;
};

/// A saved tensor whose shape agrees with its bytes. A small one is held in memory, and a large one is read
/// in pieces as it is needed. Calls block, and the source must outlive it.
class StoredTensor {
    Q_DECLARE_TR_FUNCTIONS(StoredTensor)

public:
    /// Enough for the layout.
    static constexpr qint64 kHeadBytes = 4096;

    /// How much of the record open() reads.
    static qint64 startLength(const PayloadRef& ref);
    /// `start` saves that read, for a caller that has made it in a batch.
    static Result<StoredTensor> open(const Source& source, const PayloadRef& ref,
                                     const QByteArray& start = {});
    static StoredTensor ofNumber(double value);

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
    Result<> describe(const Tensor& tensor, qint64 bytesElsewhere);
    Result<> hold(std::string_view message);

    const Source* m_source = nullptr;
    PayloadRef m_ref;
    TensorLayout m_layout;
    const ElementType* m_storage = nullptr;
    bool m_isInteger = false;
    /// Absent when the elements are in `m_content`.
    std::optional<qint64> m_contentOffset;
    QByteArray m_content;
    QList<QByteArray> m_strings;
};

} // namespace stepwatch
