#include "app/window/findings_controller.h"

#include "models/base/background.h"
#include "models/rules/finding_sender.h"
#include "models/rules/run_guard.h"
#include "models/rules/story.h"
#include "widgets/common/desktop_notification.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"
#include "widgets/findings/rules_dialog.h"

#include <QApplication>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

} // namespace

FindingsController::FindingsController(const RunCatalog& catalog, const RunSet& runs, QWidget* window)
    : QObject(window), m_runs(runs), m_window(window), m_diagnoser(catalog, runs),
      m_panel(new FindingsPanel) {
    m_noticeTimer.setSingleShot(true);
    m_noticeTimer.setInterval(500);
    connect(&m_noticeTimer, &QTimer::timeout, this, &FindingsController::sendNotices);
    connect(&m_diagnoser, &Diagnoser::changed, this, &FindingsController::refresh);
    connect(&runs, &RunSet::shownRunsChanged, this, [this] {
        if (!m_refreshTimer.isActive() && m_runs.grownRows() == nullptr) {
            m_refreshTimer.start(std::chrono::milliseconds(100));
        }
    });
    connect(m_panel, &FindingsPanel::rulesRequested, this, &FindingsController::editRules);
    connect(m_panel, &FindingsPanel::readingRequested, this, [this](const QStringList& ids) {
        for (const QString& id : ids) {
            m_diagnoser.setReading(id, Diagnoser::Reading::All);
        }
    });
    theme::follow(m_panel, [this] { refresh(); });
    load([] {});
}

void FindingsController::startGuarding() {
    // A child of the diagnoser, so that it goes with it.
    auto* guard = new RunGuard(m_runs, m_diagnoser, &m_diagnoser);
    connect(guard, &RunGuard::happened, this, &FindingsController::notify);
    connect(new FindingSender(*guard, guard), &FindingSender::failed, this,
            [this](const QString& message) { emit announced(message); });
}

void FindingsController::load(const std::function<void()>& then) {
    runInBackground(this, RuleSettings::loadUsual, [this, then](const Result<RuleSettings>& loaded) {
        m_isLoaded = true;
        if (loaded && *loaded != m_diagnoser.settings()) {
            m_diagnoser.setSettings(*loaded);
        }
        setProblem(loaded ? QString() : tr("Your rules are not in force. %1").arg(loaded.error().message));
        then();
    });
}

void FindingsController::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem) {
        emit problemChanged();
    }
}

void FindingsController::editRules() {
    const auto runsToStop = [this](const RuleSettings& settings) {
        QStringList names;
        for (const ListedRun& listed : m_runs.rows()) {
            names += RunGuard::reasonToStop(listed, m_diagnoser.of(listed.run.id), settings) != nullptr
                         ? QStringList{listed.name}
                         : QStringList();
        }
        return names;
    };
    load([this, runsToStop] { // another window may have changed them
        auto* dialog = new RulesDialog(m_diagnoser.settings(), runsToStop, m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            m_diagnoser.setSettings(dialog->settings());
            runInBackground(
                this, [settings = dialog->settings()] { return settings.saveAsUsual(); },
                [this](const Result<>& saved) {
                    setProblem(
                        saved ? QString()
                              : tr("Your rules hold only until you quit. %1").arg(saved.error().message));
                });
        });
        dialog->open();
    });
}

void FindingsController::refresh() {
    std::vector<RunFindings> all;
    QHash<QString, std::vector<Finding>> shown;
    all.reserve(m_runs.rows().size());
    for (int row = 0; row < m_runs.size(); ++row) {
        const ListedRun& listed = m_runs.rows()[row];
        if (!listed.isChecked() || !listed.passesFilter) {
            continue;
        }
        const Diagnosis& diagnosis = m_diagnoser.ofRow(row);
        all.push_back({listed.run.id, listed.name, colorOfRun(listed, m_window->palette()),
                       diagnosis.findings, diagnosis.needs,
                       diagnosis.tensors->isHeld ? diagnosis.tensors->bytesUnread : 0});
        if (!diagnosis.findings.empty()) {
            shown.insert(listed.run.id, withSymptoms(diagnosis.findings));
        }
    }
    m_panel->setVisible(!all.empty());
    m_panel->setRuns(std::move(all));
    if (std::exchange(m_shown, shown) != shown) {
        emit findingsChanged(shown);
    }
}

void FindingsController::notify(const QString& title, const QString& text) {
    emit announced(tr("%1.", "Ends a sentence").arg(title));
    if (m_diagnoser.settings().notifies()) {
        m_notices.emplace_back(title, text);
        if (!m_noticeTimer.isActive()) {
            m_noticeTimer.start();
        }
    }
}

void FindingsController::sendNotices() {
    constexpr qsizetype kMostLines = 5;
    const auto notices = std::exchange(m_notices, {});
    QStringList lines{notices.front().second};
    for (const auto& [title, text] : notices.mid(1, kMostLines)) {
        lines << title;
    }
    if (notices.size() > kMostLines + 1) {
        lines << tr("and %1 more").arg(notices.size() - kMostLines - 1);
    }
    lines.removeAll(QString());
    QApplication::alert(m_window);
    runInBackground(
        this,
        [title = notices.front().first, text = lines.join(u'\n')] { return notifyDesktop(title, text); },
        [](const Result<>& sent) {
            if (!sent) {
                qInfo("No desktop notification: %s", qUtf8Printable(sent.error().message));
            }
        });
}

} // namespace stepwatch
