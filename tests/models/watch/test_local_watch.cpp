#include "models/sources/local/local_source.h"
#include "tests/models/watch/watch_fixture.h"
#include "tests/support/suites.h"

#include <QProcess>

#include <sys/stat.h>
#include <unistd.h>

using namespace stepwatch;
using namespace stepwatch::test;

/// What needs a real file system. Every test runs twice: with change notification, and with polling alone.
class TestLocalWatch : public WatchFixture {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("notified") << Setup::Notified;
        QTest::newRow("polled") << Setup::Polled;
    }

    void init() {
        QFETCH_GLOBAL(Setup, setup);
        setUp(setup);
    }

    void cleanup() { tearDown(); }

    void rsyncContinuesWhereTheOldCopyEnded() {
        const QTemporaryDir origin;
        const auto sync = [&] {
            return QProcess::execute("rsync", {"-a", origin.path() + '/', path("run")});
        };
        appendTo(origin.filePath("events.out.tfevents.1"), scalarRecords("loss", 0, 50));
        QCOMPARE(sync(), 0);
        watch();
        const quint64 before = lineage();
        appendTo(origin.filePath("events.out.tfevents.1"), scalarRecords("loss", 50, 60));
        QCOMPARE(sync(), 0);
        BECOMES(steps(), range(0, 60));
        QCOMPARE(lineage(), before);
    }

    void namesNeedNotBeUtf8() {
        appendTo(log(), scalarRecords("loss", 0, 3));
        const QByteArray folder = path("caf").toUtf8() + "\xe9";
        QCOMPARE(std::rename(qPrintable(path("run")), folder), 0);
        QCOMPARE(std::rename(folder + "/events.out.tfevents.1", folder + "/events.out.tfevents.h\xf6st"), 0);
        watch();
        QCOMPARE(steps(runs().value(0)), range(0, 3));
    }

    void linksAndOddFilesAreHarmless() {
        appendTo(path("logs/run/events.out.tfevents.1"), scalarRecords("loss", 0, 2));
        appendTo(path("elsewhere/events.out.tfevents.1"), scalarRecords("loss", 0, 3));
        appendTo(path("unrelated/events.out.tfevents.1"), scalarRecords("loss", 0, 1));
        appendTo(path("logs/run/.events.out.tfevents.1.Xy12"), scalarRecords("loss", 0, 1));
        const QList<std::pair<QString, QString>> links{{"run", "a-latest"},
                                                       {"..", "run/loop"},
                                                       {"..", "above"},
                                                       {"self", "self"},
                                                       {"nowhere", "run/dangling.tfevents"},
                                                       {"events.out.tfevents.1", "run/same.tfevents"},
                                                       {"../elsewhere", "linked"}};
        for (const auto& [target, name] : links) {
            QCOMPARE(symlink(qPrintable(target), qPrintable(path("logs/" + name))), 0);
        }
        QCOMPARE(mkfifo(qPrintable(path("logs/run/pipe.tfevents")), 0600), 0);
        watch(path("logs"));
        QCOMPARE(runs(), (QStringList{"linked", "run"}));
        QCOMPARE(steps("logs/run"), range(0, 2));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void failuresHaveCodes() {
        appendTo(log(), "abc");
        const LocalSource disk;
        QCOMPARE(disk.readOne({path("none"), 0, 1}).error().code, Error::Code::NotFound);
        QCOMPARE(disk.listOne(log()).error().code, Error::Code::NotFound);
        QVERIFY(disk.examineOne(log() + "/below").isAbsent());
        QCOMPARE(disk.readOne({path("run"), 0, 1}).error().code, Error::Code::Other);

        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(disk.readOne({log(), 0, 1}, stop.get_token()).error().code, Error::Code::Stopped);
        QCOMPARE(disk.listOne(m_root, stop.get_token()).error().code, Error::Code::Stopped);
        QCOMPARE(disk.examineOne(log(), stop.get_token()).error.value_or(Error()).code, Error::Code::Stopped);
    }
};

STEPWATCH_SUITE(TestLocalWatch)
#include "test_local_watch.moc"
