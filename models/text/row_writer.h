#pragma once

#include <QVariantMap>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace stepwatch {

/// Writes rows as CSV or JSON lines, in UTF-8 and independent of the locale. Numbers keep every digit.
class RowWriter {
public:
    enum class Format { Csv, JsonLines };
    using Sink = std::function<void(std::string_view)>;

    /// Text made ready once, for the many rows that repeat it.
    struct Text {
        std::string encoded;
    };

    /// For a caller that works out a whole row before it writes any of it.
    using Cell = std::variant<QString, qint64, std::optional<double>, std::vector<qint64>>;

    /// In JSON, the names of the columns must need no escapes.
    RowWriter(Format format, std::vector<std::string> columns, Sink sink);

    /// In CSV, text that a spreadsheet would take for a formula gets a leading apostrophe.
    Text prepare(const QString& text) const;

    /// One call for each column, in order; the last one ends the row.
    RowWriter& add(const Text& text);
    RowWriter& add(qint64 number);
    RowWriter& add(double number);
    /// JSON's null when absent.
    RowWriter& add(const std::optional<double>& number);
    RowWriter& add(std::span<const qint64> list);
    /// A JSON object; in CSV, its text.
    RowWriter& add(const QVariantMap& values);
    /// The same for a list of them.
    RowWriter& addObjects(const QVariantList& objects);
    RowWriter& addFlag(bool flag);
    RowWriter& addAll(std::span<const Cell> cells);
    /// For a column that does not apply: empty in CSV, left out in JSON.
    RowWriter& skip();

    void flush();

private:
    RowWriter& addJson(const QJsonDocument& document);
    RowWriter& addCell(std::string_view cell);
    RowWriter& endCell();

    Format m_format;
    std::vector<std::string> m_columns;
    Sink m_sink;
    std::string m_buffer;
    std::size_t m_column = 0;
};

} // namespace stepwatch
