#include "widgets/table/run_table.h"

#include "models/compare/table_text.h"
#include "widgets/common/elision.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Column = RunTableModel::Column;

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const RunTableModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        if (m_model.columns()[index.column()].kind == Column::Kind::Name) {
            elideAmongSiblings(item, index);
        } else if (item.displayAlignment.testFlag(Qt::AlignLeft)) {
            item.text.prepend(u'\u2002'); // apart from a number before it
        }
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override {
        const bool isExact = index.isValid() &&
                             m_model.columns()[index.column()].kind != Column::Kind::LastPoint &&
                             m_model.columns()[index.column()].kind != Column::Kind::Duration;
        QToolTip::showText(
            event->globalPos(),
            isExact && index.data().isValid() ? plainToolTip(index.data().toString().left(2000)) : QString(),
            view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Column& column = m_model.columns()[index.column()];
        const QVariant value = index.data(RunTableModel::kValueRole);
        option->text = cellText(m_model.content(), m_model.rowAt(index.row()), column).left(300);
        option->textElideMode = column.kind == Column::Kind::Name ? Qt::ElideMiddle : Qt::ElideRight;
        if (column.kind == Column::Kind::Name) {
            const QColor color = colorOfRun(m_model.runAt(index.row()), option->palette);
            QIcon& dot = m_dots[color.rgb()];
            option->icon = dot = dot.isNull() ? glyphIcon(Glyph::Dot, color) : dot;
            option->features |= QStyleOptionViewItem::HasDecoration;
        } else if (value.typeId() == QMetaType::Double) {
            option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
            option->font.setBold(m_model.isBest(index));
            if (column.kind == Column::Kind::BestStep) {
                option->palette.setColor(QPalette::Text, theme::mutedText(option->palette));
            } else if (!std::isfinite(value.toDouble())) {
                option->palette.setColor(QPalette::Text, theme::errorColor(option->palette));
            }
        }
    }

private:
    const RunTableModel& m_model;
    mutable QHash<QRgb, QIcon> m_dots;
};

} // namespace

RunTable::RunTable(RunTableModel& model, QWidget* parent) : QTableView(parent), m_model(model) {
    setObjectName("runTable");
    setAccessibleName(tr("Runs"));
    setModel(&model);
    setItemDelegate(new CellDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    theme::tintSelection(this, QPalette::Base);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::kGap + theme::kSmallGap);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setResizeContentsPrecision(30);
    connect(&model, &RunTableModel::refreshed, this, &RunTable::fitNewColumns);
    connect(&model, &QAbstractItemModel::columnsInserted, this, [this] {
        // A selection ends at the column that was the last. The same runs stay chosen, so nobody is told.
        const QSignalBlocker blocker(selectionModel());
        selectionModel()->select(selectionModel()->selection(),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
    });
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int /*old*/, int width) {
                if (!m_isFitting && column < m_columnIds.size()) {
                    m_widths.insert(m_columnIds[column], width);
                }
            });
}

QList<int> RunTable::selectedRows() const {
    QList<int> rows;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        rows << index.row();
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

void RunTable::fitNewColumns() {
    const int widest = fontMetrics().averageCharWidth() * 52;
    QStringList ids;
    std::ranges::transform(m_model.columns(), std::back_inserter(ids), &Column::id);
    // A state changes seldom, and then to words of another length.
    QSet<QString> states;
    if (m_model.columnOf(u"state"_s) >= 0) {
        for (const RunRow& row : m_model.content().rows) {
            states.insert(row.values.value(u"state"_s).toString());
        }
    }
    const std::pair shape(m_model.rowCount(), states);
    const bool hasOtherRows = std::exchange(m_fittedShape, shape) != shape;
    if (std::exchange(m_columnIds, ids) == ids && !hasOtherRows) {
        return;
    }
    const QScopedValueRollback fitting(m_isFitting, true);
    for (int column = 0; column < ids.size(); ++column) {
        // What later rows may need, and rows that are out of sight.
        const Column::Kind kind = m_model.columns()[column].kind;
        int reserved = kind == Column::Kind::Metric ? fontMetrics().horizontalAdvance(u"-0.000000000"_s) : 0;
        for (const QString& state : kind == Column::Kind::State ? states : QSet<QString>()) {
            reserved = std::max(reserved, fontMetrics().horizontalAdvance(state) + 2 * theme::kLargeGap);
        }
        const int needed = std::max({sizeHintForColumn(column) + theme::kLargeGap,
                                     horizontalHeader()->sectionSizeHint(column), reserved});
        setColumnWidth(column, m_widths.value(ids[column], std::min(needed, widest)));
    }
}

} // namespace stepwatch
