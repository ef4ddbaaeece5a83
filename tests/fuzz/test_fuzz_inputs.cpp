#include "tests/fuzz/targets.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

class TestFuzzInputs : public QObject {
    Q_OBJECT

private slots:
    /// A `seed` is valid, and shows that its target reaches a parser. The others once crashed one.
    void keptInputsAreSurvived_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("file");
        for (const QString& target : fuzzTargets().keys()) {
            const QDir folder(dataPath("fuzz/" + target));
            QVERIFY2(folder.exists("seed"), qPrintable(target));
            for (const QString& name : folder.entryList(QDir::Files)) {
                QTest::addRow("%s/%s", qPrintable(target), qPrintable(name))
                    << target << folder.filePath(name);
            }
        }
    }

    void keptInputsAreSurvived() {
        QFETCH(QString, target);
        QFETCH(QString, file);
        const qsizetype read = fuzzTargets()[target](FuzzInput(contentOf(file)));
        QVERIFY(read > 0 || !file.endsWith("/seed"));
    }
};

STEPWATCH_SUITE(TestFuzzInputs)
#include "test_fuzz_inputs.moc"
