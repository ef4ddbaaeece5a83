#pragma once

#include <QStyledItemDelegate>

namespace stepwatch {

class RunListModel;

/// Draws a run in two lines: check box, colour and name above its state or size. For a view on a proxy of the
/// model.
class RunDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    RunDelegate(const RunListModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    const RunListModel& m_model;
};

} // namespace stepwatch
