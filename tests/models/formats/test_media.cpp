#include "models/compare/logged_charts.h"
#include "models/formats/format.h"
#include "models/formats/payloads/clip.h"
#include "models/formats/payloads/pr_curve_kind.h"
#include "models/formats/payloads/table_kind.h"
#include "models/formats/payloads/text_kind.h"
#include "models/formats/wandb/table_file.h"
#include "models/text/markdown.h"
#include "tests/support/event_writer.h"
#include "tests/support/media_samples.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

class TestMedia : public QObject {
    Q_OBJECT

    struct Decoded {
        std::shared_ptr<const RunData> data;
        QStringList damage;
    };

    /// In pieces of that size.
    static Decoded decoded(const QByteArray& file, qsizetype piece) {
        RunBuilder run;
        const auto decoder =
            claimFile("/a.tfevents", false)->format->createDecoder({.path = "/a.tfevents"}, run);
        for (qsizetype used = 0, end = 0; end < file.size();) {
            end = std::min(end + piece, file.size());
            used += decoder->decode({file.begin() + used, file.begin() + end}, used).consumed;
        }
        Decoded result{run.publish()};
        std::ranges::transform(decoder->damage(), std::back_inserter(result.damage), &Damage::cause);
        return result;
    }

    static QStringList contentsOf(const RunData& data) {
        QStringList all;
        for (const PayloadEntry& entry : data.media) {
            for (const PayloadRef& ref : entry.sortedRefs()) {
                all << QString("%1 %2 at %3").arg(entry.kind->name).arg(ref.step).arg(ref.offset);
            }
        }
        std::ranges::transform(data.charts, std::back_inserter(all), &LoggedChart::title);
        return all;
    }

private slots:
    void splitsAndDamageCostOnlyWhatTheyTouch() {
        const QByteArrayList records{audioRecord("a", 1, wavOf({1, 2, 3}, 8000)),
                                     layoutRecord("s", {{"t", {"x"}}}, {}),
                                     prCurveRecord("p", 2, {1, 1, 1, 1, 1, 1}), audioRecord("a", 3, "")};
        const QByteArray file = records.join();
        const QStringList whole = contentsOf(*decoded(file, file.size()).data);
        QCOMPARE(whole.size(), records.size());
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            QCOMPARE(contentsOf(*decoded(file, random.bounded(1, 80)).data), whole);
            QByteArray damaged = file;
            damaged[random.bounded(file.size() - records.last().size())] ^= 1;
            const QStringList left = contentsOf(*decoded(damaged, file.size()).data);
            QCOMPARE(
                std::ranges::count_if(whole, [&left](const QString& each) { return !left.contains(each); }),
                1);
        }
    }

    void aHugeLayoutIsRefused() {
        const QByteArray file =
            layoutRecord("s", {{"t", QByteArrayList(1001, "x")}}, {}) + scalarRecord("x", {});
        const Decoded read = decoded(file, file.size());
        QCOMPARE(read.damage, QStringList{"the layout of charts names more than 1000 tags"});
        QCOMPARE(read.data->pointCount(), 1U);
    }

    void aSlowOrBrokenPatternCostsOnlyItself() {
        const QString hard = QString(40, 'a') + 'b';
        QCOMPARE(tagsOnChart({.patterns = {"(a+)+$", "(", "l.ss"}}, {hard, "(x", "loss", "my loss"}),
                 (QStringList{"(x", "loss"}));
    }

    void aClipIsReadFromAnyPlace() {
        Result<Clip> clip = Clip::open(wavOf({0, 8192, 16384, -16384, 0, -32768}, 2, 2));
        QCOMPARE(clip->seconds(), 1.5);
        QCOMPARE(clip->waveform(2), (std::vector<ValueRange>{{0, 0.25}, {-1, 0.5}}));
        clip->seek(1);
        QVERIFY(std::ranges::equal(clip->next(), std::array{0.0F, -1.0F}));
        QVERIFY(clip->next().empty());
        QCOMPARE(Clip::open(wavOf({}, 8000))->waveform(9).size(), 0U);
        for (const QByteArray& broken :
             {QByteArray(), QByteArray("text"), wavOf({1}, 8000).left(20), wavOf({1}, 0)}) {
            QCOMPARE(errorMessage(Clip::open(broken)), "it is not a valid WAV, FLAC, Ogg or MP3 file");
        }
    }

    void aRawCurveNeedsNoCounts() {
        const PrCurve curve = PrCurve::of(
            {.columns = 3, .numbers = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0.5, 0, 0.5, 1, 0}});
        QCOMPARE(curve.points.size(), 2U);
        QCOMPARE(curve.averagePrecision(), 0.75);
    }

    void markdownRefersToNothing_data() {
        QTest::addColumn<QString>("source");
        for (const char* source :
             {"![a](x.png)", "![a\nb](x.png 'c')", "![![a](x)](y)", "![a][r]\n\n[r]: file:///x",
              "<img src=x>", "&lt;img src=x&gt;", "&#60;img src=x&#62;",
              "<style>p{background:url(x)}</style>", "<!-- a -->", "```\"><img src=x>\na\n```",
              "[a](x \"\\\"><img src=x>\")", "<table background=x>", "![**a**](<x y>)"}) {
            QTest::newRow(source) << source;
        }
    }

    void markdownRefersToNothing() {
        QFETCH(QString, source);
        static const QRegularExpression harmless("</?(p|br|a|pre|code)( (href|title|class)=\"[^\"<]*\")*>");
        const QString html = htmlOfMarkdown(source);
        QVERIFY2(!QString(html).remove(harmless).contains('<'), qPrintable(html));
    }

    void markdownKeepsLinesAndMasksSecrets() {
        const QString key = "hf_" + QString("aB3").repeated(12);
        QCOMPARE(htmlOfMarkdown(QString("['%1', '%1']\n~~model>~~").arg(key)),
                 "<p>['***', '***']<br>\n<s>model&gt;</s></p>");
        QCOMPARE(shownHtmlOf({{"*a*", "b"}, 2}), "<table><tr><td><p><em>a</em></p><td><p>b</p></table>");
        QCOMPARE(shownHtmlOf({{QByteArray("> ").repeated(5000) + 'a'}}), std::nullopt);
    }

    void markdownReadsWhatTrainersLog() {
        QCOMPARE(htmlOfMarkdown("2*3*4, x**2 + y**2, *a*"), "<p>2*3*4, x**2 + y**2, <em>a</em></p>");
        QCOMPARE(htmlOfMarkdown("```\na|b\n-|-\n```\n|a|b|\n|-|-|\n|-|-|").count("---"), 0);
        QCOMPARE(shownHtmlOf({{QByteArray(9000, 'A')}}), std::nullopt);
        QCOMPARE(withLongLinesBroken(QString(9000, 'A')).count('\n'), 2);
        QCOMPARE(htmlOfMarkdown("|param|value|\n|-|-|\n|lr|0.1|").count("<td>"), 2);
        QCOMPARE(htmlOfMarkdown("{\n  \"_a_\": \"<b>\"\n}"),
                 "<pre>{\n  &quot;_a_&quot;: &quot;&lt;b&gt;&quot;\n}</pre>");
    }

    void aTableFileKeepsItsCells() {
        const QByteArray file =
            " {\"columns\": [\"a\", 1], \"data\": [[null, [1, 2]], [\"api_key=abcdefgh123\"], [2, true, 3]]}";
        QByteArray csv;
        LoggedTable(*wandb::parseTableFile(file)).writeCsv([&csv](std::string_view text) {
            csv += QByteArrayView(text);
        });
        QCOMPARE(csv, "a,1\n,\"[1,2]\"\napi_key=***,\n2,true\n");
        QVERIFY(errorMessage(wandb::parseTableFile(file.chopped(9))).contains("not a whole table"));
        const QByteArray wide = "[" + QByteArrayList(2001, "0").join(',') + "]";
        QVERIFY(errorMessage(wandb::parseTableFile("{\"columns\":" + wide + ",\"data\":" + wide + "}"))
                    .contains("more than"));
    }

    void aCellIsSecretByItsHeadingOrItsNeighbour() {
        const LoggedTable columns({{"token", "password", "note", "hello", "hunter22", "fine"}, 3});
        QCOMPARE((QStringList{columns.cell(0, 0), columns.cell(0, 1), columns.cell(0, 2)}),
                 (QStringList{"hello", "***", "fine"}));
        const LoggedTable pairs({{"name", "value", "api_key", "zzSecret123456", "lr", "0.1"}, 2});
        QCOMPARE((QStringList{pairs.cell(0, 1), pairs.cell(1, 1)}), (QStringList{"***", "0.1"}));
    }

    void missingCellsSortLastEitherWay() {
        const LoggedTable table({{"h", "", "10", "b", "NaN", "9", "-Infinity"}});
        QCOMPARE(table.rowsSortedBy(0, Qt::AscendingOrder), (std::vector{5, 4, 1, 2, 0, 3}));
        QCOMPARE(table.rowsSortedBy(0, Qt::DescendingOrder), (std::vector{1, 4, 5, 2, 0, 3}));
    }
};

STEPWATCH_SUITE(TestMedia)
#include "test_media.moc"
