#include "app/cli/command_line.h"
#include "models/platform/allocator.h"

int main(int argc, char** argv) {
    stepwatch::tuneAllocator();
    return stepwatch::cli::run(argc, argv);
}
