#include "models/runs/applied_filter.h"
#include "models/runs/filter_words.h"
#include "tests/support/listed_runs.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRunFilter : public QObject {
    Q_OBJECT

    static std::vector<ListedRun> sweep() {
        std::vector<ListedRun> runs{
            listedRun("a lr=0.1", {{"lr", 0.1}, {"optimizer", "adam"}, {"amp", true}, {"name", "x"}},
                      {{"val/loss", {3, 0.25, 0.5}}}),
            listedRun("b lr=0.15", {{"lr", 0.15}, {"optimizer", "Adam W"}, {"amp", false}},
                      {{"val/loss", {3, qQNaN()}}}),
            listedRun("c lr=0.01", {{"lr", double{0.01F}}, {"optimizer", "sgd"}, {"model.depth", "1e2"}},
                      {{"val/loss", {0.125}}, {"lr", {7}}}),
            listedRun("d <b>x</b> = y->3", {{"clip", QVariant()}}), listedRun("e", {{"lr", 0.1}})};
        runs[0].choice.tags = QStringList{"baseline", "for the paper"};
        runs[0].choice.project = "vision";
        runs[1].choice.note = "trains and diverges";
        runs[4].choice.isArchived = true;
        for (const auto& [index, state] :
             {std::pair(0, RunState::Finished), {1, RunState::Failed}, {2, RunState::Finished}}) {
            runs[index].run.launched.edit().status.state = state;
        }
        return runs;
    }

    /// The first letters of those that pass.
    static QString passing(AppliedFilter& filter, const QString& typed) {
        std::vector<ListedRun> runs = sweep();
        filter.setText(typed);
        filter.apply(runs);
        QString letters;
        for (const ListedRun& listed : runs) {
            letters += listed.passesFilter ? listed.name.first(1) : QString();
        }
        return letters;
    }

private slots:
    void choosesRuns_data() {
        QTest::addColumn<QString>("letters");
        for (const auto& [typed, letters] : std::initializer_list<std::pair<const char*, const char*>>{
                 {" ", "abcd"},
                 {"lr < 0.12 and state = finished and tag:baseline", "a"},
                 {"lr<0.12", "ac"},
                 {"lr == 1e-1", "a"},
                 {"lr = 0.01", "c"},
                 {"lr <= 0.01", "c"},
                 {"lr < 0.01", ""},
                 {"lr != 0.1", "bc"},
                 {"not lr = 0.1", "bcd"},
                 {"lr > 0.12 or lr < 0.05 and optimizer = adam", "b"},
                 {"(lr > 0.12 OR lr < 0.05) && optimizer = SGD", "c"},
                 {"lr=0.1 and amp=true", "a"},
                 {"amp = 0", "b"},
                 {"optimizer in (sgd, 'adam w')", "bc"},
                 {"optimizer = “Adam W”", "b"},
                 {"optimizer ~ ^ad", "ab"},
                 {"optimizer~sg", "c"},
                 {"model.depth >= 100", "c"},
                 {"clip = None", "d"},
                 {"val/loss < 0.3", "c"},
                 {"min(val/loss) < 0.3", "ac"},
                 {"max(val/loss)=3", "ab"},
                 {"val/loss = nan", "b"},
                 {"last(lr) = 7", "c"},
                 {"has:model.depth", "c"},
                 {"not has:tag", "bcd"},
                 {"tag:\"For the paper\"", "a"},
                 {"tag:base", ""},
                 {"is:failed", "b"},
                 {"is:archived", "e"},
                 {"lr = 0.1 and (is:archived or not is:archived)", "ae"},
                 {"project = vision", "a"},
                 {"project != vision", "bcd"},
                 {"name ~ ^b", "b"},
                 {"\"name\" = x", "a"},
                 {"step >= 10", "ab"},
                 {"note ~ diverges", "b"},
                 {"diverges and lr > 0", "b"},
                 // A number is compared, where a text would let 0.15 pass.
                 {"lr=0.1", "a"},
                 // Text and regular expressions.
                 {"lr=0.", "abc"},
                 {"LR=0.0", "c"},
                 {"b lr=0.15", "b"},
                 {"trains and diverges", "b"},
                 {"^(a|c) ", "ac"},
                 {"(?<=0\\.)1$", "a"},
                 {"(?P<n>15)$", "b"},
                 {"paper", "a"},
                 {"project=vis", "a"},
                 {"<b>x</b> = y", "d"},
                 {"y->3", "d"},
                 {"(", ""}}) {
            QTest::newRow(typed) << letters;
        }
    }

    void choosesRuns() {
        QFETCH(QString, letters);
        AppliedFilter filter;
        QCOMPARE(passing(filter, QTest::currentDataTag()), letters);
        QCOMPARE(filter.mistake().value_or(SyntaxError()).message, QString());
    }

    void explainsMistakes_data() {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("words");
        QTest::newRow("lrr < 1") << 0 << "“lrr”. Did you mean lr?";
        QTest::newRow("lr < 1 and depth = 2") << 11 << "Did you mean model.depth?";
        QTest::newRow("min(loss) < 1") << 0 << "metric “loss”. Did you mean val/loss?";
        QTest::newRow("lr < ") << 5 << "A value is missing after “<”";
        QTest::newRow("lr < 1 and") << 10 << "A condition is missing after “and”";
        QTest::newRow("lr < 0,05") << 6 << "Write 0.05 with a point";
        QTest::newRow("lr < small") << 5 << "“small” is not a number";
        QTest::newRow("lr =< 1") << 4 << "“=<” is no comparison";
        QTest::newRow("0 < lr < 1") << 4 << "“lr” is not a number";
        QTest::newRow("lr < 1 tag:x") << 7 << "Put “and” or “or” before “tag:”";
        QTest::newRow("state = done") << 8 << "There are queued, running, finished";
        QTest::newRow("state > 1") << 6 << "state is a text";
        QTest::newRow("(lr < 1") << 0 << "never closed";
        QTest::newRow("lr < 1)") << 6 << "no ( before it";
        QTest::newRow("note = \"a") << 7 << "quotation mark is never closed";
        QTest::newRow("mean(val/loss) < 1") << 0 << "“mean” is no function";
        QTest::newRow("name ~ [a") << 7 << "regular expression";
    }

    void explainsMistakes() {
        QFETCH(int, offset);
        QFETCH(QString, words);
        AppliedFilter filter;
        passing(filter, QTest::currentDataTag());
        const SyntaxError mistake = filter.mistake().value_or(SyntaxError());
        QVERIFY2(mistake.message.contains(words), qPrintable(mistake.message));
        QCOMPARE(mistake.offset, offset);
    }

    void theLastReadableFilterStaysInForce() {
        AppliedFilter filter;
        QCOMPARE(passing(filter, "lr > 0.12"), "b");
        QCOMPARE(passing(filter, "lr > 0.12 or"), "b");
        QCOMPARE(passing(filter, "lr > 0.12 and sta"), "b");
        QVERIFY(filter.mistake().value_or(SyntaxError()).message.contains("“sta” is not finished"));
        QCOMPARE(passing(filter, "lr > 0.12 and nothing"), "");
        QCOMPARE(passing(filter, "lr > 0.12 and state = finshed"), "b");
    }

    void refusesPastItsLimits() {
        QVERIFY(RunFilter::parse(QString("(").repeated(3000) + "lr < 1")
                    .error()
                    .message.contains("64 conditions"));
        QVERIFY(RunFilter::parse(QString("not ").repeated(100'000) + "lr < 1")
                    .error()
                    .message.contains("4000 characters"));
    }

    void completes() {
        const auto choices = [](const QString& typed) {
            return completeFilter(typed, sweep()).choices.join(' ');
        };
        QCOMPARE(choices("opt"), "optimizer");
        QCOMPARE(choices("lr < 1 and optimizer = "), "adam \"Adam W\" sgd");
        QCOMPARE(choices("optimizer in (sgd, a"), "adam \"Adam W\"");
        QCOMPARE(choices("tag:"), "baseline \"for the paper\"");
        QCOMPARE(choices("state = f"), "finished failed");
        QCOMPARE(choices("min(v"), "val/loss");
        QCOMPARE(choices("lr < 1 "), "and or");
        QCOMPARE(choices("na"), "name \"name\"");
        QCOMPARE(completeFilter("lr < 1 and st", sweep()).begin, 11);
    }

    void replacesItsDemandsOnOneName() {
        const auto replaced = [](const QString& typed, const QString& conditions) {
            return RunFilter::parse(typed)->withDemands({"lr"}, conditions);
        };
        QCOMPARE(replaced("", "lr > 1"), "lr > 1");
        QCOMPARE(replaced("lr >= 0 and tag:a and lr <= 2", "lr > 1"), "tag:a and lr > 1");
        QCOMPARE(replaced("tag:a or lr = 5", "lr > 1"), "(tag:a or lr = 5) and lr > 1");
        QCOMPARE(replaced("^(a|b) c", "lr > 1"), "\"^(a|b) c\" and lr > 1");
        AppliedFilter filter;
        QCOMPARE(passing(filter, replaced("\"^(a|b) \" and lr > 1", {})), "ab");
    }
};

STEPWATCH_SUITE(TestRunFilter)
#include "test_run_filter.moc"
