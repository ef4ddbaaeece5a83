#include "widgets/table/difference_panel.h"

#include "widgets/common/diff_text.h"
#include "widgets/common/elision.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QSplitter>
#include <QTreeWidget>

namespace stepwatch {
namespace {

/// A long value is shown from a little before the word in which it starts to differ.
QString shownValue(const Setting& setting, std::size_t side) {
    constexpr qsizetype kLead = 24;
    if (!setting.values.at(side)) {
        return DifferencePanel::tr("(not set)");
    }
    const QString own = *setting.values.at(side);
    const QString other = setting.values.at(1 - side).value_or(QString());
    const qsizetype common = setting.differs() ? std::ranges::mismatch(own, other).in1 - own.begin() : 0;
    const qsizetype start = own.lastIndexOf(u' ', std::max<qsizetype>(common - kLead / 2, 0));
    return (common > kLead ? u'…' + own.sliced(std::max(start, common - kLead)) : own)
        .left(500)
        .replace(u'\n', u'↵');
}

/// As in a patch, the first two lines tell whose lines are removed and whose added.
std::vector<DiffLine> withKey(std::vector<DiffLine> lines, const QStringList& names) {
    if (!lines.empty() && names.size() == 2) {
        lines.insert(lines.begin(), {{DiffLine::Kind::Removed, names[0]}, {DiffLine::Kind::Added, names[1]}});
    }
    return lines;
}

} // namespace

DifferencePanel::DifferencePanel(QWidget* parent)
    : QWidget(parent), m_summary(wrappingLabel()), m_showsEqual(new QCheckBox(tr("Show &equal settings"))),
      m_tree(new QTreeWidget), m_codeText(new DiffText), m_comparison([this](const CodeDifference& code) {
          m_code = code;
          fill();
      }) {
    m_summary->setObjectName("differenceSummary");
    m_summary->setMinimumHeight(fontMetrics().height() + theme::kGap + 2); // in line with the boxes beside it
    m_showsEqual->setObjectName("showEqual");
    m_tree->setObjectName("differences");
    m_tree->setAccessibleName(tr("Differences"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setColumnCount(3);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(m_tree->header(), &QHeaderView::sectionResized, this, &DifferencePanel::showNames);
    theme::tintSelection(m_tree, QPalette::Base);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(theme::kGap, theme::kSmallGap, theme::kGap, theme::kSmallGap);
    row->addWidget(m_summary, 1);
    row->addWidget(m_showsEqual);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    m_codeText->setObjectName("codeDifference");
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_tree);
    parts->addWidget(m_codeText);
    parts->setSizes({100, 200});
    layout->addWidget(parts, 1);
    connect(m_showsEqual, &QCheckBox::toggled, this, &DifferencePanel::fill);
    theme::follow(this, [this] { fill(); });
}

void DifferencePanel::setRuns(const std::vector<ListedRun>& runs) {
    const bool isPair = runs.size() == 2;
    const QStringList names = isPair ? QStringList{runs[0].name, runs[1].name} : QStringList();
    std::vector<Setting> settings = isPair ? compareRuns(runs[0].run, runs[1].run) : std::vector<Setting>();
    compareCodeOf(isPair ? runs : std::vector<ListedRun>());
    if (names != m_names || settings != m_settings) {
        m_names = names;
        m_settings = std::move(settings);
        fill();
    }
}

void DifferencePanel::compareCodeOf(const std::vector<ListedRun>& runs) {
    QStringList subjects;
    for (const ListedRun& listed : runs) {
        if (const SharedOptional<LaunchedRun>& launched = listed.run.launched) {
            subjects << listed.run.id << QString::number(launched->attempt)
                     << stateName(launched->status.state)
                     << QString::number(int(listed.run.data->scalars.empty()));
        }
    }
    if (std::exchange(m_compared, subjects) == subjects) {
        return;
    }
    m_code = {};
    m_comparison.cancel();
    if (runs.size() == 2) {
        m_comparison.restart([first = runs[0].run, second = runs[1].run] {
            return compareCode(readRunCode(first), readRunCode(second));
        });
    }
    fill();
}

void DifferencePanel::showNames() {
    m_tree->headerItem()->setText(0, tr("Setting"));
    for (int column = 1; const QString& name : std::as_const(m_names)) {
        const int room = m_tree->columnWidth(column) - 2 * theme::kLargeGap;
        m_tree->headerItem()->setText(column,
                                      elideAmong(name, m_names, m_tree->header()->fontMetrics(), room));
        m_tree->headerItem()->setToolTip(column++, plainToolTip(name));
    }
}

void DifferencePanel::fill() {
    const auto differing = static_cast<int>(std::ranges::count_if(m_settings, &Setting::differs));
    m_summary->setText(m_settings.empty()
                           ? tr("Neither run has hyperparameters or a run file.")
                           : tr("Settings that differ: %1 of %2").arg(differing).arg(m_settings.size()));
    if (!m_code.lines.empty()) {
        m_summary->setText(tr("%1, and %2").arg(m_summary->text(), m_code.summary().join(u", ")));
    }
    m_codeText->setLines(withKey(m_code.lines, m_names));
    m_codeText->setVisible(!m_code.lines.empty());
    m_tree->setVisible(m_code.lines.empty() || differing > 0 || m_showsEqual->isChecked());
    m_showsEqual->setVisible(!m_settings.empty());
    m_tree->clear();
    m_tree->setHeaderHidden(m_settings.empty());
    showNames();
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* section = nullptr;
    for (const Setting& setting : m_settings) {
        if (!setting.differs() && !m_showsEqual->isChecked()) {
            continue;
        }
        if (section == nullptr || section->text(0) != setting.section) {
            section = new QTreeWidgetItem(m_tree, {setting.section});
            section->setFont(0, bold);
            section->setFirstColumnSpanned(true);
        }
        auto* item =
            new QTreeWidgetItem(section, {setting.name, shownValue(setting, 0), shownValue(setting, 1)});
        for (int column = 0; column < 3; ++column) {
            item->setToolTip(
                column,
                plainToolTip(column == 0 ? setting.name
                                         : setting.values.at(column - 1).value_or(QString()).left(2000)));
            item->setForeground(column, setting.differs() ? palette().color(QPalette::Text)
                                                          : theme::mutedText(palette()));
        }
    }
    m_tree->expandAll();
}

} // namespace stepwatch
