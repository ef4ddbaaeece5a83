#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace stepwatch::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite named by the first argument (its file's stem), or all of them. Other arguments go to Qt
/// Test. Every suite gets an empty STEPWATCH_HOME.
int runSuites(QStringList arguments);

/// A file under tests/data.
QString dataPath(const QString& relativePath);

} // namespace stepwatch::test

#define STEPWATCH_SUITE(Suite)                                                                               \
    [[maybe_unused]] const bool kRegistered##Suite = stepwatch::test::registerSuite(                         \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
