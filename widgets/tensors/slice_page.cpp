#include "widgets/tensors/slice_page.h"

#include "models/text/numbers.h"
#include "widgets/charts/heat_map.h"

#include <QBoxLayout>

namespace stepwatch {

SlicePage::SlicePage(QWidget* parent)
    : TensorPage(parent), m_heatMap(new HeatMap), m_task(std::bind_front(&SlicePage::showPicture, this)) {
    m_heatMap->setObjectName("sliceMap");
    m_heatMap->setAccessibleName(tr("Heat map of the slice"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heatMap);
    m_patience.setSingleShot(true);
    m_patience.setInterval(kPatienceMs);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_heatMap->setContent({.note = tr("Reading…")}); });
    connect(m_heatMap, &HeatMap::chosen, this, &SlicePage::entryChosen);
    connect(m_heatMap, &HeatMap::resized, this, &SlicePage::request);
    connect(m_heatMap, &HeatMap::zoomed, this, [this](const CellWindow& window) {
        m_window = window;
        request();
    });
}

void SlicePage::present(const TensorScene& scene) {
    if (!scene.query.address.hasValues()) {
        rest();
        m_heatMap->setContent({.note = whyNoValues(scene)});
        return;
    }
    if (m_query && m_query->identity() == scene.query.identity() && m_slice == scene.slice) {
        return;
    }
    if (!m_query || m_query->address.name != scene.query.address.name ||
        m_slice.rowAxis != scene.slice.rowAxis || m_slice.columnAxis != scene.slice.columnAxis) {
        m_window = {};
    }
    m_query = scene.query;
    m_slice = scene.slice;
    request();
}

void SlicePage::rest() {
    m_task.cancel();
    m_patience.stop();
    m_query.reset();
}

void SlicePage::request() {
    if (!m_query) {
        return;
    }
    m_patience.start();
    m_task.restart([query = *m_query, slice = m_slice, window = m_window,
                    most = m_heatMap->capacity(false)](const std::stop_token& stop) {
        return query.open().and_then([&](const TensorValues& values) {
            const TensorLayout& layout = values.tensor.layout();
            return readSlice(values, slice, window, most, stop).map([&](const CellGrid& grid) {
                return Picture{layout, slice.fittedTo(layout.shape), grid};
            });
        });
    });
}

void SlicePage::showPicture(const Result<Picture>& picture) {
    m_patience.stop();
    if (!picture || picture->grid.isEmpty()) {
        m_heatMap->setContent({.note = !picture ? picture.error().message
                                       : picture->layout.size == 0
                                           ? tr("This tensor is empty.")
                                           : tr("This tensor holds no numbers. Values shows its text.")});
        return;
    }
    const CellGrid& grid = picture->grid;
    const QString zoom = m_window == CellWindow() ? tr("Drag to zoom, or click for the exact values.")
                                                  : tr("Right-click to see all again.");
    const auto label = [](qint64 index) { return QString::number(index); };
    m_heatMap->setContent(
        {.grid = grid,
         .scale = ColorScale::fittedTo(grid, ColorScale::Kind::Linear),
         .rowLabel = label,
         .columnLabel = label,
         .describe =
             [slice = picture->slice](const HeatMap::Cell& cell) {
                 return tr("%1: %2").arg(slice.nameOf(cell.row, cell.column), formatValue(cell.value));
             },
         .note = grid.isPooled() ? tr("Each cell shows the largest of several values. %1").arg(zoom) : zoom,
         .canZoom = true});
    emit shapeSeen(picture->layout.shape);
}

} // namespace stepwatch
