#include "models/platform/cpu_affinity.h"

#include <array>
#include <sched.h>

namespace stepwatch {
namespace {

/// One set holds 1,024 CPUs, and Linux allows 8,192.
std::array<cpu_set_t, 8> inheritedCpus;
bool knowsInheritedCpus = false;

void rememberInheritedCpus() {
    knowsInheritedCpus = sched_getaffinity(0, sizeof inheritedCpus, inheritedCpus.data()) == 0;
}

/// The loader calls what is in this section before it initialises any library.
[[gnu::used, gnu::section(".preinit_array")]] void (*beforeLibraries)() = rememberInheritedCpus;

} // namespace

void restoreCpuAffinity() {
    if (knowsInheritedCpus) {
        sched_setaffinity(0, sizeof inheritedCpus, inheritedCpus.data());
    }
}

} // namespace stepwatch
