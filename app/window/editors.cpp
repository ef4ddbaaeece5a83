#include "app/window/editors.h"

#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/config/run/sweep.h"
#include "models/config/sagemaker/training_job.h"
#include "models/formats/format.h"
#include "models/launch/run_kind.h"
#include "models/sources/sagemaker/job_reply.h"
#include "models/sources/schemes.h"
#include "models/text/json_text.h"
#include "widgets/common/dialogs.h"
#include "widgets/editor/run/run_window.h"
#include "widgets/editor/window/sagemaker_menu.h"

#include <QFileInfo>
#include <QInputDialog>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

void bringToFront(QWidget* window) {
    window->show();
    window->raise();
    window->activateWindow();
}

/// Blocks. Any JSON file may be a trace by its name, so its content decides.
bool holdsLogs(const QString& path) {
    const std::optional<ClaimedFile> claimed = claimFile(path, false);
    if (!claimed || claimed->format->recognise == nullptr) {
        return claimed && claimed->format->readWhole == nullptr;
    }
    const Result<QByteArray> start =
        sourceFor(Location::parse(path))->readOne({path, 0, Format::kBytesToRecognise});
    return start && claimed->format->recognise(path, *start);
}

} // namespace

Editors::Editors(const RunSet& runs, QWidget* window) : QObject(window), m_runs(runs), m_window(window) {}

Editors::~Editors() {
    qDeleteAll(m_window->findChildren<ConfigWindow*>()); // they refer to the runs
}

bool Editors::mayBeConfig(const QString& path) {
    static const QStringList suffixes = u"json yaml yml sh txt"_s.split(u' ');
    return Location::parse(path).isLocal() &&
           suffixes.contains(paths::name(path).section(u'.', -1), Qt::CaseInsensitive);
}

QList<ConfigWindow*> Editors::windows() const {
    QList<ConfigWindow*> all = m_window->findChildren<ConfigWindow*>();
    all.removeIf(std::mem_fn(&QWidget::isHidden)); // closed, and about to be deleted
    return all;
}

ConfigWindow* Editors::create(const ConfigKind& kind) {
    ConfigWindow* window = nullptr;
    if (&kind == &runKind()) {
        auto* runWindow = new RunWindow(&m_runs, m_window);
        connect(runWindow, &RunWindow::launched, this,
                [this](const QStringList& folders, const RunFile& file) {
                    m_lastLaunched = withoutSweep(file);
                    emit launched(folders);
                });
        connect(runWindow, &RunWindow::newConfigRequested, this,
                [this](const ConfigKind* wanted) { newConfig(*wanted); });
        window = runWindow;
    } else {
        window = new ConfigWindow(kind, &m_runs, m_window);
    }
    connect(window, &ConfigWindow::openRequested, this, &Editors::open);
    return window;
}

void Editors::newRun() {
    for (ConfigWindow* window : windows()) {
        if (&window->document().kind() == &runKind() && window->document().path().isEmpty()) {
            bringToFront(window);
            return;
        }
    }
    m_lastLaunched ? editRun(*m_lastLaunched) : newConfig(runKind());
}

void Editors::watchMachine() {
    RunFile file;
    file.set(run_fields::kName, tr("Watching the machine for a day"));
    file.set(run_fields::kCommand, Json::strings({QStringLiteral("sleep"), QStringLiteral("86400")}));
    editRun(file);
}

void Editors::editRun(const RunFile& file) {
    auto* window = static_cast<RunWindow*>(create(runKind()));
    window->setRunFile(file);
    bringToFront(window);
}

void Editors::newConfig(const ConfigKind& kind) {
    bringToFront(create(kind));
}

void Editors::open(const QString& path) {
    const auto load = [path]() -> std::optional<Result<OpenedConfig>> {
        if (QFileInfo(path).isDir() || holdsLogs(path)) {
            return std::nullopt;
        }
        return openConfig(path);
    };
    const auto look = [path, load] { return std::pair(sagemaker::asJobIfReply(path), load()); };
    runInBackground(this, look, [this, path](const auto& found) {
        const auto& [logs, config] = found;
        if (!config || logs != path) {
            emit logsFound(logs);
        } else if (!*config) {
            createMessage(QMessageBox::Warning, tr("The file cannot be opened"), config->error().message,
                          m_window)
                ->open();
        } else {
            emit opened(path);
            show(**config);
        }
    });
}

void Editors::chooseFile() {
    chooseFileToOpen(m_window, tr("Open a config or a run file"), {},
                     [this](const QString& path) { open(path); });
}

void Editors::show(const OpenedConfig& config) {
    for (ConfigWindow* window : windows()) {
        if (window->document().path() == config.path) {
            bringToFront(window);
            return;
        }
    }
    if (config.kind != nullptr) {
        ConfigWindow* window = create(*config.kind);
        window->document().load(config.path, config.file);
        bringToFront(window);
    } else if (const Json json = parseJsonText(config.file.text()).value_or(Json());
               sagemaker::fromDescription(json)) {
        ConfigWindow* window = create(runKind());
        window->findChild<SageMakerMenu*>()->importFrom(json);
        bringToFront(window);
    } else {
        askForKind(config);
    }
}

void Editors::askForKind(const OpenedConfig& config) {
    QStringList titles;
    std::ranges::transform(configKinds(), std::back_inserter(titles), &ConfigKind::titleText);
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Open a config"));
    dialog->setLabelText(u"<p>%1</p>"_s.arg(tr("“%1” looks like no config that Stepwatch knows. Open it as:")
                                                .arg(paths::name(config.path))
                                                .toHtmlEscaped()));
    dialog->setComboBoxItems(titles);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, config, titles](const QString& title) {
        show({configKinds()[titles.indexOf(title)], config.path, config.file});
    });
    dialog->open();
}

void Editors::recoverDrafts() {
    runInBackground(this, claimAbandonedDrafts, [this](const std::vector<Draft>& drafts) {
        for (const Draft& draft : drafts) {
            const QList<ConfigWindow*> open = windows();
            const auto same = std::ranges::find_if(open, [&draft](ConfigWindow* window) {
                return !draft.original.path.isEmpty() && window->document().path() == draft.original.path &&
                       &window->document().kind() == draft.original.kind && !window->hasChanges();
            });
            ConfigWindow* window = same != open.end() ? *same : create(*draft.original.kind);
            window->restore(draft);
            bringToFront(window);
        }
    });
}

bool Editors::haveChanges() const {
    return std::ranges::any_of(windows(), &ConfigWindow::hasChanges);
}

void Editors::closeAll(const std::function<void()>& then) {
    ConfigWindow* window = windows().value(0);
    if (window == nullptr) {
        then();
        return;
    }
    window->settleChanges([this, window, then] {
        window->close();
        closeAll(then);
    });
}

} // namespace stepwatch
