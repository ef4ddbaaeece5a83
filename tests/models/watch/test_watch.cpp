#include "models/runs/run_set.h"
#include "models/sources/local_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QAbstractItemModelTester>
#include <QProcess>
#include <QTemporaryDir>

#include <atomic>
#include <fcntl.h>
#include <future>
#include <sys/stat.h>
#include <unistd.h>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// As on a network file system, or with no watches left. Tests may run as root, whom permissions do not stop,
/// so it can also refuse reads.
class PolledSource : public LocalSource {
public:
    std::unique_ptr<ChangeNotifier> createNotifier() const override { return nullptr; }

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const override {
        if (refusesReads) {
            return {ranges.size(), failure("Cannot read " + ranges.front().path)};
        }
        for (const ByteRange& range : ranges) {
            bytesRead += range.length;
        }
        return LocalSource::read(ranges);
    }

    std::atomic<bool> refusesReads = false;
    mutable std::atomic<qint64> bytesRead = 0;
};

class HungSource : public LocalSource {
public:
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const override {
        released.wait();
        return LocalSource::read(ranges);
    }

    std::promise<void> release;
    std::shared_future<void> released = release.get_future().share();
};

QList<qint64> range(qint64 first, qint64 end) {
    QList<qint64> steps(end - first);
    std::iota(steps.begin(), steps.end(), first);
    return steps;
}

} // namespace

/// Every test runs twice: with change notification, and with polling alone.
class TestWatch : public QObject {
    Q_OBJECT

    QString path(const QString& relative) const { return m_folder->filePath(relative); }
    QString log() const { return path("run/events.out.tfevents.1"); }

    void watch(const QString& root = {}) {
        QFETCH_GLOBAL(bool, polled);
        m_catalog->addRoot(root.isEmpty() ? m_folder->path() : root, RunCatalog::IfMissing::Report,
                           polled ? m_polled : nullptr);
        BECOMES(m_catalog->isLoading(), false);
    }

    /// Of every series, in order of arrival.
    QList<qint64> steps(const QString& run = "run") const {
        QList<qint64> all;
        if (const Run* found = m_catalog->find(path(run))) {
            for (const auto& [key, series] : found->data->scalars) {
                for (std::size_t index = 0; index < series->size(); ++index) {
                    all << (*series)[index].step;
                }
            }
        }
        return all;
    }

    quint64 lineage() const { return m_catalog->find(path("run"))->data->scalars.at(0).series->lineage(); }

    QStringList runs() const {
        QStringList names;
        for (const auto& [folder, run] : m_catalog->runs()) {
            names << run->relativeId();
        }
        return names;
    }

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<PolledSource> m_polled;
    std::optional<RunCatalog> m_catalog;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("polled");
        QTest::newRow("notified") << false;
        QTest::newRow("polled") << true;
    }

    void init() {
        m_folder.emplace();
        m_polled = std::make_shared<PolledSource>();
        m_catalog.emplace();
    }

    void cleanup() { m_catalog.reset(); }

    void newFoldersAppearAndAnyFileMayGrow() {
        watch();
        appendTo(log(), scalarRecords("a", 0, 2));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("b", 0, 1));
        appendTo(path("deep/er/events.out.tfevents.1"), scalarRecords("a", 0, 1));
        BECOMES(runs(), (QStringList{"deep/er", "run"}));
        BECOMES(steps(), (QList<qint64>{0, 1, 0}));
        appendTo(log(), scalarRecords("a", 2, 3));
        BECOMES(steps(), (QList<qint64>{0, 1, 2, 0}));
    }

    void aPauseLetsLoadingEndAndLosesNothing() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        m_catalog->setPaused(true);
        watch();
        bool hasArrived = false;
        const QObject listener;
        connect(&*m_catalog, &RunCatalog::updateArrived, &listener, [&hasArrived] { hasArrived = true; });
        appendTo(log(), scalarRecords("loss", 2, 3));
        BECOMES(hasArrived, true);
        QTest::qWait(200); // past the quiet period
        QCOMPARE(steps(), range(0, 2));
        m_catalog->setPaused(false);
        BECOMES(steps(), range(0, 3));
    }

    void aHalfWrittenRecordWaits() {
        const QByteArray bytes = scalarRecords("loss", 0, 3);
        appendTo(log(), bytes.chopped(10));
        watch();
        QCOMPARE(steps(), range(0, 2));
        appendTo(log(), bytes.last(10));
        BECOMES(steps(), range(0, 3));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void largeFilesAndRecordsCrossChunks() {
        const QByteArray graph = framed(QByteArray("\x22\xc0\x84\x3d") + QByteArray(1'000'000, 'g'));
        appendTo(log(), scalarRecords("loss", 0, 9000) + graph + scalarRecords("loss", 9000, 9010) +
                            graph.first(600'000));
        watch();
        QCOMPARE(steps(), range(0, 9010));
        const qint64 readAtFirst = m_polled->bytesRead;
        appendTo(log(), graph.sliced(600'000) + scalarRecords("loss", 9010, 9011));
        BECOMES(steps(), range(0, 9011));
        QVERIFY(m_polled->bytesRead - readAtFirst < graph.size() + 1000);
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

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

    void aRewrittenFileReplacesItsPoints_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("end");
        QTest::newRow("cut") << 10 << 14;
        QTest::newRow("emptied") << 0 << 0;
        QTest::newRow("same size") << 30 << 40;
        QTest::newRow("longer") << 30 << 60;
    }

    void aRewrittenFileReplacesItsPoints() {
        QFETCH(int, first);
        QFETCH(int, end);
        appendTo(log(), scalarRecords("loss", 10, 20));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("loss", 100, 101));
        watch();
        overwrite(log(), scalarRecords("loss", first, end));
        const auto sorted = [this] {
            QList<qint64> all = steps();
            std::ranges::sort(all);
            return all;
        };
        BECOMES(sorted(), range(first, end) << 100);
        appendTo(log(), scalarRecords("loss", end, end + 1));
        BECOMES(sorted(), range(first, end + 1) << 100);
    }

    void whatIsDeletedGoesAndMayComeBack() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("loss", 2, 4));
        watch();
        QFile::remove(log());
        BECOMES(steps(), range(2, 4));
        QDir(m_folder->path()).removeRecursively();
        BECOMES(runs(), QStringList());
        BECOMES(m_catalog->errors(), QStringList{m_folder->path() + " does not exist."});
        appendTo(log(), scalarRecords("loss", 7, 9));
        BECOMES(steps(), range(7, 9));
        QCOMPARE(m_catalog->errors(), QStringList());
    }

    void aRenamedFolderIsFollowedUnderItsNewName() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        watch();
        QVERIFY(QDir().rename(path("run"), path("best")));
        BECOMES(runs(), QStringList{"best"});
        appendTo(path("best/events.out.tfevents.1"), scalarRecords("loss", 2, 3));
        BECOMES(steps("best"), range(0, 3));
    }

    void aHoleIsReadWhenItFillsThoughTheFileLooksUnchanged() {
        const QByteArray whole = scalarRecords("loss", 1, 11);
        const qsizetype record = whole.size() / 10;
        appendTo(log(), QByteArray(whole).replace(3 * record + 5, 2 * record, QByteArray(2 * record, '\0')));
        watch();
        QCOMPARE(steps(), range(1, 4) + range(7, 11));
        QVERIFY(m_catalog->warnings().value(0).startsWith(log() + " is damaged at offset " +
                                                          QString::number(3 * record)));

        struct stat before{};
        QCOMPARE(stat(qPrintable(log()), &before), 0);
        overwrite(log(), whole, 0);
        const std::array times{before.st_atim, before.st_mtim};
        QCOMPARE(utimensat(AT_FDCWD, qPrintable(log()), times.data(), 0), 0);
        BECOMES(steps(), range(1, 11));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void lateAndTinyHolesAreReadWhenTheyFill() {
        const QByteArray whole = scalarRecords("loss", 1, 121);
        const qsizetype record = whole.size() / 120;
        QByteArray holed = whole;
        for (qsizetype index = 1; index < 120; index += 2) {
            holed.replace((index + 1) * record - 8, 8, QByteArray(8, 0));
        }
        appendTo(log(), holed);
        watch();
        QCOMPARE(steps().size(), 60);
        overwrite(log(), whole.last(8), whole.size() - 8);
        BECOMES(steps().size(), 61);
    }

    void aSwappedFileOfTheSameSizeIsReadAgain() {
        const auto around = [](qint64 middle) {
            return scalarRecords("loss", 1, 9) + scalarRecords("loss", middle, middle + 1) +
                   scalarRecords("loss", 20, 29);
        };
        appendTo(log(), around(10));
        watch();
        appendTo(path("run/.copy"), around(11));
        QCOMPARE(std::rename(qPrintable(path("run/.copy")), qPrintable(log())), 0);
        BECOMES(steps().value(8), 11);
    }

    void namesNeedNotBeUtf8() {
        appendTo(log(), scalarRecords("loss", 0, 3));
        const QByteArray folder = path("caf").toUtf8() + "\xe9";
        QCOMPARE(std::rename(qPrintable(path("run")), folder), 0);
        QCOMPARE(std::rename(folder + "/events.out.tfevents.1", folder + "/events.out.tfevents.h\xf6st"), 0);
        watch();
        QCOMPARE(steps(runs().value(0)), range(0, 3));
    }

    void anSmdebugStepKeepsItsPlaceWhenRenamed() {
        const QString finished = path("run/events/000000000004/000000000004_worker_0.tfevents");
        appendTo(finished + ".tmp", tensorRecord("loss", 4, {}, {1}));
        watch();
        QCOMPARE(steps(), QList<qint64>{4});
        const quint64 before = lineage();
        appendTo(finished + ".tmp", tensorRecord("other", 4, {1}, {2}));
        QVERIFY(QFile::rename(finished + ".tmp", finished));
        appendTo(path("run/events/000000000008/000000000008_worker_0.tfevents"),
                 tensorRecord("loss", 8, {}, {3}));
        BECOMES(steps(), (QList<qint64>{4, 8, 4}));
        QCOMPARE(lineage(), before);
        QCOMPARE(runs(), QStringList{"run"});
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

    void aSingleFileIsARun() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("loss", 50, 52));
        watch(log());
        QCOMPARE(runs(), QStringList{"."});
        appendTo(log(), scalarRecords("loss", 2, 3));
        BECOMES(steps("run/events.out.tfevents.1"), range(0, 3));
    }

    void aLaunchedRunIsOneRunEvenIfItsMarkerComesLast() {
        appendTo(path("run/tb/train/events.out.tfevents.1"), scalarRecords("loss", 0, 2));
        appendTo(path("run/tb/validation/events.out.tfevents.1"), scalarRecords("loss", 5, 6));
        watch();
        QCOMPARE(runs().size(), 2);
        QCOMPARE(QProcess::execute("rsync", {"-r", dataPath("launch/layout-2/"), path("run")}), 0);
        BECOMES(runs(), QStringList{"run"});
        BECOMES(steps(), (QList<qint64>{0, 1, 5}));
        QCOMPARE(m_catalog->find(path("run"))->data->scalars.back().key.folder, "tb/validation");
        BECOMES(m_catalog->find(path("run"))->launched.has_value(), true);
    }

    void anUnreadableFileIsNamedAndTriedAgain() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        m_polled->refusesReads = true;
        m_catalog->addRoot(m_folder->path(), RunCatalog::IfMissing::Report, m_polled);
        BECOMES(m_catalog->warnings(), QStringList{"Cannot read " + log()});
        m_polled->refusesReads = false;
        BECOMES(steps(), range(0, 2));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aHungRootHoldsUpNothingElse() {
        for (int index = 0; index < 12; ++index) {
            appendTo(path(QString("hung/%1/a.tfevents").arg(index)), scalarRecords("loss", 0, 1));
        }
        appendTo(log(), scalarRecords("loss", 0, 2));
        const auto hung = std::make_shared<HungSource>();
        const auto release = qScopeGuard([&] { hung->release.set_value(); });
        m_catalog->addRoot(path("hung"), RunCatalog::IfMissing::Report, hung);
        m_catalog->addRoot(path("run"));
        BECOMES(steps(), range(0, 2));
        QVERIFY(m_catalog->isLoading());
        m_catalog->removeRoot(path("hung"));
        QCOMPARE(runs(), QStringList{"."});
    }

    void watchingWritesNothing() {
        appendTo(log(), scalarRecords("loss", 0, 2) + QByteArray(50, '\0'));
        const auto survey = [this] { return LocalSource().list({m_folder->path(), path("run")}); };
        const auto before = survey();
        watch();
        QCOMPARE(steps(), range(0, 2));
        m_catalog.reset();
        QVERIFY(survey() == before);
    }
};

STEPWATCH_SUITE(TestWatch)
#include "test_watch.moc"
