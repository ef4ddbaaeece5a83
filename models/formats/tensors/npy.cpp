#include "models/formats/tensors/npy.h"

#include <QtEndian>

#include <algorithm>

namespace stepwatch {

namespace {

using Sink = std::function<void(std::string_view)>;

std::string headerOf(const std::string& code, const TensorShape& shape) {
    constexpr std::size_t kAlignment = 64;
    std::string text = "{'descr': '" + code + "', 'fortran_order': False, 'shape': (";
    for (const qint64 size : shape) {
        text += std::to_string(size) + ", ";
    }
    text += ")}";
    // Version 2, whose length field suits any number of dimensions.
    std::string start("\x93NUMPY\2\0....", 12);
    text.append(kAlignment - 1 - (start.size() + text.size()) % kAlignment, ' ') += '\n';
    qToLittleEndian(static_cast<quint32>(text.size()), &start[8]);
    return start + text;
}

template <class Number>
Result<> writeConverted(const TensorValues& values, const std::string& code, const Sink& sink) {
    sink(headerOf(code, values.tensor.layout().shape));
    return values.forEachBlock({}, [&sink](TensorValues::Block block) {
        std::string bytes(block.size() * sizeof(Number), 0);
        for (std::size_t index = 0; index < block.size(); ++index) {
            qToLittleEndian(static_cast<Number>(block[index]), &bytes[index * sizeof(Number)]);
        }
        sink(bytes);
    });
}

Result<> writeStrings(const StoredTensor& tensor, const Sink& sink) {
    if (tensor.strings().size() != tensor.layout().size) {
        return failure(StoredTensor::tr("NumPy has no type for %1.").arg(tensor.layout().type));
    }
    qsizetype longest = 1;
    for (const QByteArray& text : tensor.strings()) {
        longest = std::max(longest, text.size());
    }
    sink(headerOf("|S" + std::to_string(longest), tensor.layout().shape));
    for (const QByteArray& text : tensor.strings()) {
        sink(text.leftJustified(longest, 0).toStdString());
    }
    return {};
}

} // namespace

Result<> writeNpy(const TensorValues& values, const Sink& sink) {
    constexpr qint64 kElementsPerRead = qint64{1} << 19;
    const StoredTensor& tensor = values.tensor;
    if (!tensor.isNumeric()) {
        return writeStrings(tensor, sink);
    }
    if (values.other || tensor.storage().numpyCode == nullptr) {
        return values.other ? writeConverted<double>(values, "<f8", sink)
                            : writeConverted<float>(values, "<f4", sink);
    }
    sink(headerOf(tensor.storage().numpyCode, tensor.layout().shape));
    for (qint64 first = 0; first < values.size(); first += kElementsPerRead) {
        const ElementRun run{first, std::min(kElementsPerRead, values.size() - first)};
        const Result<QByteArray> bytes = tensor.gather({&run, 1});
        if (!bytes) {
            return failure(bytes.error());
        }
        sink({bytes->begin(), bytes->end()});
    }
    return {};
}

} // namespace stepwatch
