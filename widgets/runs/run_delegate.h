#pragma once

#include <QStyledItemDelegate>

namespace stepwatch {

class RunTreeModel;
struct SweepSummary;

/// Draws a run in two lines: check box, colour and name above its state or size and the age of its last
/// point.
class RunDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    RunDelegate(const RunTreeModel& model, QObject* parent);

    /// Those that are pointed at in a view.
    void setHighlighted(const QStringList& runIds) { m_highlighted = runIds; }
    /// By path. They stand in for those runs' own colours. Returns whether any has changed.
    bool setViewColors(const QHash<QString, QColor>& colors) {
        return std::exchange(m_viewColors, colors) != colors;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    QString nameIn(const QModelIndex& index, const QFontMetrics& metrics, int width) const;
    void paintSweep(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
                    const SweepSummary& sweep) const;
    void paintFolder(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const RunTreeModel& m_model;
    QStringList m_highlighted;
    QHash<QString, QColor> m_viewColors;
};

} // namespace stepwatch
