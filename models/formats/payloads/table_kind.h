#pragma once

#include "models/formats/payload_reader.h"
#include "models/store/payload_kind.h"

namespace stepwatch {

/// A table that a script has logged, such as its predictions. The Media's items are its header and its cells.
extern const PayloadKind kTableKind;

/// Reads such a Media. Secrets are masked.
class LoggedTable {
public:
    static constexpr qint64 kMostCells = 2'000'000;

    /// Fails past that limit, with a cause that has no place.
    static Result<> checkSize(qint64 rows, qint64 columns);

    explicit LoggedTable(Media media = {}) : m_media(std::move(media)) {}

    int columnCount() const { return m_media.items.isEmpty() ? 0 : static_cast<int>(m_media.columns); }
    int rowCount() const { return std::max(static_cast<int>(m_media.items.size() / m_media.columns) - 1, 0); }
    QString heading(int column) const { return cell(-1, column); }
    QString cell(int row, int column) const;
    std::optional<double> number(int row, int column) const;

    /// The rows as that column sorts them: numbers, then text, and empty cells and NaN last either way.
    std::vector<int> rowsSortedBy(int column, Qt::SortOrder order) const;
    void writeCsv(const RowWriter::Sink& sink) const;

private:
    const QByteArray& bytesAt(int row, int column) const {
        return m_media.items[(row + 1) * m_media.columns + column];
    }

    Media m_media;
};

} // namespace stepwatch
