#include "models/runs/profile_request.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// How Profile now learns that the hook has left a job to smdebug.
class TestSmdebugNote : public QObject {
    Q_OBJECT

private slots:
    void codeDecidesAndIsNotShown_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<bool>("isOurs");
        QTest::newRow("a code after other words") << QByteArray("steps aside.\t[smdebug-in-charge]") << false;
        QTest::newRow("the release's line")
            << QByteArray("leaves tensors and profiles to smdebug, which the script uses itself.") << false;
        QTest::newRow("a note that quotes it")
            << QByteArray("cannot open “leaves tensors and profiles to smdebug”.") << true;
    }

    void codeDecidesAndIsNotShown() {
        QFETCH(QByteArray, line);
        const QTemporaryDir home;
        qputenv("STEPWATCH_HOME", home.path().toUtf8());
        const QString folder = Launches().finish(scriptOf("true", "'record_tensors': true"));
        appendTo(folder + "/hook-notes/1.txt", "stepwatch_hook notes, version 1\n" + line + '\n');
        RunCatalog catalog;
        catalog.addRoot(folder);
        BECOMES(catalog.warnings().size(), 1);
        BECOMES(catalog.isLoading(), false);
        QVERIFY(catalog.warnings().front().endsWith(QString::fromUtf8(line).section('\t', 0, 0)));
        QTEST(hasOwnHook(*catalog.find(folder)), "isOurs");
    }
};

STEPWATCH_SUITE(TestSmdebugNote)
#include "test_smdebug_note.moc"
