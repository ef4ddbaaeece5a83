#include "models/sources/local/local_source.h"
#include "models/watch/cache/cache_folder.h"
#include "tests/models/watch/probed_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/run_reading.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <thread>

using namespace stepwatch;
using namespace stepwatch::test;

class TestPointsCache : public QObject {
    Q_OBJECT

    static constexpr CacheFolder::Limits kLimits{
        .mostBytes = 100'000'000, .largeLogBytes = 160'000, .freeBytes = 0};

    /// One root's reader of the logs.
    struct Window {
        explicit Window(const TestPointsCache& test, CacheFolder::Limits limits = kLimits)
            : logs(test.m_logs), cache(test.path("cache"), limits),
              reader(source, test.path("run"), false, {}, &cache) {}

        /// All that it shows now.
        QStringList read() {
            RunReader::Visit visit = readFiles(reader, source, logs);
            shown = {.snapshot = visit.snapshot ? visit.snapshot : shown.snapshot,
                     .reports = visit.reports ? visit.reports : shown.reports};
            return spelledOut(shown);
        }

        QStringList logs;
        ProbedSource source{std::make_shared<LocalSource>()};
        CacheFolder cache;
        RunReader reader;
        RunReader::Visit shown;
    };

    QString path(const QString& name) const { return m_folder->filePath(name); }
    QStringList freshLoad() const { return Window(*this, {}).read(); }
    QFileInfoList cacheFiles(const QString& pattern = "*") const {
        return QDir(path("cache")).entryInfoList({pattern}, QDir::Files, QDir::Name);
    }
    /// A log that has only just changed is not trusted.
    static void settle() { QTest::qSleep(30); }

    qint64 bytesToOpen() const {
        Window window(*this);
        window.read();
        return window.source.bytesRead;
    }

    QByteArray someEvents(int steps) {
        QByteArray bytes;
        for (const qint64 end = m_step + steps; m_step < end; ++m_step) {
            const Point point{m_step, 1.7e9 + double(m_step) + m_random.generateDouble(),
                              m_random.generateDouble()};
            bytes += scalarRecord("loss", point) + tensorScalarRecord("tf/accuracy", point);
            bytes += m_step % 7 == 0
                         ? scalarRecord("val", {m_step, point.wallTime, m_step % 700 == 0 ? qQNaN() : 1})
                         : QByteArray();
            bytes += m_step % 900 == 0
                         ? imageRecord("samples", m_step, "png") + textRecord("notes", m_step, "a") +
                               hparamsRecord({{"lr", point.value}}) +
                               layoutRecord("s", {{QByteArray::number(m_step), {"loss"}}}, {})
                         : QByteArray();
        }
        return bytes;
    }

    QByteArray someRows(int count) {
        QByteArray bytes;
        for (const qint64 end = m_step + count; m_step < end; ++m_step) {
            bytes += QByteArray::number(m_step) + ',' +
                     QByteArray::number(m_random.generateDouble(), 'f', 15) + ",0.123456789012345678\n";
        }
        return bytes;
    }

    static QByteArray contentOf(const QString& file) {
        QFile opened(file);
        return opened.open(QIODevice::ReadOnly) ? opened.readAll() : QByteArray();
    }

    /// Keeps its length, its ends, its inode and its time.
    void editInTheMiddle(const QString& log) {
        const QDateTime time = QFileInfo(log).lastModified();
        const QByteArray bytes = contentOf(log);
        const qsizetype middle = bytes.size() / 2;
        const qsizetype at = log.endsWith(".csv") ? bytes.indexOf("0.1234", middle) + 2 : middle;
        overwrite(log, log.endsWith(".csv") ? "7" : QByteArray(1, char(bytes[at] + 1)), at);
        QFile file(log);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
    }

    void rewrite(const QString& log, int steps) {
        overwrite(log, log.endsWith(".csv") ? "step,loss,lr\n" + someRows(2 * steps) : someEvents(steps));
    }

    void changeALog() {
        const QString log = m_logs[m_random.bounded(m_logs.size())];
        const bool isTable = log.endsWith(".csv");
        switch (m_random.bounded(7)) {
        case 0: // a resume
            m_step -= 500;
            [[fallthrough]];
        case 1:
        case 2:
            appendTo(log, isTable ? someRows(m_random.bounded(900)) : someEvents(m_random.bounded(900)));
            break;
        case 3:
            QFile::resize(log, isTable ? contentOf(log).lastIndexOf('\n', -100) + 1
                                       : QFileInfo(log).size() - m_random.bounded(3000));
            break;
        case 4:
            editInTheMiddle(log);
            appendTo(log, isTable || m_random.bounded(2) == 0 ? QByteArray() : someEvents(3));
            break;
        case 5:
            QFile::remove(log);
            [[fallthrough]];
        default:
            m_step = m_random.bounded(2000);
            rewrite(log, 2100 + m_random.bounded(900));
        }
    }

    void harmTheCache() {
        const QFileInfoList files = cacheFiles();
        if (files.isEmpty()) {
            return;
        }
        const QFileInfo& file = files[m_random.bounded(files.size())];
        const qint64 at = m_random.bounded(std::max<qint64>(file.size(), 1));
        switch (m_random.bounded(5)) {
        case 0:
            QFile::remove(file.filePath());
            break;
        case 1:
            QFile::resize(file.filePath(), at);
            break;
        case 2: // as by a window that was killed while it wrote
            appendTo(file.filePath(), QByteArray(1 + at % 100, 'x'));
            break;
        case 3:
            overwrite(file.filePath(), contentOf(files[m_random.bounded(files.size())].filePath()));
            break;
        default:
            overwrite(file.filePath(),
                      QByteArray(1, char(contentOf(file.filePath()).mid(at, 1).append('x').front() ^ 4)), at);
        }
    }

    std::optional<QTemporaryDir> m_folder;
    QStringList m_logs;
    QRandomGenerator m_random;
    qint64 m_step = 0;

private slots:
    void init() {
        m_folder.emplace();
        m_random.seed(1);
        m_step = 0;
        m_logs = {path("run/events.out.tfevents.1")};
    }

    void aLogThatHasNotChangedIsHardlyRead() {
        m_logs << path("run/events.out.tfevents.2") << path("run/metrics.csv");
        for (const QString& log : std::as_const(m_logs)) {
            rewrite(log, 20'000);
            m_step -= 5000;
        }
        settle();
        const qint64 first = bytesToOpen();
        QCOMPARE(cacheFiles("*.index").size(), 3);
        Window again(*this);
        QCOMPARE(again.read(), freshLoad());
        QVERIFY2(again.source.bytesRead < 3 * (FileReader::kChunkBytes + 1000) && first > 6'000'000,
                 qPrintable(QString::number(again.source.bytesRead)));
        QCOMPARE(QFileInfo(path("cache")).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
    }

    void aLogThatHasGrownIsComparedOnceAndReadOn() {
        rewrite(m_logs[0], 20'000);
        settle();
        const qint64 whole = bytesToOpen();
        const QString points = cacheFiles("*.points").at(0).fileName();
        appendTo(m_logs[0], someEvents(3000));
        settle();
        Window window(*this);
        QCOMPARE(window.read(), freshLoad());
        QVERIFY(window.source.bytesRead > whole);
        QCOMPARE(cacheFiles("*.points").at(0).fileName(), points);
        QVERIFY(bytesToOpen() < whole / 5);
        appendTo(m_logs[0], someEvents(3000));
        QCOMPARE(window.read(), freshLoad());
    }

    void aTableThatWasOnlyTouchedIsComparedOnceAndOneThatGrowsIsReadAgain() {
        m_logs = {path("run/metrics.csv")};
        rewrite(m_logs[0], 20'000);
        settle();
        const qint64 whole = bytesToOpen();
        overwrite(m_logs[0], "s", 0);
        settle();
        QVERIFY(bytesToOpen() >= whole * 9 / 10);
        Window window(*this);
        window.read();
        QVERIFY(window.source.bytesRead < whole / 5);
        appendTo(m_logs[0], someRows(3));
        QCOMPARE(window.read(), freshLoad());
    }

    void pointsMoveOffTheHeap() {
        rewrite(m_logs[0], 20'000);
        Window window(*this);
        window.read();
        const ScalarSeries& series =
            *window.shown.snapshot.value_or(RunSnapshot()).data->scalars.front().series;
        const auto address = reinterpret_cast<quintptr>(series.block(3).body().data());
        QByteArray mappedFrom;
        for (const QByteArray& line : contentOf("/proc/self/maps").split('\n')) {
            const QByteArrayList ends = line.split(' ').front().split('-');
            mappedFrom += ends.front().toULongLong(nullptr, 16) <= address &&
                                  address < ends.back().toULongLong(nullptr, 16)
                              ? line
                              : QByteArray();
        }
        QVERIFY2(mappedFrom.endsWith(".points"), mappedFrom);
    }

    void smallLogsAndThoseOfMediaGetNone() {
        m_logs << path("run/events.out.tfevents.2");
        rewrite(m_logs[0], 500);
        for (int step = 0; step < 100; ++step) {
            appendTo(m_logs[1], imageRecord("samples", step, QByteArray(5000, 'x')) +
                                    scalarRecord("loss", {step, 1, 1}));
        }
        bytesToOpen();
        QVERIFY(!QFile::exists(path("cache")));
    }

    void secretsStayOut() {
        overwrite(m_logs[0], hparamsRecord({{"db_password", 98765.4321}}) + someEvents(3000));
        bytesToOpen();
        const QByteArray index = contentOf(cacheFiles("*.index").at(0).filePath());
        QByteArray value;
        QDataStream(&value, QIODevice::WriteOnly) << 98765.4321;
        QVERIFY(index.contains(QByteArray("\0*\0*\0*", 6)) && !index.contains(value));
    }

    void itKeepsItsLimitAndSparesWhatIsInUse() {
        const CacheFolder::Limits limits{
            .mostBytes = 600'000, .largeLogBytes = kLimits.largeLogBytes, .freeBytes = 0};
        std::optional<Window> first;
        QString inUse;
        for (int number = 0; number < 6; ++number) {
            m_logs = {path("run/events.out.tfevents.%1").arg(number)};
            rewrite(m_logs[0], 8000);
            settle();
            QCOMPARE((number == 0 ? first.emplace(*this, limits).read() : Window(*this, limits).read()),
                     freshLoad());
            inUse = number == 0 ? cacheFiles("*.points").at(0).filePath() : inUse;
            qint64 bytes = 0;
            for (const QFileInfo& file : cacheFiles()) {
                bytes += file.size();
            }
            QVERIFY(bytes <= limits.mostBytes && QFile::exists(inUse));
        }
        QVERIFY(bytesToOpen() < 2 * FileReader::kChunkBytes);
    }

    void pointsWithoutAnIndexAreClearedAway() {
        appendTo(path("cache/0123.4567.points"), "left by a window that was killed");
        rewrite(m_logs[0], 3000);
        bytesToOpen();
        QCOMPARE(cacheFiles().size(), 2);
        QVERIFY(!QFile::exists(path("cache/0123.4567.points")));
    }

    void aWriteThatFailsLosesNothing() {
        rewrite(m_logs[0], 20'000);
        const QStringList expected = freshLoad();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{150'000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const QStringList read = Window(*this).read();
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(read, expected);
        QCOMPARE(cacheFiles(), QFileInfoList());
    }

    void whateverHappensItGivesAFreshLoad_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("STEPWATCH_SEEDS"), 3); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void whateverHappensItGivesAFreshLoad() {
        QFETCH(int, seed);
        m_random.seed(seed);
        m_logs << path("run/events.out.tfevents.2") << path("run/metrics.csv");
        for (const QString& log : std::as_const(m_logs)) {
            rewrite(log, 2500);
        }
        int hits = 0;
        for (int round = 0; round < 20; ++round) {
            if (m_random.bounded(3) > 0) {
                changeALog();
            }
            if (m_random.bounded(3) == 0) {
                harmTheCache();
            }
            if (m_random.bounded(2) == 0) {
                settle();
            }
            CacheFolder::Limits limits = kLimits;
            limits.freeBytes = m_random.bounded(8) == 0 ? qint64{1} << 60 : 0; // a full disk
            limits.mostBytes = m_random.bounded(8) == 0 ? m_random.bounded(200'000) : limits.mostBytes;
            const QFileInfoList before = cacheFiles("*.points");
            Window one(*this, limits);
            Window other(*this);
            QStringList ofOther;
            std::jthread beside([&] { ofOther = other.read(); });
            const QStringList ofOne = one.read();
            beside.join();
            const QStringList expected = freshLoad();
            QCOMPARE(ofOne, expected);
            QCOMPARE(ofOther, expected);
            hits += static_cast<int>(std::ranges::count_if(
                before, [](const QFileInfo& file) { return QFile::exists(file.filePath()); }));
            if (round % 4 == 0) { // both follow it, and add to the same files
                appendTo(m_logs[1], someEvents(1500));
                const QStringList grown = one.read();
                QCOMPARE(other.read(), grown);
                QCOMPARE(grown.filter("points"), freshLoad().filter("points"));
            }
        }
        QVERIFY(hits > 10);
    }
};

STEPWATCH_SUITE(TestPointsCache)
#include "test_points_cache.moc"
