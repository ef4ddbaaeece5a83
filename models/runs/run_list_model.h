#pragma once

#include "models/launch/code_version.h"
#include "models/runs/run_families.h"
#include "models/workspace/workspace.h"

#include <QAbstractListModel>

namespace stepwatch {

/// A run as the views show it.
struct ListedRun {
    Run run;
    /// The paths of the subfolders that count as part of it.
    QStringList folded;
    /// The alias, if it has one. Launches of one name are numbered.
    QString name;
    RunChoice choice;
    QString nameWithoutAlias;
    CodeVersion codeVersion;

    bool isChecked() const { return choice.isChecked.value_or(true); }
    /// When it last logged, in Unix seconds: by its points, or by its files if those have no times.
    std::optional<double> lastActivity() const;
};

/// The catalog's runs with their names, colours and check boxes: launched ones first, newest on top, then the
/// rest by name.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// How many colours there are to hand out.
    static constexpr int kColorCount = 10;

    explicit RunListModel(const RunCatalog& catalog, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    const std::vector<ListedRun>& rows() const { return m_rows; }
    QModelIndex indexOf(const QString& path) const;
    void setChecked(const QSet<QString>& paths, bool checked);
    void checkOnly(const QSet<QString>& paths);
    /// Decides for each run that appears with no choice made. By default all are checked.
    void setCheckRule(std::function<bool(const Run&)> rule) { m_checkRule = std::move(rule); }

    /// They outlive the rows, so that a run that is deleted and written again looks as it did.
    const RunChoices& choices() const { return m_choices; }
    void setChoices(RunChoices choices);
    void setChoice(const QString& path, const RunChoice& choice);

signals:
    /// Before rows come or go.
    void reshaping();
    /// Any row, once all have their places, and before `checkedRunsChanged`.
    void refreshed();
    /// The checked runs, their names or their data.
    void checkedRunsChanged();

private:
    void check(const std::function<bool(const ListedRun&)>& decide);
    void refresh();
    QString nameOf(const Run& run, bool withRoot) const;
    void applyChoices(std::vector<ListedRun>& rows);
    void mergeRows(std::vector<ListedRun> wanted);

    const RunCatalog& m_catalog;
    RunFamilies m_families;
    std::vector<ListedRun> m_rows;
    RunChoices m_choices;
    std::function<bool(const Run&)> m_checkRule;
};

} // namespace stepwatch
