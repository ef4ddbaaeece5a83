#include "models/formats/payloads/text_kind.h"
#include "widgets/common/saving.h"
#include "widgets/media/logged_table_model.h"
#include "widgets/media/media_pane.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class TablePane : public MediaPane {
    Q_DECLARE_TR_FUNCTIONS(TablePane)

public:
    TablePane()
        : m_model(new LoggedTableModel(this)), m_view(new QTableView), m_cellText(new QPlainTextEdit) {
        m_view->setObjectName("loggedTable");
        m_view->setModel(m_model);
        m_view->setSelectionMode(QAbstractItemView::SingleSelection);
        m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_view->setTabKeyNavigation(false);
        m_view->setWordWrap(false);
        m_view->setContextMenuPolicy(Qt::NoContextMenu);
        m_view->verticalHeader()->setDefaultSectionSize(3 * fontMetrics().height() / 2);
        m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        QHeaderView* header = m_view->horizontalHeader();
        header->setResizeContentsPrecision(30);
        header->setSortIndicatorClearable(true);
        header->setSortIndicator(-1, Qt::AscendingOrder);
        m_view->setSortingEnabled(true);
        auto* copy = new QAction(this); // the view's own would copy only what the cell shows
        copy->setShortcut(QKeySequence::Copy);
        copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(copy, &QAction::triggered, this, &TablePane::copyCell);
        addAction(copy);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_view, 3);
        layout->addWidget(m_cellText, 2);
        m_cellText->setObjectName("cellText");
        m_cellText->setAccessibleName(tr("The whole cell"));
        m_cellText->setReadOnly(true);
        m_cellText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_cellText->hide();
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &TablePane::showCell);
        connect(m_model, &QAbstractItemModel::dataChanged, this, &TablePane::showCell);
        setFocusProxy(m_view);
    }

    static Result<LoggedTable> decode(const Media& media, int /*longestSide*/) {
        return media.items.isEmpty() ? failure(tr("The table is empty."))
                                     : Result<LoggedTable>(LoggedTable(media));
    }

    void setContent(const LoggedTable& table) {
        constexpr int kMostFittedColumns = 30;
        const bool hasOtherColumns = table.columnCount() != m_model->columnCount();
        const QByteArray widths = m_view->horizontalHeader()->saveState();
        const QPoint current(m_view->currentIndex().column(), m_view->currentIndex().row());
        m_model->setTable(table);
        m_view->setAutoScroll(false);
        m_view->setCurrentIndex(m_model->index(current.y(), current.x()));
        m_view->setAutoScroll(true);
        showCell();
        m_view->setAccessibleName(accessibleName());
        if (!hasOtherColumns) {
            m_view->horizontalHeader()->restoreState(widths);
            return;
        }
        m_view->horizontalHeader()->setStretchLastSection(false);
        m_fittingWidth = 12 * fontMetrics().averageCharWidth(); // the rows' numbers and the scroll bar
        for (int column = 0; column < std::min(table.columnCount(), kMostFittedColumns); ++column) {
            m_view->resizeColumnToContents(column);
            const int width = std::min(m_view->columnWidth(column), 45 * fontMetrics().averageCharWidth());
            m_view->setColumnWidth(column, width);
            m_fittingWidth += width;
        }
        m_view->horizontalHeader()->setStretchLastSection(true);
    }

    double heightPerWidth() const override { return 0.4; }
    int leastWidth() const override { return m_fittingWidth; }
    void clear() override { m_model->setTable(LoggedTable()); }
    qsizetype itemCount() const override { return 1; }
    qsizetype indexAt(const QPoint& /*position*/) const override { return 0; }

    void addItemActions(QMenu& menu, qsizetype /*index*/, const QString& name) override {
        const ByteWriter write = [table = m_model->table()](const ByteSink& sink) { table.writeCsv(sink); };
        menu.addAction(tr("Copy the ce&ll"), this, &TablePane::copyCell)
            ->setEnabled(m_view->currentIndex().isValid());
        menu.addAction(tr("&Copy as CSV"), this,
                       [this, write] { copyToClipboard(this, u"text/csv"_s, write, announcer()); });
        menu.addAction(tr("&Save as CSV…"), this,
                       [this, name, write] { saveAs(this, name, u"csv"_s, write, announcer()); });
    }

private:
    /// Below the table, if it does not fit its column.
    void showCell() {
        constexpr qsizetype kLongestShown = 200'000;
        const QModelIndex cell = m_view->currentIndex();
        const QString text = cell.data(Qt::EditRole).toString().left(kLongestShown);
        const bool isCut = text.contains(u'\n') || fontMetrics().horizontalAdvance(text.left(500)) >
                                                       m_view->columnWidth(cell.column());
        m_cellText->setPlainText(withLongLinesBroken(text));
        // It then stays, or the rows would jump at each move.
        m_cellText->setVisible(cell.isValid() && (isCut || !m_cellText->isHidden()));
    }

    void copyCell() {
        if (const QModelIndex cell = m_view->currentIndex(); cell.isValid()) {
            QGuiApplication::clipboard()->setText(cell.data(Qt::EditRole).toString());
        }
    }

    LoggedTableModel* m_model;
    QTableView* m_view;
    QPlainTextEdit* m_cellText;
    int m_fittingWidth = 0;
};

const MediaPaneRegistration<TablePane> kTablePaneRegistration(kTableKind);

} // namespace
} // namespace stepwatch
