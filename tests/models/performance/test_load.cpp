#include "models/formats/format.h"
#include "models/formats/samples/sample_table.h"
#include "models/rules/rule_runner.h"
#include "models/rules/story.h"
#include "models/sources/local/local_source.h"
#include "models/text/json_text.h"
#include "models/watch/run_catalog.h"
#include "tests/support/suites.h"

#include <QDateTime>
#include <QTest>
#include <QTimeZone>

#include <random>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

constexpr qint64 kStart = 1'767'225'600; // 2026-01-01, in UTC

struct Machine {
    /// As the sampler's file, or as one of the user's.
    void read(const QString& text, SampleTable::Origin origin = SampleTable::Origin::Sampler,
              const QStringList& columns = {}) {
        SampleTable table("box", {.path = "/gpu.csv", .hints = {{}, columns}}, run, origin);
        for (const QString& line : text.split('\n')) {
            table.addLine(line);
        }
        table.addHeldRows();
    }

    void train(qint64 from, qint64 to) {
        for (qint64 second = from; second < to; ++second) {
            run.scalars({"accuracy"}).add({second - from, double(kStart + second), 0.5}, 0);
        }
    }

    std::vector<Device> devices() { return devicesOf(*run.publish()); }
    QString notes() { return run.publish()->gpuNotes.values().join('\n'); }

    RunBuilder run;
};

QString stamp(qint64 second) {
    return QDateTime::fromSecsSinceEpoch(kStart + second, QTimeZone::utc())
        .toString("yyyy/MM/dd hh:mm:ss.zzz");
}

/// What a machine and its training do in one second.
struct Moment {
    int second = 0;
    double gpu0 = 92;
    double gpu1 = 88;
    double memory = 20'000;
    double cpu = 40;
    double ioWait = 1;
    double step = 0.2;
    double wait = 0.01;
    bool trains = true;
    bool ownsSecond = true;
};

using Change = std::function<void(Moment&)>;

} // namespace

class TestLoad : public QObject {
    Q_OBJECT

private slots:
    void gapsAreNotZeroAndMigIsExplained() {
        Machine machine;
        machine.read("timestamp, index, utilization.gpu [%], memory.used [MiB], power.draw [W], "
                     "clocks_event_reasons.active\n" +
                     stamp(0) + ", 0, 50 %, 10 MiB, [Not Supported], 0x0000000000000044\n" + stamp(1) +
                     ", 0, [N/A], 11 MiB, [N/A], 0x0000000000000001\n" + stamp(2) + ", 0, 7");
        const Device gpu = machine.devices().at(0);
        QCOMPARE(gpu.at(Reading::Load, 1000 * kStart), 50.0);
        QVERIFY(std::isnan(gpu.at(Reading::Load, 1000 * kStart + 1000)));
        QCOMPARE(gpu[Reading::Memory]->size(), 2);
        QVERIFY(!gpu[Reading::Power]);
        QCOMPARE(gpu.at(Reading::ThrottledByHeat, 1000 * kStart) +
                     gpu.at(Reading::ThrottledByPower, 1000 * kStart),
                 2.0);
        QCOMPARE(gpu.at(Reading::ThrottledByPower, 1000 * kStart + 1000), 0.0);
        QVERIFY(machine.notes().contains("MIG"));
    }

    void amdColumnsMeanTheSame() {
        Machine machine;
        machine.read(QString("timestamp,gpu,gfx_activity,vcn_activity,socket_power,edge,hotspot,used_vram\n%"
                             "1,3,88,\"[0, 0]\",412,N/A,61,9000")
                         .arg(kStart));
        const Device gpu = machine.devices().at(0);
        QCOMPARE(gpu.name, "gpu3");
        for (const auto& [reading, value] : {std::pair(Reading::Load, 88.0),
                                             {Reading::Power, 412},
                                             {Reading::Temperature, 61},
                                             {Reading::Memory, 9000}}) {
            QCOMPARE(gpu.at(reading, 1000 * kStart), value);
        }
    }

    void aSpreadsheetsSpellingIsReadAndACutRowIsNamed() {
        Machine machine;
        machine.read("Timestamp;Name;Utilization.GPU [%]\n" + stamp(0) + ";A, B;1,5 %\n" + stamp(1) + ";A",
                     SampleTable::Origin::User);
        QCOMPARE(machine.devices().at(0).at(Reading::Load, 1000 * kStart), 1.5);
        QVERIFY(machine.notes().endsWith("The first is that of " + stamp(1) + '.'));
    }

    void aLogWithoutHeaderAsksForItsColumns() {
        const QString rows = stamp(0) + ", 10 %\n" + stamp(0) + ", 20 %\n" + stamp(1) + ", 30 %";
        Machine unnamed;
        unnamed.read(rows, SampleTable::Origin::User);
        QVERIFY(unnamed.devices().empty() && unnamed.notes().contains("Name its 2 columns"));
        Machine named;
        named.read(rows, SampleTable::Origin::User, columnNames("--query-gpu=timestamp, utilization.gpu"));
        QCOMPARE(named.devices().at(0)[Reading::Load]->size(), 2);
        QCOMPARE(named.devices().at(1).at(Reading::Load, 1000 * kStart), 20.0);
    }

    void rowsWithoutIndexGoToTheirGpus_data() {
        QTest::addColumn<int>("gpus");
        QTest::addColumn<int>("polls");
        QTest::addColumn<int>("withinMs");
        QTest::addColumn<int>("pauseMs");
        for (const int pause : {1, 10, 20, 50, 51, 100, 1000}) {
            QTest::addRow("one GPU every %d ms", pause) << 1 << 200 << 0 << pause;
        }
        QTest::newRow("a short log of one GPU") << 1 << 6 << 0 << 20;
        QTest::newRow("one poll of four") << 4 << 1 << 1 << 0;
        QTest::newRow("two every 50 ms") << 2 << 100 << 1 << 50;
        QTest::newRow("four every 10 ms") << 4 << 100 << 1 << 10;
        QTest::newRow("eight that answer slowly") << 8 << 20 << 30 << 1000;
        QTest::newRow("sixteen") << 16 << 20 << 2 << 1000;
    }

    void rowsWithoutIndexGoToTheirGpus() {
        QFETCH(int, gpus);
        QFETCH(int, polls);
        QFETCH(int, withinMs);
        QFETCH(int, pauseMs);
        QString log = "timestamp, power.draw [W]";
        qint64 time = 1000 * kStart;
        for (int poll = 0; poll < polls; ++poll) {
            for (int gpu = 0; gpu < gpus; ++gpu) {
                log += QString("\n%1, %2 W").arg(double(time) / 1000, 0, 'f', 3).arg(100 + gpu);
                time += gpu + 1 < gpus ? withinMs : pauseMs + (poll % 3 == 0 ? 1 : 0);
            }
            time += poll == 9 || poll == 30 ? 400 : 0; // the machine stalls
        }
        Machine machine;
        machine.read(log, SampleTable::Origin::User);
        const std::vector<Device> devices = machine.devices();
        QCOMPARE(devices.size(), gpus);
        for (int gpu = 0; gpu < gpus; ++gpu) {
            const SeriesPtr power = devices[gpu][Reading::Power];
            QCOMPARE(power->size(), polls);
            QCOMPARE((*power)[polls - 1].value, 100.0 + gpu);
        }
    }

    void anIdStandsInForTheIndex() {
        Machine machine;
        machine.read("timestamp, pci.bus_id, power.draw [W]\n" + stamp(0) + ", 0:17:00.0, 1\n" + stamp(1) +
                         ", 0:65:00.0, 2\n" + stamp(2) + ", 0:17:00.0, 3",
                     SampleTable::Origin::User);
        QCOMPARE(machine.devices().size(), 2);
        QCOMPARE(machine.devices().at(0)[Reading::Power]->size(), 2);
    }

    void localTimesAreMovedOntoTheTraining() {
        for (const int zone : {0, 19'800, -8 * 3600, 13 * 3600}) {
            Machine machine;
            machine.train(20, 600);
            QString log = "timestamp, index, utilization.gpu [%]";
            for (int second = 0; second < 640; ++second) {
                log += QString("\n%1, 0, %2 %").arg(stamp(second + zone)).arg(second % 100);
            }
            machine.read(log, SampleTable::Origin::User);
            QCOMPARE(machine.devices().at(0).at(Reading::Load, 1000 * (kStart + 142)), 42.0);
        }
    }

    void aLongLogIsPlacedWhereTheGpuWasAtWork() {
        for (const int zone : {0, 7200}) {
            Machine machine;
            machine.train(960, 1560);
            QString log = "timestamp, index, utilization.gpu [%]";
            for (int second = 0; second < 12'000; second += 5) {
                log += QString("\n%1, 0, %2 %")
                           .arg(stamp(second + zone))
                           .arg(second >= 960 && second < 1560 ? 97 : 0);
            }
            machine.read(log, SampleTable::Origin::User);
            QCOMPARE(machine.devices().at(0).zoneMs, 1000 * zone);
        }
    }

    void rulesTellWhyItIsSlow_data() {
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char* name, const QString& rules, const Change& change) {
            QTest::newRow(name) << change << rules;
        };
        row("healthy", "", [](Moment&) {});
        row("idle while it starts and validates", "", [](Moment& now) {
            now.trains = now.second > 600;
            now.gpu0 = now.gpu1 = now.trains && now.second % 300 > 40 ? 90 : 5;
        });
        row("busy cores that keep up", "", [](Moment& now) { now.cpu = 99; });
        row("an allocator that leaps twice", "", [](Moment& now) {
            now.memory = now.second > 900 ? 30'000 : now.second > 60 ? 20'000 : 500;
        });
        row("a checkpoint now and then", "",
            [](Moment& now) { now.step = now.second % 100 == 0 ? 3 : now.step; });
        row("someone else's idle GPU", "", [](Moment& now) {
            now.gpu1 = 3;
            now.ownsSecond = false;
        });
        row("small batches", "low_gpu_utilization", [](Moment& now) { now.gpu0 = now.gpu1 = 30; });
        row("decoding on few cores", "cpu_bottleneck low_gpu_utilization", [](Moment& now) {
            now.gpu0 = now.gpu1 = 30;
            now.cpu = 99;
        });
        row("a slow disk", "io_bottleneck low_gpu_utilization", [](Moment& now) {
            now.gpu0 = now.gpu1 = 30;
            now.ioWait = 45;
        });
        row("bursts", "low_gpu_utilization",
            [](Moment& now) { now.gpu0 = now.gpu1 = now.second % 7 == 0 ? 93 : 0; });
        row("a slower pace for good", "", [](Moment& now) { now.step = now.second > 1780 ? 30 : now.step; });
        row("a leak", "gpu_memory_growth", [](Moment& now) { now.memory += 3 * now.second; });
        row("one GPU has less to do", "gpu_imbalance low_gpu_utilization",
            [](Moment& now) { now.gpu1 = 25; });
        row("a slow loader", "dataloader_bottleneck low_gpu_utilization", [](Moment& now) {
            now.wait = 0.15;
            now.gpu0 = now.gpu1 = 25;
        });
        row("a loader that the GPUs' work hides", "", [](Moment& now) { now.wait = 0.15; });
        row("a slow loader for which the other rank spins", "dataloader_bottleneck", [](Moment& now) {
            now.wait = 0.15;
            now.gpu1 = now.second % 2 == 0 ? 90 : 20;
        });
        row("stalls", "step_outlier", [](Moment& now) { now.step = now.second % 20 == 0 ? 3 : now.step; });
        row("a long download", "slow_startup", [](Moment& now) { now.trains = now.second > 1500; });
    }

    void rulesTellWhyItIsSlow() {
        QFETCH(Change, change);
        QFETCH(QString, rules);
        Machine machine;
        std::mt19937 chance(1);
        std::uniform_real_distribution<double> noise(0.93, 1.07);
        QString gpus = "timestamp, index, utilization.gpu, memory.used";
        QString users = "timestamp, index, processes.own, processes.others";
        QString cores = "timestamp, utilization.cpu, utilization.iowait";
        for (int second = 0; second < 1800; ++second) {
            Moment now{second};
            change(now);
            const QString start = '\n' + QString::number(kStart + second) + ", ";
            gpus += start + QString("0, %1, %2").arg(now.gpu0 * noise(chance)).arg(now.memory) + start +
                    QString("1, %1, 9").arg(now.gpu1 * noise(chance));
            users += start + "0, 1, 0" + start + (now.ownsSecond ? "1, 1, 0" : "1, 0, 1");
            cores += start + QString("%1, %2").arg(now.cpu).arg(now.ioWait);
            if (now.trains) {
                machine.run.scalars({"time/step_seconds"})
                    .add({second, double(kStart + second), now.step * noise(chance)}, 0);
                machine.run.scalars({"time/data_wait_seconds"})
                    .add({second, double(kStart + second), now.wait}, 0);
            }
        }
        machine.read(gpus + '\n' + users + '\n' + cores);
        Run run;
        run.data = machine.run.publish();
        run.source = std::make_shared<LocalSource>();
        QStringList found;
        for (const Finding& finding :
             withSymptoms(RuleRunner().advance(run, RuleSettings(), {}).diagnosis.findings)) {
            found << finding.rule;
        }
        found.sort();
        QCOMPARE(found.join(' '), rules);
    }
};

STEPWATCH_SUITE(TestLoad)
#include "test_load.moc"
