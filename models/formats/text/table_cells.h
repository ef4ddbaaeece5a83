#pragma once

#include "models/base/result.h"

#include <QStringList>

#include <optional>

namespace stepwatch {

/// Unquoted and trimmed. Nothing if the line ends inside quotes.
std::optional<QStringList> splitCells(QStringView line, QChar separator);

/// As a program writes it, `nan` and `inf` included.
std::optional<double> plainNumber(QStringView text);

/// The number in `tensor(0.5, device='cuda:0')`, `np.float32(0.5)` or `[0.5]`, as Python prints them.
std::optional<double> wrappedNumber(const QString& text);

/// The same as plainNumber(), and YAML's `.nan` and `.inf`.
std::optional<double> yamlNumber(QString text);

/// Reads the numbers of one table, which a spreadsheet may have written in the manner of its country.
class CellNumbers {
public:
    explicit CellNumbers(QChar separator = u',') : m_separator(separator) {}

    /// Takes the decimal mark from the first cell that shows it.
    void learnFrom(const QStringList& cells);
    bool knowsDecimalPoint() const { return m_decimalMark == u'.'; }
    /// Nothing for a cell that holds no number. An error for one that can be read in two ways.
    Result<std::optional<double>> valueOf(const QString& typed) const;
    /// A step is whole, so a mark before three digits groups them. Nothing if it has a fraction.
    std::optional<qint64> stepOf(const QString& cell) const;

private:
    QChar m_separator;
    /// Once a cell has shown it.
    std::optional<QChar> m_decimalMark;
};

} // namespace stepwatch
