#include "tests/fuzz/targets.h"

#include <QCoreApplication>

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    // The thread pools need one. It is never destroyed, since libFuzzer exits from wherever it is.
    static const auto* const kApplication = new QCoreApplication(*argc, *argv);
    Q_UNUSED(kApplication)
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto target = stepwatch::fuzzTargets().value(qEnvironmentVariable("STEPWATCH_FUZZ_TARGET"));
    if (target == nullptr) {
        qFatal("STEPWATCH_FUZZ_TARGET names no target");
    }
    target(stepwatch::FuzzInput(QByteArray(bytes, static_cast<qsizetype>(size))));
    return 0;
}
