#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/sources/absolute_path.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace stepwatch;

class TestLocation : public QObject {
    Q_OBJECT

private slots:
    void isParsed_data() {
        QTest::addColumn<QStringList>("parts");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* text, const QStringList& parts, const char* written = nullptr) {
            QTest::newRow(text) << parts << QString(written != nullptr ? written : text);
        };
        row("/runs/a", {"file", "", "/runs/a"});
        row("/runs/12:30/a", {"file", "", "/runs/12:30/a"});
        row("/runs/s3://a", {"file", "", "/runs/s3://a"});
        row(":a", {"file", "", ":a"});
        row("file:///a/b", {"file", "", "/a/b"}, "/a/b");
        row("FILE://localhost/a%20b", {"file", "", "/a b"}, "/a b");
        row("file:///x#y/q?z", {"file", "", "/x#y/q?z"}, "/x#y/q?z");
        row("file:///50%_a#b", {"file", "", "/50%_a#b"}, "/50%_a#b");
        row("file://other/a", {"file", "other", "/a"});
        row("box:/runs", {"ssh", "box", "/runs"});
        row("box:runs", {"ssh", "box", "runs"});
        row("box:", {"ssh", "box", ""});
        row("me@box:~/a:b", {"ssh", "me@box", "~/a:b"});
        row("me@box://runs", {"ssh", "me@box", "/runs"}, "me@box:/runs");
        row("[::1]:/x", {"ssh", "[::1]", "/x"});
        row("me@[fe80::1%eth0]:~", {"ssh", "me@[fe80::1%eth0]", "~"});
        row("ssh://box/runs", {"ssh", "box", "/runs"}, "box:/runs");
        row("ssh://box:22/runs", {"ssh", "box:22", "/runs"});
        row("ssh:///runs", {"ssh", "", "/runs"});
        row("s3://bucket/a b%20/c", {"s3", "bucket", "/a b%20/c"});
        row("GS://Bucket", {"gs", "Bucket", "/"}, "gs://Bucket/");
    }

    void isParsed() {
        QFETCH(QStringList, parts);
        QFETCH(QString, written);
        const Location location = Location::parse(QTest::currentDataTag());
        QCOMPARE((QStringList{location.scheme(), location.host(), location.path()}), parts);
        QCOMPARE(location.toString(), written);
        QCOMPARE(Location::parse(written), location);
    }

    void aDoubleSlashOnAHostMakesNoScheme() {
        QCOMPARE(Location::onHost("box", "//data").toString(), "box:/data");
    }

    void parentsEndAtTheTop() {
        for (const QString top : {"/", "box:/", "[::1]:/", "s3://bucket/"}) {
            const Location deep = Location::parse(top) / "a/b";
            QCOMPARE(deep.toString(), top + "a/b");
            QCOMPARE(deep.name(), "b");
            QCOMPARE(deep.parent().toString(), top + "a");
            QCOMPARE(deep.parent().parent().toString(), top);
            QCOMPARE(deep.parent().parent().parent().toString(), top);
            QCOMPARE(paths::parent(top + "a/b"), top + "a");
            QCOMPARE(paths::parent(top + "a"), top);
            QCOMPARE(paths::parent(top), top);
        }
        QCOMPARE(Location::parse("box:~/a").parent().parent().toString(), "box:~");
    }

    void anEndTellsARootFromTheOthers() {
        QCOMPARE(paths::tellingEnd("/x/a/logs", {"/x/b/logs"}), "a/logs");
        QCOMPARE(paths::tellingEnd("box:/x/logs", {}), "box:logs");
        QCOMPARE(paths::tellingEnd("box:/x/logs", {"/x/logs"}), "box:/x/logs");
        QCOMPARE(paths::tellingEnd("s3://b/x/logs", {}), "logs");
        QCOMPARE(paths::tellingEnd("s3://b/x/logs", {"s3://c/x/logs"}), "s3://b/x/logs");
    }

    void whatIsTypedBecomesAbsolute() {
        const QTemporaryDir folder;
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(folder.path()) && QDir().mkdir("12:30"));
        const QString here = QDir::currentPath();
        QCOMPARE(absolutePath("a/../b/"), here + "/b");
        QCOMPARE(absolutePath("12:30/logs"), here + "/12:30/logs");
        QCOMPARE(absolutePath("./new:name"), here + "/new:name");
        QCOMPARE(absolutePath("file:///a//b/"), "/a/b");
        QCOMPARE(absolutePath("file://" + QSysInfo::machineHostName() + "/a%20b"), "/a b");
        QCOMPARE(absolutePath("box:logs/"), "box:~/logs");
        QCOMPARE(absolutePath("box:~/x"), "box:~/x");
        QCOMPARE(absolutePath("[::1]:/x/./y"), "[::1]:/x/y");
        QCOMPARE(absolutePath("s3://b/x//y/"), "s3://b/x/y");
    }
};

STEPWATCH_SUITE(TestLocation)
#include "test_location.moc"
