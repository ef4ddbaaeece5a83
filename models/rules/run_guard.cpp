#include "models/rules/run_guard.h"

#include "models/base/background.h"
#include "models/launch/run_control.h"
#include "models/rules/diagnoser.h"
#include "models/rules/rule.h"
#include "models/rules/story.h"
#include "models/runs/run_set.h"

#include <QRegularExpression>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

/// A requeued job must not be stopped for what an earlier attempt did. Logs outside the attempts' folders
/// cannot tell.
bool concernsLatestAttempt(const Finding::Place& place, const LaunchedRun& launched) {
    static const QRegularExpression attempt(uR"((?:\A|/)attempts/(\d+)(?:/|\z))"_s);
    return launched.attempt == 1 || attempt.match(place.key.folder).captured(1).toInt() == launched.attempt;
}

bool tellsOfEnd(const Finding& finding) {
    return finding.evidence.kind == Finding::Place::Kind::Console;
}

QString whyItFailed(const RunStatus& status, const Diagnosis& diagnosis) {
    const std::vector<Finding> all = withSymptoms(diagnosis.findings);
    const auto end = std::ranges::find_if(all, tellsOfEnd);
    return end != all.end() ? end->message : (describe(status) + u". "_s + status.detail).trimmed();
}

} // namespace

RunGuard::RunGuard(const RunSet& runs, const Diagnoser& diagnoser, QObject* parent)
    : QObject(parent), m_runs(runs), m_diagnoser(diagnoser), m_started(QDateTime::currentDateTime()) {
    connect(&runs, &RunSet::changed, this, &RunGuard::look);
    connect(&diagnoser, &Diagnoser::changed, this, &RunGuard::look);
}

const Finding* RunGuard::reasonToStop(const ListedRun& listed, const Diagnosis& diagnosis,
                                      const RuleSettings& settings) {
    const SharedOptional<LaunchedRun>& launched = listed.run.launched;
    if (!launched || launched->status.state != RunState::Running) {
        return nullptr;
    }
    const auto isCurrent = [&launched](const Finding::Place& place) {
        return concernsLatestAttempt(place, *launched);
    };
    for (const Finding& story : diagnosis.findings) {
        for (const Finding* part : partsOf(story)) {
            if (settings.stopsOn(part->rule) && !part->isMinor &&
                (isCurrent(part->evidence) || std::ranges::any_of(part->others, isCurrent))) {
                return part;
            }
        }
    }
    return nullptr;
}

void RunGuard::look() {
    for (const ListedRun& listed : m_runs.rows()) {
        Known& known = m_known[listed.run.id];
        noteEnd(listed, known);
        noteFindings(listed, known);
        // A finding can go away again while the earlier steps of a run are being read.
        if (const Finding* reason =
                m_diagnoser.hasCaughtUp(listed.run.id)
                    ? reasonToStop(listed, m_diagnoser.of(listed.run.id), m_diagnoser.settings())
                    : nullptr;
            reason != nullptr && std::exchange(known.stoppedAttempt, listed.run.launched->attempt) !=
                                     listed.run.launched->attempt) {
            stop(listed, *reason);
        }
    }
}

void RunGuard::noteEnd(const ListedRun& listed, Known& known) {
    const SharedOptional<LaunchedRun>& launched = listed.run.launched;
    if (!launched || launched->status.state == RunState::Unknown) {
        return;
    }
    const RunStatus& status = launched->status;
    if (status.state == RunState::Failed && m_diagnoser.awaitsNewState(listed)) { // for the cause
        return;
    }
    const RunState before =
        known.state.value_or(launched->created >= m_started ? RunState::Queued : status.state);
    known.state = status.state;
    // Whoever stops a run knows of it.
    if (RunStatus{before}.isActive() &&
        (status.state == RunState::Finished || status.state == RunState::Failed)) {
        emit happened((status.state == RunState::Finished ? tr("“%1” has finished") : tr("“%1” has failed"))
                          .arg(listed.name),
                      status.state == RunState::Finished
                          ? QString()
                          : whyItFailed(status, m_diagnoser.of(listed.run.id)));
    }
}

void RunGuard::noteFindings(const ListedRun& listed, Known& known) {
    const bool isNews = known.findings || (listed.run.launched && listed.run.launched->created >= m_started);
    if (!m_diagnoser.hasCaughtUp(listed.run.id)) {
        return;
    }
    QSet<QString>& told = known.findings ? *known.findings : known.findings.emplace();
    for (const Finding& story : m_diagnoser.of(listed.run.id).findings) {
        const Finding* latest = nullptr;
        for (const Finding* part : partsOf(story)) {
            const bool isToldAsEnd = listed.run.launched && tellsOfEnd(*part);
            if (part->severity == Severity::Serious && !isToldAsEnd && !told.contains(part->identity())) {
                told.insert(part->identity());
                latest = part;
            }
        }
        if (isNews && latest != nullptr) {
            const QString title = tr("%1 in “%2”").arg(titleOfRule(latest->rule), listed.name);
            const QString text = (story.suspicion + u' ' + latest->message).trimmed();
            emit happened(title, text);
            emit found(listed.name, story, title + u'\n' + text);
        }
    }
}

void RunGuard::stop(const ListedRun& listed, const Finding& reason) {
    runInBackground(
        this, [folder = listed.run.location] { return stopRun(folder); },
        [this, listed, reason](const Result<>& stopped) {
            const QString title =
                (stopped ? tr("Stopped “%1” for the rule %2") : tr("Could not stop “%1” for the rule %2"))
                    .arg(listed.name, reason.rule);
            const QString text = stopped ? reason.message : stopped.error().message;
            emit happened(title, text);
            emit stopEnded(title + u". "_s + text);
        });
}

} // namespace stepwatch
