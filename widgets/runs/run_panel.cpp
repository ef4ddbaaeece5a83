#include "widgets/runs/run_panel.h"

#include "models/base/name_filter.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"
#include "widgets/runs/run_delegate.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace stepwatch {

class RunFilterProxy : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    const NameFilter& filter() const { return m_filter; }
    void setFilter(const QString& typed) {
        m_filter = NameFilter(typed);
        invalidateFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        return m_filter.matches(sourceModel()->index(row, 0, parent).data().toString());
    }

private:
    NameFilter m_filter;
};

RunPanel::RunPanel(RunListModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_proxy(new RunFilterProxy(this)),
      m_filter(createFilterBox(tr("Filter runs"))), m_all(new QCheckBox), m_list(new QListView) {
    m_proxy->setSourceModel(&model);
    m_filter->setObjectName("runFilter");
    m_all->setObjectName("allRuns");
    m_all->setToolTip(tr("Show or hide all listed runs"));
    m_list->setObjectName("runList");
    m_list->setAccessibleName(tr("Runs"));
    m_list->setModel(m_proxy);
    m_list->setItemDelegate(new RunDelegate(model, this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->viewport()->setAutoFillBackground(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::kGap, theme::kSmallGap, theme::kSmallGap, 0);
    layout->setSpacing(theme::kGap);
    layout->addWidget(m_filter);
    auto* allRow = new QHBoxLayout;
    allRow->addSpacing(3); // in line with the list's boxes
    allRow->addWidget(m_all);
    layout->addLayout(allRow);
    layout->addWidget(m_list, 1);
    setMinimumWidth(180);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_proxy->setFilter(text);
        emit shownRunsChanged();
    });
    connect(m_all, &QCheckBox::clicked, this,
            [this] { m_model.setChecked(listedPaths(), std::ssize(shownRuns()) < m_proxy->rowCount()); });
    connect(&model, &RunListModel::checkedRunsChanged, this, &RunPanel::shownRunsChanged);
    connect(&model, &RunListModel::checkedRunsChanged, this, &RunPanel::revealAwaited, Qt::QueuedConnection);
    connect(this, &RunPanel::shownRunsChanged, this, &RunPanel::updateCount);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RunPanel::currentRunChanged);
    connect(m_list, &QListView::doubleClicked, this, &RunPanel::runActivated);
    updateCount();
}

std::vector<ListedRun> RunPanel::shownRuns() const {
    std::vector<ListedRun> shown;
    std::ranges::copy_if(m_model.rows(), std::back_inserter(shown), [this](const ListedRun& listed) {
        return listed.isChecked && m_proxy->filter().matches(listed.name);
    });
    return shown;
}

const ListedRun* RunPanel::currentRun() const {
    const QModelIndex index = m_proxy->mapToSource(m_list->currentIndex());
    return index.isValid() ? &m_model.rows()[index.row()] : nullptr;
}

void RunPanel::reveal(const QString& path) {
    m_awaited = path;
    revealAwaited();
}

void RunPanel::showOnlyCurrent() {
    if (const ListedRun* current = currentRun()) {
        m_model.checkOnly(current->run.path);
    }
}

void RunPanel::addRunActions(const QList<QAction*>& actions) {
    m_list->addActions(actions);
}

QSet<QString> RunPanel::listedPaths() const {
    QSet<QString> paths;
    for (int row = 0; row < m_proxy->rowCount(); ++row) {
        paths.insert(m_model.rows()[m_proxy->mapToSource(m_proxy->index(row, 0)).row()].run.path);
    }
    return paths;
}

void RunPanel::updateCount() {
    const auto shown = std::ssize(shownRuns());
    m_all->setCheckState(shown == 0                     ? Qt::Unchecked
                         : shown == m_proxy->rowCount() ? Qt::Checked
                                                        : Qt::PartiallyChecked);
    m_all->setText(shown == m_model.rowCount()
                       ? tr("%n run(s)", nullptr, m_model.rowCount())
                       : tr("%1 of %n run(s) shown", nullptr, m_model.rowCount()).arg(shown));
    m_all->setEnabled(m_proxy->rowCount() > 0);
}

void RunPanel::revealAwaited() {
    const QModelIndex index = m_awaited.isEmpty() ? QModelIndex() : m_model.indexOf(m_awaited);
    if (!index.isValid()) {
        return;
    }
    if (!m_proxy->mapFromSource(index).isValid()) {
        m_filter->clear();
    }
    m_model.setChecked({std::exchange(m_awaited, {})}, true);
    m_list->setCurrentIndex(m_proxy->mapFromSource(index));
}

} // namespace stepwatch
