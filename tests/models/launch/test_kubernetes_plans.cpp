#include "models/base/home.h"
#include "models/hosts/kubernetes/reader_pod.h"
#include "models/launch/kubernetes/manifest.h"
#include "models/launch/kubernetes/pod_status.h"
#include "models/launch/run_folder.h"
#include "models/sources/schemes.h"
#include "models/text/json_text.h"
#include "models/text/yaml_edit.h"
#include "models/text/yaml_tree.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// tests/cloud has the real cluster.
class TestKubernetesPlans : public QObject {
    Q_OBJECT

    static RunFile podFile(const QString& target, const QString& more = {}) {
        return RunFile(json("{'version': 1, 'name': 'Bert, large!', 'command': ['train'], " + more +
                            "'target': {'kind': 'kubernetes', 'image': 'torch:2', 'claim': 'runs'" + target +
                            "}}"));
    }

    static QJsonValue apiObject(QString text) {
        return QJsonDocument::fromJson(text.replace('\'', '"').toUtf8()).object();
    }

private slots:
    void aVolumeIsAHostWhateverItsContextIsCalled() {
        const kubernetes::Volume volume{"me@arn:aws:eks/a b%", "team", "runs.v2"};
        const Location folder = Location::parse(Location::onHost(volume.shellName(), "/claim/a").toString());
        QCOMPARE(folder.toString(), "k8s://runs.v2.team@me@arn:aws:eks%2Fa%20b%25/claim/a");
        QCOMPARE(folder.parent().path(), "/claim");
        const kubernetes::Volume read = kubernetes::Volume::parse(folder.shellName()).value();
        QCOMPARE((QStringList{read.context, read.space, read.claim}),
                 (QStringList{volume.context, "team", "runs.v2"}));
        for (const char* name :
             {"k8s://runs@c", "k8s://runs.team", "k8s://--all.team@c", "s3://runs.team@c"}) {
            QVERIFY2(!kubernetes::Volume::parse(name), name);
        }
    }

    void aSweepIsOneJobWithAllThatWasAskedFor() {
        const RunFile file = podFile(
            ", 'nodes': 2, 'gpus': 'amd.com/gpu:4', 'cpus': 0.5, 'memory': '64Gi', 'secrets': ['hub'], "
            "'user': 1000, "
            "'labels': {'kueue.x-k8s.io/queue-name': 'gpu', 'n': 7}, 'tolerations': ['a=b:NoSchedule', 'c'], "
            "'mounts': {'/data': 'claim:runs/sets:ro', '/keys': 'secret:ssh'}, 'node_selector': {'pool': "
            "'x'}",
            "'sweep': {'grid': {'--lr': [1, 2, 3]}, 'limit': 2}, ");
        QCOMPARE(errorLines(checkRunFile(file)), "");
        const QString name = kubernetes::jobNameFor(file, "/claim/a");
        QVERIFY(name.startsWith("stepwatch-bert-large-") &&
                name != kubernetes::jobNameFor(file, "/claim/a", 2));
        const Json job = kubernetes::jobFor(file, "/claim/$(HOME)", name);
        QCOMPARE(job["spec"]["completions"].text() + ' ' + job["spec"]["parallelism"].text(), "6 4");
        QVERIFY(job["spec"]["maxFailedIndexes"].isAbsent());
        QCOMPARE(job.at({"metadata", "labels", "kueue.x-k8s.io/queue-name"}).text(), "gpu");
        QVERIFY(job.at({"metadata", "labels", "n"}).isString());
        const Json& pod = job.at({"spec", "template", "spec"});
        const Json& container = pod.at({"containers", "0"});
        QVERIFY(container["resources"]["limits"] ==
                json("{'amd.com/gpu': '4', 'cpu': '0.5', 'memory': '64Gi'}"));
        QVERIFY(container.at({"command", "2"}).text().startsWith("cd '/claim/$$(HOME)' "));
        QVERIFY(container.at({"volumeMounts", "1"}) ==
                json("{'name': 'claim', 'mountPath': '/data', 'subPath': 'sets', 'readOnly': true}"));
        QVERIFY(pod["tolerations"] == json("[{'key': 'a', 'operator': 'Equal', 'value': 'b', 'effect': "
                                           "'NoSchedule'}, {'key': 'c', 'operator': 'Exists'}]"));
        QVERIFY(yaml::Tree::parse(yaml::formatInBlocks(job)).value().toJson() == job);

        const QString reader = formatJson(kubernetes::readerSpecFor(file));
        QVERIFY(reader.contains("runAsUser") && !reader.contains("/data") && !reader.contains("secret") &&
                !reader.contains("pool"));
    }

    void mistakesNameTheirKey_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("place");
        for (const auto& [target, place] :
             {std::pair(", 'image': ''", "/target/image"),
              {", 'claim': 'My Runs'", "/target/claim"},
              {", 'namespace': '--all'", "/target/namespace"},
              {", 'memory': 64", "/target/memory"},
              {", 'memory': '500m'", "/target/memory"},
              {", 'gpus': 'a100:2'", "/target/gpus"},
              {", 'mounts': {'/claim/a': 'host:/a'}", "/target/mounts"},
              {", 'mounts': {'/a': '/a'}", "/target/mounts"},
              {", 'tolerations': ['a:Never']", "/target/tolerations/0"},
              {", 'labels': {'stepwatch/role': 'x'}", "/target/labels"},
              {", 'labels': {'a': 'b c'}", "/target/labels/a"},
              {", 'copy': true, 'copy_to': '/claim/../code'", "/target/copy_to"},
              {", 'user': 0", "/target/user"},
              {", 'reader_image': 'debian'", "/workdir"}}) {
            QTest::newRow(target) << target << place;
        }
    }

    void mistakesNameTheirKey() {
        QFETCH(QString, target);
        QFETCH(QString, place);
        const Problems problems = checkRunFile(podFile(target));
        QCOMPARE(problems.size(), 1);
        QVERIFY2(toPointer(problems.front().path).startsWith(place), qPrintable(errorLines(problems)));
    }

    void onlyTheJobTellsThatAnIndexHasEnded() {
        const kubernetes::Job job =
            kubernetes::jobsIn(
                {apiObject("{'kind': 'Pod', 'metadata': {'labels': {'job-name': 'j'}}, 'status': {'phase': "
                           "'Failed', "
                           "'containerStatuses': [{'name': 'main', 'state': {'terminated': {'reason': "
                           "'OOMKilled'}}}, "
                           "{'name': 'mesh', 'state': {'terminated': {'reason': 'Error'}}}]}}"),
                 apiObject(
                     "{'kind': 'Job', 'metadata': {'name': 'j'}, 'status': {'completedIndexes': '1,3-5', "
                     "'failedIndexes': '7'}}")})
                .at("j");
        QString ended;
        for (int index = 0; index < 9; ++index) {
            ended += job.hasEndedAt(index) ? 'x' : '.';
        }
        QCOMPARE(ended, ".x.xxx.x.");
        QCOMPARE(job.countBefore(8), 3);
        QCOMPARE(job.pods.at(0).end.reason, "OOMKilled");
    }

    void onlyTheNewestEventThatMattersIsTrouble() {
        QJsonArray events;
        for (const auto& [event, trouble] : {std::pair("Warning FailedMount", "FailedMount"),
                                             {"Warning MissingClusterDNS", "FailedMount"},
                                             {"Normal Pulling", ""},
                                             {"Warning MissingClusterDNS", ""}}) {
            events.prepend(
                apiObject(QString("{'type': '%1', 'reason': '%2', 'lastTimestamp': '2027-01-01T00:00:0%3Z'}")
                              .arg(QString(event).section(' ', 0, 0), QString(event).section(' ', 1))
                              .arg(events.size())));
            QCOMPARE(kubernetes::troubleIn(events).reason, trouble);
        }
    }

    void underAnotherPathARunWithNoEndMayGoOn() {
        const QTemporaryDir copy;
        for (const QString name : {"/stepwatch-run.json", "/attempts/1/hosts/node-0/processes/0/journal"}) {
            appendTo(copy.path() + name, contentOf(dataPath("launch/layout-2-kubernetes") + name));
        }
        const Location folder = Location::parse(copy.path());
        const RunStatus status = readLaunchedRun(*sourceFor(folder), folder).value().status;
        QVERIFY(status.mayGoOn() && !status.canResume());
    }

    void opensWhatVersion1Stored() {
        const Location folder = Location::parse(dataPath("launch/layout-2-kubernetes"));
        const LaunchedRun run = readLaunchedRun(*sourceFor(folder), folder).value();
        QCOMPARE(run.jobId, "stepwatch-train-5968d469a9");
        QCOMPARE(run.status.state, RunState::Failed);
        QCOMPARE(run.status.ending, RunStatus::Ending::MemoryLimit);

        const kubernetes::Volume volume{"prod", "team", "runs"};
        appendTo(home::launchesFolder() + "/readers/" + kubernetes::digestOf(volume.shellName()) + ".json",
                 textOf(dataPath("hosts/version-1.reader.json")).toUtf8());
        QVERIFY(kubernetes::readerSpecOf(volume) == kubernetes::basicPodSpec(volume, "torch:2"));
    }
};

STEPWATCH_SUITE(TestKubernetesPlans)
#include "test_kubernetes_plans.moc"
