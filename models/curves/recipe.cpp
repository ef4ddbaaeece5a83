#include "models/curves/recipe.h"

namespace stepwatch {

std::size_t Recipe::inputPoints() const {
    std::size_t count = 0;
    for (const Member& member : members) {
        for (const SeriesPtr& input : member.inputs) {
            count += input->size();
        }
        count += member.xMetric ? member.xMetric->size() : 0;
    }
    return count;
}

} // namespace stepwatch
