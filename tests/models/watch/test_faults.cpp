#include "models/sources/local_source.h"
#include "models/watch/run_catalog.h"
#include "models/workspace/workspace_file.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/resource_limit.h"
#include "tests/support/suites.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <csignal>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

class FaultySource : public LocalSource {
public:
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const override {
        if (ranges.front().offset > 0 && cutsTo >= 0) {
            QFile::resize(ranges.front().path, cutsTo.exchange(-1));
        }
        return LocalSource::read(ranges);
    }

    std::vector<Result<Listing>> list(const QStringList& folders) const override {
        std::vector<Result<Listing>> listings = LocalSource::list(folders);
        for (qsizetype index = 0; index < folders.size() && refusesOne; ++index) {
            listings[index] = folders[index].endsWith("/one") ? failure("Cannot read one") : listings[index];
        }
        return listings;
    }

    /// Once the first piece of a file has been read.
    mutable std::atomic<qint64> cutsTo = -1;
    /// Tests may run as root, whom permissions do not stop.
    std::atomic<bool> refusesOne = false;
};

} // namespace

class TestFaults : public QObject {
    Q_OBJECT

    QString log(const QString& run) const { return m_folder->filePath(run + "/events.out.tfevents.1"); }

    qint64 points(const QString& run) const {
        const Run* found = m_catalog->find(m_folder->filePath(run));
        return found != nullptr ? qint64(found->data->pointCount()) : -1;
    }

    void watch() { m_catalog->addRoot(m_folder->path(), RunCatalog::IfMissing::Report, m_source); }

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<FaultySource> m_source;
    std::optional<RunCatalog> m_catalog;

private slots:
    void init() {
        m_folder.emplace();
        m_source = std::make_shared<FaultySource>();
        m_catalog.emplace();
        appendTo(log("other"), scalarRecords("loss", 0, 3));
    }

    void cleanup() { m_catalog.reset(); }

    void aFileIsCutWhileItIsRead() {
        appendTo(log("one"), scalarRecords("loss", 0, 30'000));
        m_source->cutsTo = scalarRecords("loss", 0, 100).size() + 5;
        watch();
        BECOMES(points("one"), 100);
        QCOMPARE(m_source->cutsTo.load(), -1);
        BECOMES(points("other"), 3);
    }

    void aFolderBecomesUnreadableAndComesBack() {
        appendTo(log("one"), scalarRecords("loss", 0, 2));
        watch();
        BECOMES(points("one"), 2);
        m_source->refusesOne = true;
        BECOMES(m_catalog->warnings(), QStringList{"Cannot read one"});
        appendTo(log("one"), scalarRecords("loss", 2, 5));
        appendTo(log("other"), scalarRecords("loss", 3, 4));
        BECOMES(points("other"), 4);
        QCOMPARE(points("one"), 2);
        m_source->refusesOne = false;
        BECOMES(points("one"), 5);
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aDeviceTakesThePlaceOfALog() {
        appendTo(log("one"), scalarRecords("loss", 0, 2));
        watch();
        BECOMES(points("one"), 2);
        QVERIFY(QFile::remove(log("one")) && QFile::link("/dev/zero", log("one")));
        appendTo(log("other"), scalarRecords("loss", 3, 4));
        BECOMES(points("one"), -1);
        BECOMES(points("other"), 4);
    }

    void fileDescriptorsRunOutForAWhile() {
        watch();
        BECOMES(points("other"), 3);
        QFile file(log("other"));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        {
            const ResourceLimit none(RLIMIT_NOFILE, 3);
            file.write(scalarRecords("loss", 3, 9));
            BECOMES((m_catalog->warnings() + m_catalog->errors()).join("").contains("Too many open files"),
                    true);
            QCOMPARE(points("other"), 3);
        }
        BECOMES(points("other"), 9);
        BECOMES(m_catalog->warnings() + m_catalog->errors(), QStringList());
    }

    void closingInTheMiddleOfLoadingIsClean() {
        const QByteArray records = scalarRecords("loss", 0, 20'000);
        for (int run = 0; run < 30; ++run) {
            appendTo(log(QString::number(run)), records);
        }
        for (int round = 0; round < 20; ++round) {
            watch();
            QTest::qWait(round);
            round % 2 == 0 ? m_catalog->removeRoot(m_folder->path()) : void(m_catalog.emplace());
            QVERIFY(m_catalog->runs().empty());
        }
        watch();
        BECOMES(points("29"), 20'000);
    }

    void aKillDuringASaveLeavesAWholeFile() {
        const QString path = m_folder->filePath("a.stepwatch");
        std::array<Workspace, 2> versions;
        for (int run = 0; run < 300; ++run) {
            versions[1].runs[QString("/logs/%1").arg(run)].note = QString(1000, 'n');
        }
        QVERIFY(saveWorkspace(versions[0], path).has_value());
        std::mt19937 chance(1);
        for (int round = 0; round < 25; ++round) {
            const pid_t child = fork();
            if (child == 0) {
                for (std::size_t turn = 0;; ++turn) {
                    std::ignore = saveWorkspace(versions.at(turn % 2), path);
                }
            }
            QVERIFY(child > 0);
            QThread::usleep(chance() % 40'000);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const Result<Workspace> saved = loadWorkspace(path);
            QVERIFY(saved && (saved->runs.isEmpty() || saved->runs == versions[1].runs));
        }
    }
};

STEPWATCH_SUITE(TestFaults)
#include "test_faults.moc"
