#include "models/sources/objects/paced_scanner.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/hosts/remote_folder_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>

using namespace stepwatch;
using namespace stepwatch::test;
using namespace std::chrono_literals;

class TestBucketWindow : public QObject {
    Q_OBJECT

    QTemporaryDir m_buckets;
    QProcess m_store;

private slots:
    void initTestCase() {
        m_store.start("python3", {"-B", dataPath("../support/fake_store.py"), m_buckets.path()});
        QVERIFY(m_store.waitForReadyRead());
        qputenv("AWS_ENDPOINT_URL_S3", m_store.readLine().trimmed());
        qputenv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS", "false");
        qputenv("AWS_PROFILE", "default");
        qputenv("AWS_ACCESS_KEY_ID", "testkey");
        qputenv("AWS_SECRET_ACCESS_KEY", "testsecret");
        qputenv("AWS_SESSION_TOKEN", "testtoken");
    }

    void cleanupTestCase() {
        m_store.closeWriteChannel();
        m_store.waitForFinished();
    }

    void pollsSlowDownWithQuietAndWithSize() {
        qunsetenv("STEPWATCH_POLL_SECONDS");
        const auto pause = objects::PacedScanner::pauseAfter;
        QVERIFY(pause(1, 0s) == 10s && pause(4, 2min) == 10s);
        QVERIFY(pause(1, 10min) == 50s && pause(1, 24h) == 2min);
        QVERIFY(pause(100, 0s) == 250s);
    }

    void aBucketIsBrowsedOpenedFollowedAndOutlastsItsServer() {
        qputenv("STEPWATCH_POLL_SECONDS", "0.5");
        const QString table = m_buckets.filePath("logs/vision/run 1/metrics.csv");
        appendTo(table, "step,loss\n1,0.5\n2,0.25\n");
        appendTo(m_buckets.filePath("logs/speech/notes"), "x");
        WindowDriver window;
        window.start();
        QVERIFY(!window.find<QLabel>("requestCounter")->isVisible());
        window.trigger("openRemote");
        window.find<QComboBox>("remoteHost")->setEditText("s3://logs");
        QTest::keyClick(window.find<QComboBox>("remoteHost")->lineEdit(), Qt::Key_Return);
        auto* folders = window.find<RemoteFolderDialog>()->findChild<QListWidget*>();
        BECOMES(folders->count(), 2);
        QCOMPARE(window.find<QComboBox>("remoteKind")->currentText(), "S3 bucket");
        QCOMPARE(window.find<QComboBox>("remoteHost")->currentText(), "logs");
        folders->setCurrentRow(1);
        window.find<QPushButton>("openRemoteFolder")->click();

        const auto points = [&] {
            const ListedRun* run = window->runs().find("s3://logs/vision/run 1");
            return run == nullptr ? 0 : run->run.data->pointCount();
        };
        BECOMES(points(), 2);
        appendTo(table, "3,0.125\n");
        BECOMES(points(), 3);
        QVERIFY(window.find<QLabel>("requestCounter")->isVisible());
        QVERIFY(window.find<QLabel>("requestCounter")->text().contains(" cloud request"));

        m_store.closeWriteChannel();
        EVENTUALLY(window.find<QWidget>("linkBar")->isVisible());
        QCOMPARE(points(), 3);
        window.quit();
    }
};

STEPWATCH_SUITE(TestBucketWindow)
#include "test_bucket_window.moc"
