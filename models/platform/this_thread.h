#pragma once

#include <chrono>

namespace stepwatch {

std::chrono::milliseconds cpuTimeOfThisThread();

/// Lets the main thread go first when the cores are busy. Threads that this one starts inherit that.
void lowerPriorityOfThisThread();

} // namespace stepwatch
