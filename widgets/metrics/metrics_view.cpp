#include "widgets/metrics/metrics_view.h"

#include "models/base/name_filter.h"
#include "models/base/natural_order.h"
#include "widgets/common/labels.h"
#include "widgets/common/series_names.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// The slider runs to 0.99 in hundredths, then on to 0.999 in thousandths.
constexpr int kHundredths = 99;
constexpr int kSliderSteps = kHundredths + 9;

double weightAt(int position) {
    return position <= kHundredths ? position / 100.0 : (10 * kHundredths + position - kHundredths) / 1000.0;
}

QStringView groupOf(const QString& tag) {
    return QStringView(tag).first(std::max<qsizetype>(tag.indexOf(u'/'), 0));
}

bool isShownBefore(const QString& first, const QString& second) {
    const QStringView firstGroup = groupOf(first);
    const QStringView secondGroup = groupOf(second);
    if (firstGroup == secondGroup) {
        return naturallyBefore(first, second);
    }
    // smdebug's reductions come by the hundred, and would bury the loss.
    if (firstGroup == u"smdebug" || secondGroup == u"smdebug") {
        return secondGroup == u"smdebug";
    }
    return naturallyBefore(firstGroup, secondGroup);
}

/// A reduction's tag is long, and tells which reduction it is in the part that would be elided.
QString titleOf(const QString& tag) {
    return tag.startsWith(u"smdebug/reductions/") && tag.count(u'/') > 2
               ? MetricsView::tr("%1 of %2").arg(tag.section(u'/', 2, 2), tag.section(u'/', 3))
               : tag;
}

QString adviceWithoutScalars(const std::vector<ListedRun>& runs) {
    for (const ListedRun& listed : runs) {
        if (listed.run.launched && listed.run.launched->status.state == RunState::Failed) {
            return MetricsView::tr("“%1” failed before it logged any. The Console shows what it printed.")
                .arg(listed.name);
        }
    }
    if (std::ranges::any_of(runs, [](const ListedRun& listed) { return listed.run.launched.has_value(); })) {
        return MetricsView::tr("Charts appear as soon as the run writes event files into its folder. Give "
                               "your script {run_dir}/tb as its log folder, or have it read "
                               "STEPWATCH_RUN_DIR. Some writers hold data back until they flush.");
    }
    return MetricsView::tr("Charts appear as soon as a checked run logs a scalar, with "
                           "SummaryWriter.add_scalar or tf.summary.scalar for example.");
}

} // namespace

MetricsView::MetricsView(QWidget* parent)
    : RunView(parent), m_filter(createFilterBox(tr("Filter tags"))), m_count(mutedLabel()),
      m_smoothing(new QSlider(Qt::Horizontal)), m_smoothingValue(plainLabel()),
      m_logScale(new QCheckBox(tr("Lo&g scale"))), m_ignoreOutliers(new QCheckBox(tr("&Ignore outliers"))),
      m_grid(new ChartGrid) {
    m_filter->setObjectName("tagFilter");
    m_filter->setMaximumWidth(320);
    m_count->setMinimumWidth(1); // the first to give way in a narrow window
    m_smoothing->setObjectName("smoothing");
    m_smoothing->setRange(0, kSliderSteps);
    m_smoothing->setMinimumWidth(50);
    m_smoothing->setMaximumWidth(120);
    m_smoothingValue->setFixedWidth(fontMetrics().horizontalAdvance(u"0.9999"_s));
    m_logScale->setObjectName("logScale");
    m_ignoreOutliers->setObjectName("ignoreOutliers");
    m_ignoreOutliers->setChecked(true);
    m_ignoreOutliers->setToolTip(
        tr("Brief spikes that would flatten the rest run off the chart, and are marked at its edge"));
    QLabel* smoothingLabel = plainLabel(tr("&Smoothing"));
    smoothingLabel->setBuddy(m_smoothing);

    controls()->addWidget(m_filter, 2);
    controls()->addWidget(m_count);
    controls()->addStretch(1);
    for (QWidget* control : std::initializer_list<QWidget*>{smoothingLabel, m_smoothing, m_smoothingValue,
                                                            m_logScale, m_ignoreOutliers}) {
        controls()->addWidget(control, control == m_smoothing ? 2 : 0);
    }
    setContent(m_grid);
    setFocusProxy(m_filter);
    m_grid->setStatusTip(
        tr("Drag to zoom, Shift+drag to pan, Ctrl+wheel to zoom at the cursor, double-click to reset"));

    connect(m_filter, &QLineEdit::textChanged, this, &MetricsView::showCharts);
    connect(m_smoothing, &QSlider::valueChanged, this, &MetricsView::applyOptions);
    connect(m_logScale, &QCheckBox::toggled, this, &MetricsView::applyOptions);
    connect(m_ignoreOutliers, &QCheckBox::toggled, this, &MetricsView::applyOptions);
    applyOptions();
}

void MetricsView::setRuns(const std::vector<ListedRun>& runs) {
    m_curves.clear();
    for (const ListedRun& listed : runs) {
        addCurves(listed);
    }
    sortTags();
    m_emptyAdvice = m_tags.isEmpty() ? adviceWithoutScalars(runs) : QString();
    showCharts();
}

bool MetricsView::isSettled() const {
    return m_grid->isSettled();
}

void MetricsView::addCurves(const ListedRun& listed) {
    const QColor color = theme::runColor(listed.colorIndex, palette());
    std::map<QString, std::vector<const ScalarEntry*>> qualified;
    const auto isPlain = [](const ScalarEntry& entry) {
        return entry.key.mode == Mode::None && entry.key.folder.isEmpty();
    };
    const bool allPlain = std::ranges::all_of(listed.run.data->scalars, isPlain);
    for (const ScalarEntry& entry : listed.run.data->scalars) {
        if (allPlain) { // no two share a tag
            m_curves[entry.key.tag].push_back({entry.series, listed.name, {}, color});
        } else {
            qualified[entry.key.tag].push_back(&entry);
        }
    }
    for (auto& [tag, entries] : qualified) {
        std::ranges::sort(entries, std::less(),
                          [](const ScalarEntry* entry) -> const SeriesKey& { return entry->key; });
        std::vector<const SeriesKey*> keys;
        std::ranges::transform(entries, std::back_inserter(keys),
                               [](const ScalarEntry* entry) { return &entry->key; });
        const QStringList names = variantNames(keys);
        for (qsizetype index = 0; index < names.size(); ++index) {
            m_curves[tag].push_back({entries[index]->series, listed.name, names[index], color});
        }
    }
}

void MetricsView::sortTags() {
    const bool areTheSame =
        m_tags.size() == m_curves.size() &&
        std::ranges::all_of(m_tags, [this](const QString& tag) { return m_curves.contains(tag); });
    if (!areTheSame) {
        m_tags = m_curves.keys();
        std::ranges::sort(m_tags, isShownBefore);
    }
}

void MetricsView::showCharts() {
    const NameFilter filter(m_filter->text());
    std::vector<ChartGroup> groups;
    int shown = 0;
    for (const QString& tag : std::as_const(m_tags)) {
        if (filter.matches(tag)) {
            if (groups.empty() || groups.back().title != groupOf(tag)) {
                groups.push_back({groupOf(tag).toString()});
            }
            groups.back().charts.push_back({tag, titleOf(tag), m_curves.value(tag)});
            ++shown;
        }
    }
    m_grid->setGroups(std::move(groups));
    m_count->setText(shown < m_tags.size() ? tr("%1 of %2").arg(shown).arg(m_tags.size())
                                           : tr("%n tag(s)", nullptr, shown));
    if (m_tags.isEmpty()) {
        showMessage(tr("No scalars yet"), m_emptyAdvice);
    } else if (shown == 0) {
        showMessage(tr("No tag matches “%1”").arg(m_filter->text()), tr("Change or clear the filter."));
    } else {
        showContent();
    }
}

void MetricsView::applyOptions() {
    const double weight = weightAt(m_smoothing->value());
    m_smoothingValue->setText(weight > 0 ? QLocale().toString(weight) : tr("off"));
    m_grid->setOptions({weight, m_logScale->isChecked(), m_ignoreOutliers->isChecked()});
}

} // namespace stepwatch
