#include "widgets/metrics/metrics_controls.h"

#include "widgets/common/labels.h"
#include "widgets/common/name_picker.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"
#include "widgets/metrics/grouping_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// The slider runs to 0.99 in hundredths, then on to 0.999 in thousandths.
constexpr int kHundredths = 99;
constexpr int kWeightSteps = kHundredths + 9;
constexpr std::array kWindows{1,  2,   3,   5,   7,   10,  15,   20,   30,   50,
                              70, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10'000};
constexpr int kMetricRow = 3;

double weightAt(int position) {
    return position <= kHundredths ? position / 100.0 : (10 * kHundredths + position - kHundredths) / 1000.0;
}

int positionOf(const MetricsSettings& settings) {
    if (settings.smoothsByWindow) {
        return static_cast<int>(std::ranges::lower_bound(kWindows, settings.smoothingWindow) -
                                kWindows.begin());
    }
    const double weight = settings.smoothingWeight;
    return weight <= 0.99 ? qRound(weight * 100) : qRound(weight * 1000) - 9 * kHundredths;
}

QToolButton* createButton(const char* name, const QString& text, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTip);
    return button;
}

} // namespace

MetricsControls::MetricsControls(const ChartPlan& plan, QWidget* parent)
    : QWidget(parent), m_plan(plan), m_filter(createFilterBox(tr("Filter tags"))), m_count(yieldingLabel()),
      m_xAxis(new QComboBox), m_smoothingKind(new QComboBox), m_smoothing(new QSlider(Qt::Horizontal)),
      m_smoothingValue(plainLabel()), m_logScale(new QCheckBox(tr("Lo&g y"))),
      m_group(
          createButton("groupRuns", tr("Gro&up…"), tr("Average runs, such as the seeds of one setting"))) {
    m_filter->setObjectName("tagFilter");
    m_filter->setMaximumWidth(320);
    m_xAxis->setObjectName("xAxis");
    m_xAxis->setAccessibleName(tr("X axis"));
    m_xAxis->setToolTip(tr("X axis"));
    m_xAxis->addItems({tr("By step"), tr("By relative time"), tr("By wall time"), tr("By a metric…")});
    m_xAxis->setSizeAdjustPolicy(QComboBox::AdjustToContentsOnFirstShow);
    m_smoothingKind->setObjectName("smoothingKind");
    m_smoothingKind->setAccessibleName(tr("Kind of smoothing"));
    m_smoothingKind->setToolTip(tr("TensorBoard's moving average, or the mean of the last so many points"));
    m_smoothingKind->addItems({tr("Smoothing"), tr("Window mean")});
    m_smoothing->setObjectName("smoothing");
    m_smoothing->setAccessibleName(tr("Smoothing"));
    m_smoothing->setMinimumWidth(50);
    m_smoothing->setMaximumWidth(120);
    m_smoothingValue->setFixedWidth(fontMetrics().horizontalAdvance(u"10,000"_s));
    m_logScale->setObjectName("logScale");
    m_group->setCheckable(true);
    QToolButton* newChart =
        createButton("newChart", tr("New c&hart…"), tr("Several tags on one chart, or a formula"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kGap);
    layout->addWidget(m_filter, 2);
    layout->addWidget(m_count);
    layout->addStretch(1);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_xAxis, m_smoothingKind, m_smoothing, m_smoothingValue, m_logScale,
                                         m_group, newChart, createOptionsButton()}) {
        layout->addWidget(control, control == m_smoothing ? 2 : 0);
    }
    setFocusProxy(m_filter);
    showSettings();

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        change([&text](MetricsSettings& settings) { settings.filter = text; });
    });
    connect(m_xAxis, &QComboBox::activated, this, &MetricsControls::chooseXAxis);
    connect(m_smoothingKind, &QComboBox::activated, this, [this](int row) {
        change([row](MetricsSettings& settings) { settings.smoothsByWindow = row == 1; });
    });
    connect(m_smoothing, &QSlider::valueChanged, this, [this](int position) {
        change([position](MetricsSettings& settings) {
            if (settings.smoothsByWindow) {
                settings.smoothingWindow = kWindows.at(position);
            } else {
                settings.smoothingWeight = weightAt(position);
            }
        });
    });
    connect(m_logScale, &QCheckBox::clicked, this, [this](bool isOn) {
        change([isOn](MetricsSettings& settings) {
            settings.logY = isOn;
            settings.otherScale.clear();
        });
    });
    connect(m_group, &QToolButton::clicked, this, &MetricsControls::showGrouping);
    connect(newChart, &QToolButton::clicked, this, &MetricsControls::newChartRequested);
}

QToolButton* MetricsControls::createOptionsButton() {
    QToolButton* button = createButton("chartOptions", tr("&Options"), {});
    auto* menu = new QMenu(button);
    addSwitch(menu, "logX", tr("Logarithmic &x axis"), &MetricsSettings::logX);
    addSwitch(menu, "ignoreOutliers", tr("Let &outliers run off the chart"),
              &MetricsSettings::ignoreOutliers);
    addSwitch(menu, "hideSuperseded", tr("&Hide what a resume superseded"), &MetricsSettings::hideSuperseded);
    addSwitch(menu, "linkZoom", tr("&Zoom all charts together"), &MetricsSettings::linkZoom);
    menu->addSeparator();
    addSwitch(menu, "splitModes", tr("A chart for each &mode"), &MetricsSettings::splitModes);
    addSwitch(menu, "splitWorkers", tr("A chart for each &worker"), &MetricsSettings::splitWorkers);
    addSwitch(menu, "splitFolders", tr("A chart for each &subfolder or file"),
              &MetricsSettings::splitFolders);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void MetricsControls::addSwitch(QMenu* menu, const char* name, const QString& text,
                                bool MetricsSettings::* setting) {
    QAction* action = menu->addAction(text, this, [this, setting](bool isOn) {
        change([&](MetricsSettings& settings) { settings.*setting = isOn; });
    });
    action->setObjectName(name);
    action->setCheckable(true);
    m_switches.emplace_back(action, setting);
}

void MetricsControls::showSettings() {
    const MetricsSettings& settings = m_plan.settings();
    const QSignalBlocker filterBlocker(m_filter);
    const QSignalBlocker sliderBlocker(m_smoothing);
    if (m_filter->text() != settings.filter) {
        m_filter->setText(settings.filter);
    }
    m_xAxis->setItemText(kMetricRow, settings.xAxis == XAxis::Metric ? tr("By %1").arg(settings.xMetric)
                                                                     : tr("By a metric…"));
    m_xAxis->setCurrentIndex(static_cast<int>(settings.xAxis));
    m_smoothingKind->setCurrentIndex(settings.smoothsByWindow ? 1 : 0);
    m_smoothing->setRange(0, settings.smoothsByWindow ? static_cast<int>(kWindows.size()) - 1 : kWeightSteps);
    m_smoothing->setValue(positionOf(settings));
    m_smoothingValue->setText(m_smoothing->value() == 0
                                  ? tr("off")
                                  : QLocale().toString(settings.smoothsByWindow ? settings.smoothingWindow
                                                                                : settings.smoothingWeight));
    m_logScale->setChecked(settings.logY);
    m_group->setChecked(settings.grouping.by != Grouping::By::Nothing);
    for (const auto& [action, setting] : m_switches) {
        action->setChecked(settings.*setting);
    }
}

void MetricsControls::setCount(const QString& text) {
    m_count->setText(text);
}

void MetricsControls::change(const std::function<void(MetricsSettings&)>& edit) {
    MetricsSettings settings = m_plan.settings();
    edit(settings);
    emit changed(settings);
}

void MetricsControls::chooseXAxis(int row) {
    if (row != kMetricRow) {
        change([row](MetricsSettings& settings) { settings.xAxis = static_cast<XAxis>(row); });
        return;
    }
    showSettings(); // until one is picked
    QStringList names = m_plan.tagList().tags();
    static const QRegularExpression likely(u"epoch|token|sample|flop"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_partition(names, [](const QString& name) { return name.contains(likely); });
    NamePicker::popUp(m_xAxis, names, [this](const QString& name) {
        change([&name](MetricsSettings& settings) {
            settings.xAxis = XAxis::Metric;
            settings.xMetric = name;
        });
    });
}

void MetricsControls::showGrouping() {
    showSettings(); // the click itself switches nothing
    const GroupingPanel* panel = GroupingPanel::popUp(*m_group, m_plan.runs(), m_plan.settings().grouping);
    connect(panel, &GroupingPanel::changed, this, [this](const Grouping& grouping) {
        change([&grouping](MetricsSettings& settings) { settings.grouping = grouping; });
    });
}

} // namespace stepwatch
