#include "widgets/overview/run_rows.h"

#include "models/overview/main_metrics.h"
#include "models/rules/diagnosis.h"
#include "models/runs/tracked_run.h"
#include "models/store/statistic.h"
#include "models/text/numbers.h"
#include "widgets/common/elision.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"
#include "widgets/findings/finding_style.h"
#include "widgets/overview/run_words.h"
#include "widgets/overview/sparkline.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace stepwatch {

class RunRows::Model : public QAbstractTableModel {
public:
    enum Column { Name, State, Progress, Curve, Metric, Host, Trouble, ColumnCount };

    struct Row {
        ListedRun listed;
        /// These two are filled in when the row is first shown.
        std::optional<RunProgress> progress;
        const ScalarEntry* leading = nullptr;
    };

    explicit Model(RunRows* view) : QAbstractTableModel(view), m_view(view) {}

    void setRuns(const std::vector<ListedRun>& runs) {
        std::vector<Row> rows;
        std::ranges::transform(runs, std::back_inserter(rows),
                               [](const ListedRun& listed) { return Row{listed}; });
        const double now = clockNow();
        const auto waiting =
            std::ranges::stable_partition(rows, [now](const Row& row) { return isGoing(row.listed, now); });
        std::ranges::stable_partition(
            waiting, [](const Row& row) { return statusOf(row.listed.run).value_or(RunStatus()).mayGoOn(); });
        const auto idOf = [](const Row& row) { return row.listed.run.id; };
        if (std::ranges::equal(rows, m_rows, {}, idOf, idOf)) {
            m_rows = std::move(rows);
            m_view->viewport()->update();
            return;
        }
        emit layoutAboutToBeChanged();
        for (const QModelIndex& old : persistentIndexList()) {
            const auto same = std::ranges::find(rows, idOf(m_rows[old.row()]), idOf);
            changePersistentIndex(
                old, same == rows.end() ? QModelIndex()
                                        : createIndex(static_cast<int>(same - rows.begin()), old.column()));
        }
        m_rows = std::move(rows);
        emit layoutChanged();
    }

    void setFindings(const QHash<QString, std::vector<Finding>>& findings) {
        m_findings = findings;
        m_view->viewport()->update();
    }

    const Row& rowAt(const QModelIndex& index) const {
        Row& row = m_rows[index.row()];
        if (!row.progress) {
            row.progress = progressOf(row.listed, clockNow());
            row.leading = leadingSeriesOf(*row.listed.run.data);
        }
        return row;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{
            RunRows::tr("Run"),        RunRows::tr("State"), RunRows::tr("Progress"), QString(),
            RunRows::tr("Last value"), RunRows::tr("Host"),  RunRows::tr("Finding")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const ListedRun& listed = m_rows[index.row()].listed;
        const QPalette& palette = m_view->palette();
        const auto found = m_findings.constFind(listed.run.id);
        const Finding* finding = found == m_findings.cend() || found->empty() ? nullptr : &found->front();
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            const QString text = index.column() == Name      ? listed.name
                                 : index.column() != Trouble ? textOf(rowAt(index), index.column())
                                 : finding != nullptr        ? statementOf(*finding)
                                                             : QString();
            return role == Qt::DisplayRole ? text.simplified() : plainToolTip(text);
        }
        if (role == Qt::DecorationRole && index.column() == Name) {
            return glyphIcon(Glyph::Dot, colorOfRun(listed, palette));
        }
        if (role == Qt::DecorationRole && index.column() == Trouble && finding != nullptr) {
            return iconOf(finding->severity, palette);
        }
        if (role == Qt::ForegroundRole && index.column() == State) {
            const std::optional<RunStatus> status = statusOf(listed.run);
            return status ? colorOfState(status->state, palette) : theme::mutedText(palette);
        }
        if (role == Qt::ForegroundRole && index.column() == Progress &&
            rowAt(index).progress->secondsTooLong) {
            return theme::warningColor(palette);
        }
        return {};
    }

private:
    static QString textOf(const Row& row, int column) {
        switch (column) {
        case State:
            return stateInWords(row.listed);
        case Progress: {
            const QString speed = isGoing(row.listed, clockNow()) ? speedInWords(*row.progress) : QString();
            const QString place = placeInWords(*row.progress);
            return row.progress->share ? describeBriefly(*row.progress)
                   : speed.isEmpty()   ? place
                                       : place + u" · "_s + speed;
        }
        case Metric:
            return row.leading == nullptr
                       ? QString()
                       : u"%1 · %2"_s.arg(formatValue(statisticOf(*row.leading->series, Statistic::Last), 4),
                                          row.leading->key.tag);
        case Host:
            return row.listed.run.location.isLocal() ? RunRows::tr("here") : row.listed.run.location.host();
        default:
            return {};
        }
    }

    RunRows* m_view;
    mutable std::vector<Row> m_rows;
    QHash<QString, std::vector<Finding>> m_findings;
};

class RunRows::Delegate : public QStyledItemDelegate {
public:
    Delegate(const Model& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Model::Row& row = m_model.rowAt(index);
        const QColor color = colorOfRun(row.listed, option.palette);
        QRectF area =
            QRectF(option.rect).adjusted(theme::kSmallGap, theme::kSmallGap, -theme::kGap, -theme::kSmallGap);
        if (index.column() == Model::Curve && row.leading != nullptr) {
            paintSparkline(*painter, area, *row.leading->series, color);
        } else if (index.column() == Model::Progress && row.progress->share) {
            area.setTop(area.bottom() - 2);
            painter->fillRect(area, theme::hairline(option.palette));
            area.setWidth(area.width() * *row.progress->share);
            painter->fillRect(area, color);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() + 2 * theme::kGap};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == Model::Name) {
            elideAmongSiblings(*option, index);
        }
    }

private:
    const Model& m_model;
};

RunRows::RunRows(QWidget* parent) : QTreeView(parent), m_model(new Model(this)) {
    setObjectName("overviewRows");
    setAccessibleName(tr("Runs"));
    setModel(m_model);
    setItemDelegate(new Delegate(*m_model, this));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    theme::tintSelection(this, QPalette::Base);
    const auto choose = [this](const QModelIndex& index) {
        emit chosen(m_model->rowAt(index).listed.run.id);
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void RunRows::setRuns(const std::vector<ListedRun>& runs) {
    m_model->setRuns(runs);
}

void RunRows::setFindings(const QHash<QString, std::vector<Finding>>& findings) {
    m_model->setFindings(findings);
}

void RunRows::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    for (int column = 0; const int percent : {29, 11, 14, 8, 14, 6}) {
        setColumnWidth(column++, viewport()->width() * percent / 100);
    }
}

} // namespace stepwatch
