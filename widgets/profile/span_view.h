#pragma once

#include "models/performance/timeline.h"

#include <QAbstractScrollArea>

#include <functional>

namespace stepwatch {

/// Spans in nested lanes. Dragging pans, Ctrl and the wheel zoom, Shift and dragging select a range, and a
/// double click zooms to a span. With the keyboard: plus, minus, the arrows and 0; Shift and the arrows
/// select, Ctrl and the arrows go from span to span, and Space zooms to that span. A frame costs what its
/// pixels cost.
class SpanView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// From 0 to 100 at that Unix millisecond, or NaN.
    using Load = std::function<double(qint64 timeMs)>;

    explicit SpanView(QWidget* parent = nullptr);

    /// A zoom stays where it is on the clock, unless `isOther`.
    void setTimeline(std::shared_ptr<const Timeline> timeline, bool isOther);
    /// Drawn above the lanes. May be empty.
    void setLoad(Load load);
    /// Dims the other spans.
    void setSearch(const QString& text);
    /// Goes to the next span that matches, and around.
    void findNext();
    void zoomTo(std::optional<ValueRange> range);

    ValueRange shownRange() const;
    /// The selection, or else what is shown.
    ValueRange chosenRange() const { return m_selection.value_or(shownRange()); }

signals:
    void rangeChanged();
    void spanChosen(const QString& details);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Line {
        const Timeline::Lane* lane;
        /// Null for the lane's title.
        const Timeline::Row* row;
    };

    struct Hit {
        std::size_t line;
        Timeline::Span span;
    };

    struct Drag {
        QPointF start;
        ValueRange range;
        int scrolled;
        bool selects;
        bool hasMoved = false;
    };

    int lineHeight() const;
    int headHeight() const;
    double pixelOf(double time) const;
    double timeAt(double pixel) const;
    std::optional<Hit> hitAt(const QPointF& position) const;
    void choose(const std::optional<Hit>& hit);
    /// The span of that line that holds `time`, or else the next one, or else its last.
    std::optional<Hit> spanNear(std::size_t line, double time) const;
    /// Of the chosen span, in the direction of an arrow key. With none chosen, a span in sight.
    std::optional<Hit> neighbour(int key) const;
    void bringIntoSight(const Hit& hit);
    void zoomAround(double pixel, double factor);
    void fitScrollBar();
    void paintHead(QPainter& painter) const;
    void paintRow(QPainter& painter, const Timeline::Row& row, int top) const;

    std::shared_ptr<const Timeline> m_timeline = std::make_shared<const Timeline>();
    std::vector<Line> m_lines;
    /// By name.
    std::vector<QColor> m_colors;
    std::vector<bool> m_matches;
    QString m_search;
    Load m_load;
    std::optional<ValueRange> m_zoom;
    std::optional<ValueRange> m_selection;
    std::optional<Hit> m_chosen;
    std::optional<Drag> m_drag;
};

} // namespace stepwatch
