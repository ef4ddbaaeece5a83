#include "models/config/benchmark/benchmark_fields.h"
#include "models/documents/config_document.h"
#include "models/text/config_file.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Makes files in many layouts, with one value to a line, so that the line of each is known.
class Author {
public:
    explicit Author(quint32 seed) : m_random(seed) {}

    QString pick(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }
    int below(int limit) { return m_random.bounded(limit); }

    QString awkwardText() {
        QString text;
        for (int count = below(4); count >= 0; --count) {
            text += pick({"a",         " ", "no", "010", "1e3", ": ", " #", "'", "\"", "\\",
                          "${vars.x}", "-", "[",  ",",   "é",   "😀", "\n", "~", "*",  "$(id)"});
        }
        return text;
    }

    Json scalar() { return below(3) > 0 ? Json(awkwardText()) : json(pick({"7", "-1.50", "true", "null"})); }

    QString jsonFile() {
        m_unit = pick({"  ", "    ", "\t"});
        return jsonObject({}) + pick({"", "\n", "\n\n"});
    }

    QString yamlFile() { return yamlMap({}, 0).chopped(below(2)); }

    QString commandLine() {
        QStringList lines{"# made by a test\npython3 benchmark.py"};
        for (const Field& flag : perfzero::flags()) {
            if (flag.type == Field::Type::Text && (below(3) == 0 || leaves.size() < 2)) {
                leaves << JsonPath{flag.key};
                lines << "--" + flag.key + pick({"=", " "}) + pick({"plain", "'a b'", "\"c;d\""});
            }
        }
        return lines.join(" \\\n    ") + pick({"", "\n"});
    }

    QByteArray encoded(QString text) {
        text.replace('\n', pick({"\n", "\r\n", "\r"}));
        const auto encoding = below(2) == 0 ? QStringConverter::Utf8 : QStringConverter::Utf16LE;
        const bool hasMark = encoding != QStringConverter::Utf8 || below(2) == 0;
        return QStringEncoder(encoding)(hasMark ? QChar(QChar::ByteOrderMark) + text : text);
    }

    /// The last key of each is unique.
    QList<JsonPath> leaves;

private:
    QString newKey() { return QString("key%1_").arg(m_keys++); }

    QString jsonObject(const JsonPath& path) {
        QStringList members;
        for (int count = 2 + below(3); count > 0; --count) {
            const JsonPath inner = path + JsonPath{newKey()};
            const bool nests = path.size() < 2 && below(3) == 0;
            leaves += nests ? QList<JsonPath>() : QList<JsonPath>{inner};
            members << m_unit.repeated(inner.size()) + '"' + inner.last() + '"' + pick({": ", ":", " : "}) +
                           (nests ? jsonObject(inner)
                                  : pick({"1.50", "1E3", "\"100\"", R"("\u00e9\/")", "[1,  2]", "null",
                                          "-0.0"}));
        }
        return "{\n" + members.join(",\n") + '\n' + m_unit.repeated(path.size()) + '}';
    }

    QString yamlMap(const JsonPath& path, int indent) {
        QString text;
        for (int count = 2 + below(3); count > 0; --count) {
            const JsonPath inner = path + JsonPath{newKey()};
            text += pick({"", "", "\n", QString(indent, ' ') + "# about: it\n"}) + QString(indent, ' ') +
                    inner.last() + ':';
            if (path.size() < 2 && below(3) == 0) {
                text += '\n' + yamlMap(inner, indent + 2 + 2 * below(2));
            } else {
                leaves << inner;
                text +=
                    pick({" yes", " 010", "  'x y'", " \"z\"", " ${eval:1+1}/a", " [1,  2]", " ~/é", ""}) +
                    '\n';
            }
        }
        return text;
    }

    QRandomGenerator m_random;
    QString m_unit;
    int m_keys = 0;
};

/// Adding or removing a neighbour may change what separates them.
QStringList bareLines(const QString& text) {
    QStringList lines = text.split('\n');
    lines.replaceInStrings(QRegularExpression(R"((,| \\)$)"), {});
    return lines;
}

} // namespace

/// Load, edit, save and load again changes only what was edited.
class TestRoundTrips : public QObject {
    Q_OBJECT

private slots:
    void onlyTheEditedLineChanges_data() {
        QTest::addColumn<QString>("kind");
        for (const char* name : {"hook", "profiler", "machine", "benchmark"}) {
            QTest::newRow(name) << name;
        }
    }

    void onlyTheEditedLineChanges() {
        QFETCH(QString, kind);
        const bool isFlags = kind == "benchmark";
        for (quint32 seed = 0; seed < 300; ++seed) {
            Author author(seed);
            const QByteArray bytes = author.encoded(isFlags             ? author.commandLine()
                                                    : kind == "machine" ? author.yamlFile()
                                                                        : author.jsonFile());
            ConfigDocument document(*findKind(kind));
            document.load({}, ConfigFile::decode(bytes).value());
            const ConfigFile before = document.file();
            QVERIFY2(!document.syntaxError(), qPrintable(before.text()));

            JsonPath path = author.leaves[author.below(int(author.leaves.size()))];
            const int action = author.below(3);
            path.last() = action == 0 ? (isFlags ? "workspace" : "added_") : path.last();
            Json wanted = document.value();
            wanted.setAt(path, action == 1 ? Json()
                               : isFlags   ? Json(author.awkwardText().remove('\n'))
                                           : author.scalar());
            document.setValue(wanted);

            const ConfigFile after = ConfigFile::decode(document.file().bytes()).value();
            const QString context =
                QString("seed %1:\n%2\n---\n%3").arg(seed).arg(before.text(), after.text());
            const Parsed<Json> reloaded = findKind(kind)->syntaxFor(after.text()).parse(after.text());
            QVERIFY2(reloaded && *reloaded == wanted, qPrintable(context));
            const auto otherLines = [&path](const ConfigFile& file) {
                QStringList lines = bareLines(file.text());
                lines.removeIf([&path](const QString& line) { return line.contains(path.last()); });
                return lines;
            };
            QVERIFY2(otherLines(after) == otherLines(before), qPrintable(context));
            QCOMPARE(after.encoding(), before.encoding());
            QCOMPARE(after.hasByteOrderMark(), before.hasByteOrderMark());
            QCOMPARE(after.bytes().count('\r'), bytes.contains('\r') ? after.text().count('\n') : 0);

            document.undoStack().undo();
            QCOMPARE(document.file().bytes(), bytes);
        }
    }

    void manyEditsInARowAlwaysReadBack() {
        for (quint32 seed = 0; seed < 60; ++seed) {
            Author author(seed);
            const ConfigKind& kind = *findKind(seed % 2 == 0 ? "machine" : "hook");
            ConfigDocument document(kind);
            document.load({}, ConfigFile::ofText(seed % 2 == 0 ? author.yamlFile() : author.jsonFile()));
            const qsizetype comments = document.file().text().count("# about");
            for (int edit = 0; edit < 20; ++edit) {
                const JsonPath leaf = author.leaves[author.below(int(author.leaves.size()))];
                const JsonPath path = leaf.first(1 + author.below(int(leaf.size())));
                const std::array values{Json(), author.scalar(), Json::strings({author.awkwardText()}),
                                        Json::object({{"k " + author.awkwardText(), author.scalar()}})};
                Json wanted = document.value();
                wanted.setAt(path, values.at(author.below(4)));
                const QString before = document.file().text();
                document.setValue(wanted);
                QVERIFY2(document.value() == wanted && document.file().text().count("# about") == comments,
                         qPrintable(QString("seed %1:\n%2\n---\n%3\n---\n%4")
                                        .arg(seed)
                                        .arg(before, document.file().text(), oneLine(wanted))));
            }
        }
    }
};

STEPWATCH_SUITE(TestRoundTrips)
#include "test_round_trips.moc"
