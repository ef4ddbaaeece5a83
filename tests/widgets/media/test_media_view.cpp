#include "tests/support/event_writer.h"
#include "tests/support/media_samples.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/wandb_writer.h"
#include "tests/support/window_driver.h"
#include "widgets/media/clip_view.h"
#include "widgets/media/picture_grid.h"

#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>
#include <QTextBlock>
#include <QToolButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestMediaView : public QObject {
    Q_OBJECT

    void write(const QString& name, const QByteArray& bytes) const {
        appendTo(m_window->path("logs/" + name), bytes);
    }

    void open(const QString& folder = {}) {
        m_window->start({folder.isEmpty() ? m_window->path("logs") : folder});
        m_window->showView("media");
        m_window->settle();
    }

    QStringList column(int number) const {
        const QAbstractItemModel& model = *m_window->find<QTableView>("loggedTable")->model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row) {
            cells << model.index(row, number).data().toString();
        }
        return cells;
    }

    std::optional<WindowDriver> m_window;

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("STEPWATCH_AUDIO_LOGS")) { // nobody is to hear the tests
            qputenv("PULSE_SERVER", "unix:/nonexistent");
        }
    }
    void init() { m_window.emplace(); }
    void cleanup() { m_window.reset(); }

    void textIsMarkdownWithASwitchToItsSource() {
        const QByteArray source = "# Title\n**bold** <b>tag</b>\nnext ![plot](/etc/passwd)";
        write("a.tfevents", textRecord("t", 1, source));
        open();
        const auto* rendered = m_window->find<QTextEdit>("renderedText");
        QVERIFY(rendered->isVisible());
        QCOMPARE(rendered->toPlainText(), "Title\nbold <b>tag</b>\nnext ![plot](/etc/passwd)");
        QCOMPARE(rendered->document()->find("bold").charFormat().fontWeight(), QFont::Bold);
        QCOMPARE(rendered->document()->find("tag").charFormat().fontWeight(), QFont::Normal);
        QVERIFY(std::ranges::none_of(rendered->document()->allFormats(), &QTextFormat::isImageFormat));

        m_window->find<QCheckBox>("mediaSource")->click();
        m_window->quit();
        open();
        const auto* plain = m_window->find<QWidget>("mediaCards")->findChild<QPlainTextEdit*>();
        QVERIFY(plain->isVisible());
        QCOMPARE(plain->toPlainText(), source);
    }

    void anAnimationPlaysUntilItIsClicked() {
        write("a.tfevents", imageRecord("rollout", 1, redThenBlueGif()));
        open();
        QVERIFY(!m_window->find<QCheckBox>("mediaSource")->isVisible());
        auto* grid = m_window->find<PictureGrid>();
        const auto color = [grid] { return grid->images().front().pixelColor(0, 0); };
        for (const Qt::GlobalColor next : {Qt::blue, Qt::red, Qt::blue}) {
            QVERIFY(QTest::qWaitFor([&] { return color() == next; }, 30'000));
        }
        QTest::mouseClick(grid, Qt::LeftButton);
        const QColor paused = color();
        QVERIFY(!QTest::qWaitFor([&] { return color() != paused; }, 300));
    }

    void aClipHasAWaveformAndSaysWhyItIsSilent() {
        write("a.tfevents", audioRecord("speech", 1, wavOf({0, 16384, -32768, 0}, 2)));
        open();
        auto* view = m_window->find<ClipView>();
        QCOMPARE(view->clip().seconds, 2.0);
        QCOMPARE(view->clip().waveform, (std::vector<ValueRange>{{0, 0}, {0.5, 0.5}, {-1, -1}, {0, 0}}));
        QTest::keyClick(view, Qt::Key_Right);
        QCOMPARE(view->player().position(), 0.1);

        const QSignalSpy failures(&view->player(), &ClipPlayer::failed);
        QTest::keyClick(view, Qt::Key_Space);
        EVENTUALLY(failures.size() == 1);
        QVERIFY(failures[0][0].toString().startsWith("PulseAudio or PipeWire cannot play it"));
        QVERIFY(!view->player().isPlaying());
    }

    /// tests/torch/test_media.py has a sound server, and listens to it.
    void aClipIsHeardToItsEnd() {
        const QString logs = qEnvironmentVariable("STEPWATCH_AUDIO_LOGS");
        if (logs.isEmpty()) {
            QSKIP("It needs a sound server: run `packaging/quickstart hook`.");
        }
        open(logs);
        const QPointer<ClipView> view = m_window->find<ClipView>();
        const QSignalSpy failures(&view->player(), &ClipPlayer::failed);
        m_window->find<QToolButton>("playClip")->click();
        appendTo(logs + "/z.tfevents", audioRecord("tone", 9, wavOf({0, 0}, 8000)));
        EVENTUALLY(view && view->player().position() > view->clip().seconds / 2);
        EVENTUALLY(!view && m_window->find<QSlider>("mediaStep")->value() == 1);
        QCOMPARE(failures.size(), 0);
    }

    void aPrCurveTellsEachThreshold() {
        write("a.tfevents",
              prCurveRecord("pr", 1, {4, 2, 0, 4, 0, 0, 0, 4, 4, 0, 2, 4, 0.5, 1, 0, 1, 0.5, 0}));
        open();
        auto* pane = m_window->find<QWidget>("prCurve");
        QCOMPARE(pane->accessibleDescription(), "Average precision 0.75");
        for (int presses = 0; presses < 3; ++presses) {
            QTest::keyClick(pane, Qt::Key_Left);
        }
        QCOMPARE(pane->accessibleDescription(),
                 "Threshold 0.5\nPrecision 1, recall 0.5\nTP 2, FP 0\nTN 4, FN 2");
        QVERIFY(call({"export", m_window->path("logs"), "--what", "pr_curves"})
                    .out.contains("\n.,pr,1,1001,3,0.75,"));
    }

    void aTableIsSortedAndKeepsItsOrderAtTheNextStep() {
        write("files/1.json", "{\"columns\": [\"text\", \"score\"], \"data\": [[\"b\\nc\", 10], [\"a\", "
                              "NaN], [\"=x\", 9.123456789]]}");
        write("files/2.json",
              "{\"columns\": [\"text\", \"score\"], \"data\": [[\"high\", 2], [\"low\", -1]]}");
        write("run-abc.wandb",
              wb::fileOf({wb::row(0, {{"t", "{'_type': 'table-file', 'path': '1.json'}"}}),
                          wb::row(1, {{"t", "{'_type': 'table-file', 'path': '2.json'}"}})}));
        open();
        auto* table = m_window->find<QTableView>("loggedTable");
        QCOMPARE(column(0), (QStringList{"high", "low"}));
        table->sortByColumn(1, Qt::AscendingOrder);
        EVENTUALLY(column(0) == (QStringList{"low", "high"}));
        QTest::keyClick(m_window->find<QSlider>("mediaStep"), Qt::Key_Home);
        EVENTUALLY(column(1) == (QStringList{"9.12346", "10", "NaN"}));
        table->setCurrentIndex(table->model()->index(1, 0));
        QCOMPARE(m_window->find<QPlainTextEdit>("cellText")->toPlainText(), "b\nc");
        table->parentWidget()->actions().front()->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "b\nc");
        QVERIFY(call({"export", m_window->path("logs"), "--what", "tables", "--format", "jsonl"})
                    .out.contains("\"rows\":3,\"columns\":2,\"csv\":\"text,score\\n\\\"b\\nc\\\",10\\na,"
                                  "NaN\\n'=x,9.123456789\\n\""));
    }

    void aFileMayArriveAfterItsLog() {
        write("run-abc.wandb", wb::fileOf({wb::row(0, {{"i", "{'_type': 'image-file', 'path': 'a.gif'}"}})}));
        open();
        const auto* grid = m_window->find<PictureGrid>();
        QVERIFY(!grid->isVisible());
        write("files/a.gif", redThenBlueGif());
        EVENTUALLY(grid->isVisible());
    }

    void aLayoutInOneRunChartsAll() {
        write("layout/a.tfevents",
              layoutRecord("Quality", {{"Losses", {"loss/.*n", "acc (1)"}}, {"None", {"x"}}},
                           {{"Reward", {"mean", "low", "high"}}}));
        QByteArray records;
        for (const char* tag : {"loss/train", "loss/val", "val/loss/train", "acc (1)"}) {
            records += scalarRecords(tag, 0, 3);
        }
        write("a/a.tfevents", records + scalarRecord("mean", {1, 1000, 5}) +
                                  scalarRecord("low", {0, 1000, 1}) + scalarRecord("low", {2, 1000, 3}) +
                                  scalarRecord("high", {1, 1000, 8}));
        m_window->start({m_window->path("logs")});
        QCOMPARE(m_window->charts().first(2), (QStringList{"Losses", "Reward"}));
        QCOMPARE(m_window->chart("layout Quality · Losses").spec().variants(),
                 (QStringList{"loss/train", "acc (1)"}));
        const ReadoutRow row = rowAt(m_window->chart("layout Quality · Reward").frame().curves.at(0), 1);
        QCOMPARE(row.point.value, 5);
        QCOMPARE(row.band, (ValueRange{2, 8}));
        QVERIFY(!row.isMean);
    }
};

STEPWATCH_SUITE(TestMediaView)
#include "test_media_view.moc"
