#include "widgets/table/scatter_panel.h"

#include "models/compare/telling_hparam.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"
#include "widgets/table/scatter_chart.h"

#include <QBoxLayout>
#include <QComboBox>

#include <cmath>

namespace stepwatch {
namespace {

using Column = RunTableModel::Column;

} // namespace

ScatterPanel::ScatterPanel(const RunTableModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_x(new QComboBox), m_y(new QComboBox), m_leftOut(mutedLabel()),
      m_chart(new ScatterChart) {
    m_x->setObjectName("scatterX");
    m_x->setAccessibleName(tr("Hyperparameter"));
    m_y->setObjectName("scatterY");
    m_y->setAccessibleName(tr("Metric"));
    m_leftOut->setMinimumWidth(1);
    for (QComboBox* box : {m_x, m_y}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        connect(box, &QComboBox::activated, this,
                [this] { emit axesChosen(m_x->currentData().toString(), m_y->currentData().toString()); });
    }
    auto* row = new QHBoxLayout;
    row->setContentsMargins(theme::kGap, theme::kSmallGap, theme::kGap, theme::kSmallGap);
    row->setSpacing(theme::kGap);
    row->addWidget(m_y, 1);
    row->addWidget(plainLabel(tr("against")));
    row->addWidget(m_x, 1);
    row->addWidget(m_leftOut);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_chart, 1);
    connect(m_chart, &ScatterChart::clicked, this, &ScatterPanel::clicked);
}

void ScatterPanel::setAxes(const QString& x, const QString& y) {
    m_wantedX = x;
    m_wantedY = y;
}

int ScatterPanel::offer(QComboBox* box, Column::Kind kind, const QString& wanted) {
    std::vector<Column> columns = m_model.columns();
    std::erase_if(columns, [kind](const Column& column) { return column.kind != kind; });
    bool isListed = box->count() == std::ssize(columns);
    for (int row = 0; isListed && row < box->count(); ++row) {
        isListed = box->itemData(row) == columns[row].id;
    }
    if (!isListed) { // refilling would disturb an open list
        box->clear();
        for (const Column& column : columns) {
            box->addItem(column.title, column.id);
        }
    }
    box->setEnabled(!columns.empty());
    if (const int row = box->findData(wanted); row >= 0) {
        box->setCurrentIndex(row);
    }
    return m_model.columnOf(box->currentData().toString());
}

void ScatterPanel::refresh(const QList<int>& selectedRows) {
    const int y = offer(m_y, Column::Kind::Metric, m_wantedY);
    QString wantedX = m_wantedX;
    // Chosen anew only as runs come and go, so that new points do not switch it.
    if (std::exchange(m_shape, {m_model.rowCount(), m_model.columnCount()}) !=
            std::pair(m_model.rowCount(), m_model.columnCount()) &&
        y >= 0 && m_model.columnOf(wantedX) < 0) {
        wantedX = mostTellingHparam(m_model, y);
    }
    const int x = offer(m_x, Column::Kind::Hparam, wantedX);
    std::vector<ScatterChart::Dot> dots;
    for (int row = 0; row < m_model.rowCount() && x >= 0 && y >= 0; ++row) {
        const QVariant across = m_model.index(row, x).data(RunTableModel::kValueRole);
        const QVariant up = m_model.index(row, y).data(RunTableModel::kValueRole);
        if (across.isValid() && up.isValid() && std::isfinite(up.toDouble())) {
            const ListedRun& listed = m_model.runAt(row);
            dots.push_back({row, listed.name, colorOfRun(listed, palette()), across, up.toDouble(),
                            selectedRows.contains(row)});
        }
    }
    const int leftOut = dots.empty() ? 0 : m_model.rowCount() - static_cast<int>(dots.size());
    m_leftOut->setText(leftOut > 0 ? tr("%n run(s) without a value", nullptr, leftOut) : QString());
    m_chart->setDots(std::move(dots),
                     x < 0   ? tr("No hyperparameters to plot. They come from a launched script, "
                                    "add_hparams, hparams.yaml and Hydra's config.")
                     : y < 0 ? tr("Add a metric to the table.")
                             : tr("No run has both."));
}

} // namespace stepwatch
