#include "widgets/charts/figure.h"

#include "models/curves/curve_words.h"
#include "models/text/secrets.h"
#include "widgets/common/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Qt rounds the size of a font to whole units, and these are half points.
constexpr int kUnitsPerInch = 144;
constexpr double kCmPerInch = 2.54;
constexpr double kPrintDotsPerInch = 300;
constexpr int kLegendSample = 22;
constexpr QRgb kInk = 0x1a1a1a;
constexpr QRgb kGridInk = 0xe6e6e6;

int unitsOf(double centimetres) {
    return qRound(std::clamp(centimetres, Figure::kSidesCm.lowest, Figure::kSidesCm.highest) / kCmPerInch *
                  kUnitsPerInch);
}

int widestOf(const QStringList& labels, const QFontMetrics& metrics) {
    int widest = 0;
    for (const QString& label : labels) {
        widest = std::max(widest, metrics.horizontalAdvance(label));
    }
    return widest;
}

/// How much of the curves a box would hide, in samples along them.
int coveredBy(const QRectF& box, const ChartFrame& frame, const Canvas& canvas) {
    constexpr double kSampleSpacing = 4;
    int count = 0;
    for (const PlottedCurve& plotted : frame.curves) {
        for (const auto& line : plotted.boldLine().lines) {
            std::optional<QPointF> previous;
            for (const Envelope::Vertex& vertex : line) {
                const QPointF point(canvas.x.pixelOf(plotted.xOf(vertex.step)),
                                    canvas.y.pixelOf(vertex.value));
                const QLineF segment(std::exchange(previous, point).value_or(point), point);
                const int samples = 1 + static_cast<int>(std::min(segment.length() / kSampleSpacing, 100.0));
                for (int sample = 0; sample < samples; ++sample) {
                    count += box.contains(segment.pointAt(1.0 * sample / samples)) ? 1 : 0;
                }
            }
        }
    }
    return count;
}

} // namespace

Figure::Figure(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom,
               std::vector<PlottedCurve> curves, const FigureSettings& settings)
    : m_size(unitsOf(settings.widthCm), unitsOf(settings.heightCm)),
      m_font(settings.hasSerifs ? u"Serif"_s : u"Sans Serif"_s), m_place(settings.legend),
      m_title(settings.texts[spec.id].title.value_or(QString()).simplified()),
      m_xLabel(settings.texts[spec.id].xLabel.value_or(titleOfXAxis(spec.xAxis, spec.xMetric)).simplified()),
      m_yLabel(settings.texts[spec.id].yLabel.value_or(spec.title).simplified()) {
    m_font.setStyleHint(settings.hasSerifs ? QFont::Serif : QFont::SansSerif);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_font.setPixelSize(qRound(std::clamp(settings.fontPoints, kFontPoints.lowest, kFontPoints.highest) *
                               kUnitsPerInch / 72));

    const QStringList variants = spec.variants();
    for (PlottedCurve& plotted : curves) {
        const auto own = std::ranges::find_if(spec.curves, [&plotted](const Curve& curve) {
            return curve.label() == plotted.curve.label() && curve.runIds == plotted.curve.runIds;
        });
        if (own != spec.curves.end()) {
            plotted.curve.color =
                shadeOfVariant(theme::onLightGround(own->color), variants.indexOf(own->variant));
        }
        if (const QString text =
                settings.legendTexts.value(plotted.curve.label(), secrets::maskedText(plotted.curve.label()))
                    .simplified();
            !text.isEmpty()) {
            m_entries.push_back({text, plotted.curve.color, plotted.style});
        }
    }
    m_frame = frameOf(std::move(curves), spec, options, zoom, m_size.width());
}

void Figure::growForLegend() {
    m_size.rheight() += legendBelow(nullptr, 0, m_size.height());
}

QSize Figure::innerLegendSize() const {
    const QFontMetrics metrics(m_font);
    QStringList names;
    std::ranges::transform(m_entries, std::back_inserter(names), &LegendEntry::name);
    const QSize size(kLegendSample + widestOf(names, metrics) + 3 * theme::kGap,
                     static_cast<int>(names.size()) * metrics.height() + theme::kGap);
    // One that would bury the curves goes below them, unless the user has said where it goes.
    const bool isTooLarge = m_place == LegendPlace::Best &&
                            (size.width() > 0.6 * m_size.width() || size.height() > 0.45 * m_size.height());
    return m_entries.empty() || isTooLarge || m_place == LegendPlace::Below || m_place == LegendPlace::Nowhere
               ? QSize(0, 0)
               : size;
}

int Figure::legendBelow(QPainter* painter, int top, int mostHeight) const {
    if (m_entries.empty() || m_place == LegendPlace::Nowhere || !innerLegendSize().isNull()) {
        return 0;
    }
    const int rows = std::max(1, mostHeight / (QFontMetrics(m_font).height() + theme::kSmallGap));
    return paintLegend(painter, m_entries, {theme::kGap, top, m_size.width() - theme::kGap, 0}, rows, m_font,
                       kInk);
}

void Figure::paintInnerLegend(QPainter& painter, const Canvas& canvas) const {
    const QRect room = canvas.area.adjusted(theme::kGap, theme::kGap, -theme::kGap, -theme::kGap);
    const auto boxAt = [&room, size = innerLegendSize().boundedTo(room.size())](LegendPlace place) {
        const bool isLeft = place == LegendPlace::TopLeft || place == LegendPlace::BottomLeft;
        const bool isTop = place == LegendPlace::TopLeft || place == LegendPlace::TopRight;
        return QRect(QPoint(isLeft ? room.left() : room.right() - size.width(),
                            isTop ? room.top() : room.bottom() - size.height()),
                     size);
    };
    using enum LegendPlace;
    const QRect box = boxAt(
        m_place != Best
            ? m_place
            : std::ranges::min({TopRight, TopLeft, BottomRight, BottomLeft}, {},
                               [&](LegendPlace place) { return coveredBy(boxAt(place), m_frame, canvas); }));
    painter.setPen(QPen(QColor(kGridInk), 1));
    painter.setBrush(Qt::white);
    painter.drawRect(box);

    const QFontMetrics metrics(m_font);
    const int left = box.left() + theme::kGap + kLegendSample + theme::kGap;
    const auto fitting =
        static_cast<std::size_t>(std::max(1, (box.height() - theme::kGap) / metrics.height()));
    for (std::size_t index = 0; index < std::min(fitting, m_entries.size()); ++index) {
        const LegendEntry& entry = m_entries[index];
        const int top = box.top() + theme::kSmallGap + static_cast<int>(index) * metrics.height();
        const bool countsRest = index + 1 == fitting && fitting < m_entries.size();
        if (!countsRest) {
            painter.setPen(QPen(entry.color, canvas.penWidth, entry.style, Qt::FlatCap));
            painter.drawLine(QLineF(0, 0, kLegendSample, 0)
                                 .translated(box.left() + theme::kGap, top + metrics.height() / 2.0));
        }
        painter.setPen(QColor(kInk));
        painter.drawText(left, top + metrics.ascent(),
                         countsRest ? u"+%1"_s.arg(m_entries.size() - index)
                                    : metrics.elidedText(entry.name, Qt::ElideMiddle, box.right() - left));
    }
}

Canvas Figure::paintAxes(QPainter& painter, QRect room) const {
    constexpr int kTick = 5;
    const QFontMetrics metrics(m_font);
    const int line = metrics.height();
    const QRect whole = room;
    room.adjust(0, line / 2, 0, -(kTick + line + (m_xLabel.isEmpty() ? 0 : line)));
    const Ticks ups = ticksFor(m_frame.y, m_frame.yScale, std::max(3, room.height() * 2 / (3 * line)));
    room.setLeft(room.left() + (m_yLabel.isEmpty() ? 0 : line + theme::kSmallGap) +
                 widestOf(ups.labels, metrics) + 2 * kTick);
    Ticks across;
    for (int most = std::max(2, room.width() / (2 * line)); most > 0; --most) {
        across = ticksFor(m_frame.x, m_frame.xScale, most);
        if ((widestOf(across.labels, metrics) + line) * across.labels.size() <= room.width()) {
            break;
        }
    }
    room.setRight(room.right() - widestOf(across.labels, metrics) / 2);
    room.setSize(room.size().expandedTo({line, line}));

    const QRectF area = room;
    QFont small = m_font;
    small.setPixelSize(m_font.pixelSize() * 7 / 8);
    Canvas canvas{{m_frame.x, isLogarithmic(m_frame.xScale), area.left(), area.right()},
                  {m_frame.y, isLogarithmic(m_frame.yScale), area.bottom(), area.top()},
                  room,
                  Qt::white,
                  small,
                  std::max(1.5, m_font.pixelSize() / 7.0)};
    const auto write = [&](const QString& text, double center, double top) {
        painter.setPen(QColor(kInk));
        painter.drawText(QPointF(center - metrics.horizontalAdvance(text) / 2.0, top + metrics.ascent()),
                         text);
    };
    const auto rule = [&painter](const QLineF& along, QRgb ink) {
        painter.setPen(QPen(QColor(ink), 1));
        painter.drawLine(along);
    };
    for (qsizetype index = 0; index < across.positions.size(); ++index) {
        const double x = canvas.x.pixelOf(across.positions[index]);
        rule({x, area.top(), x, area.bottom()}, kGridInk);
        rule({x, area.bottom(), x, area.bottom() + kTick}, kInk);
        write(across.labels[index], x, area.bottom() + kTick);
    }
    for (qsizetype index = 0; index < ups.positions.size(); ++index) {
        const double y = canvas.y.pixelOf(ups.positions[index]);
        rule({area.left(), y, area.right(), y}, kGridInk);
        rule({area.left() - kTick, y, area.left(), y}, kInk);
        write(ups.labels[index], area.left() - 2 * kTick - metrics.horizontalAdvance(ups.labels[index]) / 2.0,
              y - line / 2.0);
    }
    rule({area.topLeft(), area.bottomLeft()}, kInk);
    rule({area.bottomLeft(), area.bottomRight()}, kInk);
    write(metrics.elidedText(m_xLabel, Qt::ElideMiddle, room.width()), area.center().x(),
          area.bottom() + kTick + line);
    painter.save();
    painter.translate(whole.left(), area.center().y());
    painter.rotate(-90);
    write(metrics.elidedText(m_yLabel, Qt::ElideMiddle, room.height() + line), 0, 0);
    painter.restore();
    return canvas;
}

void Figure::paint(QPainter& painter) const {
    painter.fillRect(QRect({}, m_size), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect room =
        QRect({}, m_size).adjusted(theme::kSmallGap, theme::kSmallGap, -theme::kSmallGap, -theme::kSmallGap);
    if (!m_title.isEmpty()) {
        QFont bold = m_font;
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(QColor(kInk));
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignTop,
                         QFontMetrics(bold).elidedText(m_title, Qt::ElideMiddle, room.width()));
        room.setTop(room.top() + QFontMetrics(bold).height());
    }
    const int mostHeight = m_size.height() / 2;
    room.setBottom(room.bottom() - legendBelow(nullptr, 0, mostHeight));
    legendBelow(&painter, room.bottom() + theme::kSmallGap, mostHeight);
    painter.setFont(m_font);
    const Canvas canvas = paintAxes(painter, room);
    paintCurves(painter, curvesAmong(m_frame), canvas);
    if (!innerLegendSize().isNull()) {
        paintInnerLegend(painter, canvas);
    }
}

QImage Figure::image(double dotsPerInch) const {
    const double scale = dotsPerInch / kUnitsPerInch;
    QImage image(m_size * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    image.setDotsPerMeterX(qRound(dotsPerInch / kCmPerInch * 100));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray Figure::encode(Format format) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [this](QPaintDevice& device) {
        QPainter painter(&device);
        paint(painter);
    };
    if (format == Format::Png) {
        image(kPrintDotsPerInch).save(&buffer, "png");
    } else if (format == Format::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(kUnitsPerInch);
        svg.setSize(m_size);
        svg.setViewBox(QRect({}, m_size));
        svg.setTitle({});
        svg.setDescription({});
        paintOn(svg);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(kUnitsPerInch);
        pdf.setPageSize(
            QPageSize(QSizeF(m_size) / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    }
    return buffer.data();
}

} // namespace stepwatch
