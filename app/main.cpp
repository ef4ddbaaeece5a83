#include "app/cli/command_line.h"
#include "models/platform/allocator.h"
#include "models/platform/cpu_affinity.h"

int main(int argc, char** argv) {
    stepwatch::tuneAllocator();
    stepwatch::restoreCpuAffinity();
    return stepwatch::cli::run(argc, argv);
}
