#include "widgets/system/system_view.h"

#include "models/base/natural_order.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct ShownMetric {
    QStringView name;
    const char* title;
    QStringView unit;
    /// The metric that bounds this one, if it is not a percentage.
    QStringView limit;
};

constexpr std::array<ShownMetric, 5> kShownMetrics{{
    {u"utilization.cpu", QT_TRANSLATE_NOOP("stepwatch::SystemView", "CPU utilisation"), u"%"},
    {u"utilization.gpu", QT_TRANSLATE_NOOP("stepwatch::SystemView", "GPU utilisation"), u"%"},
    {u"memory.used", QT_TRANSLATE_NOOP("stepwatch::SystemView", "Memory in use"), u"MiB", u"memory.total"},
    {u"power.draw", QT_TRANSLATE_NOOP("stepwatch::SystemView", "Power"), u"W"},
    {u"temperature.gpu", QT_TRANSLATE_NOOP("stepwatch::SystemView", "Temperature"), u"°C"},
}};

struct Device {
    QString host;
    QString name;
    QString product;
    std::array<ChartSpec, kShownMetrics.size()> charts;
};

void addSamples(std::vector<Device>& devices, const ListedRun& listed, const QColor& color) {
    const RunData& data = *listed.run.data;
    qint64 origin = std::numeric_limits<qint64>::max();
    for (const SampleEntry& entry : data.samples) {
        origin = std::min(origin, entry.series->lowestStep());
    }
    for (const SampleEntry& entry : data.samples) {
        const SampleKey& key = entry.key;
        auto device = std::ranges::find_if(
            devices, [&](const Device& known) { return known.host == key.host && known.name == key.device; });
        if (device == devices.end()) {
            device = devices.insert(device,
                                    {key.host, key.device, data.deviceNames.value({key.host, key.device})});
        }
        for (std::size_t index = 0; index < kShownMetrics.size(); ++index) {
            ChartSpec& chart = device->charts.at(index);
            if (key.metric == kShownMetrics.at(index).name) {
                chart.curves.push_back({entry.series, listed.name, {}, color, origin, {listed.run.path}});
            } else if (key.metric == kShownMetrics.at(index).limit) {
                chart.valueRange = {0, std::max(chart.valueRange.value_or(ValueRange()).highest,
                                                (*entry.series)[entry.series->size() - 1].value)};
            }
        }
    }
}

ChartGroup groupOf(Device& device) {
    const QString gpu = SystemView::tr("GPU %1").arg(device.name.mid(3));
    QStringList parts{device.host, device.name.startsWith(u"gpu") ? gpu : QString(), device.product};
    parts.removeAll(QString());
    ChartGroup group{parts.join(u" · "_s)};
    for (std::size_t index = 0; index < kShownMetrics.size(); ++index) {
        const ShownMetric& metric = kShownMetrics.at(index);
        if (ChartSpec& chart = device.charts.at(index); !chart.curves.empty()) {
            chart.id = u"%1/%2/%3"_s.arg(device.host, device.name, metric.name);
            chart.title = u"%1 (%2)"_s.arg(SystemView::tr(metric.title), metric.unit);
            chart.xAxis = XAxis::RelativeTime;
            chart.unit = metric.unit.toString();
            chart.valueRange = metric.unit == u"%" ? ValueRange{0, 100} : chart.valueRange;
            group.charts.push_back(std::move(chart));
        }
    }
    return group;
}

} // namespace

SystemView::SystemView(QWidget* parent) : RunView(parent), m_gpuNotes(plainLabel()), m_grid(new ChartGrid) {
    m_gpuNotes->setObjectName("gpuNotes");
    m_gpuNotes->setWordWrap(true);
    m_gpuNotes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    controls()->addWidget(m_gpuNotes, 1);
    controls()->addWidget(mutedLabel(tr("Whole machine, by time since each run began")));
    setContent(m_grid);
    connect(m_grid, &ChartGrid::highlighted, this, &RunView::highlighted);
    connect(m_grid, &ChartGrid::announced, this, &RunView::announced);
}

void SystemView::setRuns(const std::vector<ListedRun>& runs) {
    std::vector<Device> devices;
    QStringList notes;
    for (const ListedRun& listed : runs) {
        addSamples(devices, listed, colorOfRun(listed, palette()));
        notes += listed.run.data->gpuNotes.values();
    }
    notes.removeDuplicates();
    constexpr qsizetype kMostNotes = 3;
    m_gpuNotes->setToolTip(notes.size() > kMostNotes ? plainToolTip(notes.join(u'\n')) : QString());
    if (notes.size() > kMostNotes) {
        notes = notes.first(kMostNotes - 1) << tr("and %1 more").arg(notes.size() - kMostNotes + 1);
    }
    m_gpuNotes->setText(notes.join(u'\n'));

    std::ranges::sort(devices, [](const Device& first, const Device& second) {
        return first.host != second.host ? naturallyBefore(first.host, second.host)
                                         : naturallyBefore(first.name, second.name);
    });
    std::vector<ChartGroup> groups;
    std::ranges::transform(devices, std::back_inserter(groups), groupOf);
    m_grid->setGroups(std::move(groups));
    if (devices.empty()) {
        showMessage(tr("No machine readings"), tr("CPU, memory and GPU use are recorded once a second for "
                                                  "runs that Stepwatch launches. Start one with New run."));
    } else {
        showContent();
    }
}

void SystemView::highlight(const QStringList& runPaths) {
    m_grid->setPointer({{}, runPaths});
}

bool SystemView::isSettled() const {
    return m_grid->isSettled();
}

} // namespace stepwatch
