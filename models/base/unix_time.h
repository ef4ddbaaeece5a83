#pragma once

#include <chrono>

namespace stepwatch {

/// In Unix seconds.
inline double clockNow() {
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

/// False for the NaN of a log without times, and for what only damage or an unset clock gives.
inline bool isKnownTime(double unixSeconds) {
    return unixSeconds > 0 && unixSeconds < 1e11;
}

} // namespace stepwatch
