#pragma once

#include "models/watch/run_catalog.h"

#include <QAbstractListModel>

namespace stepwatch {

/// A run as the views show it.
struct ListedRun {
    Run run;
    QString name;
    /// Kept for as long as the window is open.
    int colorIndex = 0;
    bool isChecked = true;
};

/// The catalog's runs with their names, colours and check boxes: launched ones first, newest on top, then the
/// rest by name.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit RunListModel(const RunCatalog& catalog, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    const std::vector<ListedRun>& rows() const { return m_rows; }
    QModelIndex indexOf(const QString& path) const;
    void setChecked(const QSet<QString>& paths, bool checked);
    void checkOnly(const QString& path);
    /// Decides for each run when it first appears. By default all are checked.
    void setCheckRule(std::function<bool(const Run&)> rule) { m_checkRule = std::move(rule); }

signals:
    /// The checked runs, their names or their data.
    void checkedRunsChanged();

private:
    struct Choice {
        std::optional<int> colorIndex;
        bool isChecked;
    };

    void check(const std::function<bool(const ListedRun&)>& decide);
    void refresh();
    QString nameOf(const Run& run, bool withRoot) const;
    void applyChoice(ListedRun& row);
    void mergeRows(std::vector<ListedRun> wanted);

    const RunCatalog& m_catalog;
    std::vector<ListedRun> m_rows;
    /// By path. Outlives the rows, so that a run that is deleted and written again looks as it did.
    QHash<QString, Choice> m_choices;
    std::function<bool(const Run&)> m_checkRule;
    int m_nextColor = 0;
};

} // namespace stepwatch
