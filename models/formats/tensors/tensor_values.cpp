#include "models/formats/tensors/tensor_values.h"

#include <algorithm>
#include <array>

namespace stepwatch {

namespace {

constexpr qint64 kElementsPerRead = qint64{1} << 19;
constexpr qint64 kElementsPerBlock = 2048;

Result<std::vector<double>> numbersOf(const StoredTensor& tensor, std::span<const ElementRun> runs) {
    return tensor.gather(runs).map([&type = tensor.storage()](const QByteArray& bytes) {
        std::vector<double> numbers(bytes.size() / type.bytes);
        type.convert(bytes.constData(), numbers);
        return numbers;
    });
}

} // namespace

Result<TensorValues> TensorValues::difference(StoredTensor tensor, StoredTensor other) {
    if (!tensor.isNumeric() || !other.isNumeric()) {
        return failure(StoredTensor::tr("Only tensors of numbers can be compared."));
    }
    if (tensor.layout().shape != other.layout().shape &&
        (tensor.layout().size != 1 || other.layout().size != 1)) {
        return failure(StoredTensor::tr("The shapes differ: %1 here, and %2 there.")
                           .arg(formatShape(tensor.layout().shape), formatShape(other.layout().shape)));
    }
    return TensorValues{std::move(tensor), std::move(other)};
}

Result<std::vector<double>> TensorValues::read(std::span<const ElementRun> runs) const {
    Result<std::vector<double>> numbers = numbersOf(tensor, runs);
    if (!numbers || !other) {
        return numbers;
    }
    return numbersOf(*other, runs).map([&numbers](std::vector<double> others) {
        std::ranges::transform(*numbers, others, others.begin(), std::minus());
        return others;
    });
}

Result<> TensorValues::forEachBlock(const std::stop_token& stop,
                                    const std::function<void(Block)>& visit) const {
    std::vector<double> differences;
    return forEachPair(stop, [&](Block own, Block others) {
        differences.resize(others.size());
        std::ranges::transform(own, others, differences.begin(), std::minus());
        visit(other ? differences : own);
    });
}

Result<> TensorValues::forEachPair(const std::stop_token& stop,
                                   const std::function<void(Block, Block)>& visit) const {
    std::vector<double> own;
    std::vector<double> others;
    for (qint64 first = 0; first < size(); first += kElementsPerRead) {
        if (stop.stop_requested()) {
            return stopped();
        }
        const ElementRun run{first, std::min(kElementsPerRead, size() - first)};
        const Result<QByteArray> ownBytes = tensor.gather({&run, 1});
        const Result<QByteArray> otherBytes = other ? other->gather({&run, 1}) : QByteArray();
        if (!ownBytes || !otherBytes) {
            return failure((ownBytes ? otherBytes : ownBytes).error());
        }
        for (qint64 done = 0; done < run.count; done += kElementsPerBlock) {
            own.resize(std::min(kElementsPerBlock, run.count - done));
            tensor.storage().convert(ownBytes->constData() + done * tensor.storage().bytes, own);
            if (other) {
                others.resize(own.size());
                other->storage().convert(otherBytes->constData() + done * other->storage().bytes, others);
            }
            visit(own, others);
        }
    }
    return {};
}

Failure stopped() {
    return failure(StoredTensor::tr("The reading was stopped."), Error::Code::Stopped);
}

} // namespace stepwatch
