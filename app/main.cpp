#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    return stepwatch::cli::run(argc, argv);
}
