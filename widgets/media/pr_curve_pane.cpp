#include "models/formats/payloads/pr_curve_kind.h"
#include "models/text/numbers.h"
#include "widgets/charts/plot.h"
#include "widgets/common/theme.h"
#include "widgets/media/media_pane.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace stepwatch {
namespace {

/// Precision against recall. The mouse or the arrow keys pick a threshold.
class PrCurvePane : public MediaPane {
    Q_DECLARE_TR_FUNCTIONS(PrCurvePane)

public:
    struct Content {
        std::vector<PrCurve::Point> points;
        double averagePrecision = 0;
    };

    PrCurvePane()
        : m_plot(new Plot([this](QPainter& painter) { paintCurve(painter); },
                          [this](QPainter& painter) { paintOverlay(painter); })) {
        setObjectName("prCurve");
        setFocusPolicy(Qt::StrongFocus);
        setMouseTracking(true);
        m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_plot->setAxisTitle(Qt::Horizontal, tr("Recall"));
        m_plot->setAxisTitle(Qt::Vertical, tr("Precision"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_plot);
    }

    static Result<Content> decode(const Media& media, int /*longestSide*/) {
        const PrCurve curve = PrCurve::of(media);
        const std::optional<double> average = curve.averagePrecision();
        return average ? Result<Content>(Content{curve.points, *average})
                       : failure(tr("No example reaches any threshold."));
    }

    void setContent(const Content& content) {
        m_content = content;
        pick(std::nullopt);
        redraw();
    }

    double heightPerWidth() const override { return 0.85; }

    void setColor(const QColor& color) override {
        if (std::exchange(m_color, color) != color) {
            redraw();
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { redraw(); }
    void leaveEvent(QEvent* /*event*/) override { pick(std::nullopt); }
    void focusInEvent(QFocusEvent* /*event*/) override { m_plot->redrawOverlay(); }
    void focusOutEvent(QFocusEvent* /*event*/) override { pick(std::nullopt); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QPolygonF line = pixels();
        const auto nearest = std::ranges::min_element(
            line, {}, [event](const QPointF& point) { return QLineF(point, event->position()).length(); });
        pick(line.isEmpty() ? std::nullopt : std::optional(nearest - line.begin()));
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (m_content.points.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
            event->ignore();
            return;
        }
        const qsizetype move = event->key() == Qt::Key_Left ? 1 : -1; // a higher threshold recalls less
        const qsizetype last = std::ssize(m_content.points) - 1;
        pick(std::clamp<qsizetype>(m_picked ? *m_picked + move : last / 2, 0, last));
    }

private:
    void redraw() {
        m_plot->setAxis(Qt::Horizontal, {-0.02, 1.02}, Scale::Linear);
        m_plot->setAxis(Qt::Vertical, {-0.02, 1.04}, Scale::Linear);
        m_plot->redraw();
    }

    void pick(std::optional<qsizetype> index) {
        m_picked = index;
        setAccessibleDescription(readout());
        m_plot->redrawOverlay();
    }

    QString readout() const {
        if (!m_picked) {
            return tr("Average precision %1").arg(formatValue(m_content.averagePrecision, 3));
        }
        const PrCurve::Point& point = m_content.points[*m_picked];
        return tr("Threshold %1\nPrecision %2, recall %3\nTP %4, FP %5\nTN %6, FN %7")
            .arg(formatValue(point.threshold, 3), formatValue(point.precision, 3),
                 formatValue(point.recall, 3), formatValue(point.truePositives, 9),
                 formatValue(point.falsePositives, 9), formatValue(point.trueNegatives, 9),
                 formatValue(point.falseNegatives, 9));
    }

    QPolygonF pixels() const {
        const AxisMap x = m_plot->axis(Qt::Horizontal);
        const AxisMap y = m_plot->axis(Qt::Vertical);
        QPolygonF line;
        for (const PrCurve::Point& point : m_content.points) {
            line << QPointF(x.pixelOf(point.recall), y.pixelOf(point.precision));
        }
        return line;
    }

    void paintCurve(QPainter& painter) const {
        constexpr qsizetype kMostPointsOfAWidePen = 1000; // which is slow
        const QPolygonF line = pixels();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_color, line.size() > kMostPointsOfAWidePen ? 0 : 2));
        painter.drawPolyline(line);
        if (!line.isEmpty()) { // a perfect classifier has nearly all its points there
            painter.setBrush(m_color);
            painter.drawEllipse(line.back(), 2, 2);
        }
    }

    void paintOverlay(QPainter& painter) const {
        theme::paintFocus(painter, *this, rect());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        const QString text = readout();
        const QRect place = painter.boundingRect(m_plot->area().adjusted(theme::kGap, 0, 0, -theme::kGap),
                                                 Qt::AlignLeft | Qt::AlignBottom, text);
        QColor veil = palette().color(QPalette::Base);
        veil.setAlphaF(0.8F);
        painter.fillRect(place, veil);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(place, Qt::AlignLeft, text);
        if (m_picked) {
            painter.setBrush(m_color);
            painter.drawEllipse(pixels()[*m_picked], 4, 4);
        }
    }

    Plot* m_plot;
    Content m_content;
    QColor m_color;
    std::optional<qsizetype> m_picked;
};

const MediaPaneRegistration<PrCurvePane> kPrCurvePaneRegistration(kPrCurveKind);

} // namespace
} // namespace stepwatch
