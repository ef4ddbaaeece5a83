#include "widgets/editor/run/start_form.h"

#include "models/base/background.h"
#include "models/base/paths.h"
#include "models/config/run/recording_level.h"
#include "models/launch/backend.h"
#include "models/launch/host_profiles.h"
#include "models/runs/recent_launches.h"
#include "models/runs/run_set.h"
#include "models/text/secrets.h"
#include "models/text/shell_words.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/choice_editors.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/fields/steady_combo_box.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString lineOfRecent(const RunFile& file, const QFontMetrics& metrics) {
    const QString command = metrics.elidedText(joinWords(secrets::maskedCommand(file.command())).simplified(),
                                               Qt::ElideMiddle, 36 * metrics.height());
    const QString host = file.target().host();
    return QString(command + u'\t' + (host.isEmpty() ? host : host + u':') +
                   paths::name(file.workdir()).simplified())
        .replace(u'&', u"&&"_s);
}

} // namespace

StartForm::StartForm(const RunSet* runs, QWidget* parent)
    : Form(16, parent), m_command(new WordsEditor(run_fields::kCommand)),
      m_workdir(new FolderEditor(run_fields::kWorkdir)), m_python(new SteadyComboBox),
      m_host(new SuggestingEditor(target_fields::kHost)), m_levels(new QButtonGroup(this)),
      m_search([this](const QList<PythonEnvironment>& found) {
          m_environments = found;
          showEnvironments();
          adoptEnvironmentOfProject();
      }) {
    setObjectName("commandForm");
    addCommand(runs);
    addField(run_fields::kWorkdir, m_workdir);
    m_python->setObjectName("pythonEnvironment");
    m_python->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addLabelled(tr("Environment"), m_python, {});
    connect(m_python, &QComboBox::activated, this, [this](int row) {
        m_mayChoosePython = false;
        const QString folder = m_python->itemData(row).toString();
        if (const auto chosen = std::ranges::find(m_environments, folder, &PythonEnvironment::folder);
            row == 0 || chosen != m_environments.end()) {
            enter(withPythonEnvironment(RunFile(value()), row == 0 ? std::nullopt : std::optional(*chosen))
                      .json());
        }
    });
    addPlace();
    addLevels();
}

ValueEditor* StartForm::command() const {
    return m_command;
}

void StartForm::addCommand(const RunSet* runs) {
    auto* recent = new QPushButton(tr("Recent", "Commands"));
    recent->setObjectName("recentCommands");
    recent->setMenu(new QMenu(recent));
    m_command->layout()->addWidget(recent);
    addField(run_fields::kCommand, m_command);
    connect(m_command->line(), &QLineEdit::textEdited, this, &StartForm::takeFolderFromCommand,
            Qt::QueuedConnection);
    connect(recent->menu(), &QMenu::aboutToShow, this, [this, runs, menu = recent->menu()] {
        menu->clear();
        for (const RunFile& file :
             runs != nullptr ? recentLaunchesAmong(runs->rows()) : std::vector<RunFile>()) {
            menu->addAction(lineOfRecent(file, fontMetrics()), this, [this, file] {
                m_mayChoosePython = false;
                enter(file.json());
            });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("What you launch will be listed here."))->setEnabled(false);
        }
    });
}

void StartForm::addPlace() {
    Field kind = target_fields::kindField();
    QStringList titles;
    std::ranges::transform(backends(), std::back_inserter(titles), &Backend::title);
    m_kind = new RadioEditor(kind, titles);
    addLabelled(tr("Where"), m_kind);
    connect(m_kind, &ValueEditor::edited, this, [this] { emit targetKindChosen(m_kind->value().text()); });
    addField(target_fields::kHost, m_host, {target_fields::kTarget.key});
    runInBackground(this, knownHosts, [this](const QStringList& hosts) { m_host->setSuggestions(hosts); });
}

void StartForm::addLevels() {
    auto* levels = new QWidget;
    auto* grid = new QGridLayout(levels);
    grid->setContentsMargins(0, theme::kSmallGap, 0, 0);
    grid->setColumnStretch(1, 1);
    using enum RecordingLevel;
    for (const auto& [level, name, title, help] :
         {std::tuple(Logs, "logs", tr("Logs"),
                     tr("What any script logs or prints, and the load of its machine.")),
          {Checks, "checks", tr("Tensors and checks"),
           tr("For PyTorch, with no change to the script: also its loss, weights and gradients, and checks "
              "for common mistakes.")},
          {Debugging, "debugging", tr("Everything, to debug"),
           tr("Also the output of every layer, more often, and where the first NaN arises. It slows the "
              "training.")},
          {Own, "own", tr("My own settings"), tr("As under Hook and Options.")}}) {
        auto* button = new QRadioButton(title);
        button->setObjectName(u"record."_s + QLatin1StringView(name));
        button->setAccessibleDescription(help);
        QLabel* note = mutedLabel(help);
        note->setWordWrap(true);
        note->setBuddy(button);
        const int row = static_cast<int>(level);
        grid->addWidget(button, row, 0, Qt::AlignTop);
        grid->addWidget(note, row, 1);
        m_levels->addButton(button, row);
        if (level == Own) { // it is there only while it is true
            connect(button, &QRadioButton::toggled, button, &QWidget::setVisible);
            connect(button, &QRadioButton::toggled, note, &QWidget::setVisible);
            button->hide();
            note->hide();
        }
    }
    addLabelled(tr("Record"), levels, {});
    connect(m_levels, &QButtonGroup::idClicked, this, [this](int id) {
        if (const auto level = static_cast<RecordingLevel>(id); level != Own) {
            enter(withRecordingLevel(RunFile(value()), level).json());
        }
    });
}

void StartForm::takeFolderFromCommand() {
    static const QRegularExpression inFolder(uR"(\A\s*cd\s+(.+?)\s*(?:&&|;)\s*(\S.*)\z)"_s);
    const QRegularExpressionMatch match = inFolder.match(m_command->line()->text());
    if (const QStringList words = splitWords(match.captured(1)).value_or(QStringList()); words.size() == 1) {
        const QString folder = m_file.workdirIsHere() ? absoluteFolder(words.front(), m_file.workdir())
                               : match.captured(1).startsWith(u'~') ? match.captured(1)
                                                                    : words.front();
        m_workdir->line()->setText(folder);
        m_command->line()->setText(match.captured(2));
    }
}

void StartForm::setRunFile(const RunFile& file) {
    m_file = file;
    const Target target = file.target();
    const QString host = file.workdirIsHere() ? QString() : target.host();
    m_workdir->setHost(host);
    const bool isInImage = !host.isEmpty() && target.kind().traits().hasImage;
    m_workdir->line()->setPlaceholderText(host.isEmpty() ? QDir::currentPath()
                                          : isInImage    ? tr("That of the image")
                                                         : u"~"_s);
    setNote(run_fields::kWorkdir, isInImage         ? tr("Where the command starts, in its container.")
                                  : !host.isEmpty() ? tr("Where the command starts, on %1.").arg(host)
                                  : target.copiesWorkdir()
                                      ? tr("On this machine. The command starts in a copy of it.")
                                      : QString());
    m_kind->setValue(target.kind().name());
    setFieldShown(target_fields::kHost, target.hasField(target_fields::kHost));
    setNote(target_fields::kHost, target.kind().noteOn(target_fields::kHost, target));
    m_levels->button(static_cast<int>(recordingLevelOf(file)))->setChecked(true);

    m_mayChoosePython = m_mayChoosePython || file.json() == RunFile().json();
    if (const QString folder = file.workdir();
        target.host().isEmpty() && std::exchange(m_searched, folder) != folder) {
        m_search.restart([folder] { return findPythonEnvironments(folder); });
    }
    showEnvironments();
    QTimer::singleShot(0, this, &StartForm::adoptEnvironmentOfProject); // not within the edit that led here
}

void StartForm::showEnvironments() {
    const bool isHere = m_file.target().host().isEmpty() && !m_file.target().kind().traits().needsHost;
    const std::optional<PythonEnvironment> active = pythonEnvironmentOf(m_file);
    QList<PythonEnvironment> offered = isHere ? m_environments : QList<PythonEnvironment>();
    if (active && std::ranges::count(offered, active->folder, &PythonEnvironment::folder) == 0) {
        offered.prepend(*active);
    }
    m_python->clear();
    m_python->addItem(isHere                                     ? tr("The one that Stepwatch was started in")
                      : m_file.target().kind().traits().hasImage ? tr("That of the image")
                                                                 : tr("As the host's profile sets it up"));
    for (const auto& [folder, isConda, isOfProject] : std::as_const(offered)) {
        m_python->addItem(
            u"%1  ·  %2  ·  %3"_s
                .arg(paths::name(folder), isConda ? u"conda"_s : u"venv"_s, paths::parent(folder))
                .simplified(),
            folder);
    }
    m_python->setCurrentIndex(active ? m_python->findData(active->folder) : 0);
}

void StartForm::adoptEnvironmentOfProject() {
    const bool hasActive = !qEnvironmentVariableIsEmpty("VIRTUAL_ENV") ||
                           (!qEnvironmentVariableIsEmpty("CONDA_PREFIX") &&
                            qEnvironmentVariable("CONDA_DEFAULT_ENV") != "base"_L1);
    if (!m_mayChoosePython || hasActive || m_file.command().isEmpty() || m_search.isBusy() ||
        m_file.json() != value()) {
        return;
    }
    const bool hasOne = m_file.target().host().isEmpty() &&
                        std::ranges::count_if(m_environments, &PythonEnvironment::isOfProject) == 1;
    const QString wanted = hasOne ? m_environments.front().folder : QString();
    if (wanted != std::exchange(m_adopted, wanted)) {
        enter(withPythonEnvironment(RunFile(value()),
                                    hasOne ? std::optional(m_environments.front()) : std::nullopt)
                  .json());
    }
}

} // namespace stepwatch
