#include "widgets/system/system_view.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace stepwatch {

namespace {

/// The mean of a few samples, so that a GPU that flickers does not look idle or busy by chance.
std::optional<double> loadAround(const Device& gpu, double fromMs, double lengthMs) {
    constexpr int kSamples = 4;
    double sum = 0;
    int count = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        if (const double load =
                gpu.at(Reading::Load, std::llround(fromMs + lengthMs * (sample + 0.5) / kSamples));
            !std::isnan(load)) {
            sum += load;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count / 100) : std::nullopt;
}

} // namespace

SystemView::SystemView(QWidget* parent)
    : RunView(parent), m_axis(new QComboBox), m_gpuNotes(wrappingLabel()), m_map(new HeatMap),
      m_grid(new ChartGrid),
      m_task(std::bind_front(&SystemView::showPicture, this), {.rest = kRestWhileFollowing}) {
    m_axis->setObjectName("systemAxis");
    m_axis->setAccessibleName(tr("X axis"));
    m_axis->addItems({tr("By time since the start"), tr("By step")});
    m_gpuNotes->setObjectName("gpuNotes");
    m_gpuNotes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_map->setObjectName("gpuMap");
    m_map->setAccessibleName(tr("GPU utilisation by time"));
    m_grid->setObjectName("systemCharts");
    m_grid->setOptions({.ignoreOutliers = true, .linkZoom = true});
    auto* columns = new QPushButton(tr("GPU log &columns…"));
    auto* watch = new QPushButton(tr("&Watch a machine…"));
    watch->setObjectName("watchMachine");
    controls()->addWidget(m_axis);
    controls()->addStretch();
    controls()->addWidget(columns);
    controls()->addWidget(watch);
    addNotes(m_gpuNotes);
    auto* content = new QWidget;
    content->setAutoFillBackground(true);
    content->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(m_map, 1);
    layout->addWidget(m_grid, 1);
    setContent(content);
    m_map->hide();

    connect(watch, &QPushButton::clicked, this, &SystemView::watchRequested);
    connect(columns, &QPushButton::clicked, this, &SystemView::columnsRequested);
    connect(m_grid, &ChartGrid::highlighted, this, &RunView::highlighted);
    connect(m_grid, &ChartGrid::announced, this, &RunView::announced);
    connect(m_grid, &ChartGrid::pointedAt, this, [this](double x) {
        if (const std::optional<double> step = isBySteps() ? x : stepAt(x)) {
            emit pointedAtStep(*step);
        }
    });
    connect(m_axis, &QComboBox::currentIndexChanged, this, [this] {
        m_grid->resetZooms();
        m_grid->setPointer({});
        m_task.cancel();
        request();
    });
    connect(m_map, &HeatMap::chosen, this, [this](qint64 row, qint64 column) {
        const double ms = (double(column) + 0.5) * m_picture.msPerColumn;
        m_grid->reveal(chartIdOf(m_picture.gpus[row], Reading::Load));
        m_grid->setPointer({isBySteps() ? stepAt(ms) : ms, {}});
    });
}

bool SystemView::isBySteps() const {
    return m_axis->currentIndex() == 1;
}

void SystemView::setRuns(const std::vector<ListedRun>& runs) {
    m_runs.clear();
    for (const ListedRun& listed : runs) {
        if (!listed.run.data->samples.empty()) {
            m_runs.emplace_back(listed, colorOfRun(listed, palette()));
        }
    }
    showNotes(runs);
    request();
}

void SystemView::focusRun(const QString& runId) {
    m_focused = runId;
    if (isVisible()) {
        request();
    }
}

void SystemView::request() {
    m_task.update([runs = m_runs, focused = m_focused, bySteps = isBySteps(),
                   columns = std::max(width() / 6, 40)](const std::stop_token&) {
        return pictureOf(runs, focused, bySteps, columns);
    });
}

SystemView::Picture SystemView::pictureOf(const std::vector<std::pair<ListedRun, QColor>>& runs,
                                          const QString& focused, bool bySteps, int columns) {
    Picture picture;
    for (const auto& [listed, color] : runs) {
        const SampledRun& run = picture.runs.emplace_back(SampledRun::of(listed, color));
        if (!run.devices.empty() && (!picture.mappedRun || listed.run.id == focused)) {
            picture.mappedRun = picture.runs.size() - 1;
        }
    }
    picture.groups = chartsOfDevices(picture.runs, bySteps);
    if (!picture.mappedRun) {
        return picture;
    }
    const SampledRun& run = picture.runs[*picture.mappedRun];
    double lengthMs = 1000;
    for (const Device& device : run.devices) {
        if (device.isGpu() && device[Reading::Load]) {
            lengthMs = std::max(lengthMs,
                                picture.gpus.emplace_back(device).timeSpan().highest - double(run.startMs));
        }
    }
    picture.msPerColumn = 1000 * std::ceil(lengthMs / 1000 / columns);
    picture.loads = CellGrid(
        {{0, std::ssize(picture.gpus)}, {0, static_cast<qint64>(std::ceil(lengthMs / picture.msPerColumn))}},
        {columns, static_cast<int>(picture.gpus.size())});
    for (qint64 row = 0; row < picture.loads.rows(); ++row) {
        for (qint64 column = 0; column < picture.loads.columns(); ++column) {
            if (const auto load =
                    loadAround(picture.gpus[row], double(run.startMs) + double(column) * picture.msPerColumn,
                               picture.msPerColumn)) {
                picture.loads.add({*load, row, column});
            }
        }
    }
    return picture;
}

void SystemView::showPicture(const Picture& picture) {
    m_picture = picture;
    m_grid->setGroups(picture.groups);
    showMap();
    if (!picture.groups.empty()) {
        showContent();
    } else if (picture.mappedRun) {
        showMessage(tr("No steps to go by"),
                    tr("These runs log no metric with times. Choose the time axis."));
    } else {
        showMessage(tr("No machine readings"),
                    tr("They are recorded once a second for runs that Stepwatch launches, and with Watch a "
                       "machine. SageMaker's system metrics and logs of nvidia-smi open too."));
    }
    if (const auto awaited = std::exchange(m_awaited, nullptr)) {
        awaited();
    }
}

void SystemView::showMap() {
    const auto count = static_cast<int>(m_picture.gpus.size());
    m_map->setVisible(count > 1);
    m_map->parentWidget()->layout()->setContentsMargins(
        count > 1 ? QMargins(theme::kGap, theme::kSmallGap, 0, 0) : QMargins());
    if (count <= 1) {
        m_map->setContent({});
        return;
    }
    const int line = fontMetrics().height();
    m_map->setMaximumHeight(2 * line + 2 * theme::kGap + std::max(count, 4) * line);
    const bool hasHosts = m_picture.gpus.front().host != m_picture.gpus.back().host;
    const auto rowLabel = [this, hasHosts](qint64 row) {
        const Device& gpu = m_picture.gpus[row];
        const QString use = gpu.use == Device::Use::Others                                  ? tr("(others)")
                            : gpu.use == Device::Use::Own || gpu.use == Device::Use::Shared ? tr("(this run)")
                                                                                            : QString();
        return QStringList{use, hasHosts ? gpu.host : QString(), tr("GPU %1").arg(gpu.name.mid(3))}
            .join(u' ')
            .simplified();
    };
    const auto columnLabel = [this](qint64 column) {
        const double ms = double(column) * m_picture.msPerColumn;
        const std::optional<double> step = isBySteps() ? stepAt(ms) : std::nullopt;
        return step ? formatValue(std::round(*step), 12) : formatDuration(ms / 1000);
    };
    const auto describe = [this, columnLabel](const HeatMap::Cell& cell) {
        return tr("%1, at %2: %3 %")
            .arg(titleOf(m_picture.gpus[cell.row]), columnLabel(cell.column),
                 formatValue(100 * cell.value, 3));
    };
    m_map->setContent({.grid = m_picture.loads,
                       .scale = {.hasFinite = true},
                       .rowLabel = rowLabel,
                       .columnLabel = columnLabel,
                       .describe = describe,
                       .note = tr("GPU utilisation during “%1”").arg(m_picture.mapped()->listed.name),
                       .isShare = true,
                       .hasNamedRows = true});
}

void SystemView::showNotes(const std::vector<ListedRun>& runs) {
    constexpr qsizetype kMostNotes = 3;
    QStringList notes;
    for (const ListedRun& listed : runs) {
        notes += listed.run.data->gpuNotes.values();
    }
    notes.removeDuplicates();
    m_gpuNotes->setToolTip(notes.size() > kMostNotes ? plainToolTip(notes.join(u'\n')) : QString());
    if (notes.size() > kMostNotes) {
        notes = notes.first(kMostNotes - 1) << tr("and %1 more").arg(notes.size() - kMostNotes + 1);
    }
    m_gpuNotes->setText(notes.join(u'\n'));
    m_gpuNotes->setVisible(!notes.isEmpty());
}

std::optional<double> SystemView::stepAt(double ms) const {
    const SampledRun* run = m_picture.mapped();
    return run != nullptr && run->clock
               ? std::optional((*run->clock)[run->clock->indexNearest(run->startMs + std::llround(ms))].value)
               : std::nullopt;
}

void SystemView::pointAtStep(double step) {
    m_awaited = [this, step] {
        const SampledRun* run = m_picture.mapped();
        for (std::size_t index = 0; run != nullptr && run->clock && index < run->clock->size(); ++index) {
            if (const Point point = (*run->clock)[index]; point.value >= step) {
                m_grid->setPointer({isBySteps() ? step : double(point.step - run->startMs), {}});
                return;
            }
        }
    };
}

void SystemView::reveal(const QString& runId, const Finding::Place& place) {
    m_awaited = [this, runId, key = place.key] {
        for (const SampledRun& run : m_picture.runs) {
            for (const Device& device : run.devices) {
                for (const auto& [reading, entry] : device.readings) {
                    if (run.listed.run.id == runId && device.host == key.folder &&
                        device.name == key.worker && entry.key.metric == key.tag) {
                        m_grid->reveal(chartIdOf(device, reading));
                    }
                }
            }
        }
        m_grid->setPointer({{}, {runId}});
    };
    m_task.cancel();
    focusRun(runId);
}

void SystemView::highlight(const QStringList& runIds) {
    m_grid->setPointer({{}, runIds});
}

bool SystemView::isSettled() const {
    return !m_task.isBusy() && m_grid->isSettled();
}

namespace {

const ViewRegistration kSystemView({
    .name = "system",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "System"),
    .order = 30,
    .create = [](const ViewContext& context) -> RunView* {
        auto* view = new SystemView;
        QObject::connect(view, &SystemView::watchRequested, context.watchMachine, &QAction::trigger);
        QObject::connect(view, &SystemView::columnsRequested, context.editGpuColumns, &QAction::trigger);
        return view;
    },
    .evidence = Finding::Place::Kind::Sample,
});

} // namespace
} // namespace stepwatch
