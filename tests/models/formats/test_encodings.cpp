#include "models/formats/format.h"
#include "models/text/config_file.h"
#include "models/text/text_encoding.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

using namespace stepwatch;

class TestEncodings : public QObject {
    Q_OBJECT

    /// `<tag>:<points>` for each series of a table that grows by that many bytes at a time.
    static QStringList seriesOf(const QByteArray& file, qsizetype pieceBytes) {
        RunBuilder run;
        const auto decoder = claimFile("/a.csv", false)->format->createDecoder({"/a.csv"}, run);
        for (qsizetype offset = 0, end = 0; end < file.size();) {
            end = std::min(end + pieceBytes, file.size());
            offset += decoder->decode({file.begin() + offset, file.begin() + end}, offset).consumed;
        }
        QStringList series;
        const auto data = run.publish();
        for (const ScalarEntry& entry : data->scalars) {
            series << entry.key.tag + ':' + QString::number(entry.series->size());
        }
        return series;
    }

    static void addEncodings(const QString& text) {
        QTest::addColumn<QByteArray>("bytes");
        using Encoder = QStringEncoder;
        for (const auto encoding :
             {Encoder::Utf8, Encoder::Utf16LE, Encoder::Utf16BE, Encoder::Utf32LE, Encoder::Utf32BE}) {
            const char* name = Encoder::nameForEncoding(encoding);
            QTest::addRow("%s", name) << QByteArray(Encoder(encoding)(text));
            QTest::addRow("%s with a mark", name)
                << QByteArray(Encoder(encoding)(QChar(QChar::ByteOrderMark) + text));
        }
    }

private slots:
    void aGrowingLogKeepsItsNames_data() {
        // The only letters beyond ASCII come late, and statistical detectors misjudge so few.
        const QString text = "step,loss\n1,2\nstep,loss,µs,°C\n2,1,5,6\n";
        addEncodings(text);
        QTest::newRow("Latin-1") << text.toLatin1();
    }

    void aGrowingLogKeepsItsNames() {
        QFETCH(QByteArray, bytes);
        for (const qsizetype pieceBytes : {1, 3, 7, 1000}) {
            QCOMPARE(seriesOf(bytes, pieceBytes), (QStringList{"loss:2", "µs:1", "°C:1"}));
        }
    }

    void aLineInLatin1DoesNotSpoilTheOthers() {
        QCOMPARE(seriesOf("Gr\xf6\xdf\n" + QString("step,损失\n1,2\n").toUtf8(), 1000),
                 QStringList{"损失:1"});
    }

    void anyBytesMakeALine() {
        QCOMPARE(TextEncoding().decodeLine("caf\xe9"), "café");
        for (const QByteArray& start : {QByteArray("a"), QByteArray("\xff\xfe"), QByteArray("\0\0\0a", 4)}) {
            const TextEncoding encoding = TextEncoding::ofFile(start);
            QCOMPARE(encoding.decodeLine({}), "");
            for (const QByteArray& rest : {QByteArray("\xd8"), QByteArray("\xd8\xd8\xd8\xd8\xd8")}) {
                QVERIFY(encoding.decodeLine(encoding.encode(u"ab") + rest).startsWith("ab"));
            }
        }
    }

    void aConfigIsWrittenBackAsItCame_data() { addEncodings("a: µ\r\n"); }

    void aConfigIsWrittenBackAsItCame() {
        QFETCH(QByteArray, bytes);
        const ConfigFile file = ConfigFile::decode(bytes).value();
        QCOMPARE(file.text(), "a: µ\n");
        QCOMPARE(file.withText("b: 1\n").withText("a: µ\n").bytes(), bytes);
    }

    void bytesThatAreNoTextHaveTheirPlaceNamed() {
        QCOMPARE(errorMessage(ConfigFile::decode("a: 1\nb: \xe9t\n")),
                 "line 2, column 4: the text is not UTF-8");
        QCOMPARE(errorMessage(ConfigFile::decode("a: 1\nb: \xc3")),
                 "line 2, column 4: the text is not UTF-8");
        QCOMPARE(errorMessage(ConfigFile::decode(QByteArray("a\0:\0 ", 5))),
                 "line 1, column 3: the text is not UTF-16LE");
    }
};

STEPWATCH_SUITE(TestEncodings)
#include "test_encodings.moc"
