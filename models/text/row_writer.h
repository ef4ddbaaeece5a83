#pragma once

#include "models/text/row_column.h"

#include <QVariantMap>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace stepwatch {

class ParquetWriter;

/// Writes rows as CSV, JSON lines or Parquet, in UTF-8 and independent of the locale. Numbers keep every
/// digit.
class RowWriter {
public:
    enum class Format { Csv, JsonLines, Parquet };
    using Sink = std::function<void(std::string_view)>;

    /// Text made ready once, for the many rows that repeat it.
    struct Text {
        std::string encoded;
    };

    /// For a caller that works out a whole row before it writes any of it.
    using Cell = std::variant<QString, qint64, std::optional<double>, std::vector<qint64>>;

    /// In JSON, the names of the columns must need no escapes.
    RowWriter(Format format, std::vector<RowColumn> columns, Sink sink);
    static RowWriter csv(const std::vector<std::string>& titles, Sink sink);
    ~RowWriter();
    Q_DISABLE_COPY_MOVE(RowWriter)

    /// `csv`, `jsonl` and `parquet`, which are also the suffixes of files.
    static QStringList formatNames();
    /// CSV for any other name.
    static Format formatNamed(const QString& name);

    /// In CSV, text that a spreadsheet would take for a formula gets a leading apostrophe.
    Text prepare(const QString& text) const;

    /// One call for each column, in order; the last one ends the row.
    RowWriter& add(const Text& text);
    RowWriter& add(qint64 number);
    RowWriter& add(double number);
    /// JSON's null when absent.
    RowWriter& add(const std::optional<double>& number);
    RowWriter& add(std::span<const qint64> list);
    /// A JSON object; in CSV and Parquet, its text.
    RowWriter& add(const QVariantMap& values);
    /// The same for a list of them.
    RowWriter& addObjects(const QVariantList& objects);
    RowWriter& addFlag(bool flag);
    RowWriter& addAll(std::span<const Cell> cells);
    /// For a column that does not apply: empty in CSV, left out in JSON, null in Parquet.
    RowWriter& skip();

    /// Parquet gathers many rows, and is not flushed.
    void flush();
    /// After the last row.
    void finish();

private:
    RowWriter& addJson(const QJsonDocument& document);
    RowWriter& addCell(std::string_view cell);
    RowWriter& endCell();

    Format m_format;
    std::vector<RowColumn> m_columns;
    Sink m_sink;
    std::string m_buffer;
    std::size_t m_column = 0;
    std::unique_ptr<ParquetWriter> m_parquet;
};

} // namespace stepwatch
