#include "models/text/row_writer.h"

#include "models/text/parquet_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} * 1024;

using Digits = std::array<char, 32>;

template <class Number, class... Notation>
std::string_view spell(Digits& digits, Number number, Notation... notation) {
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number, notation...).ptr};
}

const char* nameOfNonFinite(double number) {
    return std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
}

QJsonObject objectOf(const QVariantMap& values) {
    QJsonObject object;
    for (const auto& [name, value] : values.asKeyValueRange()) {
        const bool isNonFinite = value.typeId() == QMetaType::Double && !std::isfinite(value.toDouble());
        object.insert(name, isNonFinite ? QJsonValue(QLatin1StringView(nameOfNonFinite(value.toDouble())))
                                        : QJsonValue::fromVariant(value));
    }
    return object;
}

} // namespace

RowWriter::RowWriter(Format format, std::vector<RowColumn> columns, Sink sink)
    : m_format(format), m_columns(std::move(columns)), m_sink(std::move(sink)) {
    if (m_format == Format::Csv) {
        for (const RowColumn& column : m_columns) {
            add(prepare(QString::fromStdString(column.name)));
        }
    } else if (m_format == Format::Parquet) {
        m_parquet = std::make_unique<ParquetWriter>(m_columns, m_sink);
    }
}

RowWriter RowWriter::csv(const std::vector<std::string>& titles, Sink sink) {
    std::vector<RowColumn> columns;
    std::ranges::transform(titles, std::back_inserter(columns),
                           [](const std::string& title) { return RowColumn{title}; });
    return {Format::Csv, std::move(columns), std::move(sink)};
}

RowWriter::~RowWriter() = default;

QStringList RowWriter::formatNames() {
    return {u"csv"_s, u"jsonl"_s, u"parquet"_s};
}

RowWriter::Format RowWriter::formatNamed(const QString& name) {
    return static_cast<Format>(std::max<qsizetype>(formatNames().indexOf(name), 0));
}

RowWriter::Text RowWriter::prepare(const QString& text) const {
    if (m_parquet) {
        return {text.toStdString()};
    }
    if (m_format == Format::JsonLines) {
        return {QJsonDocument(QJsonArray{text})
                    .toJson(QJsonDocument::Compact)
                    .sliced(1)
                    .chopped(1)
                    .toStdString()};
    }
    const QString start = text.trimmed().left(1);
    QString cell = !start.isEmpty() && u"=+-@"_s.contains(start) ? u'\'' + text : text;
    // Semicolons and tabs separate cells in some spreadsheets.
    if (std::ranges::any_of(cell,
                            [](QChar character) { return QStringView(u",;\"\n\r\t").contains(character); })) {
        cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
    }
    return {cell.toStdString()};
}

RowWriter& RowWriter::add(const Text& text) {
    return addCell(text.encoded);
}

RowWriter& RowWriter::add(qint64 number) {
    if (m_parquet) {
        m_parquet->addInteger(number);
        return *this;
    }
    Digits digits;
    return addCell(spell(digits, number));
}

RowWriter& RowWriter::add(double number) {
    if (m_parquet) {
        m_parquet->addNumber(number);
        return *this;
    }
    if (!std::isfinite(number)) {
        const std::string name = nameOfNonFinite(number);
        return addCell(m_format == Format::Csv ? name : '"' + name + '"');
    }
    // Left to itself, to_chars writes a round time as 1.7e+09 and a large value with twenty digits.
    const bool isPlain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e15);
    Digits digits;
    return addCell(spell(digits, number, isPlain ? std::chars_format::fixed : std::chars_format::scientific));
}

RowWriter& RowWriter::add(const std::optional<double>& number) {
    return number ? add(*number) : m_format == Format::JsonLines ? addCell("null") : skip();
}

RowWriter& RowWriter::add(std::span<const qint64> list) {
    QJsonArray numbers;
    std::ranges::copy(list, std::back_inserter(numbers));
    const std::string cell = QJsonDocument(numbers).toJson(QJsonDocument::Compact).toStdString();
    return addCell(m_format == Format::Csv ? '"' + cell + '"' : cell);
}

RowWriter& RowWriter::add(const QVariantMap& values) {
    return addJson(QJsonDocument(objectOf(values)));
}

RowWriter& RowWriter::addObjects(const QVariantList& objects) {
    QJsonArray list;
    for (const QVariant& values : objects) {
        list.append(objectOf(values.toMap()));
    }
    return addJson(QJsonDocument(list));
}

RowWriter& RowWriter::addFlag(bool flag) {
    if (m_parquet) {
        m_parquet->addFlag(flag);
        return *this;
    }
    return addCell(flag ? "true" : "false");
}

RowWriter& RowWriter::addAll(std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        std::visit(
            [this]<class Value>(const Value& value) {
                if constexpr (std::is_same_v<Value, QString>) {
                    add(prepare(value));
                } else {
                    add(value);
                }
            },
            cell);
    }
    return *this;
}

RowWriter& RowWriter::addJson(const QJsonDocument& document) {
    const QByteArray json = document.toJson(QJsonDocument::Compact);
    return m_format == Format::Csv ? add(prepare(QString::fromUtf8(json))) : addCell(json.toStdString());
}

RowWriter& RowWriter::skip() {
    if (m_parquet) {
        m_parquet->addNull();
        return *this;
    }
    return m_format == Format::Csv ? addCell("") : endCell();
}

void RowWriter::flush() {
    if (!m_buffer.empty()) {
        m_sink(m_buffer);
        m_buffer.clear();
    }
}

void RowWriter::finish() {
    m_parquet ? m_parquet->finish() : flush();
}

RowWriter& RowWriter::addCell(std::string_view cell) {
    if (m_parquet) {
        m_parquet->addText(cell);
        return *this;
    }
    if (m_format == Format::JsonLines) {
        m_buffer.append(m_column == 0 ? "{\"" : ",\"").append(m_columns[m_column].name).append("\":");
    } else if (m_column > 0) {
        m_buffer += ',';
    }
    m_buffer += cell;
    return endCell();
}

RowWriter& RowWriter::endCell() {
    if (++m_column == m_columns.size()) {
        m_column = 0;
        m_buffer += m_format == Format::Csv ? "\n" : "}\n";
        if (m_buffer.size() >= kBufferBytes) {
            flush();
        }
    }
    return *this;
}

} // namespace stepwatch
