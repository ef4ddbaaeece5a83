#pragma once

#include "models/compare/tag_list.h"
#include "models/text/row_writer.h"
#include "models/workspace/workspace.h"

#include <QAbstractTableModel>

namespace stepwatch {

/// A row for each run: its state, duration and note, the chosen metrics, and every hyperparameter that any
/// has. Rows move rather than being reset, so a selection outlasts new data.
class RunTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        enum class Kind { Name, State, Duration, LastPoint, Note, Metric, Hparam };

        Kind kind = Kind::Name;
        /// Stable, for settings.
        QString id;
        QString title;
        /// For files.
        QString englishTitle;
        MetricColumn metric;

        bool operator==(const Column&) const = default;
    };

    /// The unformatted value: a double, a bool, a string, or invalid where the run has none. Times are
    /// seconds.
    static constexpr int kValueRole = Qt::UserRole;

    explicit RunTableModel(QObject* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs);
    void setSettings(const TableSettings& settings);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const std::vector<Column>& columns() const { return m_columns; }
    /// -1 if it is not shown.
    int columnOf(const QString& id) const;
    const ListedRun& runAt(int row) const { return m_rows[row].listed; }
    /// Whether no other run has a lower minimum or a higher maximum there.
    bool isBest(const QModelIndex& index) const;
    /// The chosen ones, or before any choice a loss and an accuracy.
    QList<MetricColumn> metrics() const;
    const TagList& tagList() const { return m_tags; }
    /// The same in every language.
    void writeCsv(const RowWriter::Sink& sink) const;

    /// The title has the metric's own name, unless another is given.
    static Column columnFor(const MetricColumn& metric, const QString& shownName = {});

signals:
    /// After any change.
    void refreshed();

private:
    struct Row {
        ListedRun listed;
        /// By the id of the column.
        QVariantHash values;
        /// What its metrics are from, which may lag behind the run.
        std::shared_ptr<const RunData> recorded;
    };

    void updateTags();
    void refresh();
    std::vector<Column> columnsFor(const std::vector<Row>& rows, const QList<MetricColumn>& metrics) const;
    void replaceRows(std::vector<Row> rows);
    void findBest();
    void sortRows(std::vector<Row>& rows) const;

    std::vector<ListedRun> m_runs;
    TableSettings m_settings;
    TagList m_tags;
    QList<MetricColumn> m_suggested;
    QList<MetricColumn> m_metricsOfRows;
    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    /// By the id of the column.
    QHash<QString, double> m_best;
};

} // namespace stepwatch
