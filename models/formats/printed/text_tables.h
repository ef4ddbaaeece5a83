#pragma once

#include <QStringList>

#include <optional>

namespace stepwatch::printed {

/// Rewrites a box with a name and a value in each row, as stable-baselines3 prints it, into one line of
/// `name: value` pairs.
class BoxTable {
public:
    /// Returns whether the line is a row of such a box.
    bool addRow(QStringView line);
    /// Ends the box. Empty if none is open.
    QString takeLine();

private:
    QString m_pairs;
    /// The `train/` that the following names belong under.
    QString m_section;
};

/// Does the same for each row under a header such as `epoch  train_loss  valid_loss`.
class ColumnTable {
public:
    /// Nothing for a line that is no such row.
    std::optional<QString> lineOf(const QString& row);

private:
    QStringList m_header;
};

} // namespace stepwatch::printed
