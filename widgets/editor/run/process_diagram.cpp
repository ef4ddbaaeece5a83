#include "widgets/editor/run/process_diagram.h"

#include "widgets/common/theme.h"

#include <QPainter>

namespace stepwatch {

namespace {

constexpr int kGap = theme::kGap;
constexpr int kSmallGap = theme::kSmallGap;
constexpr std::size_t kMostMachines = 8;
constexpr std::size_t kMostBoxes = 24;
constexpr int kMostChips = 4;
constexpr double kRadius = 4;

/// The last that stays says how many it stands for.
template <class Item>
void cutShort(std::vector<Item>& items, std::size_t most) {
    if (const std::size_t count = items.size(); count > most) {
        items.resize(most);
        items.back() = {ProcessDiagram::tr("and %1 more").arg(count - most + 1)};
    }
}

void paintFrame(QPainter& painter, const QRect& place, const QColor& edge, const QBrush& fill) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
}

} // namespace

ProcessDiagram::ProcessDiagram(QWidget* parent) : QWidget(parent) {
    setObjectName("processDiagram");
    setAccessibleName(tr("Processes and their devices"));
}

QList<ProcessDiagram::Chip> ProcessDiagram::devicesOf(const Strategy& strategy, int firstGpu, int gpuCount) {
    QList<Chip> devices;
    if (gpuCount > kMostChips) {
        devices << Chip{tr("GPU %1–%2").arg(firstGpu).arg(firstGpu + gpuCount - 1)};
    }
    for (int gpu = firstGpu; gpuCount <= kMostChips && gpu < firstGpu + gpuCount; ++gpu) {
        devices << Chip{tr("GPU %1").arg(gpu)};
    }
    if (gpuCount == 0 || strategy.alsoUsesCpu) {
        devices << (strategy.family == Strategy::Family::None  ? Chip{tr("Any device")}
                    : strategy.family == Strategy::Family::Tpu ? Chip{tr("TPU")}
                                                               : Chip{tr("CPU"), true});
    }
    return devices;
}

void ProcessDiagram::setPlan(const Strategy& strategy, const QStringList& machineNames) {
    m_machines.clear();
    for (const QString& name : machineNames) {
        m_machines.push_back({name});
    }
    for (const PlannedProcess& process : strategy.processes(static_cast<int>(machineNames.size()))) {
        std::vector<Box>& boxes = m_machines[process.machine].boxes;
        for (int local = 0; local < strategy.ranks; ++local) {
            const int rank = process.index * strategy.ranks + local;
            boxes.push_back({tr("rank %1").arg(rank),
                             devicesOf(strategy, process.firstGpu + local * strategy.gpus, strategy.gpus),
                             rank == 0});
        }
        if (strategy.ranks == 0) {
            boxes.push_back({process.role.isEmpty() ? tr("your script") : process.name(),
                             devicesOf(strategy, process.firstGpu, process.gpuCount),
                             process.role == u"chief"});
        }
    }
    cutShort(m_machines, kMostMachines);
    QStringList lines;
    for (Machine& machine : m_machines) {
        cutShort(machine.boxes, kMostBoxes);
        QStringList words;
        for (const Box& box : machine.boxes) {
            QStringList devices;
            std::ranges::transform(box.devices, std::back_inserter(devices), &Chip::name);
            words << QStringLiteral("%1 (%2)").arg(box.name, devices.join(u", "));
        }
        lines << QStringLiteral("%1: %2").arg(machine.name, words.join(u", "));
    }
    setAccessibleDescription(lines.join(u'\n'));
    updateGeometry();
    update();
}

int ProcessDiagram::heightForWidth(int width) const {
    return arrange(width, nullptr);
}

void ProcessDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    arrange(width(), &painter);
}

QSize ProcessDiagram::sizeOf(const Box& box) const {
    int chips = -kSmallGap;
    for (const Chip& device : box.devices) {
        chips += fontMetrics().horizontalAdvance(device.name) + kGap + kSmallGap;
    }
    return {
        std::max({chips, fontMetrics().horizontalAdvance(box.name), fontMetrics().averageCharWidth() * 9}) +
            2 * kGap,
        2 * fontMetrics().height() + 2 * kGap + kSmallGap};
}

int ProcessDiagram::arrange(int width, QPainter* painter) const {
    int top = 0;
    for (const Machine& machine : m_machines) {
        const QRect title(kGap, top + kSmallGap, width - 2 * kGap, fontMetrics().height());
        QRect place(0, title.bottom() + kSmallGap + 1, 0, 0);
        for (const Box& box : machine.boxes) {
            const QSize size = sizeOf(box);
            const bool fits = place.width() == 0 || place.right() + size.width() + 2 * kGap < width;
            place = QRect(fits ? QPoint(place.right() + 1 + kGap, place.top())
                               : QPoint(kGap, place.bottom() + 1 + kGap),
                          size);
            if (painter != nullptr) {
                paintBox(*painter, box, place);
            }
        }
        const int bottom = place.bottom() + 1 + (machine.boxes.empty() ? 0 : kGap);
        if (painter != nullptr) {
            paintFrame(*painter, {0, top, width, bottom - top}, theme::hairline(palette()), Qt::NoBrush);
            painter->setPen(theme::mutedText(palette()));
            painter->drawText(title, fontMetrics().elidedText(machine.name, Qt::ElideMiddle, title.width()));
        }
        top = bottom + kGap;
    }
    return std::max(top - kGap, 0);
}

void ProcessDiagram::paintBox(QPainter& painter, const Box& box, const QRect& place) const {
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor text = palette().color(QPalette::Text);
    paintFrame(painter, place, box.isChief ? accent : theme::hairline(palette()), base);
    painter.setPen(text);
    painter.drawText(place.adjusted(kGap, kSmallGap, 0, 0), box.name);
    QRect chip(place.left() + kGap, place.top() + fontMetrics().height() + kGap, 0,
               fontMetrics().height() + kSmallGap);
    for (const Chip& device : box.devices) {
        chip.setWidth(fontMetrics().horizontalAdvance(device.name) + kGap);
        const QColor fill = device.isCpu ? theme::blend(base, text, 0.1F) : theme::blend(base, accent, 0.25F);
        paintFrame(painter, chip, fill, fill);
        painter.setPen(text);
        painter.drawText(chip, Qt::AlignCenter, device.name);
        chip.translate(chip.width() + kSmallGap, 0);
    }
}

} // namespace stepwatch
