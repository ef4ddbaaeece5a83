#include "models/store/run_data.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace stepwatch {

QString modeName(Mode mode) {
    static const std::array kNames{QString(), u"TRAIN"_s, u"EVAL"_s, u"PREDICT"_s, u"GLOBAL"_s};
    return kNames.at(static_cast<std::size_t>(mode));
}

std::vector<PayloadRef> PayloadEntry::sortedRefs() const {
    std::vector<PayloadRef> sorted(refs->size());
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        sorted[index] = (*refs)[index];
    }
    std::ranges::stable_sort(sorted, comesBefore<PayloadRef>);
    return sorted;
}

std::size_t RunData::pointCount() const {
    std::size_t count = 0;
    for (const ScalarEntry& entry : scalars) {
        count += entry.series->size();
    }
    return count;
}

} // namespace stepwatch
