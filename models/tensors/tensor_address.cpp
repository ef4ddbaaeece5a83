#include "models/tensors/tensor_address.h"

#include "models/formats/payload_reader.h"
#include "models/tensors/trial_details.h"
#include "models/watch/run_catalog.h"

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

} // namespace

TensorAddress TensorAddress::of(const Run& run, const SavedTensor& tensor, const SavedStep& step) {
    TensorAddress address{run.source, tensor.isHistogram, step.ref};
    address.name = tensor.key.tag;
    if (const auto point = !step.ref && tensor.number ? pointAt(*tensor.number, step) : std::nullopt) {
        address.number = (*tensor.number)[*point].value;
        address.indexFile = indexFileOf(trialOf(run, tensor.key), *tensor.number, *point, tensor.key.worker);
    } else if (step.histogram) {
        address.isHistogram = true;
        address.ref = step.histogram;
    }
    return address;
}

QString TensorAddress::identity() const {
    // The wall time tells apart what a rewritten file holds at the same place.
    return ref ? u"%1 %2 %3 "_s.arg(ref->offset).arg(ref->valueIndex).arg(ref->wallTime, 0, 'f', 6) +
                     ref->file
               : QString::number(number.value_or(0), 'g', 17) + indexFile + name;
}

Result<StoredTensor> TensorAddress::open() const {
    if (!hasValues()) {
        return failure(isHistogram ? StoredTensor::tr("A logged histogram keeps no single values.")
                                   : StoredTensor::tr("The values were not saved at that step."));
    }
    if (ref) {
        return openTensor(*source, *ref);
    }
    if (const StepIndex index = readStepIndexes(*source, {indexFile}).front(); index.records.contains(name)) {
        if (Result<StoredTensor> stored = openTensor(*source, index.records[name])) {
            return stored;
        }
    }
    return StoredTensor::ofNumber(*number);
}

Result<TensorValues> TensorQuery::open() const {
    return address.open().and_then([this](const StoredTensor& tensor) -> Result<TensorValues> {
        return other ? other->open().and_then(std::bind_front(TensorValues::difference, tensor))
                     : TensorValues{tensor};
    });
}

std::size_t indexNearest(const std::vector<SavedStep>& steps, qint64 step) {
    const auto next = std::ranges::lower_bound(steps, step, {}, &SavedStep::step);
    const bool isEarlier =
        next == steps.end() || (next != steps.begin() && double(step) - double(std::prev(next)->step) <=
                                                             double(next->step) - double(step));
    return next - steps.begin() - (isEarlier ? 1 : 0);
}

} // namespace stepwatch
