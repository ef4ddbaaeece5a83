#include "models/base/background.h"
#include "models/base/home.h"
#include "models/hosts/host.h"
#include "models/hosts/shell_connection.h"
#include "models/sources/absolute_path.h"
#include "models/sources/mirror/byte_cache.h"
#include "models/sources/mirror/tree_copy.h"
#include "models/sources/schemes.h"
#include "models/sources/shell/shell_scanner.h"
#include "models/store/payload_kind.h"
#include "models/tensors/payload_loader.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QSignalSpy>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRemoteWatch : public QObject {
    Q_OBJECT

    QString log(const QString& run = "a") const {
        return m_server->home() + "/logs/" + run + "/events.out.tfevents.1";
    }
    const Run* run(const QString& name = "a") const {
        return m_catalog->find("box:" + m_server->home() + "/logs/" + name);
    }
    Link::State linkState() const { return m_catalog->links().at(0).state; }

    /// As a program that has just started would.
    void open() {
        m_catalog.reset();
        ShellConnection::closeAll();
        m_catalog.emplace();
        m_catalog->addRoot(absolutePath("box:~/logs"));
        BECOMES(m_catalog->isLoading(), false);
    }

    /// -1 unless its steps are exactly 0, 1, 2 and so on.
    qint64 points(const QString& name = "a") const {
        if (run(name) == nullptr || run(name)->data->scalars.empty()) {
            return 0;
        }
        const ScalarSeries& series = *run(name)->data->scalars.front().series;
        for (qint64 step = 0; step < static_cast<qint64>(series.size()); ++step) {
            if (series[step].step != step) {
                return -1;
            }
        }
        return static_cast<qint64>(series.size());
    }

    std::optional<SshServer> m_server;
    std::optional<RunCatalog> m_catalog;

private slots:
    void init() {
        m_server.emplace();
        qputenv("STEPWATCH_HOME", m_server->path("stepwatch").toUtf8());
    }

    void cleanup() {
        m_catalog.reset();
        m_server.reset();
    }

    void theStartsOfManyFilesComeTogether() {
        std::vector<ByteRange> ranges;
        QByteArrayList expected;
        const QString folder = m_server->home() + "/it's ==> odd <==";
        for (int number = 0; number < 600; ++number) {
            const QString file = folder + "/\n" + QString::number(number);
            const QByteArray bytes = "\n==> " + folder.toUtf8() + "/\n" + QByteArray::number(number + 1) +
                                     " <==\n" + QByteArray(qsizetype{7} * number, 'x');
            if (number != 300) {
                appendTo(file, bytes);
            }
            ranges.push_back(
                {"box:" + file, 0, std::min<qint64>(bytes.size(), 2048) + (number == 590 ? 3000 : 0)});
            expected << (number != 300 ? bytes.left(ranges.back().length) : "missing");
        }
        QByteArrayList read;
        for (const Result<QByteArray>& bytes : sourceFor(Location::parse("box:/"))->read(ranges)) {
            read << (bytes ? *bytes
                           : QByteArray(bytes.error().code == Error::Code::NotFound ? "missing" : "failed"));
        }
        QCOMPARE(read, expected);
    }

    void aLogInACrowdedFolderIsFollowed() {
        appendTo(log(), scalarRecords("loss", 0, 5));
        for (int number = 0; number < 2100; ++number) {
            appendTo(m_server->home() + QString("/logs/a/%1.png").arg(number), "x");
        }
        open();
        appendTo(log(), scalarRecords("loss", 5, 10));
        BECOMES(points(), 10);
        appendTo(log() + "0", scalarRecords("loss", 10, 15));
        BECOMES(points(), 15);
        QFile::remove(log() + "0");
        BECOMES(points(), 10);
    }

    void aTreeThatIsScannedInSharesEndsUpAsItIs() {
        const QString root = m_server->home() + "/logs";
        QRandomGenerator random(3);
        ShellScanner scanner("box", 10);
        TreeCopy copy("box:" + root);
        QMap<QString, qint64> sizes;
        const auto scan = [&](bool isFirst) {
            const Result<ScanAnswer> answer =
                scanner.scan(copy.request(ScanRequest::Reach::Whole, isFirst), {});
            copy.apply(answer.value(), isFirst);
            return answer->rows.size();
        };
        const auto changeSome = [&](int count) {
            for (; count > 0; --count) {
                const QString name =
                    QStringList{"%1.png", "v1.%1.2/log", "f%1", "a/b%1.c/%1.txt"}.at(random.bounded(4));
                const QString file = root + '/' + name.arg(random.bounded(20));
                if (random.bounded(3) == 0) {
                    QFile::remove(file);
                    sizes[file] = 0;
                } else {
                    appendTo(file, "x");
                    ++sizes[file];
                }
            }
        };
        changeSome(150);
        const std::size_t rows = scan(true);
        for (int turn = 0; turn < 15; ++turn) {
            changeSome(4);
            QVERIFY(scan(false) < rows / 2);
        }
        for (int turn = 0; turn < 11; ++turn) {
            scan(false);
        }
        for (const auto& [file, size] : sizes.asKeyValueRange()) {
            QCOMPARE(copy.entryAt("box:" + file).kind, size > 0 ? Entry::Kind::File : Entry::Kind::Missing);
            QCOMPARE(copy.entryAt("box:" + file).size, size);
        }
    }

    void onlyNewBytesCross() {
        const QByteArray history = scalarRecords("loss", 0, 20'000);
        appendTo(log(), history);
        open();
        QCOMPARE(m_catalog->roots(), {"box:" + m_server->home() + "/logs"});
        QCOMPARE(points(), 20'000);
        const qint64 before = m_server->bytesTransferred();
        QVERIFY2(before < history.size() / 2, "They cross compressed");
        const QByteArray more = scalarRecords("loss", 20'000, 20'010);
        appendTo(log(), more.chopped(5));
        BECOMES(points(), 20'009);
        appendTo(log(), more.last(5));
        BECOMES(points(), 20'010);
        QVERIFY(m_server->bytesTransferred() - before < before / 4);

        open();
        QCOMPARE(points(), 20'010);
        QVERIFY(m_server->bytesTransferred() < before / 4);
    }

    void runsComeGoAndAreWrittenAnew() {
        const QString awkward = "-x 'a' \"b\" $(touch made) é\n*";
        appendTo(log(), scalarRecords("loss", 0, 50));
        open();
        appendTo(log(awkward), scalarRecords("loss", 0, 7));
        BECOMES(points(awkward), 7);
        QVERIFY(QFile::remove(log()));
        appendTo(log(), scalarRecords("other", 0, 80));
        BECOMES(points(), 80);
        QCOMPARE(run()->data->scalars.size(), 1);
        QVERIFY(QFileInfo(log()).dir().removeRecursively());
        BECOMES(m_catalog->runs().size(), 1);
        QVERIFY(!QFile::exists(m_server->home() + "/made"));
    }

    void droppedLinkResumesWithoutGapOrDuplicate() {
        appendTo(log(), scalarRecords("loss", 0, 100));
        open();
        for (const qint64 known : {100, 200}) {
            m_server->stop();
            BECOMES(linkState(), Link::State::Down);
            QVERIFY(m_catalog->links().at(0).lastContactMs > 0);
            appendTo(log(), scalarRecords("loss", known, known + 100));
            QCOMPARE(points(), known);
            m_server->start();
            BECOMES(points(), known + 100);
            QCOMPARE(linkState(), Link::State::Up);
        }
        QCOMPARE(m_catalog->errors() + m_catalog->warnings(), QStringList());
    }

    void usersOwnMasterCarriesUsThroughAJumpHost() {
        const QString config = m_server->path("ssh_config");
        const QByteArray plain = textOf(config).toUtf8();
        // Directly in /tmp, since the paths of sockets have to be short.
        const QTemporaryDir sockets("/tmp/a b%-XXXXXX");
        overwrite(config, "Host behind\n ControlPath \"" + sockets.path().replace('%', "%%").toUtf8() +
                              "/%C\"\n" + plain);
        QProcess master;
        master.start("ssh", {"-F", config, "-M", "-N", "-o", "BatchMode=yes", "behind"});
        const auto endMaster = qScopeGuard([&master] {
            master.terminate();
            master.waitForFinished();
        });
        BECOMES(QDir(sockets.path()).entryList({QString(40, '?')}, QDir::System).size(), 1);
        const auto greeting = [] {
            const Result<QString> output = outputOn("behind", {"echo hello"});
            return output ? *output : output.error().message;
        };
        // From OpenSSH 9.6 on, %C depends on the jump host.
        QCOMPARE(greeting(), "hello\n");
        // With any version, the path must not be worked out again.
        overwrite(config, plain);
        QCOMPARE(greeting(), "hello\n");
        QCOMPARE(m_server->logins(), 2);
    }

    void whatWasFetchedOpensOffline() {
        appendTo(log(), scalarRecords("loss", 0, 5000));
        open();
        m_server->stop();
        appendTo(log(), scalarRecords("loss", 5000, 5001));
        open();
        QCOMPARE(points(), 5000);
        QCOMPARE(linkState(), Link::State::Down);
        m_server->start();
        BECOMES(points(), 5001);
    }

    void missingFolderIsNotMistakenForLostLink() {
        open();
        QCOMPARE(linkState(), Link::State::Up);
        QVERIFY2(m_catalog->errors().value(0).contains("box:" + m_server->home() + "/logs"),
                 qPrintable(m_catalog->errors().value(0)));
        appendTo(log(), scalarRecords("loss", 0, 3));
        BECOMES(points(), 3);
    }

    void failuresHaveCodes() {
        appendTo(log(), "abc");
        const QString file = "box:" + log();
        const std::shared_ptr<const Source> source = sourceFor(Location::parse(file));
        QCOMPARE(source->readOne({file + ".none", 0, 1}).error().code, Error::Code::NotFound);
        QVERIFY(source->examineOne(file + "/below").isAbsent());
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(source->readOne({file, 0, 1}, stop.get_token()).error().code, Error::Code::Stopped);
        QCOMPARE(source->readOne({file, 0, 3}).value_or(""), "abc");
        m_server->stop();
        QCOMPARE(source->readOne({file, 0, 1}).error().code, Error::Code::Unreachable);
        QCOMPARE(source->examineOne(file).error.value_or(Error()).code, Error::Code::Unreachable);
    }

    void aUrlNamesTheSameHost() {
        appendTo(log(), scalarRecords("loss", 0, 3));
        m_catalog.emplace().addRoot(absolutePath("ssh://box" + m_server->home() + "/logs"));
        BECOMES(points(), 3);
    }

    void anUnknownSchemeDoesNotReachSsh() {
        for (const char* path :
             {"box://box/logs", "az://box/logs"}) { // either word is a host that would answer
            m_catalog.emplace().addRoot(absolutePath(path));
            BECOMES(m_catalog->isLoading(), false);
            const QString error = m_catalog->errors().value(0);
            QVERIFY2(error.contains("scheme “" + QString(path).section(':', 0, 0) + "”"), qPrintable(error));
            QVERIFY(m_catalog->links().empty());
        }
        QCOMPARE(m_server->logins(), 0);
    }

    void roundTripsDoNotGrowWithFiles() {
        const auto tripsToLoad = [this](int runs) {
            for (int number = 0; number < runs; ++number) {
                appendTo(log(QString("%1-%2").arg(runs).arg(number)), scalarRecords("loss", 0, 5));
            }
            const qint64 before = ShellConnection::to("box").roundTrips();
            open();
            return ShellConnection::to("box").roundTrips() - before;
        };
        const qint64 few = tripsToLoad(3);
        const qint64 many = tripsToLoad(300);
        QCOMPARE(m_catalog->runs().size(), 303);
        // Polls go on meanwhile, so the counts are not exact.
        QVERIFY2(many < few + 50, qPrintable(QString("%1 and %2").arg(few).arg(many)));
    }

    void indexedTensorsAreFetchedWhenViewed() {
        const QString trial = m_server->home() + "/logs/a";
        QList<float> noise(250'000); // which does not shrink on its way
        std::ranges::generate(noise, [random = QRandomGenerator(1)]() mutable {
            return static_cast<float>(random.generateDouble());
        });
        const QByteArray weights = tensorRecord("weights", 0, {250'000}, noise);
        const QByteArray loss = tensorRecord("loss", 0, {1}, {0.5});
        appendTo(trial + "/events/000000000000/000000000000_worker_0.tfevents", weights + loss);
        appendTo(trial + "/index/000000000/000000000000_worker_0.json",
                 QString(R"({"meta": {"mode": "TRAIN", "mode_step": 0}, "tensor_payload": [
                     {"tensorname": "weights", "start_idx": 0, "length": %1},
                     {"tensorname": "loss", "start_idx": %1, "length": %2}]})")
                     .arg(weights.size())
                     .arg(loss.size())
                     .toUtf8());
        open();
        QCOMPARE(points(), 1);
        QVERIFY(m_server->bytesTransferred() < weights.size() / 10);

        const auto entry = std::ranges::find(run()->data->payloads, "weights",
                                             [](const PayloadEntry& each) { return each.key.tag; });
        QVERIFY(entry != run()->data->payloads.end());
        PayloadLoader loader;
        qint64 elements = 0;
        connect(&loader, &PayloadLoader::loaded, this,
                [&elements](const PayloadSummary& summary) { elements = summary.tensor->size; });
        loader.request({{run()->source, entry->kind->isHistogram, entry->sortedRefs().front()}});
        BECOMES(elements, 250'000);
        QVERIFY(m_server->bytesTransferred() > weights.size() / 2);
    }

    void aCorruptCacheStartsAfresh() {
        const QString file = home::cacheFile() + ".other";
        appendTo(file, QByteArray(9000, 'x'));
        ByteCache cache(file, 1'000'000);
        cache.store({{{"box:/a", 0, 3}, "abc", {3, 1, 1}}});
        QCOMPARE(cache.read({"box:/a", 0, 3}), "abc");
    }

    void cacheKeepsToItsLimit() {
        constexpr qint64 kPiece = 200'000;
        constexpr qint64 kLimit = 10 * kPiece;
        {
            ByteCache cache(home::cacheFile(), kLimit);
            for (qint64 number = 1; number <= 50; ++number) {
                cache.store({{{QString("box:/%1").arg(number), 0, kPiece},
                              QByteArray(kPiece, 'x'),
                              {kPiece, number * 1'000'000'000, number}}});
            }
            QCOMPARE(cache.read({"box:/50", 0, kPiece}).size(), kPiece);
            QCOMPARE(cache.read({"box:/1", 0, kPiece}).size(), 0);
        }
        QVERIFY(QFileInfo(home::cacheFile()).size() < kLimit + 2 * kPiece);
    }
};

STEPWATCH_SUITE(TestRemoteWatch)
#include "test_remote_watch.moc"
