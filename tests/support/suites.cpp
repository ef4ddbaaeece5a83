#include "tests/support/suites.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace stepwatch::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.value(1).startsWith("test_") ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || name == wanted) {
            const QTemporaryDir home;
            qputenv("STEPWATCH_HOME", QFile::encodeName(home.path()));
            failures += QTest::qExec(create().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

QString dataPath(const QString& relativePath) {
    return QStringLiteral(STEPWATCH_TEST_DATA "/") + relativePath;
}

} // namespace stepwatch::test
