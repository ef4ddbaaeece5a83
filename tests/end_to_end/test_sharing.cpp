#include "models/base/home.h"
#include "models/compare/run_table_model.h"
#include "models/runs/run_tree_model.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/common/theme.h"
#include "widgets/metrics/figure_dialog.h"
#include "widgets/runs/run_panel.h"
#include "widgets/table/parallel_chart.h"

#include <QAction>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestSharing : public QObject {
    Q_OBJECT

    QString logs() const { return m_window->path("logs"); }

    /// Six runs: `lr0-s0` to `lr2-s1`, whose losses end at 0 to 5.
    void writeSweep() const {
        for (int run = 0; run < 6; ++run) {
            appendTo(logs() + QString("/lr%1-s%2/a.tfevents").arg(run / 2).arg(run % 2),
                     hparamsRecord({{"lr", std::array{0.001, 0.01, 0.1}.at(run / 2)}, {"seed", run % 2}}) +
                         scalarRecord("loss", {0, 1000, 9}) + scalarRecord("loss", {5, 1001, 1.0 * run}));
        }
    }

    QString shown() const {
        QStringList names;
        std::ranges::transform((*m_window)->runs().shown(), std::back_inserter(names), &ListedRun::name);
        return names.join(' ');
    }

    QString exportedRuns(const QString& filter) const {
        QStringList runs;
        for (const QString& line : call({"export", logs(), "--where", filter}).out.split('\n').mid(1)) {
            runs << line.section(',', 0, 0);
        }
        runs.removeDuplicates();
        return runs.join(' ');
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() {
        m_window.emplace();
        writeSweep();
    }

    void cleanup() {
        m_window.reset();
        theme::apply(theme::Scheme::Light);
    }

    void theWindowAndCommandsShareTags() {
        m_window->start({logs()});
        m_window->find<RunPanel>()->select({logs() + "/lr0-s0", logs() + "/lr0-s1"});
        m_window->trigger("runTags");
        m_window->type("newTags", "baseline, old");
        m_window->find<QDialog>()->accept();
        QCOMPARE(call({"tag", logs(), "best", "--where", "loss = 1"}).status, 0);
        QCOMPARE(call({"note", logs() + "/lr2-s1", "too high"}).out, "lr2-s1: too high");
        m_window->type("runFilter", "tag:best and tag:baseline or note ~ high");
        EVENTUALLY(shown() == "lr0-s1 lr2-s1");
        EVENTUALLY(exportedRuns("tag:old") == "lr0-s0 lr0-s1");

        QCOMPARE(call({"tag", logs(), "--remove", "BEST"}).status, 0);
        EVENTUALLY(shown() == "lr2-s1");
        m_window->quit();
        QCOMPARE(call({"tag", logs() + "/lr0-s1"}).out, "lr0-s1: baseline, old");
        const Outcome tooMany = call({"note", logs(), "all of them"});
        QCOMPARE(tooMany.status, 2);
        QVERIFY(tooMany.err.contains("6 runs"));
    }

    void archivedRunsLeaveAndComeBack() {
        m_window->start({logs()});
        m_window->find<RunPanel>()->select({logs() + "/lr1-s0"});
        m_window->trigger("archiveRuns");
        QCOMPARE(shown(), "lr0-s0 lr0-s1 lr1-s1 lr2-s0 lr2-s1");
        m_window->quit();
        QCOMPARE(exportedRuns("lr = 0.01"), "lr1-s1");
        m_window->start();
        m_window->find<QPushButton>("showArchive")->click();
        QCOMPARE(shown(), "lr1-s0");
        m_window->find<RunPanel>()->select({logs() + "/lr1-s0"});
        m_window->trigger("archiveRuns");
        m_window->find<QPushButton>("showArchive")->click();
        QCOMPARE((*m_window)->runs().shown().size(), 6U);
    }

    void projectsGetRowsOnceThereAreTwo() {
        call({"tag", logs(), "--project", "low", "--where", "lr < 0.05"});
        call({"tag", logs(), "--project", "high", "--where", "lr > 0.05"});
        m_window->start({logs()});
        const auto* tree = m_window->find<RunTreeModel>();
        QCOMPARE(tree->rowCount(), 2);
        QCOMPARE(tree->index(1, 0).data(), "high");
        QCOMPARE(tree->rowCount(tree->index(1, 0)), 2);
    }

    void aMistakeInAFilterNamesItsPlace() {
        const Outcome refused = call({"export", logs(), "--where", "lr < 0.05 and sead = 1"});
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.out, "");
        QVERIFY2(refused.err.endsWith("Did you mean seed?\n  lr < 0.05 and sead = 1\n                ^\n"),
                 qPrintable(refused.err));
        QCOMPARE(exportedRuns("lr=0.1"), "lr2-s0 lr2-s1");
    }

    void theTableIsFilteredByTypingAndDragging() {
        m_window->start({logs()});
        m_window->showView("table");
        auto* box = m_window->find<QLineEdit>("tableFilter");
        box->setFocus();
        QTest::keyClicks(box, "see");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QTest::keyClicks(box, "> ");
        QVERIFY(m_window->find<QLabel>("tableFilterMistake")->text().startsWith("A value is missing"));
        QTest::keyClicks(box, "5");
        QVERIFY(box->isVisible() && shown().isEmpty());
        box->setText("seed = 1");

        auto* plot = m_window->find<ParallelChart>();
        QVERIFY(plot->isVisible());
        drag(*plot, plot->positionOf(0, 0.3), plot->positionOf(0, 1.05));
        QCOMPARE(m_window->find<QLineEdit>("runFilter")->text(), "seed = 1 and lr >= 0.004");
        QCOMPARE(shown(), "lr1-s1 lr2-s1");
        QCOMPARE(plot->plot().lines().size(), 6U);
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->positionOf(1, 0.5).toPoint());
        QCOMPARE(box->text(), "lr >= 0.004");
    }

    void groupsHoldInTheTableAndInMetrics() {
        m_window->start({logs()});
        m_window->showView("table");
        m_window->find<QToolButton>("groupRows")->click();
        m_window->type("groupPattern", "lr\\d");
        QApplication::activePopupWidget()->close();
        m_window->trigger("copyMarkdown");
        EVENTUALLY(QApplication::clipboard()->text().contains("| lr0 | 2 | **0.50 ± 0.71** | 0.001 |\n"));
        m_window->showView("metrics");
        QCOMPARE(m_window->chart("loss").spec().curves.size(), 3U);
    }

    void aFigureIsLightAndKeepsItsSettings() {
        m_window->start({logs()});
        theme::apply(theme::Scheme::Dark);
        m_window->useChartMenu("loss", "chartFigure");
        m_window->find<QDoubleSpinBox>("figureWidth")->setValue(12.7);
        m_window->find<QDoubleSpinBox>("figureFont")->setValue(9.5);
        m_window->type("figureYLabel", "Loss <&>");
        m_window->find<QListWidget>("figureLegendTexts")->item(0)->setText("Ours");
        EVENTUALLY(m_window->find<FigureDialog>()->isSettled());
        QCOMPARE(m_window->find<QLabel>("figurePreview")->pixmap().toImage().pixelColor(0, 0),
                 QColor(Qt::white));
        m_window->quit();

        m_window->start();
        const auto saved = [this](const QString& suffix) {
            m_window->find<QPushButton>("figure-" + suffix)->click();
            m_window->chooseFile(m_window->path("figure." + suffix));
            std::ignore =
                QTest::qWaitFor([&] { return QFile::exists(m_window->path("figure." + suffix)); }, 30'000);
            return contentOf(m_window->path("figure." + suffix));
        };
        theme::apply(theme::Scheme::Dark);
        m_window->useChartMenu("loss", "chartFigure");
        const QByteArray svg = saved("svg");
        // The units are half points.
        for (const char* text : {"width=\"127mm\"", "font-size=\"19\"", ">Loss &lt;&amp;&gt;<", ">Ours<",
                                 ">lr0-s1<", "stroke=\"#0072b2\""}) {
            QVERIFY2(svg.contains(text), text);
        }
        QVERIFY(saved("pdf").contains("/MediaBox [0 0 360"));
        QCOMPARE(QImage::fromData(saved("png")).width(), 1500);
    }

    void aReportHasWhatTheWindowShows() {
        appendTo(logs() + "/lr0-s0/a.tfevents", scalarRecord("other", {1, 1002, 1}));
        m_window->start({logs()});
        m_window->type("runFilter", "seed = 0");
        m_window->trigger("report");
        m_window->type("reportTitle", "Rates");
        auto* charts = m_window->find<QListWidget>("reportCharts");
        EVENTUALLY(charts->count() == 2);
        charts->findItems("other", Qt::MatchExactly).front()->setCheckState(Qt::Unchecked);
        m_window->find<QPushButton>("saveReport")->click();
        m_window->chooseFile(m_window->path("a.html"));
        EVENTUALLY(QFile::exists(m_window->path("a.html")));
        m_window->quit();

        QCOMPARE(call({"report", home::workspaceFile(), "--out", m_window->path("b.html")}).err, "");
        for (const QByteArray& page :
             {contentOf(m_window->path("a.html")), contentOf(m_window->path("b.html"))}) {
            QVERIFY(page.contains("<h1>Rates</h1>") && page.contains("lr2-s0") && !page.contains("lr2-s1"));
            QVERIFY(page.contains("\"title\":\"loss\""));
            QVERIFY(!page.contains("\"title\":\"other\""));
        }
        appendTo(logs() + "/lr0-s0/a.tfevents", scalarRecord("later", {1, 1002, 1}));
        call({"report", home::workspaceFile(), "--out", m_window->path("c.html")});
        QVERIFY(contentOf(m_window->path("c.html")).contains("\"title\":\"later\""));
    }

    void theShownRunsAreExportedInTheFormatOfTheSuffix() {
        m_window->start({logs()});
        m_window->type("runFilter", "name = lr0-s1");
        const auto saved = [this](const QString& name) {
            m_window->trigger("exportPoints");
            m_window->chooseFile(m_window->path(name));
            return QTest::qWaitFor([&] { return QFile::exists(m_window->path(name)); }, 30'000)
                       ? contentOf(m_window->path(name))
                       : QByteArray();
        };
        QCOMPARE(QString::fromUtf8(saved("a.CSV")).trimmed(),
                 call({"export", logs(), "--run", "lr0-s1"}).out.trimmed());
        const QByteArray parquet = saved("a.parquet");
        QVERIFY(parquet.startsWith("PAR1") && parquet.endsWith("PAR1"));
        QVERIFY(parquet.contains("lr0-s1") && !parquet.contains("lr0-s0"));
        QCOMPARE(call({"export", logs(), "--format", "parquet", "--follow"}).err,
                 "error: Parquet cannot be read before it ends. To follow, use csv or jsonl.\n");

        m_window->trigger("exportPoints");
        m_window->chooseFile(m_window->path("a.csv.gz"));
        EVENTUALLY((*m_window)->findChild<QMessageBox*>() != nullptr);
        QVERIFY(m_window->find<QMessageBox>()->text().contains("cannot be saved as a.csv.gz"));
        QVERIFY(!QFile::exists(m_window->path("a.csv.gz")));
    }

    void aSecretThatAJobInheritedStaysOutOfAnyonesReport() {
        call({"launch", "--wait", "--", "python3", "-c",
              "import os; raise RuntimeError('bad key ' + os.environ['MY_SECRET'])"},
             {"env", "MY_SECRET=inherited11"});
        call({"report", home::runsFolder(), "--out", m_window->path("a.html")});
        QVERIFY(contentOf(m_window->path("a.html")).contains("bad key ***"));
        QVERIFY(!contentOf(m_window->path("a.html")).contains("inherited11"));
    }

    void archivedRunsAreNamedAsSuch() {
        call({"tag", logs() + "/lr0-s0", "--archive"});
        QVERIFY(
            call({"report", logs() + "/lr0-s0", "--out", m_window->path("a.html")}).err.contains("archived"));
        QVERIFY(
            call({"export", logs(), "--where", "name = lr0-s0"}).err.contains("Only archived runs match"));
        QCOMPARE(call({"tag", logs(), "--unarchive", "--where", "name = lr0-s0"}).out, "lr0-s0:");
    }
};

STEPWATCH_SUITE(TestSharing)
#include "test_sharing.moc"
