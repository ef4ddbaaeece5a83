// Tails event files through a real sshd on loopback, and reports what crosses the link.

#include "models/hosts/shell_connection.h"
#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/shell/shell_scanner.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/ssh_server.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QTest>
#include <QTextStream>

using namespace Qt::StringLiterals;
using namespace stepwatch;
using namespace stepwatch::test;

namespace {

constexpr double kMostBytesPerByte = 1.5;
constexpr qint64 kBytesPerSecond = 100'000;
constexpr int kTailSeconds = 20;
constexpr int kPolls = 9;

/// Polls only when it is told to, so that the round trips of one poll can be counted.
class SteppedSource : public MirroredSource {
public:
    SteppedSource(const std::shared_ptr<ShellScanner>& scanner, const QString& root)
        : MirroredSource(scanner, Location::parse(root), scanner) {}

    std::unique_ptr<ChangeNotifier> createNotifier() const override {
        return std::make_unique<Stepper>(*this);
    }
    void allowPoll() const { m_allowed.release(); }

private:
    class Stepper : public ChangeNotifier {
    public:
        explicit Stepper(const SteppedSource& source) : m_source(source) {}

        void watch(const QString& /*folder*/) override {}
        void unwatch(const QString& /*folder*/) override {}

        QSet<QString> wait(std::chrono::milliseconds timeout, const std::stop_token& stop) override {
            return m_source.m_allowed.try_acquire_for(timeout) ? m_source.poll(stop) : QSet<QString>();
        }

    private:
        const SteppedSource& m_source;
    };

    mutable std::counting_semaphore<> m_allowed{0};
};

/// A folder of runs with one event file each.
class Logs {
public:
    Logs(QString folder, int fileCount) : m_folder(std::move(folder)), m_fileCount(fileCount) { append(10); }

    QString root() const { return u"box:"_s + m_folder; }
    qint64 bytes() const { return m_bytes; }

    void append(int steps) {
        const QByteArray records = scalarRecords("loss", m_steps, m_steps + steps);
        for (int file = 0; file < m_fileCount; ++file) {
            appendTo(u"%1/run-%2/events.out.tfevents.1760000000.trainbox.%2.0"_s.arg(m_folder).arg(file),
                     records);
        }
        m_steps += steps;
        m_bytes += records.size() * m_fileCount;
    }

    void awaitAllIn(const RunCatalog& catalog) const {
        const auto isWhole = [this](const auto& run) {
            return std::cmp_equal(run.second->data->pointCount(), m_steps);
        };
        if (!QTest::qWaitFor(
                [&] {
                    return std::ssize(catalog.runs()) == m_fileCount &&
                           std::ranges::all_of(catalog.runs(), isWhole);
                },
                120'000)) {
            qFatal("Points are missing, or there are too many");
        }
    }

private:
    QString m_folder;
    int m_fileCount;
    qint64 m_steps = 0;
    qint64 m_bytes = 0;
};

double bytesPerByteAppended(const SshServer& server, QTextStream& out) {
    Logs logs(server.path(u"tailed"_s), 10);
    RunCatalog catalog;
    catalog.addRoot(logs.root());
    logs.awaitAllIn(catalog);
    const qint64 transferredBefore = server.bytesTransferred();
    const qint64 appendedBefore = logs.bytes();
    QElapsedTimer timer;
    for (timer.start(); timer.elapsed() < qint64{kTailSeconds} * 1000; QTest::qWait(10)) {
        while (logs.bytes() - appendedBefore < timer.elapsed() * kBytesPerSecond / 1000) {
            logs.append(1);
        }
    }
    logs.awaitAllIn(catalog);
    const qint64 transferred = server.bytesTransferred() - transferredBefore;
    const qint64 appended = logs.bytes() - appendedBefore;
    const double ratio = static_cast<double>(transferred) / static_cast<double>(appended);
    out << "Tailing 10 files: " << transferred << " bytes transferred for " << appended << " appended, ratio "
        << QString::number(ratio, 'f', 2) << " (at most " << kMostBytesPerByte << ')' << Qt::endl;
    return ratio;
}

/// The most that any poll took, with every file growing between two polls.
qint64 roundTripsPerPoll(const SshServer& server, int fileCount, QTextStream& out) {
    Logs logs(server.path(u"polled-%1"_s.arg(fileCount)), fileCount);
    const auto source =
        std::make_shared<SteppedSource>(std::make_shared<ShellScanner>(u"box"_s), logs.root());
    const ShellConnection& connection = ShellConnection::to(u"box"_s);
    RunCatalog catalog;
    catalog.addRoot(logs.root(), RunCatalog::IfMissing::Report, source);
    logs.awaitAllIn(catalog);
    qint64 most = 0;
    std::vector<qint64> timesMs;
    for (int poll = 0; poll < kPolls; ++poll) {
        QTest::qWait(2000); // until a scan of the whole tree is due
        logs.append(5);
        const qint64 before = connection.roundTrips();
        QElapsedTimer timer;
        timer.start();
        source->allowPoll();
        logs.awaitAllIn(catalog);
        timesMs.push_back(timer.elapsed());
        most = std::max(most, connection.roundTrips() - before);
    }
    std::ranges::sort(timesMs);
    out << "A poll of " << fileCount << " growing files: " << most << " round trips, " << timesMs[kPolls / 2]
        << " ms until all is shown" << Qt::endl;
    return most;
}

void fillFolder(const QString& folder, int count, const QString& suffix, const QByteArray& content) {
    QDir().mkpath(folder);
    for (int number = 0; number < count; ++number) {
        if (QFile file(u"%1/sample_%2.%3"_s.arg(folder).arg(number).arg(suffix));
            file.open(QIODevice::WriteOnly)) {
            file.write(content);
        }
    }
}

double shareOfFirstLoad(const SshServer& server, QTextStream& out) {
    const QString folder = server.path(u"first"_s);
    QProcess::execute(QCoreApplication::applicationDirPath() + u"/write_workload"_s,
                      {folder, u"4"_s, u"50"_s, u"5000"_s});
    const qint64 size = 4 * QDir(folder + u"/run_0"_s).entryInfoList(QDir::Files).front().size();
    const qint64 before = server.bytesTransferred();
    RunCatalog catalog;
    QElapsedTimer timer;
    timer.start();
    catalog.addRoot(u"box:"_s + folder);
    const bool isLoaded = QTest::qWaitFor([&] { return !catalog.isLoading(); }, 120'000);
    const double share =
        isLoaded ? static_cast<double>(server.bytesTransferred() - before) / static_cast<double>(size) : 1;
    out << "A first load of " << size << " bytes: " << QString::number(share, 'f', 2)
        << " of them transferred (at most 0.5), in " << timer.elapsed() << " ms" << Qt::endl;
    return share;
}

qint64 msToOpenBesideJson(const SshServer& server, QTextStream& out) {
    const Logs logs(server.path(u"json"_s), 1);
    fillFolder(server.path(u"json/run-0"_s), 100'000, u"json"_s, R"({"label": "cat", "score": 0.93})");
    RunCatalog catalog;
    QElapsedTimer timer;
    timer.start();
    catalog.addRoot(logs.root());
    std::ignore = QTest::qWaitFor([&] { return !catalog.isLoading(); }, 300'000);
    logs.awaitAllIn(catalog);
    out << "Opening a log beside 100,000 small .json files: " << timer.elapsed() << " ms (at most 10000)"
        << Qt::endl;
    return timer.elapsed();
}

/// The longest of those of a minute and more, so that a scan of the whole tree falls among them.
qint64 msToShowBesideImages(const SshServer& server, QTextStream& out) {
    Logs logs(server.path(u"images"_s), 1);
    fillFolder(server.path(u"images/run-0"_s), 500'000, u"png"_s, {});
    RunCatalog catalog;
    QElapsedTimer whole;
    whole.start();
    catalog.addRoot(logs.root());
    logs.awaitAllIn(catalog);
    const qint64 openingMs = whole.restart();
    std::vector<qint64> timesMs;
    while (whole.elapsed() < 70'000) {
        QElapsedTimer timer;
        timer.start();
        logs.append(1);
        logs.awaitAllIn(catalog);
        timesMs.push_back(timer.elapsed());
    }
    std::ranges::sort(timesMs);
    out << "A new point beside 500,000 images: " << timesMs[timesMs.size() / 2] << " ms, and at worst "
        << timesMs.back() << " (at most 3000); opening took " << openingMs << " ms" << Qt::endl;
    return timesMs.back();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const SshServer server;
    qputenv("STEPWATCH_HOME", server.path(u"stepwatch"_s).toUtf8());
    QTextStream out(stdout);
    const double ratio = bytesPerByteAppended(server, out);
    const qint64 few = roundTripsPerPoll(server, 10, out);
    const qint64 many = roundTripsPerPoll(server, 1000, out);
    const double share = shareOfFirstLoad(server, out);
    const qint64 jsonMs = msToOpenBesideJson(server, out);
    const qint64 imagesMs = msToShowBesideImages(server, out);
    return ratio <= kMostBytesPerByte && few == many && share <= 0.5 && jsonMs <= 10'000 && imagesMs <= 3000
               ? 0
               : 1;
}
