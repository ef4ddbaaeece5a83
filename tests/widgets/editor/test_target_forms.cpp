#include "models/hosts/shell_connection.h"
#include "models/launch/host_profiles.h"
#include "models/text/json_text.h"
#include "tests/support/configs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/processes.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"
#include "widgets/editor/run/run_window.h"
#include "widgets/hosts/host_profile_dialog.h"
#include "widgets/hosts/login_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestTargetForms : public QObject {
    Q_OBJECT

    QString labelsIn(const QString& name) const {
        QStringList texts;
        for (const QLabel* label : m_editor->find<QWidget>(name)->findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join('\n');
    }

    void runOn(const QString& kind) const { m_editor->find<QRadioButton>("kind." + kind)->click(); }
    QString diagram() const { return m_editor->find<QWidget>("processDiagram")->accessibleDescription(); }

    std::optional<SshServer> m_server;
    std::optional<EditorDriver> m_editor;

private slots:
    void initTestCase() { m_server.emplace(); }
    void cleanupTestCase() { m_server.reset(); }

    void init() {
        m_editor.emplace(new RunWindow(nullptr));
        m_editor->type("command", "true");
        m_editor->showTab("Where");
    }

    void cleanup() { m_editor.reset(); }

    void kindShowsAndKeepsOnlyItsOwnFields() {
        QVERIFY(!m_editor->find("whereForm/host")->isVisible());
        runOn("slurm");
        m_editor->type("whereForm/host", "box");
        m_editor->type("whereForm/time", "90");
        QTRY_VERIFY(
            m_editor->find<QPlainTextEdit>("scriptPreview")->toPlainText().contains("#SBATCH --time=90\n"));
        m_editor->find<QRadioButton>("kind.ssh")->setFocus();
        runOn("ssh");
        QCOMPARE(m_editor->value()["target"], json("{'kind': 'ssh', 'host': 'box'}"));
        QVERIFY(!m_editor->find("whereForm/time")->isVisible());
        QCOMPARE(m_editor->problems(), "");
        runOn("slurm");
        QCOMPARE(m_editor->value()["target"]["time"].text(), "90");
        QCOMPARE(m_server->logins(), 0);
    }

    void hostIsOfferedTestedAndGivenProfile() {
        runOn("ssh");
        QVERIFY(m_editor->problemsBesideFields().contains("Choose the host"));
        BECOMES(m_editor->find<QComboBox>("whereForm/host")->findText("box2") >= 0, true);
        m_editor->choose("whereForm/host", "box2");
        m_editor->click("hostProfile");
        auto* dialog = m_editor->find<HostProfileDialog>();
        BECOMES(dialog->findChild<QLineEdit*>("runsFolder")->isEnabled(), true);
        QTest::keyClicks(dialog->findChild<QLineEdit*>("runsFolder"), "~/fast");
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
        BECOMES(m_editor->window()->findChild<HostProfileDialog*>(), nullptr);
        QCOMPARE(loadHostProfile("box2").value().runsFolder, "~/fast");

        m_editor->click("testConnection");
        BECOMES(labelsIn("hostReport").contains("free for " + m_server->home("box2") + "/fast"), true);
        m_editor->type("whereForm/host", "box");
        QCOMPARE(labelsIn("hostReport").trimmed(), "");
    }

    void layoutIsFilteredCountedAndDrawnOverTheHosts() {
        runOn("ssh");
        m_editor->type("whereForm/host", "box");
        m_editor->type("more_hosts", "box2");
        QVERIFY(m_editor->problems().contains("too few processes"));
        m_editor->showTab("Layout");
        m_editor->choose("layoutGroup", "parameter_server_strategies_single_worker");
        QCOMPARE(m_editor->find<QComboBox>("layoutForm/name")->count(), 3);
        m_editor->choose("layoutForm/name", "parameter_server_strategy_1worker_2ps_1gpu");
        m_editor->type("layoutForm/workers", "2");
        QCOMPARE(diagram(),
                 "box: chief (GPU 0), worker 1 (GPU 1), ps 1 (CPU)\nbox2: worker 0 (GPU 0), ps 0 (CPU)");
        m_editor->choose("layoutGroup", "All layouts");
        m_editor->choose("layoutForm/name", "torchrun");
        QCOMPARE(m_editor->value()["strategy"], json("{'name': 'torchrun'}"));
        QCOMPARE(diagram(), "box: rank 0 (GPU 0), rank 1 (GPU 1)\nbox2: rank 2 (GPU 0), rank 3 (GPU 1)");
        m_editor->click("useExample");
        QCOMPARE(m_editor->value()["command"].texts().last(), "{run_dir}/examples/train_torch.py");
        m_editor->showTab("Where");
        QVERIFY(labelsIn("whereForm").contains("only Stepwatch can stop the other processes"));
    }

    void copyOffersToTakeSecretsAlong() {
        runOn("ssh");
        m_editor->type("whereForm/host", "box");
        QVERIFY(!m_editor->find("copy_also")->isVisible());
        m_editor->click("whereForm/copy");
        m_editor->type("copy_also", ".env /etc");
        QCOMPARE(m_editor->value()["target"]["copy_also"], json("['.env', '/etc']"));
        QVERIFY(m_editor->problemsBesideFields().contains("“/etc” is not a path within"));
    }

    void sweepListsItsRuns() {
        m_editor->showTab("Sweep");
        m_editor->typeInTable("grid", 0, 0, "--lr");
        m_editor->typeInTable("grid", 0, 1, "0.1 3e-4");
        QCOMPARE(m_editor->find<QLabel>("sweepRuns")->text(), "true lr=0.1\ntrue lr=3e-4");
        QVERIFY(m_editor->find<QPushButton>("launchButton")->text().startsWith("Launch 2 run"));
        QVERIFY(m_editor->find<QPlainTextEdit>("exactCommand")->toPlainText().endsWith("true --lr 0.1"));
    }

    void loginHidesSecretsAndNeverTrustsOnEnter() {
        const QString password = "me@box's password: ";
        LoginDialog secret("box", password, LoginDialog::kindOf(password, {}));
        secret.show();
        QCOMPARE(secret.findChild<QLineEdit*>()->echoMode(), QLineEdit::Password);
        QTest::keyClicks(secret.focusWidget(), " a b");
        QTest::keyClick(secret.focusWidget(), Qt::Key_Return);
        QVERIFY(secret.result() == QDialog::Accepted && secret.answer() == " a b");

        const QString key = "ED25519 key fingerprint is SHA256:x.\nAre you sure you want to continue "
                            "connecting (yes/no/[fingerprint])? ";
        LoginDialog trust("box", key, LoginDialog::kindOf(key, {}));
        trust.show();
        QTest::keyClick(trust.focusWidget(), Qt::Key_Return);
        QVERIFY(trust.isHidden() && trust.result() == QDialog::Rejected && trust.answer() == "yes");
    }
};

STEPWATCH_SUITE(TestTargetForms)
#include "test_target_forms.moc"
