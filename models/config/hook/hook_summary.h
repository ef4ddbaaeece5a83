#pragma once

#include "models/config/hook/hook_schedule.h"

namespace stepwatch {

/// These are in plain words.
QString summarize(const Schedule& schedule);
QString summarize(const Contents& contents);
/// A line each: the steps at which a collection is saved, and what of it unless that is whole tensors.
QStringList summarize(const HookEffect& effect, const QString& collection);

/// What applies while a schedule field is empty.
struct Inherited {
    QString value;
    /// A word or two, for the empty editor.
    QString source;
    /// A sentence.
    QString explanation;
};
/// `entry` is a collection's, or absent for the hook's own fields.
Inherited inheritedValue(const Field& field, std::optional<HookMode> mode, const Json& hookParameters,
                         const Json& entry, const Framework& framework);

} // namespace stepwatch
