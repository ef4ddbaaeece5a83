#include "models/tensors/slice.h"

#include <QtEndian>

#include <array>

namespace stepwatch {

namespace {

constexpr qint64 kElementsPerRead = qint64{1} << 18;

/// How a window of a slice lies among the tensor's elements.
struct Placement {
    CellWindow window;
    qint64 first = 0;
    qint64 rowStride = 1;
    qint64 columnStride = 1;

    Placement(const TensorShape& shape, const Slice& wanted, const CellWindow& wantedWindow) {
        const Slice slice = wanted.fittedTo(shape);
        window = slice.fitted(wantedWindow, shape);
        qint64 stride = 1;
        for (int axis = static_cast<int>(shape.size()) - 1; axis >= 0; stride *= shape[axis--]) {
            rowStride = axis == slice.rowAxis ? stride : rowStride;
            columnStride = axis == slice.columnAxis ? stride : columnStride;
            first += stride * (axis == slice.rowAxis      ? window.rows.first
                               : axis == slice.columnAxis ? window.columns.first
                                                          : slice.indices[axis]);
        }
    }
};

QStringList spelt(const QByteArray& elements, const ElementType& type) {
    QStringList texts;
    for (qsizetype offset = 0; offset < elements.size(); offset += type.bytes) {
        texts << type.spell(elements.constData() + offset);
    }
    return texts;
}

QStringList spelt(const std::vector<double>& numbers) {
    QByteArray bytes(std::ssize(numbers) * qsizetype{sizeof(double)}, Qt::Uninitialized);
    qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), bytes.data());
    return spelt(bytes, *ElementType::numbered(ElementType::kFloat64));
}

} // namespace

Slice Slice::fittedTo(const TensorShape& shape) const {
    const int rank = static_cast<int>(shape.size());
    Slice slice = std::ssize(indices) == rank ? *this
                                              : Slice{rank == 1 ? 0 : std::max(rank - 2, -1),
                                                      rank == 1 ? -1 : rank - 1, std::vector<qint64>(rank)};
    for (int axis = 0; axis < rank; ++axis) {
        slice.indices[axis] = std::max<qint64>(std::min(slice.indices[axis], shape[axis] - 1), 0);
    }
    return slice;
}

QString Slice::nameOf(qint64 row, qint64 column) const {
    TensorShape place = indices;
    for (int axis = 0; axis < std::ssize(place); ++axis) {
        place[axis] = axis == rowAxis ? row : axis == columnAxis ? column : place[axis];
    }
    return formatShape(place);
}

Result<CellGrid> readSlice(const TensorValues& values, const Slice& slice, const CellWindow& window,
                           QSize most, const std::stop_token& stop) {
    if (!values.tensor.isNumeric() || values.size() == 0) {
        return CellGrid();
    }
    const Placement place(values.tensor.layout().shape, slice, window);
    const auto& [rows, columns] = place.window;
    CellGrid grid(place.window, most);
    // Lines run the way the elements lie, whichever axis was chosen for the rows.
    const bool goesDown = place.rowStride < place.columnStride;
    const auto [lines, lineStride, length, stride] =
        goesDown ? std::array{columns.count, place.columnStride, rows.count, place.rowStride}
                 : std::array{rows.count, place.rowStride, columns.count, place.columnStride};
    const qint64 linesAtOnce = std::max<qint64>(kElementsPerRead / length, 1);
    for (qint64 firstLine = 0; firstLine < lines; firstLine += linesAtOnce) {
        for (qint64 start = 0; start < length; start += kElementsPerRead) {
            const qint64 count = std::min(kElementsPerRead, length - start);
            std::vector<ElementRun> runs;
            for (qint64 line = firstLine; line < std::min(lines, firstLine + linesAtOnce); ++line) {
                runs.push_back({place.first + line * lineStride + start * stride, count, stride});
            }
            const Result<std::vector<double>> numbers = stop.stop_requested() ? stopped() : values.read(runs);
            if (!numbers) {
                return failure(numbers.error());
            }
            auto number = numbers->begin();
            for (qint64 line = firstLine; number != numbers->end(); ++line) {
                for (qint64 along = start; along < start + count; ++along) {
                    grid.add({*number++, rows.first + (goesDown ? along : line),
                              columns.first + (goesDown ? line : along)});
                }
            }
        }
    }
    return grid;
}

Result<SliceTexts> readSliceTexts(const TensorValues& values, const Slice& slice, const CellWindow& window) {
    const StoredTensor& tensor = values.tensor;
    if (values.size() == 0) {
        return SliceTexts();
    }
    const Placement place(tensor.layout().shape, slice, window);
    std::vector<ElementRun> runs;
    QStringList strings;
    for (qint64 row = 0; row < place.window.rows.count; ++row) {
        const ElementRun& run = runs.emplace_back(
            ElementRun{place.first + row * place.rowStride, place.window.columns.count, place.columnStride});
        for (qint64 column = 0; column < run.count && !tensor.isNumeric(); ++column) {
            strings << QString::fromUtf8(tensor.strings().value(run.first + column * run.stride));
        }
    }
    const Result<QStringList> texts =
        !tensor.isNumeric() ? strings
        : values.other
            ? values.read(runs).map([](const std::vector<double>& numbers) { return spelt(numbers); })
            : tensor.gather(runs).map(
                  [&tensor](const QByteArray& bytes) { return spelt(bytes, tensor.storage()); });
    return texts.map([&place](const QStringList& all) { return SliceTexts{place.window, all}; });
}

} // namespace stepwatch
