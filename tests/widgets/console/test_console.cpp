#include "tests/support/suites.h"
#include "widgets/common/theme.h"
#include "widgets/console/console_pane.h"
#include "widgets/console/console_text.h"
#include "widgets/console/terminal_format.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMutex>
#include <QScrollBar>
#include <QSemaphore>
#include <QSlider>
#include <QTextBlock>

using namespace stepwatch;

namespace {

constexpr ConsoleLimits kSmall{.pageBytes = 16'000, .pageWeight = 44'000};
constexpr auto kEarlier = ConsoleDirection::Earlier;
constexpr auto kLater = ConsoleDirection::Later;

/// One log in memory, behind a link that counts its traffic and can drop or stall.
class FakeSource : public Source {
public:
    explicit FakeSource(QByteArray log = {}) : m_log(std::move(log)) {}

    void append(const QByteArray& bytes) { replace(log() + bytes); }

    void replace(const QByteArray& bytes) {
        const QMutexLocker lock(&m_mutex);
        m_log = bytes;
    }

    QByteArray log() const {
        const QMutexLocker lock(&m_mutex);
        return m_log;
    }

    std::vector<Entry> examine(const QStringList& /*paths*/, const std::stop_token& /*stop*/) const override {
        ++examineCount;
        if (failsToExamine) {
            return {{.error = Error{"Link lost"}}};
        }
        const QByteArray bytes = log();
        return {{.kind = bytes.isNull() ? Entry::Kind::Missing : Entry::Kind::File, .size = bytes.size()}};
    }

    std::vector<Result<Listing>> list(const QStringList& /*folders*/,
                                      const std::stop_token& /*stop*/) const override {
        return {};
    }

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& /*stop*/) const override {
        ++readCount;
        if (stalls) {
            gate.tryAcquire(1, 30'000);
        }
        if (failsToRead) {
            return {failure("Link lost")};
        }
        const QByteArray bytes = log().mid(ranges[0].offset, ranges[0].length);
        bytesRead += bytes.size();
        return {bytes};
    }

    std::atomic<bool> failsToExamine = false;
    std::atomic<bool> failsToRead = false;
    std::atomic<bool> stalls = false;
    mutable QSemaphore gate;
    mutable std::atomic<int> examineCount = 0;
    mutable std::atomic<int> readCount = 0;
    mutable std::atomic<qint64> bytesRead = 0;

private:
    mutable QMutex m_mutex;
    QByteArray m_log;
};

QByteArray numbered(int first, int end, const QByteArray& rest = " größe \x1b[32mok\x1b[0m\n") {
    QByteArray log;
    for (int number = first; number < end; ++number) {
        log += "line " + QByteArray::number(number) + rest;
    }
    return log;
}

QString plain(const QByteArray& bytes) {
    TerminalText terminal;
    const QStringList finished = terminal.feed(bytes);
    return (finished + terminal.openLines()).join('\n');
}

/// With lines that were too long joined again.
QString textOf(const ConsoleWindow& window, qsizetype first, qsizetype end) {
    QString text;
    for (qsizetype index = first; index < end; ++index) {
        text += window.line(index).text + (window.line(index).isBroken ? "" : "\n");
    }
    return text;
}

QString describe(const TerminalStyle& style) {
    const auto color = [](const QString& role, const TerminalColor& value) {
        return value.kind == TerminalColor::Kind::Default ? QString()
               : value.kind == TerminalColor::Kind::Named ? role + QString::number(value.value)
                                                          : role + QColor(value.value).name();
    };
    return (color(" fg", style.foreground) + color(" bg", style.background) + (style.isBold ? " bold" : "") +
            (style.isDim ? " dim" : "") + (style.isItalic ? " italic" : "") +
            (style.isUnderlined ? " underlined" : "") + (style.isReversed ? " reversed" : ""))
        .trimmed();
}

/// A pane on a log, worked as a user would.
struct Driver {
    explicit Driver(const QByteArray& log) : source(std::make_shared<FakeSource>(log)) {
        pane.resize(600, 400);
        pane.follow(source, "log");
        pane.show();
        pane.activateWindow();
        settle();
    }

    void settle() const {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return pane.isSettled(); }, 30'000));
    }

    /// Until the log was looked at from start to finish at least once more.
    void awaitPoll() const {
        const int wanted = source->examineCount + 2;
        QVERIFY(QTest::qWaitFor([&] { return source->examineCount >= wanted; }, 30'000));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(box, key, modifiers);
        settle();
    }

    QString label(const char* name) const {
        const auto* found = pane.findChild<QLabel*>(name);
        return found->isVisible() ? found->text() : QString();
    }

    QString topLine() const { return text->cursorForPosition({10, 10}).block().text(); }
    QString selectedLine() const { return text->textCursor().block().text(); }

    std::shared_ptr<FakeSource> source;
    ConsolePane pane{kSmall};
    ConsoleText* text = pane.findChild<ConsoleText*>();
    QScrollBar* bar = text->verticalScrollBar();
    QLineEdit* box = pane.findChild<QLineEdit*>();
    QCheckBox* follow = pane.findChild<QCheckBox*>();
};

} // namespace

class TestConsole : public QObject {
    Q_OBJECT

private slots:
    void readsStyles_data() {
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("style");
        QTest::newRow("named") << "31;44" << "fg1 bg4";
        QTest::newRow("bright") << "92;107" << "fg10 bg15";
        QTest::newRow("256") << "38;5;208;48;5;244;1" << "fg#ff8700 bg#808080 bold";
        QTest::newRow("true colour") << "38;2;1;2;3;48;2;255;0;16" << "fg#010203 bg#ff0010";
        QTest::newRow("colons") << "38:2::1:2:3;48:5:9;4:3" << "fg#010203 bg9 underlined";
        QTest::newRow("attributes") << "1;2;3;4;7" << "bold dim italic underlined reversed";
        QTest::newRow("each undone") << "1;2;3;4;7;31;41;22;23;24;27;39;49" << "";
        QTest::newRow("reset") << "1;31m\x1b[" << "";
        QTest::newRow("underline colour") << "58;2;1;3;4" << "";
        QTest::newRow("cut short") << "31;38;2;7" << "fg1";
        QTest::newRow("out of range") << "38;5;99999999999" << "fg#ffffff";
        QTest::newRow("private") << ">4;2" << "";
    }

    void readsStyles() {
        QFETCH(QString, codes);
        TerminalText terminal;
        for (const char& byte : "\x1b[" + codes.toUtf8() + "mfirst\nold\rsecond") {
            terminal.feed({&byte, 1});
        }
        const TerminalLine line = terminal.styledOpenLines().last();
        QCOMPARE(line.text, "second");
        QTEST(describe(line.spans.value(0).style), "style");
    }

    void invalidUtf8StaysInItsPlace() {
        QCOMPARE(plain("a\xe2\nb\xff\x1b[1m😀\bc"), "a\uFFFD\nb\uFFFDc");
        const Driver driver(QByteArray("a\xe2\x80\xa9z\xff\0!\nnext", 13));
        QCOMPARE(driver.text->toPlainText(), "a\uFFFDz\uFFFD!\nnext");
    }

    void everyPairOfColoursIsLegible() {
        for (const auto scheme : {theme::Scheme::Dark, theme::Scheme::Light}) {
            theme::apply(scheme);
            const QPalette palette = QApplication::palette();
            for (int index = 0; index < 256; ++index) {
                for (const int paperCode : {49, 7, 40, 43, 44, 107}) {
                    TerminalStyle style;
                    style.apply(std::vector<TerminalArgument>{{38}, {5}, {index}, {paperCode}});
                    const QTextCharFormat format = terminalFormat(style, palette);
                    const QBrush paper = paperCode == 49 ? palette.base() : format.background();
                    QVERIFY(contrastRatio(format.foreground().color(), paper.color()) >= 4.5);
                }
            }
        }
    }

    void showsColoursAndRedrawsBars() {
        const Driver driver("a \x1b[1;31mred\x1b[0m b\n\repoch 0\n\rbatch 0\x1b[A");
        driver.source->append("\repoch 1\n\rbatch 5\x1b[A");
        QTRY_COMPARE(driver.text->toPlainText(), "a red b\nepoch 1\nbatch 5");
        const auto ranges = driver.text->document()->firstBlock().textFormats();
        QCOMPARE(ranges.size(), 3);
        QCOMPARE(ranges[1].start, 2);
        QCOMPARE(ranges[1].format.fontWeight(), QFont::Bold);
        QVERIFY(ranges[1].format.foreground().color().red() >
                2 * ranges[1].format.foreground().color().blue());
        QVERIFY(!ranges[2].format.hasProperty(QTextFormat::ForegroundBrush));
    }

    void pagesThroughEverything_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::newRow("lines") << numbered(0, 9000);
        QTest::newRow("CRLF") << numbered(0, 9000, "\r\n");
        QTest::newRow("empty lines") << "first" + QByteArray(40'000, '\n');
        QTest::newRow("one giant line") << numbered(0, 20'000, " größe😀 \x1b[1m");
        QTest::newRow("one endless bar") << "start\n" + numbered(0, 90'000, " of many\r");
        QTest::newRow("long bars") << (numbered(0, 5000, "\r") + '\n' + numbered(0, 700)).repeated(4);
        QTest::newRow("a hole") << "start\n" + QByteArray(300'000, '\0') + "end";
    }

    void pagesThroughEverything() {
        QFETCH(QByteArray, log);
        const auto source = std::make_shared<FakeSource>(log);
        ConsoleReader reader({source, "log", kSmall});
        const ConsoleWindow& window = reader.window();
        const ConsoleWindow whole = ConsoleWindow::endOf(0, log, 1 << 30);
        const QString wanted = textOf(whole, 0, whole.lineCount());

        QVERIFY(reader.followEnd());
        QCOMPARE(source->bytesRead, kSmall.pageBytes);
        QString seen = textOf(window, 0, window.lineCount());
        while (window.begin() > 0) {
            const qint64 first = window.line(0).offset;
            QVERIFY(reader.extend(kEarlier));
            QVERIFY(window.weight() <= kSmall.windowWeight());
            seen.prepend(textOf(window, 0, window.indexAt(first)));
        }
        QCOMPARE(seen, wanted);

        seen = textOf(window, 0, window.finishedCount());
        while (window.end() < log.size()) {
            const qint64 open = window.line(window.finishedCount()).offset;
            QVERIFY(reader.extend(kLater));
            QVERIFY(window.weight() <= kSmall.windowWeight());
            seen += textOf(window, window.indexAt(open), window.finishedCount());
        }
        QCOMPARE(seen + textOf(window, window.finishedCount(), window.lineCount()), wanted);
    }

    void findsEveryMatchInBothDirections_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<int>("count");
        const QByteArray match = "Grö\x1b[31mSSTE\x1b[0m Zahl";
        QTest::newRow("lines") << (match + numbered(0, 2500) + match).repeated(3) << 6;
        QTest::newRow("across a broken line")
            << (QByteArray(TerminalText::kLongestLine * 30 - 4, '.') + match + '\n').repeated(3) << 3;
        QTest::newRow("last state of a bar") << (numbered(0, 9000, '\r' + match) + '\n').repeated(2) << 2;
        QTest::newRow("drawn over") << match + "\rdone\n" + numbered(0, 5000) << 0;
    }

    void findsEveryMatchInBothDirections() {
        QFETCH(QByteArray, log);
        QFETCH(int, count);
        const ConsoleFile file{std::make_shared<FakeSource>(log), "log", kSmall, log.size()};
        for (const ConsoleDirection direction : {kLater, kEarlier}) {
            ConsoleWindow window;
            ConsolePlace from;
            int found = 0;
            // Backwards from the start, the first search wraps too.
            for (int wrapsLeft = direction == kLater ? 0 : 1; found <= count; ++found) {
                ConsoleScan scan(file, window, {"GRÖSSTE zahl", direction, from});
                while (!scan.isFinished()) {
                    QVERIFY(scan.step());
                }
                if (!scan.match() || (scan.hasWrapped() && --wrapsLeft < 0)) {
                    break;
                }
                window = scan.window();
                from = direction == kLater ? scan.match()->end : scan.match()->begin;
            }
            QCOMPARE(found, count);
        }
    }

    void followsTheEndAndReadsOnlyWhatIsNew() {
        const Driver driver(numbered(0, 50'000));
        QCOMPARE(driver.source->readCount, 1);
        QVERIFY(driver.follow->isChecked());
        driver.source->append("more");
        QTRY_COMPARE(driver.pane.lastLines(2), "line 49999 größe ok\nmore");
        QCOMPARE(driver.source->bytesRead, kSmall.pageBytes + 4);
        driver.source->append(numbered(0, 2000));
        QTRY_VERIFY(driver.text->toPlainText().endsWith("line 1999 größe ok\n"));
        QCOMPARE(driver.bar->value(), driver.bar->maximum());
        QVERIFY(driver.follow->isChecked());
    }

    void scrollingLoadsNeighboursWithoutJumping_data() {
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("short lines") << QByteArray(" ok\n");
        QTest::newRow("wrapped lines") << QByteArray(" word").repeated(30) + '\n';
    }

    void scrollingLoadsNeighboursWithoutJumping() {
        QFETCH(QByteArray, rest);
        const QByteArray log = numbered(0, 200'000 / static_cast<int>(rest.size() + 10), rest);
        const QString whole = plain(log);
        const Driver driver(log);
        for (const auto action : {QScrollBar::SliderToMinimum, QScrollBar::SliderToMaximum}) {
            for (int page = 0; page < 12; ++page) {
                const QString before = driver.text->toPlainText();
                driver.bar->triggerAction(action);
                const QString top = driver.topLine();
                driver.settle();
                QCOMPARE(driver.topLine(), top);
                QVERIFY(whole.contains(driver.text->toPlainText()));
                QVERIFY(page >= 3 || driver.text->toPlainText() != before);
                QVERIFY(!driver.follow->isChecked());
            }
        }
    }

    void goesToTheRealEndsAndAnywhereBetween() {
        const Driver driver(numbered(10'000, 50'000));
        QTest::keyClick(driver.text, Qt::Key_Home, Qt::ControlModifier);
        driver.settle();
        QCOMPARE(driver.topLine(), "line 10000 größe ok");
        QVERIFY(driver.label("consolePosition").startsWith("0 bytes of 1.2 MB"));
        QVERIFY(!driver.follow->isChecked());
        driver.pane.findChild<QSlider*>()->setValue(500);
        driver.settle();
        QCOMPARE(driver.topLine(), "line 30001 größe ok");
        driver.press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(driver.follow->isChecked());
        QCOMPARE(driver.pane.lastLines(2), "line 49999 größe ok\n");
        QCOMPARE(driver.bar->value(), driver.bar->maximum());
    }

    void liveDataMovesNothingUnlessFollowing() {
        const Driver driver(numbered(0, 5000) + "open");
        driver.press(Qt::Key_PageUp);
        QVERIFY(!driver.follow->isChecked());
        QTextCursor selection(driver.text->document()->lastBlock());
        selection.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        driver.text->setTextCursor(selection);
        driver.bar->setValue(driver.bar->maximum() - driver.bar->pageStep());
        const QString top = driver.topLine();

        driver.source->append(" line\n");
        QTRY_VERIFY(driver.text->toPlainText().endsWith("open line\n"));
        driver.source->append(numbered(5000, 50'000));
        driver.awaitPoll();
        QCOMPARE(driver.topLine(), top);
        QCOMPARE(driver.text->textCursor().selectedText(), "open");
        QVERIFY(driver.source->bytesRead < 3 * kSmall.pageBytes);

        driver.follow->click();
        driver.settle();
        QCOMPARE(driver.pane.lastLines(2), "line 49999 größe ok\n");
        QCOMPARE(driver.bar->value(), driver.bar->maximum());
    }

    void searchesFromTheKeyboard() {
        Driver driver(numbered(0, 5000) + "first Out of \x1b[1mmemory\n" + numbered(0, 5000) +
                      "second out of memory\n" + numbered(0, 5000));
        QVERIFY(QTest::qWaitForWindowActive(&driver.pane));
        driver.pane.setFocus();
        QTest::keyClicks(QApplication::focusWidget(), "OUT OF MEM");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.selectedLine(), "first Out of memory");
        QCOMPARE(driver.text->textCursor().selectedText(), "Out of mem");
        QVERIFY(driver.text->viewport()->rect().contains(driver.text->cursorRect()));
        QCOMPARE(driver.text->extraSelections().size(), 1);
        QCOMPARE(driver.label("searchStatus"), "Continued from the start");
        QVERIFY(!driver.follow->isChecked());
        driver.press(Qt::Key_F3);
        QCOMPARE(driver.selectedLine(), "second out of memory");
        driver.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(driver.selectedLine(), "first Out of memory");

        const QString top = driver.topLine();
        driver.box->setText("absent");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.label("searchStatus"), "Not found");
        QCOMPARE(driver.topLine(), top);
    }

    void aSearchCanBeCancelledOrFail() {
        const Driver driver("needle\n" + numbered(0, 50'000));
        driver.source->stalls = true;
        driver.box->setText("needle");
        QTest::keyClick(driver.box, Qt::Key_Return, Qt::ShiftModifier);
        QTRY_COMPARE(driver.source->readCount, 2);
        QVERIFY(driver.label("searchStatus").startsWith("Searching"));
        driver.press(Qt::Key_Escape);
        driver.source->stalls = false;
        driver.source->gate.release();
        driver.awaitPoll();
        QCOMPARE(driver.source->readCount, 2);
        QCOMPARE(driver.label("searchStatus"), "");

        driver.source->failsToRead = true;
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.label("searchStatus"), "Link lost");
    }

    void keepsItsTextWhileTheLinkIsDown_data() {
        QTest::addColumn<bool>("failsToExamine");
        QTest::newRow("examining") << true;
        QTest::newRow("reading") << false;
    }

    void keepsItsTextWhileTheLinkIsDown() {
        QFETCH(bool, failsToExamine);
        const Driver driver("one\ngr\xc3");
        auto& fails = failsToExamine ? driver.source->failsToExamine : driver.source->failsToRead;
        fails = true;
        driver.awaitPoll();
        driver.source->append("\xb6\xc3\x9f\nthree");
        QTRY_COMPARE(driver.label("consoleError"), "Link lost");
        QCOMPARE(driver.text->toPlainText(), "one\ngr");
        fails = false;
        QTRY_COMPARE(driver.text->toPlainText(), "one\ngröß\nthree");
        QCOMPARE(driver.label("consoleError"), "");
        QCOMPARE(driver.source->bytesRead, driver.source->log().size());
    }

    void aJumpThatFailedIsMadeLater() {
        const Driver driver(numbered(0, 5000));
        driver.source->failsToRead = true;
        driver.press(Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(driver.label("consoleError"), "Link lost");
        driver.source->failsToRead = false;
        QTRY_COMPARE(driver.topLine(), "line 0 größe ok");
    }

    void aLogMayAppearAndStartAgain() {
        const Driver driver({});
        QCOMPARE(driver.label("consoleError"), "");
        QCOMPARE(driver.text->placeholderText(), "Nothing has been printed.");
        driver.source->append("a first try\n");
        QTRY_COMPARE(driver.text->toPlainText(), "a first try\n");
        driver.source->replace("again\n");
        QTRY_COMPARE(driver.text->toPlainText(), "again\n");
    }

    void aStalledLogDoesNotHoldUpTheNext() {
        Driver driver("old");
        driver.source->stalls = true;
        driver.source->append("er");
        QTRY_COMPARE(driver.source->readCount, 2);
        driver.pane.follow(std::make_shared<FakeSource>("new"), "log");
        QTRY_COMPARE(driver.text->toPlainText(), "new");
        driver.source->gate.release();
    }
};

STEPWATCH_SUITE(TestConsole)
#include "test_console.moc"
