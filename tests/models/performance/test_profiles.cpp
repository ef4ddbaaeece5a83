#include "models/formats/profiles/marshal.h"
#include "models/formats/traces/trace_splitter.h"
#include "models/performance/step_times.h"
#include "models/sources/local/local_source.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

QByteArray span(const QString& name, double start, double duration, const QString& more = "'tid': 1") {
    return requoted(QString("{'ph': 'X', 'pid': 1, 'name': '%1', 'ts': %2, 'dur': %3, %4}")
                        .arg(name)
                        .arg(start, 0, 'f', 1)
                        .arg(duration)
                        .arg(more))
        .toUtf8();
}

QByteArray origin(qint64 microseconds) {
    return requoted(
               QString("{'ph': 'M', 'args': {'start_time_since_epoch_in_micros': %1}}").arg(microseconds))
        .toUtf8();
}

QByteArray onGpu(const QString& category, const QString& name, double start, double duration, int gpu = 0) {
    return span(name, start, duration, QString("'cat': '%1', 'tid': 7").arg(category))
        .replace(R"("pid": 1)", R"("pid": )" + QByteArray::number(100 + gpu));
}

QByteArray naming(const QString& kind, int process, const QString& key, const QString& value) {
    return requoted(QString("{'ph': 'M', 'name': '%1', 'pid': %2, 'args': {'%3': '%4'}}")
                        .arg(kind)
                        .arg(process)
                        .arg(key, value))
        .toUtf8();
}

QByteArray listOf(const QByteArrayList& events) {
    return '[' + events.join(",\n") + ']';
}

/// A row a line, of `name start-end`.
QString picture(const Timeline& timeline) {
    QStringList lines;
    for (const Timeline::Lane& lane : timeline.lanes) {
        for (const Timeline::Row& row : lane.rows) {
            QStringList spans;
            for (const Timeline::Span& each : row) {
                spans << QString("%1 %2-%3").arg(timeline.names[each.name]).arg(each.start).arg(each.end);
            }
            lines << lane.title + ": " + spans.join(", ");
        }
    }
    return lines.join('\n');
}

} // namespace

class TestProfiles : public QObject {
    Q_OBJECT

    Document write(const QString& name, const QByteArray& bytes) const {
        QFile::remove(m_folder.filePath(name));
        appendTo(m_folder.filePath(name), bytes);
        return {Document::Kind::Trace, m_folder.filePath(name), bytes.size()};
    }

    TracePtr read(const QString& name, const QByteArray& bytes,
                  std::size_t mostSpans = Trace::kMostSpans) const {
        return std::make_shared<const Trace>(readTrace(LocalSource(), write(name, bytes), {}, mostSpans));
    }

    QTemporaryDir m_folder;

private slots:
    void faultsAreNamedAndTheRestStands_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("spans");
        QTest::addColumn<QString>("cause");
        const QByteArray one = span("a ]}\\\"", 0, 1);
        QTest::newRow("whole") << R"({"x": [{}], "traceEvents": )" + listOf({one, one}) + '}' << 2 << "";
        QTest::newRow("with a byte order mark") << "\xef\xbb\xbf" + listOf({one}) << 1 << "";
        QTest::newRow("a tab in a name") << listOf({span("a\tb", 0, 1)}) << 1 << "";
        QTest::newRow("cut off") << listOf({one, one}).first(100) << 1 << "it is cut off at offset 100.";
        QTest::newRow("not JSON") << QByteArray("<html>") << 0 << "it is not JSON at offset 0.";
        QTest::newRow("other JSON") << QByteArray(R"({"a": [1]})") << 0 << "it has no list of events.";
        QTest::newRow("empty") << QByteArray() << 0 << "it is empty.";
        QTest::newRow("a broken event")
            << listOf({one, "{oops}", one}) << 2 << "1 of its events are not JSON.";
        QTest::newRow("a line of other text")
            << listOf({one, "Killed", one}) << 2 << "1 of its events are not JSON.";
        QTest::newRow("an event that lacks its end")
            << listOf({one, R"({"ph": "X", "ts": 1, "dur": 2)", one}) << 2 << "1 of its events are not JSON.";
        QTest::newRow("a time that is no number")
            << listOf({R"({"ph": "X", "ts": 1x, "dur": 2})", one}) << 1 << "1 of its events are not JSON.";
        QTest::newRow("a time under a broken key")
            << listOf({R"({"ph": "X", "t\s": 1, "dur": 2})", one}) << 1 << "1 of its events are not JSON.";
        QTest::newRow("zeros at the end") << '[' + one + QByteArray(9, 0) << 1
                                          << QString("it is not JSON at offset %1.").arg(one.size() + 1);
        QTest::newRow("a bad string before the events")
            << R"({"host": "C:\", "traceEvents": )" + listOf({one}) + '}' << 1 << "";
        QTest::newRow("over the limit")
            << listOf(QByteArrayList(9, one)) << 5 << "it has more spans than the limit of 5.";
        QTest::newRow("an endless event") << "[{\"name\": \"" + QByteArray(18 << 20, 'a') << 0
                                          << "one event is longer than the limit of 16 MB.";
        QTest::newRow("bad gzip") << QByteArray("\x1f\x8b not at all") << 0 << "its compression is damaged.";
    }

    void faultsAreNamedAndTheRestStands() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, spans);
        QFETCH(QString, cause);
        const TracePtr trace = read("trace.json", bytes, 5);
        QCOMPARE(trace->spans.size(), spans);
        QCOMPARE(trace->problem.section("trace.json", 1).section(": ", 1), cause);
    }

    void aBadQuoteOrBackslashLosesNothing_data() {
        QTest::addColumn<QByteArray>("event");
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"torch\\cuda\\nn.py(2): f", "C:\\users\\", "say \"hi", "say \"hi\"", "a\"}b", "a\"]",
              "{\"device\": \"cpu\", \"dtype\": \"f\"}(12): run", "[{\"a\": 1}, {\"b\": 2}](3): f"}) {
            QTest::newRow(name) << span(name, 10, 5) << name;
        }
        QTest::newRow("a key without its quote") << span("b", 10, 5, "tid': 1") << "b";
        QTest::newRow("a name without its quote") << span("b", 10, 5).replace("\"b\"", "\"b") << "b";
        for (const char* arguments : {"{'path': 'C:\\work\\'}", "{'name': 'x'y', 'ts': 99}",
                                      "{'a': [{'b': 1}, {'name': 2}], 'c': '''}",
                                      "{'c': ''', 'a': [{'b': 1}, {'name': 2}], 'd': 1}"}) {
            QTest::newRow(arguments) << span("b", 10, 5, QString("'tid': 1, 'args': ") + arguments) << "b";
        }
    }

    void aBadQuoteOrBackslashLosesNothing() {
        QFETCH(QByteArray, event);
        QFETCH(QString, name);
        const QByteArray sound = span("a", 0, 1);
        for (const char* separator : {",", ",\n  "}) {
            const QByteArray list = '[' + QByteArrayList{event, sound, event, event}.join(separator) + ']';
            for (const QByteArray& text :
                 {list, QByteArray(R"({"traceEvents": )" + list + R"(, "more": "x"})")}) {
                for (const qsizetype pieceSize : {qsizetype{1}, qsizetype{37}, text.size()}) {
                    QStringList found;
                    TraceSplitter splitter([&found](const TraceEvent& each) {
                        found << QString("%1 %2 %3 %4")
                                     .arg(QString::fromStdString(each.name),
                                          QString::fromStdString(each.thread))
                                     .arg(each.time.value_or(-1))
                                     .arg(each.duration);
                        return true;
                    });
                    for (qsizetype at = 0; at < text.size(); at += pieceSize) {
                        QVERIFY(splitter.feed(text.mid(at, pieceSize).toStdString()));
                    }
                    splitter.finish();
                    const QString mended = name + " 1 10 5";
                    QCOMPARE(found, QStringList({mended, "a 1 0 1", mended, mended}));
                    QVERIFY(splitter.isWhole() && splitter.brokenEvents() == 0);
                }
            }
        }
    }

    void eachGpuAndProcessHasItsOwnLane() {
        QByteArrayList events{onGpu("kernel", "a", 0, 9), onGpu("kernel", "b", 1, 5, 1),
                              onGpu("kernel", "c", 1, 5, 2), span("d", 0, 9),
                              span("e", 1, 5).replace(R"("pid": 1)", R"("pid": 2)")};
        for (const int process : {1, 2, 100, 101}) {
            events << naming("process_name", process, "name", "python");
        }
        events << naming("process_labels", 100, "labels", "GPU 0")
               << naming("process_labels", 101, "labels", "GPU 1");
        QCOMPARE(picture(Timeline::of({read("trace.json", listOf(events))})),
                 "GPU 0 (python) · 7: a 0-9\nGPU 1 (python) · 7: b 1-6\nGPU 102 · 7: c 1-6\n"
                 "python #1 · 1: d 0-9\npython #2 · 1: e 1-6");
    }

    void kernelsWithoutTimeAreLeftOut() {
        for (const double start : {1.7e15, 4e12, 3e8}) { // since 1970, since a base time, since the boot
            const TracePtr trace =
                read("trace.json", listOf({onGpu("kernel", "lost", 0, 0), onGpu("kernel", "half lost", 0, 7),
                                           span("op", start, 40), onGpu("kernel", "gemm", start + 50, 10)}));
            QCOMPARE(Timeline::of({trace}).range, (ValueRange{0, 60}));
            QCOMPARE(trace->originUs.has_value(), start > 1e15);
            QVERIFY(trace->problem.endsWith("no time for 2 of its spans."));
        }
        QCOMPARE(
            read("trace.json", listOf({onGpu("kernel", "first", 0, 7), span("op", 0, 0), span("op", 9, 1)}))
                ->spans.size(),
            3);
    }

    void aGpusCopiesAreNoPartOfAStepAndItsWorkIsMeasured() {
        QByteArrayList events;
        for (int step = 0; step < 2; ++step) {
            const double start = 1.7e15 + 1000 * step;
            const QString name = QString("ProfilerStep#%1").arg(step);
            events << span(name, start, 1000) << span("Optimizer.step#SGD", start + 100, 100)
                   << onGpu("gpu_user_annotation", name, start + 50, 1000)
                   << onGpu("gpu_user_annotation", "Optimizer.step#SGD", start + 300, 600)
                   << onGpu("kernel", "gemm", start + 800, 400)
                   << onGpu("gpu_memcpy", "copy", start + 700, 200);
        }
        const StepTimes times = StepTimes::of({read("trace.json", listOf(events))});
        QCOMPARE(times.total->size(), 2);
        QCOMPARE(std::llround((*times.parts[StepTimes::Optimizer])[0].value * 1e6), 100);
        QCOMPARE(std::llround(100 * times.gpuBusyShare.value_or(0)), 40);
    }

    void aFileBeingWrittenShowsWhatItHas() {
        const QByteArray whole = listOf({span("a", 0, 1), span("b", 1, 1), span("c", 2, 1)});
        for (qsizetype size = 0; size <= whole.size(); ++size) {
            const TracePtr trace = read("1_pythontimeline.json.tmp", whole.first(size));
            QCOMPARE(trace->spans.size(), whole.first(size).count('}'));
            QCOMPARE(trace->problem, "");
        }
    }

    void gzipIsUnpacked() {
        const Document plain = write("host.trace.json", listOf(QByteArrayList(30'000, span("a", 0, 1))));
        QCOMPARE(QProcess::execute("gzip", {plain.path}), 0);
        QCOMPARE(read("again.json", contentOf(plain.path + ".gz"))->spans.size(), 30'000);
    }

    void filesAndWorkersMergeOnOneClock() {
        constexpr qint64 kStart = 1'700'000'000'000'000;
        const QByteArray pair = requoted("{'ph': 'B', 'pid': 1, 'tid': 1, 'name': 'late', 'ts': 0}, {'ph': "
                                         "'E', 'pid': 1, 'tid': 1, 'ts': 7}")
                                    .toUtf8();
        const Timeline timeline = Timeline::of(
            {read("1700000000000100_one_pythontimeline.json",
                  listOf({origin(kStart), span("in", 12, 3), span("out", 10, 20)})),
             read("1700000000000200_one_pythontimeline.json", listOf({origin(kStart + 100), pair})),
             read("two.pt.trace.json", R"({"traceEvents": )" + listOf({span("op", 50, 5)}) +
                                           R"(, "baseTimeNanoseconds": 1700000000000000000})")});
        QCOMPARE(timeline.originUs, double(kStart + 10));
        QCOMPARE(picture(timeline),
                 "one · 1 · 1: out 0-20, late 90-97\none · 1 · 1: in 2-5\ntwo · 1 · 1: op 40-45");
    }

    void totalsCountOnlyTheRangeAndSelfLeavesOutChildren() {
        const Timeline timeline = Timeline::of(
            {read("trace.json",
                  listOf({span("f", 0, 100), span("g", 10, 30), span("f", 50, 40), span("g", 60, 10)}))});
        const auto totals = [&timeline](const ValueRange& range) {
            QStringList rows;
            for (const Timeline::Total& total : timeline.totalsIn(range)) {
                rows << QString("%1 %2 %3 %4")
                            .arg(timeline.names[total.name])
                            .arg(total.count)
                            .arg(total.totalUs)
                            .arg(total.selfUs);
            }
            return rows.join(", ");
        };
        QCOMPARE(totals({0, 100}), "f 2 100 60, g 2 40 40");
        QCOMPARE(totals({20, 45}), "f 1 25 5, g 1 20 20");
    }

    void stepsAreSplitIntoTheirParts() {
        QByteArrayList events{origin(1'700'000'000'000'000)};
        for (int step = 0; step < 3; ++step) {
            const int start = 1000 * step;
            events << span("Step:ModeKeys.TRAIN", start, 900,
                           QString("'args': {'global_step': %1}").arg(40 + step))
                   << span("Data", start, 400) << span("DataLoaderIter::GetNext", start, 400)
                   << span("Forward", start + 400, 100) << span("Backward", start + 500, 200)
                   << span("Optimizer", start + 700, 50);
        }
        const StepTimes times =
            StepTimes::of({read("1700000000000000_a_pythontimeline.json", listOf(events))});
        QCOMPARE((*times.total)[1].step, 41);
        QList<qint64> microseconds;
        for (const SeriesPtr& part : times.parts) {
            microseconds << std::llround((*part)[1].value * 1e6);
        }
        QCOMPARE(microseconds, (QList<qint64>{400, 100, 200, 50, 250}));
    }

    void theCallsOfAnOptimiserStepAddUpAndACutStepIsLeftOut() {
        QByteArrayList events{origin(1'700'000'000'000'000),
                              naming("process_name", 1, "name", "Step:ModeKeys.TRAIN")};
        for (int call = 1; call < 7; ++call) {
            events << span("Step:ModeKeys.TRAIN", 1000 * call, 1000,
                           QString("'args': {'train_step': %1, 'global_step': %2}").arg(call / 2).arg(call))
                   << span("Forward", 1000 * call, 100);
        }
        const TracePtr trace = read("1700000000000000_a_pythontimeline.json", listOf(events));
        const StepTimes times = StepTimes::of({trace});
        QCOMPARE(times.total->size(), 2U);
        QCOMPARE((*times.total)[0].step, 1);
        QCOMPARE(std::llround((*times.total)[1].value * 1e6), 2000);
        QCOMPARE(std::llround((*times.parts[StepTimes::Forward])[1].value * 1e6), 200);
        QCOMPARE(Timeline::of({trace}).lanes.front().title, "Training");
    }

    void rotatedTracesOfTorchProfilerAreOneWorker() {
        std::vector<TracePtr> traces;
        for (int step = 0; step < 2; ++step) {
            const double start = 1.7e15 + 1000 * step;
            traces.push_back(
                read(QString("box_7.170000000000000000%1.pt.trace.json").arg(step),
                     listOf({span(QString("ProfilerStep#%1").arg(step), start, 900),
                             span("enumerate(DataLoader)#x", start, 400),
                             span("autograd::engine::evaluate_function: f", start + 550, 100)})));
        }
        QCOMPARE(Timeline::of(traces).lanes.size(), 1);
        const StepTimes times = StepTimes::of(traces);
        QCOMPARE(std::llround((*times.parts[StepTimes::Forward])[1].value * 1e6), 150);
    }

    void cProfileAgreesWithPstatsAndSurvivesDamage() {
        const QString path = m_folder.filePath("python_stats");
        QProcess python;
        python.start("python3", {"-c",
                                 "import cProfile, pstats, sys\n"
                                 "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
                                 "def äußere(): return fib(15)\n"
                                 "cProfile.run('äußere()', sys.argv[1])\n"
                                 "print(*next(row[:4] for key, row in "
                                 "pstats.Stats(sys.argv[1]).stats.items() if key[2] == 'fib'))",
                                 path});
        QVERIFY(python.waitForFinished());
        const QByteArrayList expected = python.readAll().trimmed().split(' ');
        const PythonProfile profile = readPythonProfile(LocalSource(), path).value();
        const PythonProfile::Cost& cost = profile.costs.at({"<string>", 2, "fib"});
        QCOMPARE(cost.primitiveCalls, expected.at(0).toLongLong());
        QCOMPARE(cost.calls, expected.at(1).toLongLong());
        QCOMPARE(cost.ownSeconds, expected.at(2).toDouble());
        QCOMPARE(cost.cumulativeSeconds, expected.at(3).toDouble());
        const QString flames = picture(Timeline::of(profile.root));
        QVERIFY2(flames.contains(QRegularExpression("äußere [^\n]*\n: fib ")), qPrintable(flames));

        const QByteArray bytes = contentOf(path);
        std::mt19937 chance(1);
        for (qsizetype at = 0; at < bytes.size(); ++at) {
            QVERIFY(!parseMarshal(bytes.first(at)).has_value());
            QByteArray damaged = bytes;
            damaged[at] = static_cast<char>(chance());
            const Result<PythonProfile> result =
                readPythonProfile(LocalSource(), write("python_stats", damaged).path);
            QVERIFY(result || result.error().message.contains(path));
        }
    }

    void pyinstrumentSamplesAddUp() {
        const QString path =
            write("python_stats.json", requoted("{'root_frame': {'function': 'main', 'file_path': "
                                                "'/a.py', 'line_no': 1, 'time': 3, 'children': ["
                                                "{'function': '[self]', 'time': 1}, {'function': 'step', "
                                                "'file_path': '/a.py', 'line_no': 9, 'time': 2}]}}")
                                           .toUtf8())
                .path;
        PythonProfile sum = readPythonProfile(LocalSource(), path).value();
        sum.add(PythonProfile(sum));
        QCOMPARE(sum.costs.at({"/a.py", 1, "main"}).ownSeconds, 2.0);
        QCOMPARE(picture(Timeline::of(sum.root)), ": main (a.py:1) 0-6e+06\n: step (a.py:9) 0-4e+06");
    }
};

STEPWATCH_SUITE(TestProfiles)
#include "test_profiles.moc"
