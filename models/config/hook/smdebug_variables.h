#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

/// The settings that smdebug takes from the environment.
namespace stepwatch::smdebug_variables {

extern const Field kJobName;

const Fields& all();
/// Of a run's variables, those that concern smdebug.
Problems check(const Json& environment);

} // namespace stepwatch::smdebug_variables
