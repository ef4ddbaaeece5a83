#include "models/compare/parallel_plot.h"
#include "models/compare/run_table_model.h"
#include "models/compare/table_text.h"
#include "models/runs/run_filter.h"
#include "tests/support/listed_runs.h"
#include "tests/support/suites.h"

#include <QAbstractItemModelTester>
#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace stepwatch;
using namespace stepwatch::test;

class TestTableContent : public QObject {
    Q_OBJECT

    static TableContent tableOf(const std::vector<ListedRun>& runs, const Grouping& grouping = {}) {
        RunTableModel model;
        model.setSettings({.metrics = {{{"loss", Statistic::Lowest}}}, .hiddenColumns = {"duration"}},
                          grouping);
        model.setRuns(runs);
        return model.content();
    }

    static std::vector<ListedRun> seeds() {
        return {listedRun("a1", {{"lr", 0.1}, {"seed", 1.0}}, {{"loss", {9, 0.5, 0.6}}}),
                listedRun("a2", {{"lr", 0.1}, {"seed", 2.0}}, {{"loss", {0.7}}}),
                listedRun("a3", {{"lr", 0.1}, {"seed", 3.0}}, {{"loss", {qQNaN()}}}),
                listedRun("b1", {{"lr", 1e-5}, {"seed", 1.0}}, {{"loss", {0.21}}}),
                listedRun("b2", {{"lr", 1e-5}, {"seed", 2.0}}, {{"loss", {0.29}}})};
    }

    static QString spelt(const std::vector<double>& values, const ColumnDigits& digits) {
        QStringList texts;
        for (const double value : values) {
            texts << digits.spell(value, QLocale::c());
        }
        return texts.join(' ');
    }

private slots:
    void roundsToTheDigitsThatMatter() {
        const auto results = [](const std::vector<double>& values) {
            return spelt(values, ColumnDigits::ofResults(values));
        };
        QCOMPARE(results({0.123456789, 0.5, 2.25}), "0.1235 0.5000 2.2500");
        QCOMPARE(results({0.991201, 0.991232, 0.7}), "0.99120 0.99123 0.70000");
        QCOMPARE(results({1234.567, 99999.5, 2e12}), "1235 100000 2000000000000");
        QCOMPARE(results({0.5, 0.25, 0.75, 3.21987e-9, 4.5e30, qQNaN()}),
                 "0.5000 0.2500 0.7500 3.22e-9 4.5e30 NaN");
        QCOMPARE(results({1.23456e-7, 2e-7}), "1.235e-7 2e-7");
        QCOMPARE(results({3, 40}), "3 40");
        const auto settings = [](const std::vector<double>& values) {
            return spelt(values, ColumnDigits::ofSettings(values));
        };
        QCOMPARE(settings({double{0.1F}, 3e-5, 1234567}), "0.1 3e-5 1234567");
        QCOMPARE(settings({0.999999, 0.9999999}), "0.999999 1");
    }

    void namesTheStepOfTheBestValue() {
        QCOMPARE(tableAsMarkdown(tableOf(seeds())).split('\n').mid(0, 6).join('\n'),
                 "| Run | min loss | at step | lr | seed |\n"
                 "| --- | ---: | ---: | ---: | ---: |\n"
                 "| a1 | 0.5000 | 10 | 0.1 | 1 |\n"
                 "| a2 | 0.7000 | 0 | 0.1 | 2 |\n"
                 "| a3 | NaN |  | 0.1 | 3 |\n"
                 "| b1 | **0.2100** | 0 | 1e-5 | 1 |");
    }

    void aGroupSaysWhatOnlySomeOfItsRunsHave() {
        const TableContent table =
            tableOf({listedRun("a", {{"amp", 1.0}, {"opt", "sgd"}}),
                     listedRun("b", {{"amp", 1.0}, {"opt", "sgd"}}), listedRun("c", {{"amp", 1.0}})},
                    {Grouping::By::Hparams, {}, {"amp"}});
        QCOMPARE(table.rows.at(0).values["hparam:opt"], "sgd (n = 2)");
    }

    void aRunWithoutSettingsMakesNoneOfThemDiffer() {
        const TableContent table =
            tableOf({listedRun("a", {{"lr", 1.0}, {"data", "x"}}),
                     listedRun("b", {{"lr", 2.0}, {"data", "x"}}), listedRun("c", {})});
        QCOMPARE(tableAsMarkdown(table).section('\n', 0, 0), "| Run | min loss | lr |");
    }

    void runsThatGrowGiveTheTableThatIsMadeAtOnce() {
        QRandomGenerator random(4);
        std::vector<QList<double>> losses(12, {1});
        std::vector<ListedRun> runs(losses.size());
        const auto log = [&](std::size_t run) {
            losses[run] << losses[run].last() * (0.3 + random.generateDouble());
            return runs[run] = listedRun(QString("r%1").arg(run), {{"lr", double(run % 3)}},
                                         {{"loss", {losses[run].begin(), losses[run].end()}}});
        };
        std::ranges::for_each(std::views::iota(std::size_t{0}, runs.size()), log);
        const TableSettings settings{.metrics = {{{"loss", Statistic::Last}, {"loss", Statistic::Lowest}}},
                                     .sortColumn = "last:loss"};
        RunTableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSettings(settings);
        model.setRuns(runs);
        const QPersistentModelIndex followed = model.index(5, 0);
        const QVariant name = followed.data();
        const QSignalSpy cheapUpdates(&model, &RunTableModel::grown);
        for (int round = 0; round < 60; ++round) {
            model.growRuns({log(random.bounded(12))});
            RunTableModel fresh;
            fresh.setSettings(settings);
            fresh.setRuns(runs);
            QCOMPARE(tableAsMarkdown(model.content()), tableAsMarkdown(fresh.content()));
            QCOMPARE(followed.data(), name);
        }
        QVERIFY(cheapUpdates.size() > 50);
    }

    void groupsHaveMeanDeviationAndCount() {
        const TableContent table = tableOf(seeds(), {Grouping::By::Hparams, {}, {"lr"}});
        QCOMPARE(tableAsLatex(table),
                 "\\begin{tabular}{lrrrl}\n\\hline\n"
                 "Run & Runs & min loss & lr & seed \\\\\n\\hline\n"
                 "lr=0.1 & 3 & 0.600 $\\pm$ 0.141 (n = 2) & 0.1 & 1, 2, 3 \\\\\n"
                 "lr=1e-05 & 2 & \\textbf{\\boldmath 0.250 $\\pm$ 0.057} & 1$\\times10^{-5}$ & 1, 2 \\\\\n"
                 "\\hline\n\\end{tabular}\n");
        const QByteArrayList lines = tableAsCsv(table).split('\n');
        QVERIFY2(lines[0].trimmed().endsWith(",deviation of min loss,runs with min loss"), lines[0]);
        QCOMPARE(lines[1].split(',').end()[-2].toDouble(), std::sqrt(0.02));
        QCOMPARE(table.rows[1].memberIds, (QStringList{"b1", "b2"}));
    }

    void namesStayTextInMarkdown() {
        const QString markdown =
            tableAsMarkdown(tableOf({listedRun("a|b *c* <i>\n[d](e) `f` \\", {}, {{"loss", {1}}})}));
        QCOMPARE(markdown.split('\n')[2], "| a\\|b \\*c\\* \\<i\\> \\[d\\](e) \\`f\\` \\\\ | 1 | 0 |");
    }

    void latexCompilesAndPrintsTheNames() {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty() ||
            QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("packaging/quickstart interop installs TeX");
        }
        std::vector<ListedRun> runs;
        for (const QString& name : QStringList{"[1] 50% & #2", "*\\input{/x} $a^b$ ~_", "--lr <1|2>",
                                               "α=µ é ß ą 模型 🙂 \"q\" `r` ''"}) {
            runs.push_back(
                listedRun(name, {{"a_b", name}}, {{"loss", {-1e-9 * static_cast<double>(runs.size())}}}));
        }
        const QTemporaryDir folder;
        QFile document(folder.filePath("a.tex"));
        QVERIFY(document.open(QIODevice::WriteOnly));
        document.write(("\\documentclass{article}\\pdfpagewidth=90cm\\begin{document}\n" +
                        tableAsLatex(tableOf(runs)) + "\\end{document}")
                           .toUtf8());
        document.close();
        QProcess tex;
        tex.setWorkingDirectory(folder.path());
        tex.start("sh",
                  {"-c", "pdflatex -halt-on-error -no-shell-escape a.tex && pdftotext -layout a.pdf -"});
        QVERIFY(tex.waitForFinished(120'000));
        const QString printed = QString(tex.readAllStandardOutput()).simplified();
        QVERIFY2(tex.exitCode() == 0, qPrintable(printed));
        for (const char* text : {"[1] 50% & #2", "*\\input{/x} $a", "--lr <1|2>", "α=", "[U+6A21][U+578B]"}) {
            QVERIFY2(printed.contains(text), qPrintable(printed));
        }
    }

    void aDragOnAnAxisChoosesTheRunsUnderIt() {
        QRandomGenerator chance(1);
        std::vector<ListedRun> runs;
        runs.reserve(40);
        for (int index = 0; index < 40; ++index) {
            runs.push_back(
                listedRun(QString::number(index),
                          {{"lr", std::pow(10, -5 * chance.generateDouble())},
                           {"name", QString("a \"%1\", b").arg(index % 5)},
                           {"same", 1.0},
                           {"layers", 1.0 + index % 4}},
                          {{"val loss", {index == 0 ? qQNaN() : 1000 + chance.generateDouble()}}}));
        }
        ParallelPlot plot;
        std::vector<const ListedRun*> pointers(runs.size());
        std::ranges::transform(runs, pointers.begin(), [](const ListedRun& listed) { return &listed; });
        plot.update(pointers, {{"val loss", Statistic::Lowest}}, {});
        QCOMPARE(plot.axes().size(), 4U);
        QVERIFY(plot.axes()[1].isLogarithmic);
        int dragsThatChose = 0;
        for (int drag = 0; drag < 400; ++drag) {
            const std::size_t axis = drag % 4;
            const double lowest = chance.generateDouble() - 0.1;
            const ValueRange places{lowest, lowest + 0.3};
            const QString typed = plot.axes()[axis].conditionsFor(places);
            const Parsed<RunFilter> filter = RunFilter::parse(typed);
            QVERIFY2(filter && !typed.isEmpty(), qPrintable(typed));
            for (const ParallelPlot::Line& line : plot.lines()) {
                const double place = line.places[axis].value_or(-1);
                QVERIFY2(filter->matches(RunValues(runs[&line - plot.lines().data()])) ==
                             (place >= places.lowest && place <= places.highest),
                         qPrintable(typed));
            }
            dragsThatChose +=
                plot.axes()[axis].placesOf(filter->demandsOn(plot.axes()[axis].operand)) ? 1 : 0;
        }
        QCOMPARE(dragsThatChose, 400);
    }
};

STEPWATCH_SUITE(TestTableContent)
#include "test_table_content.moc"
