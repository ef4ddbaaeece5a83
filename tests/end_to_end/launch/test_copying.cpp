#include "models/base/paths.h"
#include "models/config/run/copied_files.h"
#include "models/launch/installer.h"
#include "models/launch/launcher.h"
#include "models/launch/run_control.h"
#include "models/text/config_file.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

const QString kListFiles = "find . -type f | LC_ALL=C sort | xargs";
const QString kCommit = "git init -q && git add -A && git -c user.name=t -c user.email=t@localhost "
                        "-c commit.gpgsign=false commit -qm x";
const QString kToWork = ", 'copy_to': '~/work'";

} // namespace

class TestCopying : public QObject {
    Q_OBJECT

    QString project() const { return m_server->path("project"); }
    QString onHost(const QString& name) const { return m_server->home() + "/work/" + name; }
    bool inProject(const QString& script) const {
        return QProcess::execute("sh",
                                 {"-ec", "umask 022; mkdir -p \"$0\"; cd \"$0\"; " + script, project()}) == 0;
    }

    RunFile copying(const QString& script, const QString& inTarget = {}, const QString& more = {}) const {
        RunFile file =
            scriptOf(script, "'target': {'kind': 'ssh', 'host': 'box', 'copy': true" + inTarget + "}" + more);
        file.set(run_fields::kWorkdir, project());
        return file;
    }

    QString outputOf(const RunFile& file) { return consoleOf(m_launches->finish(file)).simplified(); }

    std::optional<SshServer> m_server;
    std::optional<Launches> m_launches;

private slots:
    void init() {
        m_server.emplace();
        m_launches.emplace();
        qputenv("STEPWATCH_HOME", m_server->path("stepwatch").toUtf8());
    }

    void cleanup() {
        m_launches.reset();
        m_server.reset();
    }

    void secretsAreKnownByName() {
        for (const char* name : {".env",
                                 "a/.env.local",
                                 "prod.env",
                                 ".netrc",
                                 "keys/id_ed25519",
                                 "tls/Server.PEM",
                                 ".cache/huggingface/token",
                                 "conf/secrets.yaml",
                                 ".docker/config.json",
                                 ".env~",
                                 ".netrc.bak",
                                 "clearml.conf",
                                 ".modal.toml",
                                 "token.json",
                                 "token.txt",
                                 "api_key.txt",
                                 "credentials",
                                 "gcp-key.json",
                                 ".hf_token",
                                 "wandb_api_key.txt",
                                 "a/credentials.json.old"}) {
            QCOMPARE(secretPartOf(name), name);
        }
        QCOMPARE(secretPartOf("home/.aws/sso/cache.json"), "home/.aws");
        QCOMPARE(secretPartOf(".ssh/" + QString(QChar(0xdcff))), ".ssh");
        for (const char* name :
             {".env.example", ".env/bin/python", "env.py", "id_rsa.pub", "tokenizer.json", "secrets.py",
              "certifi/cacert.pem", ".docker/Dockerfile", "my.ssh/a", "tokens.txt", "token.py", "token.py~",
              "credentials/__init__.py", "token/a.py", "answer_key.json", "id_to_token.json"}) {
            QCOMPARE(secretPartOf(name), "");
        }
    }

    void secretsStayHereAndAreListed() {
        QVERIFY(inProject("mkdir .ssh .aws; touch train.py .env .ssh/id_rsa .ssh/config .aws/credentials"));
        QVERIFY(saveJson(copying(kListFiles).json(), m_server->path("run.json")));
        for (const char* option : {"--dry-run", "--wait"}) {
            const Outcome outcome = call({"launch", m_server->path("run.json"), option});
            QVERIFY2(outcome.err.contains("secrets: .aws, .env, .ssh. "), qPrintable(outcome.err));
            QVERIFY(option == QString("--dry-run") || consoleOf(outcome.out) == "./train.py\n");
        }
    }

    void namedSecretsGoAlong() {
        QVERIFY(inProject("mkdir .aws conf; touch .env .netrc a.pem .aws/config conf/.env conf/a; "
                          "printf '.env\\nconf\\n' >.gitignore"));
        RunFile file = copying(kListFiles, ", 'copy_also': ['.env', './.aws/', 'conf']");
        file.set(run_fields::kCommand, Json::strings(file.command() << "--key=a.pem"));
        QCOMPARE(outputOf(file), "./.aws/config ./.env ./.gitignore ./a.pem ./conf/a");
        QVERIFY(launchRuns(copying("true", ", 'copy_also': ['none']"))
                    .error()
                    .message.contains("names none, which is not"));
        QVERIFY(launchRuns(copying("true", ", 'copy_also': ['../a']"))
                    .error()
                    .message.contains("not a path within"));
    }

    void diffGoesAlongWithoutSecrets() {
        QVERIFY(inProject(
            "mkdir app; echo old | tee app/train.py app/.env .netrc private >gone.pem; " + kCommit +
            "; echo edited >app/train.py; echo hunter2 | tee app/.env private >.netrc; rm gone.pem"));
        RunFile file = copying("true");
        file.set(run_fields::kWorkdir, project() + "/app");
        const QString folder = Location::parse(m_launches->finish(file)).path();
        const QString diff = textOf(folder + "/git-diff.patch");
        QVERIFY2(diff.endsWith("+edited\n") && diff.count("diff --git") == 1, qPrintable(diff));
        QVERIFY(!textOf(folder + "/git-state.txt").contains("private"));
        QCOMPARE(QProcess::execute("grep", {"-rq", "hunter2", folder}), 1);
        QVERIFY(!(QFile::permissions(folder + "/git-diff.patch") & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void permissionsNeverWiden_data() {
        QTest::addColumn<QString>("inTarget");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("expected");
        QTest::newRow("open") << "" << "true" << "755 755 644 700 600 600";
        QTest::newRow("open, to a folder") << kToWork << "true" << "755 755 644 700 600 600";
        QTest::newRow("own folder") << "" << "chmod 750 ." << "750 750 640 700 600 600";
        QTest::newRow("folder above") << kToWork << "chmod 700 .." << "700 700 600 700 600 600";
        QTest::newRow("open folder on the host")
            << kToWork << "mkdir -p ../home-of-box/work/private" << "755 755 644 755 600 600";
    }

    void permissionsNeverWiden() {
        QFETCH(QString, inTarget);
        QFETCH(QString, change);
        QFETCH(QString, expected);
        QVERIFY(inProject(
            "mkdir private; touch run.sh open private/a own; chmod 755 .. run.sh; chmod 700 private; "
            "chmod 600 own; " +
            change));
        appendTo(m_server->home() + "/.bashrc", "umask 022\n");
        QCOMPARE(outputOf(copying("stat -c %a . run.sh open private private/a own", inTarget)), expected);
    }

    void readOnlyFolderDoesNotKeepTheRun() {
        QVERIFY(inProject("mkdir data; touch data/a; chmod 500 data"));
        const QString folder = m_launches->finish(copying("stat -c %a data"));
        QCOMPARE(consoleOf(folder), "700\n");
        QVERIFY(deleteRun(Location::parse(folder)) && inProject("chmod 700 data"));
    }

    void copyToRefusesToDestroyTheHostsFiles() {
        QVERIFY(inProject("mkdir out; echo old | tee best.pt train.py out/a >logs"));
        appendTo(onHost("best.pt"), "a week");
        appendTo(onHost("out"), "a file");
        appendTo(onHost("logs/1"), "a folder");
        const QString error = launchRuns(copying("true", kToWork)).error().message;
        QVERIFY2(error.endsWith("\nbest.pt\nlogs\nout"), qPrintable(error));
        QCOMPARE(textOf(onHost("best.pt")), "a week");
        QVERIFY(!QFile::exists(onHost("train.py")));
    }

    void launchingAgainReplacesOnlyWhatWasCopied() {
        const QString odd = R"sh("$(printf 'a\\n\n\377 b')")sh";
        QVERIFY(inProject("chmod 755 ..; echo 1 | tee best.pt train.py >" + odd + "; ln -s train.py link"));
        QCOMPARE(outputOf(copying("echo trained >best.pt; chmod 600 train.py; cat link a*", kToWork)), "1 1");

        QVERIFY(inProject("echo 2 | tee train.py >" + odd + "; ln -sf best.pt link"));
        const QString again =
            m_launches->finish(copying("cat train.py a* link; stat -c %a train.py", kToWork));
        QCOMPARE(consoleOf(again).simplified(), "2 2 trained 600");
        QCOMPARE(runAt(again).copyNotes, CopyNotes({.kept = {"best.pt"}}));

        QVERIFY(inProject("echo 3 >best.pt"));
        QVERIFY(launchRuns(copying("true", kToWork)).error().message.endsWith("\nbest.pt"));
        QCOMPARE(textOf(onHost("best.pt")), "trained\n");
        QVERIFY(inProject("rm a* ../home-of-box/work/a*")); // Qt cannot remove a name that is not UTF-8
    }

    void hostsOwnFileThatWasTheSameIsSetAside() {
        QVERIFY(inProject("echo fetched >best.pt"));
        appendTo(onHost("best.pt"), "fetched\n");
        QCOMPARE(outputOf(copying("cat best.pt", kToWork)), "fetched");
        QVERIFY(inProject("echo new >best.pt"));
        const QString folder = m_launches->finish(copying("cat best.pt", kToWork));
        QCOMPARE(consoleOf(folder), "new\n");
        QCOMPARE(textOf(runAt(folder).copyNotes.setAside.value(0) + "/best.pt"), "fetched\n");
    }

    void filesThatAreGoneHereMoveAside() {
        QVERIFY(inProject("mkdir -p model/deep data; echo 1 | tee model/__init__.py model/deep/a.py data/a "
                          "best.pt last.pt edited.py same.py >fetched.pt"));
        appendTo(onHost("fetched.pt"), "1\n");
        appendTo(onHost("same.py"), "1\n");
        m_launches->finish(copying("mkdir model/__pycache__; touch model/__pycache__/a.pyc; "
                                   "echo 2 | tee last.pt >edited.py",
                                   kToWork));
        QVERIFY(inProject("rm -r model *.pt *.py; touch model.py; echo data >.gitignore"));
        const RunFile listing = copying("find . | LC_ALL=C sort | xargs", kToWork);
        const QString folder = m_launches->finish(listing);
        QCOMPARE(consoleOf(folder),
                 ". ./.gitignore ./data ./data/a ./edited.py ./fetched.pt ./last.pt ./model.py\n");
        const CopyNotes notes = runAt(folder).copyNotes;
        QCOMPARE(notes.kept, QStringList{"edited.py"});
        for (const char* name : {"/best.pt", "/model/__init__.py", "/model/deep/a.py", "/same.py"}) {
            QCOMPARE(textOf(notes.setAside.value(0) + name), "1\n");
        }

        appendTo(onHost("best.pt"), "1\n"); // brought back, and so the host's own
        QVERIFY(outputOf(listing).contains("best.pt"));
    }

    void copiedNameMayChangeItsKind() {
        const RunFile file = copying("find cfg -type f | xargs cat; cat other/a", kToWork);
        QVERIFY(inProject("mkdir other; echo other >other/a"));
        for (const auto& [change, expected] : {std::pair("echo file >cfg", "file other"),
                                               {"mkdir -p cfg/b; echo folder >cfg/b/a", "folder other"},
                                               {"ln -s other cfg", "other"},
                                               {"mkdir cfg; echo again >cfg/a", "again other"}}) {
            QVERIFY(inProject(QString("rm -rf cfg; ") + change));
            QCOMPARE(outputOf(file), expected);
        }
        appendTo(onHost("cfg/result"), "the host's own");
        QVERIFY(inProject("rm -r cfg; touch cfg"));
        QVERIFY(launchRuns(file).error().message.endsWith("\ncfg"));
        QCOMPARE(textOf(onHost("cfg/a")), "again\n");
    }

    void folderIsKnownThroughALink() {
        QVERIFY(inProject("echo 1 >train.py; ln -s work ../home-of-box/link; " + kCommit));
        m_launches->finish(copying("true", kToWork));
        QVERIFY(inProject("echo 2 >train.py"));
        const QString folder = m_launches->finish(copying("cat train.py", ", 'copy_to': '~/link'"));
        QCOMPARE(consoleOf(folder), "2\n");
        QVERIFY(textOf(folder + "/git-diff.patch").endsWith("-1\n+2\n"));
    }

    void fileWrittenDuringTheLaunchSurvives() {
        QVERIFY(inProject("echo 1 >best.pt"));
        m_launches->finish(copying("true", kToWork));
        for (const char* name : {"best.pt", "last.pt"}) { // one to replace, and a new one
            QVERIFY(inProject(QString("rm *.pt; echo 2 >") + name));
            const LaunchPlan plan = planLaunch(copying("true", kToWork)).value();
            overwrite(onHost(name), "trained");
            QVERIFY(installRuns(plan, plan.hosts.front()).error().message.contains(name));
            QCOMPARE(textOf(onHost(name)), "trained");
        }
    }

    void readsTheSampleRecord() {
        QVERIFY(inProject("echo 2 | tee train.py >best.pt"));
        appendTo(onHost("train.py"), "1\n");
        appendTo(onHost("best.pt"), "1\n");
        const Transfer transfer =
            planTransfer(listWorkdir(copying("true")).value(), {"box", onHost(""), dataPath("launch/copies")})
                .value();
        QCOMPARE(transfer.replaced.size(), 2U);
        QVERIFY(transfer.replaced[0].isSetAside && !transfer.replaced[1].isSetAside);
    }

    void hostsMayShareTheFolder() {
        const RunFile file =
            copying("cat train.py", ", 'more_hosts': ['box2'], 'copy_to': '" + onHost("") + "'",
                    ", 'strategy': {'name': 'multi_worker_mirrored_2x1_cpu'}");
        for (const char* text : {"1", "2"}) {
            QVERIFY(inProject(QString("echo %1 >train.py").arg(text)));
            QCOMPARE(outputOf(file), text);
        }
    }

    void waitingRunRecordsTheCodeOfALaterCopy() {
        QVERIFY(inProject("echo 1 >train.py; " + kCommit));
        const QStringList sweep =
            m_launches->startAll(copying("echo {n}; until [ -e released-{n} ]; do sleep 0.05; done", kToWork,
                                         ", 'sweep': {'grid': {'n': [1, 2, 3]}}"));
        BECOMES(consoleOf(sweep[0]), "1\n");
        QVERIFY(inProject("echo 2 >train.py"));
        m_launches->finish(copying("touch released-1", kToWork));
        BECOMES(consoleOf(sweep[1]), "2\n");
        QCOMPARE(textOf(sweep[0] + "/git-diff.patch"), "");
        QVERIFY(textOf(sweep[1] + "/git-diff.patch").endsWith("-1\n+2\n"));
        QVERIFY(!textOf(sweep[1] + "/git-state.txt").contains("differs"));

        overwrite(onHost("train.py"), "edited on the host");
        appendTo(onHost("released-2"), {});
        BECOMES(consoleOf(sweep[2]), "3\n");
        QVERIFY(textOf(sweep[2] + "/git-state.txt").contains(" M train.py (differs"));
        QVERIFY(call({"status", sweep[2]}).err.contains("version 3 of 3"));
    }
};

STEPWATCH_SUITE(TestCopying)
#include "test_copying.moc"
