#include "widgets/tensors/map_page.h"

#include "models/tensors/tensor_names.h"
#include "models/text/numbers.h"
#include "widgets/charts/heat_map.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

QString whyEmpty(MapMeasure measure) {
    switch (measure) {
    case MapMeasure::GradientNorm:
        return MapPage::tr("No listed tensor is a gradient with a norm. Turn on the “gradients” collection, "
                           "whole or with the l2_norm reduction.");
    case MapMeasure::WeightNorm:
        return MapPage::tr("No listed tensor is a weight with a norm. Turn on the “weights” collection, "
                           "whole or with the l2_norm reduction.");
    case MapMeasure::UpdateRatio:
        return MapPage::tr("This needs whole weights at two steps or more. Turn on the “weights” collection, "
                           "without reductions.");
    case MapMeasure::ZeroShare:
    case MapMeasure::NonFiniteShare:
        break;
    }
    return MapPage::tr("This needs whole tensors. Turn on a collection without reductions.");
}

} // namespace

MapPage::MapPage(QWidget* parent)
    : TensorPage(parent), m_measure(new QComboBox), m_heatMap(new HeatMap),
      m_task(std::bind_front(&MapPage::showMap, this)) {
    m_measure->setObjectName("mapMeasure");
    m_measure->addItems({tr("Gradient norm"), tr("Weight norm"), tr("Update ratio"), tr("Share of zeros"),
                         tr("Share not finite")});
    m_heatMap->setObjectName("modelMap");
    m_heatMap->setAccessibleName(tr("Model map"));
    QLabel* label = plainLabel(tr("&Colour by"));
    label->setBuddy(m_measure);
    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(m_measure);
    top->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_heatMap, 1);

    connect(m_measure, &QComboBox::currentIndexChanged, this, [this] {
        m_isMeasureChosen = true;
        m_window = {};
        request();
    });
    connect(m_heatMap, &HeatMap::resized, this, &MapPage::request);
    connect(m_heatMap, &HeatMap::zoomed, this, [this](const CellWindow& window) {
        m_window = window;
        request();
    });
    connect(m_heatMap, &HeatMap::chosen, this, [this](qint64 row, qint64 column) {
        emit tensorChosen(SeriesKey(m_map.rows[row]), m_map.steps[column]);
    });
}

void MapPage::present(const TensorScene& scene) {
    const bool isSame =
        m_scene && m_scene->listed == scene.listed && m_scene->diagnosis.tensors == scene.diagnosis.tensors;
    if (m_scene && m_scene->listed.size() != scene.listed.size()) {
        m_window = {};
    }
    m_scene = scene;
    isSame ? showMarks() : request();
}

void MapPage::rest() {
    m_task.cancel();
    m_scene.reset();
}

void MapPage::request() {
    if (!m_scene) {
        return;
    }
    const auto chosen =
        m_isMeasureChosen ? std::optional(static_cast<MapMeasure>(m_measure->currentIndex())) : std::nullopt;
    m_task.restart([scene = *m_scene, chosen, window = m_window, most = m_heatMap->capacity(true)] {
        Measured measured;
        for (const MapMeasure measure :
             {MapMeasure::GradientNorm, MapMeasure::WeightNorm, MapMeasure::ZeroShare,
              MapMeasure::NonFiniteShare, MapMeasure::GradientNorm}) {
            measured = {chosen.value_or(measure),
                        ModelMap::of(scene.listed, chosen.value_or(measure), window, most)};
            if (chosen || !measured.second.rows.empty()) {
                break;
            }
        }
        return measured;
    });
}

void MapPage::showMap(const Measured& measured) {
    const MapMeasure measure = measured.first;
    m_map = measured.second;
    const QSignalBlocker blocker(m_measure);
    m_measure->setCurrentIndex(static_cast<int>(measure));
    const CellGrid& grid = m_map.grid;
    if (grid.isEmpty()) {
        const TensorSet& set = *m_scene->diagnosis.tensors;
        m_heatMap->setContent({.note = set.bytesUnread == 0 ? whyEmpty(measure)
                                       : set.isHeld
                                           ? tr("The map needs the tensors themselves. Press Read above.")
                                           : tr("Reading…")});
        return;
    }
    const bool isShare = measure == MapMeasure::ZeroShare || measure == MapMeasure::NonFiniteShare;
    ColorScale scale =
        ColorScale::fittedTo(grid, isShare ? ColorScale::Kind::Linear : ColorScale::Kind::Logarithmic);
    scale.range = measure == MapMeasure::ZeroShare ? ValueRange{0, 1} : scale.range;
    if (scale.kind == ColorScale::Kind::Logarithmic && m_map.range) {
        scale.span(*m_map.range);
    }
    // One NaN in a million is trouble, and must not look like none.
    if (measure == MapMeasure::NonFiniteShare) {
        scale = {ColorScale::Kind::Logarithmic, {1e-10, 1}, scale.hasNan, scale.hasInfinity, scale.hasFinite};
    }
    const auto describe = [this, isShare](const HeatMap::Cell& cell) {
        const QString value = !std::isfinite(cell.value)
                                  ? (std::isnan(cell.value) ? tr("holds NaN") : tr("is infinite"))
                              : isShare ? tr("%1 %").arg(formatValue(100 * cell.value, 3))
                                        : formatValue(cell.value, 4);
        return tr("%1 at step %2: %3")
            .arg(m_map.rows[cell.row].tag, formatCount(m_map.steps[cell.column]), value);
    };
    QStringList tags;
    std::ranges::transform(m_map.rows, std::back_inserter(tags), &SeriesKey::tag);
    const auto rowLabel = [this, measure, shortNames = shortTensorNames(tags)](qint64 row) {
        const QString& tag = m_map.rows[row].tag;
        const QString name = plainLossName(tag).value_or(shortNames.value(tag));
        return measure != MapMeasure::GradientNorm && tag.startsWith("gradient/"_L1) ? "gradient/"_L1 + name
                                                                                     : name;
    };
    const QString what = (grid.isPooled() ? tr("%1 by saved steps; a cell shows the worst of several.")
                                          : tr("%1 by saved steps."))
                             .arg(measure == MapMeasure::GradientNorm ? tr("Gradients") : tr("Tensors"));
    m_heatMap->setContent({.grid = grid,
                           .scale = scale,
                           .rowLabel = rowLabel,
                           .columnLabel = [this](qint64 column) { return formatCount(m_map.steps[column]); },
                           .describe = describe,
                           .note = what + u' ' +
                                   (m_window == CellWindow() ? tr("Click to open one, or drag to zoom.")
                                                             : tr("Right-click to see all again.")),
                           .isShare = isShare,
                           .canZoom = true,
                           .hasNamedRows = true});
    showMarks();
}

void MapPage::showMarks() {
    m_heatMap->setMarks(std::ranges::find(m_map.rows, m_scene->tensor->key) - m_map.rows.begin(),
                        std::ranges::lower_bound(m_map.steps, m_scene->step.step) - m_map.steps.begin());
}

} // namespace stepwatch
