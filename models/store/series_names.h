#pragma once

#include "models/store/run_data.h"

namespace stepwatch {

/// Short names that tell apart series of one run and tag, from only the parts in which they differ: `TRAIN`
/// and `EVAL`, or `train` and `validation` for two subfolders. A lone series needs none, unless it is not
/// from training.
QStringList variantNames(const std::vector<const SeriesKey*>& keys);

struct Variant {
    QString name;
    const ScalarEntry* entry;
};

std::vector<Variant> variantsOf(const std::vector<const ScalarEntry*>& entries);
/// The scalars that people mean by `name`: all with that tag, or with `loss@EVAL` those of one mode, worker
/// or subfolder.
std::vector<Variant> scalarsNamed(const RunData& data, const QString& name);
/// The one that stands for them where there is room for only one: the first that was logged rather than
/// printed. Null if there are none.
SeriesPtr leadingSeriesAmong(const std::vector<Variant>& variants);

} // namespace stepwatch
