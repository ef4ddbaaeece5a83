#include "widgets/tensors/values_page.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/tensors/values_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>

namespace stepwatch {

namespace {

constexpr qint64 kSpareRows = 100;
constexpr qint64 kSpareColumns = 16;

CellRange widened(const CellRange& range, qint64 spare) {
    return {std::max<qint64>(range.first - spare, 0), range.count + 2 * spare};
}

} // namespace

ValuesPage::ValuesPage(QWidget* parent)
    : TensorPage(parent), m_model(new ValuesModel(this)), m_table(new QTableView), m_note(wrappingLabel()),
      m_goTo(new QWidget), m_row(new QSpinBox), m_column(new QSpinBox),
      m_task(std::bind_front(&ValuesPage::showTile, this)) {
    m_table->setObjectName("tensorValues");
    m_table->setAccessibleName(tr("Exact values"));
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::kSmallGap);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setForegroundRole(QPalette::WindowText);
    m_row->setObjectName("goToRow");
    auto* places = new QHBoxLayout(m_goTo);
    places->setContentsMargins({});
    for (const auto& [box, text] : {std::pair(m_row, tr("Go to row")), {m_column, tr("and column")}}) {
        box->setAccessibleName(text);
        box->setKeyboardTracking(false);
        places->addWidget(plainLabel(text));
        places->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this] { reveal(m_row->value(), m_column->value()); });
    }
    places->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_note, 1);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_goTo);
    showNote(tr("Reading…"));
    for (const QScrollBar* bar : {m_table->verticalScrollBar(), m_table->horizontalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &ValuesPage::requestIfMissing, Qt::QueuedConnection);
    }
}

void ValuesPage::present(const TensorScene& scene) {
    if (!scene.query.address.hasValues()) {
        rest();
        showNote(whyNoValues(scene));
    } else if (!m_query || m_query->identity() != scene.query.identity() || m_slice != scene.slice) {
        m_query = scene.query;
        m_slice = scene.slice;
        request();
    }
}

void ValuesPage::rest() {
    m_task.cancel();
    m_query.reset();
}

void ValuesPage::reveal(qint64 row, qint64 column) {
    m_awaited = {row, column};
    request();
}

void ValuesPage::resizeEvent(QResizeEvent* /*event*/) {
    requestIfMissing();
}

CellWindow ValuesPage::windowInSight() const {
    const auto rangeOf = [](const QHeaderView& header, const CellRange& part, int length) {
        const int last =
            header.logicalIndexAt(length) < 0 ? header.count() - 1 : header.logicalIndexAt(length);
        const int first = std::max(header.logicalIndexAt(0), 0);
        return CellRange{part.first + first, last - first + 1};
    };
    return {rangeOf(*m_table->verticalHeader(), m_model->shownPart().rows, height()),
            rangeOf(*m_table->horizontalHeader(), m_model->shownPart().columns, width())};
}

void ValuesPage::request() {
    if (!m_query) {
        return;
    }
    const CellWindow sight =
        m_awaited ? CellWindow{{m_awaited->first, 1}, {m_awaited->second, 1}} : windowInSight();
    m_task.restart([query = *m_query, slice = m_slice, sight] {
        return query.open().and_then([&](const TensorValues& values) {
            const TensorLayout& layout = values.tensor.layout();
            const Slice fitted = slice.fittedTo(layout.shape);
            // What is in sight may be of a larger tensor.
            const bool fits = sight.rows.first < fitted.rowCount(layout.shape) &&
                              sight.columns.first < fitted.columnCount(layout.shape);
            const CellWindow window{widened(fits ? sight.rows : CellRange(), kSpareRows),
                                    widened(fits ? sight.columns : CellRange(), kSpareColumns)};
            return readSliceTexts(values, fitted, window).map([&](const SliceTexts& texts) {
                return Tile{layout, fitted, texts};
            });
        });
    });
}

void ValuesPage::requestIfMissing() {
    if (!m_table->isHidden() && !m_model->knows(windowInSight())) {
        request();
    }
}

void ValuesPage::showNote(const QString& note) {
    showStatus(*m_note, {}, note);
    m_note->setVisible(!note.isEmpty());
    m_table->setVisible(note.isEmpty());
    m_goTo->setVisible(false);
}

void ValuesPage::showTile(const Result<Tile>& tile) {
    const auto awaited = std::exchange(m_awaited, std::nullopt);
    if (!tile || tile->layout.size == 0) {
        showNote(tile ? tr("This tensor is empty.") : tile.error().message);
        return;
    }
    const qint64 rows = tile->slice.rowCount(tile->layout.shape);
    const qint64 columns = tile->slice.columnCount(tile->layout.shape);
    if (m_table->isHidden()) {
        showNote({});
    }
    m_model->setSize(rows, columns);
    m_model->setTile(tile->texts);
    const qsizetype longest = std::ranges::max(tile->texts.texts, {}, &QString::size).size();
    m_table->horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance(u'0') *
        static_cast<int>(std::clamp<qsizetype>((longest + 5) / 4 * 4, 8, 48)));
    for (const auto& [box, count] : {std::pair(m_row, rows), {m_column, columns}}) {
        const QSignalBlocker blocker(box);
        box->setMaximum(static_cast<int>(std::min<qint64>(count - 1, std::numeric_limits<int>::max())));
    }
    m_goTo->setVisible(std::max(rows, columns) > kSpareRows);
    if (awaited && awaited->first < rows && awaited->second < columns) {
        const QModelIndex index = m_model->bringIn(awaited->first, awaited->second);
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index, QAbstractItemView::PositionAtCenter);
    }
    requestIfMissing();
    emit shapeSeen(tile->layout.shape);
}

} // namespace stepwatch
