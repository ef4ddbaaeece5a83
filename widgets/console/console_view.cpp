#include "widgets/console/console_view.h"

#include "models/base/paths.h"
#include "models/console/recorded_console.h"
#include "models/launch/backend.h"
#include "models/runs/hparams.h"
#include "models/runs/tracked_run.h"
#include "models/sources/schemes.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_picker.h"
#include "widgets/common/view_registry.h"
#include "widgets/console/console_pane.h"

#include <QBoxLayout>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

ConsoleView::ConsoleView(QWidget* parent)
    : RunView(parent), m_picker(new RunPicker), m_process(new QComboBox), m_state(mutedLabel()),
      m_patterns(new QToolButton), m_pane(new ConsolePane) {
    m_state->setWordWrap(true);
    m_state->setMinimumWidth(1);
    controls()->addWidget(m_picker);
    m_process->setObjectName("consoleProcess");
    m_process->setAccessibleName(tr("Process"));
    m_process->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    controls()->addWidget(m_process);
    controls()->addWidget(m_state, 1);
    m_patterns->setObjectName("editPatterns");
    m_patterns->setText(tr("&Metrics from these lines…"));
    controls()->addWidget(m_patterns);
    setContent(m_pane);
    setFocusProxy(m_pane);
    connect(m_patterns, &QToolButton::clicked, this, &ConsoleView::patternsRequested);
    connect(m_picker, &QComboBox::currentIndexChanged, this, &ConsoleView::followCurrentRun);
    connect(m_process, &QComboBox::currentIndexChanged, this, &ConsoleView::followCurrentRun);
}

void ConsoleView::setRuns(const std::vector<ListedRun>& runs) {
    std::vector<ListedRun> withConsole;
    std::ranges::copy_if(runs, std::back_inserter(withConsole), [](const ListedRun& listed) {
        return listed.run.launched || !listed.run.data->consoleFiles.isEmpty();
    });
    m_picker->setRuns(std::move(withConsole));
    followCurrentRun();
}

void ConsoleView::focusRun(const QString& path) {
    m_picker->prefer(path);
}

bool ConsoleView::isSettled() const {
    return m_pane->isSettled();
}

void ConsoleView::reveal(const QString& runId, const Finding::Place& place) {
    m_picker->prefer(runId);
    m_process->setCurrentText(place.key.tag);
    if (place.offset >= 0) {
        m_pane->showLineAt(place.offset);
    }
}

QString ConsoleView::lastLines() const {
    constexpr int kLines = 200;
    return m_pane->lastLines(kLines);
}

void ConsoleView::followCurrentRun() {
    const ListedRun* listed = m_picker->currentRun();
    const bool isRecorded = listed != nullptr && !listed->run.launched;
    m_patterns->setVisible(!isRecorded); // a tracker's copy gives no metrics
    if (isRecorded) {
        followRecordOf(listed->run);
        return;
    }
    m_recorded.reset();
    if (listed == nullptr) {
        m_pane->follow(nullptr, {});
        m_process->hide();
        m_state->clear();
        showMessage(tr("No console to show"), tr("What a run prints is kept when Stepwatch launches it, or "
                                                 "W&B records it. Start one with New run."));
        return;
    }
    const LaunchedRun& launched = *listed->run.launched;
    followLogOf(*listed);
    QStringList parts{describe(launched.status),
                      launched.jobId.isEmpty() ? QString() : launched.backend->describeJob(launched.jobId),
                      launched.attempt > 1 ? tr("attempt %1").arg(launched.attempt) : QString(),
                      launched.status.detail};
    parts.removeAll(QString());
    m_state->setText(parts.join(u" · "_s));
    showContent();
}

void ConsoleView::followLogOf(const ListedRun& listed) {
    const std::vector<LaunchedRun::Console>& consoles = listed.run.launched->consoles;
    QStringList names;
    std::ranges::transform(consoles, std::back_inserter(names), &LaunchedRun::Console::name);
    if (std::exchange(m_processNames, names) != names) {
        const QSignalBlocker unchanged(m_process);
        const qsizetype same = names.indexOf(m_process->currentText());
        m_process->clear();
        m_process->addItems(names);
        m_process->setCurrentIndex(static_cast<int>(std::max<qsizetype>(same, 0)));
    }
    m_process->setVisible(names.size() > 1);
    const QString& path = consoles[m_process->currentIndex()].path;
    m_pane->follow(paths::isWithin(path, listed.run.location.toString()) ? listed.run.source
                                                                         : sourceFor(Location::parse(path)),
                   path);
    m_pane->setSecrets(secretsOf(listed.run));
}

void ConsoleView::followRecordOf(const Run& run) {
    if (!m_recorded || !m_recorded->shows(run.source, run.data->consoleFiles)) {
        m_recorded = std::make_shared<const RecordedConsole>(run.source, run.data->consoleFiles);
    }
    m_pane->follow(m_recorded, run.data->consoleFiles.constLast());
    m_pane->setSecrets(secretsOf(run));
    m_process->hide();
    const std::optional<RunStatus> end = recordedStatus(run.data->tracked);
    const QString origin = tr("As recorded by %1").arg(run.data->tracked.tracker);
    m_state->setText(end ? describe(*end) + u" · "_s + origin : origin);
    showContent();
}

namespace {

const ViewRegistration kConsoleView({
    .name = "console",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Console"),
    .order = 80,
    .create = [](const ViewContext& context) -> RunView* {
        auto* view = new ConsoleView;
        QObject::connect(view, &ConsoleView::patternsRequested, context.editPatterns, &QAction::trigger);
        return view;
    },
    .evidence = Finding::Place::Kind::Console,
});

} // namespace
} // namespace stepwatch
