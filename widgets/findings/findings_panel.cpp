#include "widgets/findings/findings_panel.h"

#include "models/rules/rule.h"
#include "models/rules/story.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/findings/finding_delegate.h"
#include "widgets/findings/finding_style.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t kMostListed = 300;
constexpr int kIdentityRole = FindingDelegate::IsSymptomRole + 1;

/// It asks for its greatest height, and makes do with less, so that it never enlarges the window.
class YieldingList : public QListWidget {
public:
    QSize sizeHint() const override { return {0, maximumHeight()}; }
    /// A title and two lines.
    QSize minimumSizeHint() const override { return {0, 3 * fontMetrics().height() + theme::kGap}; }
};

QToolButton* createButton(const char* name, const QString& text = {}) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setAutoRaise(true);
    return button;
}

/// A screen reader does not get what the delegate paints.
void describeAloud(QListWidgetItem& item) {
    item.setData(Qt::AccessibleTextRole,
                 QStringList{item.data(FindingDelegate::TitleRole).toString(),
                             item.data(FindingDelegate::RunRole).toString(), item.text()}
                     .join(u". "_s));
}

} // namespace

FindingsPanel::FindingsPanel(QWidget* parent)
    : QWidget(parent), m_toggle(createButton("findingsToggle")), m_first(mutedLabel()),
      m_read(createButton("readHeldTensors")), m_showsNeeds(createButton("showNeeds")),
      m_list(new YieldingList) {
    m_toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toggle->setIconSize({10, 10});
    m_first->setObjectName("firstFinding");
    m_first->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_showsNeeds->setCheckable(true);
    m_read->setToolTip(tr("The rules have not seen these tensors, since reading so much takes a while."));
    m_list->setObjectName("findings");
    m_list->setAccessibleName(tr("Findings"));
    m_list->setItemDelegate(new FindingDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    QToolButton* rules = createButton("editRules", tr("Rules…"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::kGap, 2, theme::kGap, 2);
    top->addWidget(m_toggle);
    top->addWidget(m_first, 1);
    top->addWidget(m_read);
    top->addWidget(m_showsNeeds);
    top->addWidget(rules);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_list);
    theme::follow(this, [this] { refill(); });

    connect(m_toggle, &QToolButton::clicked, this, &FindingsPanel::toggle);
    connect(rules, &QToolButton::clicked, this, &FindingsPanel::rulesRequested);
    connect(m_list, &QListWidget::itemClicked, this, &FindingsPanel::choose);
    connect(m_list, &QListWidget::itemActivated, this, &FindingsPanel::choose);
    connect(m_showsNeeds, &QToolButton::toggled, this, [this](bool shows) {
        m_isFolded = m_isFolded && !shows;
        refill();
        m_list->scrollToItem(m_list->item(shows ? static_cast<int>(m_listed.size()) : 0),
                             QAbstractItemView::PositionAtTop);
    });
    connect(m_read, &QToolButton::clicked, this, [this] {
        QStringList paths;
        for (const RunFindings& run : m_runs) {
            paths += run.heldBytes > 0 ? QStringList{run.id} : QStringList();
        }
        emit readingRequested(paths);
    });
}

void FindingsPanel::setRuns(std::vector<RunFindings> runs) {
    if (runs != m_runs) {
        m_runs = std::move(runs);
        refill();
    }
}

void FindingsPanel::setFolded(bool isFolded) {
    m_isFolded = isFolded;
    fitList();
}

void FindingsPanel::toggle() {
    setFolded(!m_isFolded);
    if (m_list->isVisible()) {
        m_list->setFocus(Qt::ShortcutFocusReason);
    }
}

void FindingsPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitList();
}

void FindingsPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, theme::hairline(palette()));
}

void FindingsPanel::mousePressEvent(QMouseEvent* /*event*/) {
    toggle();
}

void FindingsPanel::refill() {
    const int scrolled = m_list->verticalScrollBar()->value();
    const QString current =
        m_list->currentItem() != nullptr ? m_list->currentItem()->data(kIdentityRole).toString() : QString();
    m_listed.clear();
    qint64 heldBytes = 0;
    for (const RunFindings& run : m_runs) {
        heldBytes += run.heldBytes;
        for (const Finding& finding : run.findings) {
            m_listed.emplace_back(&run, &finding);
        }
    }
    const auto isSerious = [](const auto& row) { return row.second->severity == Severity::Serious; };
    const auto serious = std::ranges::stable_partition(m_listed, isSerious).begin() - m_listed.begin();
    const QString count = m_listed.empty() ? tr("No findings")
                                           : tr("%n finding(s)", nullptr, static_cast<int>(m_listed.size()));
    m_toggle->setText(serious > 0 ? tr("%1, %2 serious").arg(count).arg(serious) : count);
    m_firstText = m_listed.empty()
                      ? QString()
                      : u"%1 · %2 · %3"_s
                            .arg(titleOfRule(m_listed.front().second->rule), m_listed.front().first->name,
                                 statementOf(*m_listed.front().second))
                            .simplified();
    QPalette colors = palette();
    colors.setColor(QPalette::ButtonText, m_listed.empty()
                                              ? theme::mutedText(colors)
                                              : colorOf(m_listed.front().second->severity, colors));
    m_toggle->setPalette(colors);
    m_read->setText(tr("Check %1 of tensors too").arg(formatBytes(heldBytes)));
    m_read->setVisible(heldBytes > 0);

    m_listed.resize(std::min(m_listed.size(), kMostListed));
    m_list->clear();
    const std::array icons{iconOf(Severity::Warning, palette()), iconOf(Severity::Serious, palette())};
    for (const auto& [run, story] : std::exchange(m_listed, {})) {
        for (const Finding* part : partsOf(*story)) {
            m_listed.emplace_back(run, part);
            auto* item = new QListWidgetItem(icons.at(static_cast<std::size_t>(part->severity)),
                                             (statementOf(*part) + u' ' + part->advice).trimmed(), m_list);
            item->setData(FindingDelegate::TitleRole, titleOfRule(part->rule));
            item->setData(FindingDelegate::RunRole, run->name);
            item->setData(FindingDelegate::RunColorRole, run->color);
            item->setData(FindingDelegate::IsSymptomRole, part != story);
            item->setToolTip(part->source.isEmpty() ? QString() : plainToolTip(part->source));
            describeAloud(*item);
            item->setData(kIdentityRole, run->id + u'\n' + part->identity());
            if (item->data(kIdentityRole) == current) {
                m_list->setCurrentItem(item);
            }
        }
    }
    addNeeds();
    fitList();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void FindingsPanel::addNeeds() {
    QMap<QString, std::pair<QStringList, QSet<QString>>> rulesAndRuns;
    QSet<QString> rules;
    for (const Need* counted = nullptr; const RunFindings& run : m_runs) {
        if (std::exchange(counted, run.needs.constData()) == run.needs.constData() &&
            !m_showsNeeds->isChecked()) {
            continue; // most runs share their list
        }
        for (const Need& need : run.needs) {
            rules.insert(need.rule);
            if (m_showsNeeds->isChecked()) {
                auto& [lacking, names] = rulesAndRuns[need.advice];
                lacking += lacking.contains(need.rule) ? QStringList() : QStringList{need.rule};
                names.insert(run.name);
            }
        }
    }
    m_showsNeeds->setText(tr("%n rule(s) without data", nullptr, static_cast<int>(rules.size())));
    m_hasNeeds = !rules.isEmpty();
    for (auto [advice, concerned] : rulesAndRuns.asKeyValueRange()) {
        auto& [lacking, names] = concerned;
        std::ranges::transform(lacking, lacking.begin(), titleOfRule);
        auto* item = new QListWidgetItem(advice, m_list);
        item->setFlags(Qt::ItemIsEnabled);
        item->setData(FindingDelegate::TitleRole, tr("Not checked: %1").arg(lacking.join(u", "_s)));
        item->setData(FindingDelegate::RunRole,
                      names.size() == 1 ? *names.begin()
                                        : tr("%n run(s)", nullptr, static_cast<int>(names.size())));
        describeAloud(*item);
    }
}

void FindingsPanel::fitList() {
    const int most = window()->height() / 3;
    int height = 0;
    m_list->setVisible(!m_isFolded && m_list->count() > 0);
    m_showsNeeds->setVisible(m_hasNeeds && (!m_isFolded || m_listed.empty()));
    layout()->activate(); // rows are as high as their text wraps
    for (int row = 0; row < m_list->count() && height < most; ++row) {
        height += m_list->sizeHintForRow(row);
    }
    m_list->setMaximumHeight(std::min(height + 2, most));
    m_list->updateGeometry();
    m_first->setText(m_isFolded
                         ? m_first->fontMetrics().elidedText(m_firstText, Qt::ElideRight, m_first->width())
                         : QString());
    m_toggle->setArrowType(m_list->isHidden() ? Qt::RightArrow : Qt::DownArrow);
}

void FindingsPanel::choose(const QListWidgetItem* item) {
    if (const int row = m_list->row(item); row < std::ssize(m_listed)) {
        emit evidenceChosen(QString(m_listed[row].first->id), Finding::Place(m_listed[row].second->evidence));
    }
}

} // namespace stepwatch
