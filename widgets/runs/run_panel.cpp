#include "widgets/runs/run_panel.h"

#include "models/workspace/workspace.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_filter_box.h"
#include "widgets/common/theme.h"
#include "widgets/runs/run_delegate.h"
#include "widgets/runs/run_details_dialog.h"
#include "widgets/runs/tags_dialog.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>
#include <QTreeView>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr auto kAgeInterval = 5000ms;
constexpr QLatin1StringView kArchive("is:archived");

class RunTreeView : public QTreeView {
protected:
    /// QTreeView would measure and place each of thousands of rows, whose heights never change.
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override {
        QAccessible::isActive() ? QTreeView::dataChanged(first, last, roles) : viewport()->update();
    }
};

} // namespace

RunPanel::RunPanel(RunSet& runs, QWidget* parent)
    : QWidget(parent), m_runs(runs), m_tree(new RunTreeModel(runs, this)),
      m_filter(new RunFilterBox(runs, "runFilter", tr("Filter runs"))), m_all(new QCheckBox),
      m_archive(linkButton()), m_view(new RunTreeView), m_delegate(new RunDelegate(*m_tree, this)) {
    m_archive->setObjectName("showArchive");
    m_all->setMinimumWidth(1);
    m_all->setObjectName("allRuns");
    m_all->setToolTip(tr("Show or hide all listed runs"));
    m_view->setObjectName("runList");
    m_view->setAccessibleName(tr("Runs"));
    m_view->setModel(m_tree);
    m_view->setItemDelegate(m_delegate);
    m_view->setHeaderHidden(true);
    m_view->setIndentation(14);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->setMouseTracking(true);
    m_view->viewport()->setAutoFillBackground(false);
    m_view->viewport()->installEventFilter(this);
    theme::tintSelection(m_view, QPalette::Window);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, 0);
    layout->setSpacing(theme::kGap);
    layout->addWidget(m_filter);
    auto* allRow = new QHBoxLayout;
    allRow->addSpacing(3); // in line with the list's boxes
    allRow->addWidget(m_all, 1);
    allRow->addWidget(m_archive);
    layout->addLayout(allRow);
    layout->addWidget(m_view, 1);
    setMinimumWidth(180);
    setFocusProxy(m_view);

    connect(m_archive, &QPushButton::clicked, this,
            [this] { m_runs.setFilter(m_runs.filter().text() == kArchive ? QString() : kArchive); });
    connect(m_all, &QCheckBox::clicked, this, [this] {
        m_runs.setChecked(idsUnder({QModelIndex()}), m_runs.shown().size() < m_tree->runsUnder({}).size());
    });
    connect(m_tree, &RunTreeModel::layoutAboutToBeChanged, this, &RunPanel::rememberTopRow);
    connect(m_tree, &RunTreeModel::layoutChanged, this, &RunPanel::applyLayout);
    connect(&runs, &RunSet::checkedRunsChanged, this, &RunPanel::revealAwaited, Qt::QueuedConnection);
    connect(&runs, &RunSet::changed, this, &RunPanel::updateCount);
    connect(&runs, &RunSet::shownRunsChanged, this, &RunPanel::selectionChanged);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RunPanel::currentRunChanged);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunPanel::selectionChanged);
    connect(m_view, &QTreeView::doubleClicked, this, &RunPanel::showOnlySelected);
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& folder) {
        m_collapsed << m_tree->pathAt(folder);
        m_collapsed.removeDuplicates();
    });
    connect(m_view, &QTreeView::expanded, this,
            [this](const QModelIndex& folder) { m_collapsed.removeAll(m_tree->pathAt(folder)); });
    auto* ageTimer = new QTimer(this);
    connect(ageTimer, &QTimer::timeout, m_view->viewport(), qOverload<>(&QWidget::update));
    ageTimer->start(kAgeInterval);
    applyLayout();
    updateCount();
}

const ListedRun* RunPanel::currentRun() const {
    return m_tree->runAt(m_view->currentIndex());
}

std::vector<const ListedRun*> RunPanel::selectedRuns() const {
    const QSet<QString> ids = idsUnder(m_view->selectionModel()->selectedIndexes());
    std::vector<const ListedRun*> runs =
        ids.isEmpty() ? std::vector<const ListedRun*>() : m_tree->runsUnder({});
    std::erase_if(runs, [&ids](const ListedRun* listed) { return !ids.contains(listed->run.id); });
    return runs;
}

QString RunPanel::currentRoot() const {
    return m_view->currentIndex().isValid() ? m_tree->runsUnder(m_view->currentIndex()).front()->run.root
                                            : QString();
}

void RunPanel::reveal(const QString& id) {
    m_awaited = id;
    revealAwaited();
}

void RunPanel::select(const QSet<QString>& ids) {
    QItemSelection selection;
    for (const QString& id : ids) {
        selection.select(m_tree->indexOfRun(id), m_tree->indexOfRun(id));
    }
    if (!selection.isEmpty() && !selection.contains(m_view->currentIndex())) {
        m_view->setCurrentIndex(selection.front().topLeft());
    }
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void RunPanel::focusFilter() {
    m_filter->setFocus();
    m_filter->line()->selectAll();
}

void RunPanel::showOnlySelected() {
    if (const QModelIndexList selected = m_view->selectionModel()->selectedIndexes(); !selected.isEmpty()) {
        m_runs.checkOnly(idsUnder(selected));
    }
}

void RunPanel::editCurrentDetails() {
    if (const ListedRun* current = currentRun()) {
        auto* dialog = new RunDetailsDialog(*current, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog, id = current->run.id] {
            m_runs.setChoice(id, dialog->appliedTo(m_runs.choices().value(id)));
        });
        dialog->open();
    }
}

void RunPanel::editSelectedTags() {
    if (const std::vector<const ListedRun*> chosen = selectedRuns(); !chosen.empty()) {
        auto* dialog = new TagsDialog(m_runs, chosen, this);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog, ids = idsUnder(m_view->selectionModel()->selectedIndexes())] {
                    m_runs.editChoices(ids, [dialog](RunChoice& choice) { dialog->applyTo(choice); });
                });
        dialog->open();
    }
}

void RunPanel::archiveSelected() {
    const bool areArchived = std::ranges::all_of(selectedRuns(), &ListedRun::isArchived);
    m_runs.editChoices(idsUnder(m_view->selectionModel()->selectedIndexes()),
                       [areArchived](RunChoice& choice) {
                           choice.isArchived = areArchived ? std::nullopt : std::optional(true);
                       });
}

void RunPanel::highlight(const QStringList& runIds) {
    m_delegate->setHighlighted(runIds);
    m_view->viewport()->update();
}

void RunPanel::setViewColors(const QHash<QString, QColor>& colors) {
    if (m_delegate->setViewColors(colors)) {
        m_view->viewport()->update();
    }
}

void RunPanel::addRunActions(const QList<QAction*>& actions) {
    m_view->addActions(actions);
}

void RunPanel::saveTo(Workspace& workspace) const {
    workspace.runFilter = m_runs.filter().text();
    workspace.collapsedFolders = m_collapsed;
}

void RunPanel::restoreFrom(const Workspace& workspace) {
    m_collapsed = workspace.collapsedFolders;
    m_runs.setFilter(workspace.runFilter);
    applyLayout();
}

bool RunPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const QModelIndex index =
            event->type() == QEvent::Leave
                ? QModelIndex()
                : m_view->indexAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        if (index != m_hovered || !index.isValid()) {
            m_hovered = index;
            const bool isShown = index.isValid() && index.data(Qt::CheckStateRole).toInt() != Qt::Unchecked;
            emit highlighted(isShown ? idsUnder({index}).values() : QStringList());
        }
    }
    return false;
}

QSet<QString> RunPanel::idsUnder(const QModelIndexList& indices) const {
    QSet<QString> ids;
    for (const QModelIndex& index : indices) {
        for (const ListedRun* listed : m_tree->runsUnder(index)) {
            ids.insert(listed->run.id);
        }
    }
    return ids;
}

void RunPanel::rememberTopRow() {
    m_topRow = m_view->verticalScrollBar()->value() > 0 ? m_view->indexAt({1, 1}) : QModelIndex();
}

void RunPanel::applyLayout() {
    const QModelIndexList folders = m_tree->folders();
    m_view->setRootIsDecorated(!folders.isEmpty());
    for (const QModelIndex& folder : folders) {
        m_view->setExpanded(folder, !m_collapsed.contains(m_tree->pathAt(folder)));
    }
    if (const QModelIndex top = std::exchange(m_topRow, {}); top.isValid()) {
        m_view->scrollTo(top, QAbstractItemView::PositionAtTop);
    }
}

void RunPanel::updateCount() {
    const std::vector<const ListedRun*> listed = m_tree->runsUnder({});
    const auto shown = std::ranges::count_if(listed, &ListedRun::isChecked);
    m_all->setCheckState(shown == 0                    ? Qt::Unchecked
                         : shown == std::ssize(listed) ? Qt::Checked
                                                       : Qt::PartiallyChecked);
    const auto total = static_cast<int>(std::ranges::count_if(
        m_runs.rows(), [](const ListedRun& run) { return run.passesFilter || !run.isArchived(); }));
    const bool isInArchive = m_runs.filter().text() == kArchive;
    m_all->setText(shown == total ? tr("%n run(s)", nullptr, total)
                                  : tr("%1 of %n run(s) shown", nullptr, total).arg(shown));
    m_archive->setText(isInArchive ? tr("Back") : tr("%1 archived").arg(m_runs.size() - total));
    m_archive->setVisible(isInArchive || total < m_runs.size());
    m_all->setEnabled(!listed.empty());
}

void RunPanel::revealAwaited() {
    if (m_awaited.isEmpty() || m_runs.find(m_awaited) == nullptr) {
        return;
    }
    const QString id = std::exchange(m_awaited, {});
    if (!m_tree->indexOfRun(id).isValid()) {
        m_runs.setFilter(m_runs.find(id)->isArchived() ? QString(kArchive) : QString());
    }
    if (!m_tree->indexOfRun(id).isValid() && !m_runs.isSettled()) {
        m_awaited = id; // until the list has caught up with that filter
        return;
    }
    m_runs.setChecked({id}, true);
    m_view->setCurrentIndex(m_tree->indexOfRun(id));
}

} // namespace stepwatch
