#include "widgets/metrics/grouping_panel.h"

#include "models/runs/hparams.h"
#include "widgets/common/labels.h"
#include "widgets/common/name_picker.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

template <class Choice>
QRadioButton* addChoice(QButtonGroup* group, Choice choice, const QString& text) {
    auto* button = new QRadioButton(text);
    group->addButton(button, static_cast<int>(choice));
    return button;
}

} // namespace

GroupingPanel::GroupingPanel(std::vector<ListedRun> runs, const Grouping& grouping, QWidget* parent)
    : QWidget(parent), m_runs(std::move(runs)), m_grouping(grouping), m_by(new QButtonGroup(this)),
      m_band(new QButtonGroup(this)), m_pattern(new QLineEdit(grouping.pattern)), m_hparams(new QListWidget),
      m_outcome(wrappingLabel()) {
    m_pattern->setObjectName("groupPattern");
    m_pattern->setAccessibleName(tr("Regular expression"));
    m_pattern->setPlaceholderText(uR"((.*)_seed\d+)"_s);
    m_pattern->setToolTip(
        tr("Runs go together if the parts in parentheses, or else the whole match, are the same"));
    m_hparams->setObjectName("groupHparams");
    m_hparams->setAccessibleName(tr("Hyperparameters"));
    m_outcome->setObjectName("groupOutcome");
    m_outcome->setMinimumHeight(2 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(addChoice(m_by, Grouping::By::Nothing, tr("&Each run on its own")));
    QRadioButton* byTracker =
        addChoice(m_by, Grouping::By::TrackerGroup, tr("By the &group that the tracker recorded"));
    byTracker->setObjectName("groupByTracker");
    layout->addWidget(byTracker);
    byTracker->setVisible(grouping.by == Grouping::By::TrackerGroup ||
                          std::ranges::any_of(m_runs, [](const ListedRun& listed) {
                              return !listed.run.data->tracked.group.isEmpty();
                          }));
    layout->addWidget(addChoice(m_by, Grouping::By::Pattern, tr("By a &regular expression on the name")));
    layout->addWidget(m_pattern);
    layout->addWidget(addChoice(m_by, Grouping::By::Hparams, tr("By &hyperparameters")));
    layout->addWidget(m_hparams, 1);
    layout->addWidget(mutedLabel(tr("Band around each mean in a chart")));
    layout->addWidget(addChoice(m_band, Band::Range, tr("&Lowest to highest run")));
    layout->addWidget(addChoice(m_band, Band::Deviation, tr("One &standard deviation")));
    layout->addWidget(m_outcome);
    m_by->button(static_cast<int>(grouping.by))->setChecked(true);
    m_band->button(static_cast<int>(grouping.band))->setChecked(true);
    setFocusProxy(m_pattern);
    listHparams();
    showOutcome();

    for (const QButtonGroup* group : {m_by, m_band}) {
        connect(group, &QButtonGroup::idClicked, this,
                [this] { choose(static_cast<Grouping::By>(m_by->checkedId())); });
    }
    connect(m_pattern, &QLineEdit::textChanged, this, [this] { choose(Grouping::By::Pattern); });
    connect(m_hparams, &QListWidget::itemChanged, this, [this] { choose(Grouping::By::Hparams); });
}

GroupingPanel* GroupingPanel::popUp(QWidget& anchor, const std::vector<ListedRun>& runs,
                                    const Grouping& grouping) {
    QFrame* popup = createPopup(anchor.parentWidget());
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* panel = new GroupingPanel(runs, grouping);
    (new QVBoxLayout(popup))->addWidget(panel);
    popup->resize(340, 440);
    showUnder(popup, anchor);
    panel->setFocus();
    return panel;
}

void GroupingPanel::listHparams() {
    QMap<QString, QSet<QString>> values;
    for (const ListedRun& listed : m_runs) {
        const QVariantMap own = hparamsOf(listed.run);
        for (const auto& [name, value] : own.asKeyValueRange()) {
            values[name].insert(spellHparam(value));
        }
    }
    QStringList names = values.keys();
    std::ranges::stable_partition(names, [&values](const QString& name) { return values[name].size() > 1; });
    for (const QString& name : std::as_const(names)) {
        auto* item = new QListWidgetItem(
            tr("%1 (%n value(s))", nullptr, static_cast<int>(values[name].size())).arg(name), m_hparams);
        item->setData(Qt::UserRole, name);
        item->setCheckState(m_grouping.hparams.contains(name) ? Qt::Checked : Qt::Unchecked);
    }
    if (names.isEmpty()) {
        (new QListWidgetItem(tr("These runs have none."), m_hparams))->setFlags(Qt::NoItemFlags);
    }
}

void GroupingPanel::choose(Grouping::By by) {
    m_by->button(static_cast<int>(by))->setChecked(true);
    Grouping grouping{by, m_pattern->text(), {}, static_cast<Band>(m_band->checkedId())};
    for (int row = 0; row < m_hparams->count(); ++row) {
        if (m_hparams->item(row)->checkState() == Qt::Checked) {
            grouping.hparams << m_hparams->item(row)->data(Qt::UserRole).toString();
        }
    }
    m_grouping = grouping;
    emit changed(grouping);
    showOutcome();
}

void GroupingPanel::showOutcome() {
    const Result<std::vector<RunGroup>> grouped = groupRuns(m_runs, m_grouping);
    const std::vector<RunGroup> groups = grouped.value_or(std::vector<RunGroup>());
    const auto means = static_cast<int>(std::ranges::count_if(groups, &RunGroup::isMean));
    const int alone = static_cast<int>(groups.size()) - means;
    showStatus(
        *m_outcome, errorMessage(grouped),
        tr("%1, %2").arg(tr("%n group(s)", nullptr, means), tr("%n run(s) ungrouped", nullptr, alone)));
}

} // namespace stepwatch
