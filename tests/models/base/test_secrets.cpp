#include "models/console/console_window.h"
#include "models/text/secrets.h"
#include "tests/support/suites.h"

using namespace stepwatch;

namespace {

/// Put together here, so that no scanner takes this file for a leak.
QString key(const QString& prefix, int length = 34) {
    return prefix + QString("aB3dE5f7").repeated(20).first(length);
}

QString textOf(const ConsoleWindow& window) {
    QString text;
    for (qsizetype index = 0; index < window.lineCount(); ++index) {
        text += window.shownLine(index).text;
    }
    return text;
}

} // namespace

class TestSecrets : public QObject {
    Q_OBJECT

private slots:
    void aMarkMasksItsValueWithoutHoldingIt() {
        const QString mark = secrets::markOf("open sesame 7");
        QVERIFY(!mark.contains("sesame") && mark != secrets::markOf("open sesame 7"));
        QCOMPARE(secrets::maskedText("bad: 'open sesame 7', not open sesame 8", {mark}),
                 "bad: '***', not open sesame 8");
        QFile sample(test::dataPath("launch/secret-marks-1"));
        QVERIFY(sample.open(QIODevice::ReadOnly));
        QCOMPARE(secrets::maskedText("no open sesame 7", {sample.readLine().trimmed()}), "no ***");
        QCOMPARE(secrets::maskedCommand({"--header", "Authorization: Bearer short4"}).last(),
                 "Authorization: Bearer ***");
    }

    void aValueIsMaskedByItsName() {
        for (const QString name : {"HF_TOKEN",
                                   "WANDB_API_KEY",
                                   "--hub_token",
                                   "--push-to-hub-token",
                                   "token",
                                   "hubToken",
                                   "apiKey",
                                   "logger.api_key",
                                   "AWS_SECRET_ACCESS_KEY",
                                   "AWS_SESSION_TOKEN",
                                   "PGPASSWORD",
                                   "db.password",
                                   "MYSQL_PWD",
                                   "client_secret",
                                   "NEPTUNE_API_TOKEN",
                                   "KAGGLE_KEY",
                                   "use_auth_token",
                                   "API_KEY_2",
                                   "S3_PASS",
                                   "vendor_token"}) {
            QVERIFY2(secrets::maskedValue(name, QString("hunter2")) == "***", qPrintable(name));
        }
        QCOMPARE(secrets::maskedValue("password", QVariant(1234.0)), QVariant("***"));
        QCOMPARE(secrets::maskedValue("HF_TOKEN_WRITE", key("")), "***");
        QCOMPARE(secrets::maskedValue("SOME_VENDOR_KEY", key("")), "***");
    }

    void settingsOfATrainingStay() {
        for (const auto& [name, value] :
             QList<std::pair<QString, QVariant>>{{"--max_tokens", "512"},
                                                 {"max_token", 512.0},
                                                 {"total_token", "100000000"},
                                                 {"train_token", "10B"},
                                                 {"budget_token", "1_000_000"},
                                                 {"drop_token", "random"},
                                                 {"init_token", "dog"},
                                                 {"loss_token", "nan"},
                                                 {"num_tokens", "300000000000"},
                                                 {"eos_token", "</s>"},
                                                 {"pad_token", "eos"},
                                                 {"tool_call_token", "<|tool|>"},
                                                 {"pad_token_id", 50256.0},
                                                 {"tokenizer", "meta-llama/Llama-2-7b-hf"},
                                                 {"use_auth_token", true},
                                                 {"hub_token", QVariant()},
                                                 {"api_key", "${oc.env:KEY}"},
                                                 {"text_key", "content"},
                                                 {"key", "val/loss"},
                                                 {"author", "me"},
                                                 {"first_pass", "yes"},
                                                 {"PWD", "/home/me"},
                                                 {"token_file", "/run/secrets/0123456789abcdef0123"},
                                                 {"revision", "1e7821c0123456789abcdef0123456789abcdef0"},
                                                 {"model", "task-specific-adapter-for-summaries-v2"},
                                                 {"data", "https://example.org:8443/a@b"}}) {
            QCOMPARE(secrets::maskedValue(name, value), value);
        }
    }

    void aValueIsMaskedByItsShape() {
        for (const QString& value :
             {key("hf_"), key("sk-proj-"), key("ghp_"), key("glpat-"), key("wandb_v1_"), key("AIza", 35),
              key("AKIA", 16).toUpper(), key("eyJ", 60)}) {
            QCOMPARE(secrets::maskedValue("note", "use " + value + " here"), "use *** here");
        }
    }

    void text_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& secret = "hunter2") {
            QTest::newRow(name) << QString(text).replace("@@", secret) << QString(text).replace("@@", "***");
        };
        row("shell", "+ export HF_TOKEN=@@; python t.py --hub_token @@ --max_tokens 512");
        row("argparse", "Namespace(lr=0.1, api_key='@@', eos_token='</s>', token=None)", "two words");
        row("JSON", R"({"password": "@@", "seed": 1})", R"(a\"b)");
        row("JSON within JSON", R"({"cfg": "{\"secret\": \"@@\"}"})");
        row("YAML", "wandb:\n  api_key: @@\n  project: x");
        row("a table", "|lr|0.1|\n|hf_token|@@|");
        row("within another value", R"(keys="a=1 db_password=@@")");
        row("a URL", "postgresql://me:@@@db:5432/runs", "p@ss");
        row("a token as a URL's user", "https://@@@git.example/x.git", key(""));
        row("a list",
            "Command '['t.py', '--wandb_api_key', '@@', '--lr', '1']' failed for ['secret', 'other']");
        row("a query", "https://example.org/a?token=@@&page=2");
        row("a header", "Authorization: Bearer @@", key(""));
        row("a login", "wandb login --relogin @@", QString("0a").repeated(20));
        row("prose",
            "Invalid token: expected a number. The secret is patience. 1200 tokens: ok, ms/token=3.5");
        row("a switch", "--use_auth_token --lr 0.1");
    }

    void text() {
        QFETCH(QString, text);
        QTEST(secrets::maskedText(text), "expected");
    }

    void aCommand() {
        QCOMPARE(secrets::maskedCommand({"env", "HF_TOKEN=a b", "t.py", "--hub_token", "-x1", "--api-key=k",
                                         "+db.password=1", "--max_tokens", "512", "--use_auth_token", "--lr",
                                         "1", "sh -c 't --token abc'"}),
                 (QStringList{"env", "HF_TOKEN=***", "t.py", "--hub_token", "***", "--api-key=***",
                              "+db.password=***", "--max_tokens", "512", "--use_auth_token", "--lr", "1",
                              "sh -c 't --token ***'"}));
    }

    void aConsoleMasksWhatArrivesInPiecesOrIsBroken() {
        for (const qsizetype indent : {qsizetype{0}, TerminalText::kLongestLine - 8}) {
            ConsoleWindow window;
            const QString start = QString(indent, ' ') + "TOKEN=";
            for (const char byte : (start + key("hf_") + " ok\n").toUtf8()) {
                window.append(QByteArray(1, byte), 1 << 20);
                QVERIFY(!textOf(window).contains("aB3"));
            }
            QCOMPARE(textOf(window), start + QString(37, '*') + " ok");
            const qsizetype last = window.lineCount() - 2;
            QCOMPARE(window.matchesIn(last, QStringMatcher(QString("aB3"))).size(), 0);
            QCOMPARE(window.matchesIn(last, QStringMatcher(QString("ok"), Qt::CaseSensitive)).size(), 1);
        }
    }
};

STEPWATCH_SUITE(TestSecrets)
#include "test_secrets.moc"
