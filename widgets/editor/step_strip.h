#pragma once

#include <QAbstractScrollArea>

#include <vector>

namespace stepwatch {

/// Labelled lanes over one axis of steps, showing at which steps something happens. The lanes scroll, and the
/// axis stays.
class StepStrip : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The steps from `first` up to, but without, `end`.
    struct Range {
        qint64 first = 0;
        qint64 end = 0;

        bool operator==(const Range&) const = default;
    };

    struct Lane {
        QString label;
        /// Single steps.
        std::vector<qint64> marks;
        std::vector<Range> ranges;
        /// The lane in words, for the tooltip and screen readers. Drawn in the lane if no step is in sight.
        QString note;

        bool operator==(const Lane&) const = default;
    };

    explicit StepStrip(QWidget* parent = nullptr);

    /// Whatever lies outside `shown` is left out.
    void setLanes(std::vector<Lane> lanes, Range shown);
    const std::vector<Lane>& lanes() const { return m_lanes; }
    Range shown() const { return m_shown; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int laneHeight() const;
    void fitScrollBar();
    /// The part of all tracks that is in sight, without the labels and the axis.
    QRect trackArea() const;
    double positionOf(qint64 step, const QRect& area) const;
    void paintLane(QPainter& painter, const Lane& lane, const QRect& track) const;
    void paintAxis(QPainter& painter, const QRect& area) const;
    QString toolTipAt(QPoint point) const;

    std::vector<Lane> m_lanes;
    Range m_shown{0, 1};
};

} // namespace stepwatch
