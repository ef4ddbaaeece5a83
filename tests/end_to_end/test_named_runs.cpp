#include "app/cli/data_commands.h"
#include "models/base/paths.h"
#include "models/export/exporter.h"
#include "models/formats/format.h"
#include "models/formats/text/line_decoder.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// A tracker in miniature. A line is `<run> label <text>` or `<run> <tag> <step> <value>`.
class TrackerDecoder : public LineDecoder {
public:
    TrackerDecoder(LogFile file, RunBuilder& run) : m_file(std::move(file)), m_folderRun(run) {}

private:
    void addLine(const QString& line) override {
        const QStringList words = line.split(' ');
        if (words.size() == 3 && words[1] == "label") {
            m_folderRun.namedRun(m_file.path, words[0]).setLabel(words[2]);
        } else if (words.size() == 4) {
            m_folderRun.namedRun(m_file.path, words[0])
                .scalars({words[1]})
                .add({words[2].toLongLong(), 1000, words[3].toDouble()}, m_file.number);
        } else {
            reportDamage(damageOfLine("the line is no entry"));
        }
    }

    LogFile m_file;
    RunBuilder& m_folderRun;
};

const FormatRegistration kTrackerFormat({
    .claim =
        [](const QString& path, bool /*inLaunchedRun*/) {
            return path.endsWith(".tracker") ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
        },
    .createDecoder = [](const LogFile& file, RunBuilder& run) -> std::unique_ptr<Decoder> {
        return std::make_unique<TrackerDecoder>(file, run);
    },
    .precedence = 20,
});

constexpr char kThreeRuns[] = "r1 label baseline\n"
                              "r2 label dropout\n"
                              "vision/r3 label wide\n"
                              "r1 loss 0 9\n"
                              "r2 loss 0 8\n"
                              "vision/r3 loss 0 7\n"
                              "r1 loss 1 6\n";
constexpr char kGrowthOfEachRun[] = "r2 loss 1 5\nvision/r3 loss 1 4\nr1 loss 2 3\n";

/// `<id below the root> <label> <points>` for each run.
QStringList runsInCatalog(const RunCatalog& catalog) {
    QStringList runs;
    for (const auto& [id, run] : catalog.runs()) {
        runs << QString("%1 %2 %3").arg(run->relativeId(), run->label()).arg(run->data->pointCount());
    }
    return runs;
}

} // namespace

class TestNamedRuns : public QObject {
    Q_OBJECT

    QString root() const { return m_window->path("logs"); }
    QString file() const { return root() + "/all.tracker"; }

    void watch(const QString& path) {
        m_catalog->addRoot(path);
        BECOMES(m_catalog->isLoading(), false);
    }

    /// `<name>=<last value>` for each curve of the loss.
    QStringList curves() const {
        const ScalarChart& chart = m_window->chart("loss");
        QStringList drawn;
        for (std::size_t index = 0; index < chart.frame().curves.size(); ++index) {
            drawn << QString("%1=%2")
                         .arg(chart.spec().curves.at(index).runName)
                         .arg(chart.frame().curves[index].raw.lines.back().back().value);
        }
        return drawn;
    }

    std::optional<WindowDriver> m_window;
    std::optional<RunCatalog> m_catalog;

private slots:
    void init() {
        m_window.emplace();
        m_catalog.emplace();
        appendTo(file(), kThreeRuns);
    }

    void cleanup() {
        m_catalog.reset();
        m_window.reset();
    }

    void oneFileGivesThreeGrowingRuns() {
        watch(root());
        QCOMPARE(runsInCatalog(*m_catalog),
                 (QStringList{"all.tracker/r1 baseline 2", "all.tracker/r2 dropout 1",
                              "all.tracker/vision/r3 wide 1"}));
        appendTo(file(), kGrowthOfEachRun);
        BECOMES(runsInCatalog(*m_catalog),
                (QStringList{"all.tracker/r1 baseline 3", "all.tracker/r2 dropout 2",
                             "all.tracker/vision/r3 wide 2"}));
    }

    void theFileCanBeOpenedByItself() {
        watch(file());
        QCOMPARE(runsInCatalog(*m_catalog),
                 (QStringList{"r1 baseline 2", "r2 dropout 1", "vision/r3 wide 1"}));
    }

    void theWindowListsAndDrawsThem() {
        m_window->start({root()});
        QStringList names;
        QStringList labels;
        for (const ListedRun& row : (*m_window)->runs().rows()) {
            names << row.name;
            labels << row.run.label();
        }
        QCOMPARE(labels, (QStringList{"baseline", "dropout", "wide"}));
        QCOMPARE(names, labels);
        QCOMPARE(curves(), (QStringList{names[0] + "=6", names[1] + "=8", names[2] + "=7"}));
        appendTo(file(), kGrowthOfEachRun);
        BECOMES(curves(), (QStringList{names[0] + "=3", names[1] + "=5", names[2] + "=4"}));
    }

    void inspectCountsEach() {
        watch(root());
        QCOMPARE(cli::inspectionAsText(*m_catalog),
                 "all.tracker/r1: series 1, points 2, tensors 0, histograms 0\n"
                 "all.tracker/r2: series 1, points 1, tensors 0, histograms 0\n"
                 "all.tracker/vision/r3: series 1, points 1, tensors 0, histograms 0\n"
                 "In all: runs 3, series 3, points 4, tensors 0, histograms 0");
        QCOMPARE(cli::inspectionAsJson(*m_catalog).value("by_run")[2]["run"], "all.tracker/vision/r3");
    }

    void exportWritesEachRowOnce() {
        watch(root());
        QByteArray csv;
        const auto exporter = createExporter(
            "scalars", {.sink = [&csv](std::string_view bytes) { csv += QByteArrayView(bytes); }});
        exporter->writeNewRows(*m_catalog);
        QCOMPARE(std::exchange(csv, {}),
                 "run,tag,step,wall_time,value,mode,mode_step,worker,folder,file,train_step\n"
                 "all.tracker/r1,loss,0,1000,9,,,,,,\n"
                 "all.tracker/r1,loss,1,1000,6,,,,,,\n"
                 "all.tracker/r2,loss,0,1000,8,,,,,,\n"
                 "all.tracker/vision/r3,loss,0,1000,7,,,,,,\n");
        appendTo(file(), "r2 loss 1 5\n");
        BECOMES(m_catalog->find(file() + "/r2")->data->pointCount(), 2U);
        exporter->writeNewRows(*m_catalog);
        QCOMPARE(csv, "all.tracker/r2,loss,1,1000,5,,,,,,\n");
    }

    void aRunThatHasNotGrownKeepsItsData() {
        watch(root());
        const std::shared_ptr<const RunData> before = m_catalog->find(file() + "/r1")->data;
        appendTo(file(), "r2 loss 1 5\nr0 loss 0 1\nr1 label baseline\n");
        BECOMES(m_catalog->runs().size(), 4U);
        QCOMPARE(m_catalog->find(file() + "/r2")->data->pointCount(), 2U);
        QCOMPARE(m_catalog->find(file() + "/r1")->data, before);
    }

    void aRenamedRunKeepsItsId() {
        watch(root());
        appendTo(file(), "r1 label best\n");
        BECOMES(runsInCatalog(*m_catalog).value(0), "all.tracker/r1 best 2");
    }

    void runsGoWithWhatNamedThem() {
        watch(root());
        overwrite(file(), "r2 label alone\nr2 loss 0 1\n");
        BECOMES(runsInCatalog(*m_catalog), QStringList{"all.tracker/r2 alone 1"});
        QVERIFY(QFile::remove(file()));
        BECOMES(runsInCatalog(*m_catalog), QStringList());
    }

    void theFolderIsARunIfItHasLogsOfItsOwn() {
        appendTo(root() + "/a.tfevents", scalarRecords("loss", 0, 5));
        watch(root());
        QCOMPARE(m_catalog->runs().size(), 4U);
        QCOMPARE(m_catalog->find(root())->data->pointCount(), 5U);
    }

    void damageIsToldOnce() {
        appendTo(file(), "?\n");
        watch(root());
        QCOMPARE(m_catalog->runs().size(), 3U);
        QStringList problems;
        for (const auto& [id, run] : m_catalog->runs()) {
            problems += run->problems;
        }
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems.front().startsWith(file() + " is damaged at offset"));
    }
};

STEPWATCH_SUITE(TestNamedRuns)
#include "test_named_runs.moc"
