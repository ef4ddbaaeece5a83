#include "widgets/editor/fields/table_editor.h"

#include "widgets/common/glyphs.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostVisibleRows = 12;
constexpr const char* kTextAtStart = "textAtStart";
/// On a row's cross: whether its worst problem is an error. Invalid while it has none.
constexpr int kIsErrorRole = Qt::UserRole;

/// Shows the hints of the blank row, the cross that removes a row and the mark of a problem, and commits as
/// the user types.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Table& table, QObject* parent) : QStyledItemDelegate(parent), m_table(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const Table::Column& column = m_table.columns[index.column()];
        auto* line = new QLineEdit(index.data().toString(), parent);
        line->setProperty(kTextAtStart, line->text());
        line->setAccessibleName(QCoreApplication::translate("Field", column.label));
        line->setFrame(false);
        line->setMaxLength(std::numeric_limits<int>::max());
        line->setPlaceholderText(column.choices.join(u" | "_s));
        line->setCompleter(column.choices.isEmpty() ? nullptr : new QCompleter(column.choices, line));
        connect(line, &QLineEdit::textChanged, line,
                [this, line] { emit const_cast<CellDelegate*>(this)->commitData(line); });
        return line;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* line = static_cast<QLineEdit*>(editor);
            line->text() != index.data().toString()) { // keeps the cursor
            line->setText(index.data().toString());
        }
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        if (event->type() == QEvent::KeyPress &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
            static_cast<QLineEdit*>(editor)->setText(editor->property(kTextAtStart).toString());
        }
        return QStyledItemDelegate::eventFilter(editor, event);
    }

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool isBlankRow = index.row() + 1 == index.model()->rowCount();
        const bool isCross = index.column() == std::ssize(m_table.columns);
        if (isBlankRow != isCross) {
            option->text =
                isCross ? u"×"_s : QCoreApplication::translate("Field", m_table.columns[index.column()].hint);
            option->displayAlignment = isCross ? Qt::AlignCenter : option->displayAlignment;
            option->features |= QStyleOptionViewItem::HasDisplay;
            option->palette.setColor(QPalette::Text, option->palette.color(QPalette::PlaceholderText));
        }
        const QVariant isError =
            index.siblingAtColumn(static_cast<int>(m_table.columns.size())).data(kIsErrorRole);
        if (!isError.isValid()) {
            return;
        }
        const QColor color =
            isError.toBool() ? theme::errorColor(option->palette) : theme::warningColor(option->palette);
        option->backgroundBrush = theme::blend(option->palette.color(QPalette::Base), color, 0.14F);
        if (index.column() == 0) {
            option->icon = glyphIcon(isError.toBool() ? Glyph::Error : Glyph::Warning, color);
            option->features |= QStyleOptionViewItem::HasDecoration;
        }
    }

private:
    const Table& m_table;
};

} // namespace

TableEditor::TableEditor(const Field& field, QWidget* parent)
    : ValueEditor(parent), m_table(*field.table), m_view(new QTableWidget(1, columnCount() + 1, this)) {
    QStringList headings;
    for (const Table::Column& column : m_table.columns) {
        headings << QCoreApplication::translate("Field", column.label);
    }
    m_view->setObjectName(field.key);
    m_view->setAccessibleName(field.labelText());
    m_view->setAccessibleDescription(tr("Type to edit a cell. Delete removes the row."));
    m_view->setHorizontalHeaderLabels(headings << QString());
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setVisible(columnCount() > 1);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::kGap);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    m_view->setTabKeyNavigation(false); // Tab must be able to leave the table
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setWordWrap(false);
    m_view->setItemDelegate(new CellDelegate(m_table, m_view));
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    setFocusProxy(m_view);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    connect(m_view, &QTableWidget::cellChanged, this, &TableEditor::collect);
    connect(m_view, &QTableWidget::clicked, m_view, qOverload<const QModelIndex&>(&QTableWidget::edit));
}

void TableEditor::display() {
    const QSignalBlocker quiet(m_view);
    const Table::Rows rows = m_table.read(value());
    const std::pair current(m_view->currentRow(), m_view->currentColumn());
    if (m_view->isAncestorOf(
            window()->focusWidget())) { // a cell's editor would hand the focus to the next field
        m_view->setFocus();
    }
    m_view->setRowCount(0);
    m_view->setRowCount(static_cast<int>(rows.size()) + 1);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            m_view->setItem(row, column, new QTableWidgetItem(rows[row][column]));
        }
    }
    fit();
    m_view->setCurrentCell(std::min(current.first, m_view->rowCount() - 1), current.second);
}

QStringList TableEditor::cellsOf(int row) const {
    QStringList cells;
    for (int column = 0; column < columnCount(); ++column) {
        cells << m_view->model()->index(row, column).data().toString();
    }
    return cells.join(QString()).trimmed().isEmpty() ? QStringList() : cells;
}

int TableEditor::rowOf(const JsonPath& path) const {
    for (int row = 0, entry = 0; !path.isEmpty() && row < m_view->rowCount(); ++row) {
        if (const QStringList cells = cellsOf(row);
            !cells.isEmpty() &&
            path.first() == (value().isObject() ? cells.first().trimmed() : QString::number(entry++))) {
            return row;
        }
    }
    return -1;
}

void TableEditor::removeRow(int row) {
    if (row >= 0 && row + 1 < m_view->rowCount()) {
        m_view->removeRow(row);
        collect();
    }
}

void TableEditor::collect() {
    if (!cellsOf(m_view->rowCount() - 1).isEmpty()) {
        m_view->insertRow(m_view->rowCount());
    }
    fit();
    Table::Rows rows;
    for (int row = 0; row < m_view->rowCount(); ++row) {
        rows << cellsOf(row);
    }
    rows.removeAll(QStringList());
    commit(m_table.write(rows, value()));
}

void TableEditor::fit() {
    const QSignalBlocker quiet(m_view);
    for (int row = 0; row < m_view->rowCount(); ++row) {
        if (m_view->item(row, columnCount()) == nullptr) {
            auto* cross = new QTableWidgetItem;
            cross->setFlags(Qt::NoItemFlags);
            cross->setToolTip(tr("Remove this row"));
            cross->setData(Qt::AccessibleTextRole, cross->toolTip());
            m_view->setItem(row, columnCount(), cross);
        }
    }
    const int rowHeight = m_view->verticalHeader()->defaultSectionSize();
    const int headingHeight = columnCount() > 1 ? m_view->horizontalHeader()->sizeHint().height() : 0;
    m_view->setFixedHeight(headingHeight + std::min(m_view->rowCount(), kMostVisibleRows) * rowHeight +
                           2 * m_view->frameWidth());
    int shares = 0;
    for (const Table::Column& column : m_table.columns) {
        shares += column.share;
    }
    int room = m_view->viewport()->width();
    for (int column = 0; column < columnCount(); ++column) {
        m_view->setColumnWidth(column, (m_view->viewport()->width() - rowHeight) *
                                           m_table.columns[column].share / std::max(shares, 1));
        room -= m_view->columnWidth(column);
    }
    m_view->setColumnWidth(columnCount(), room);
}

Problems TableEditor::showProblems(const Problems& problems) {
    constexpr qsizetype kMostMarked = 100;
    QHash<int, Problems> byRow;
    for (const Problem& problem : problems.mid(0, kMostMarked)) {
        byRow[rowOf(problem.path)] << problem;
    }
    const QSignalBlocker quiet(m_view);
    for (int row = 0; row < m_view->rowCount(); ++row) {
        if (QTableWidgetItem* cross = m_view->item(row, columnCount())) {
            cross->setData(kIsErrorRole, byRow.contains(row) ? QVariant(hasErrors(byRow[row])) : QVariant());
        }
    }
    m_view->viewport()->update();
    return problems;
}

void TableEditor::reveal(const JsonPath& path) {
    m_view->setCurrentCell(std::max(rowOf(path), 0), 0);
    setFocus();
}

bool TableEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_view && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        removeRow(m_view->currentRow());
        return true;
    }
    if (watched != m_view && event->type() == QEvent::Resize) {
        fit();
    } else if (watched != m_view && event->type() == QEvent::MouseButtonPress) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (const QModelIndex cell = m_view->indexAt(click->pos());
            cell.column() == columnCount() && click->button() == Qt::LeftButton) {
            removeRow(cell.row());
            return true;
        }
    }
    return false;
}

} // namespace stepwatch
