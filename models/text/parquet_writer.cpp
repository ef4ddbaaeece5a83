#include "models/text/parquet_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <bit>
#include <unordered_map>

using namespace Qt::StringLiterals;

// The numbers of fields and of constants are those of parquet.thrift.
namespace stepwatch {
namespace parquet {
namespace {

static_assert(std::endian::native == std::endian::little, "Values are written as they lie in memory");

constexpr std::string_view kMagic = "PAR1";
constexpr qint64 kGroupRows = qint64{1} << 18;
/// The size of a page must fit into 31 bits.
constexpr qint64 kGroupTextBytes = qint64{64} << 20;
constexpr int kIndexBytes = 3;

constexpr int kDataPage = 0;
constexpr int kDictionaryPage = 2;
constexpr int kPlain = 0;
constexpr int kRunLengths = 3;
constexpr int kDictionaryIndices = 8;
constexpr int kOptional = 1;
constexpr int kUtf8 = 0;
constexpr int kUncompressed = 0;

int physicalType(RowColumn::Type type) {
    constexpr int kBoolean = 0;
    constexpr int kInt64 = 2;
    constexpr int kDouble = 5;
    constexpr int kByteArray = 6;
    using enum RowColumn::Type;
    return type == Text ? kByteArray : type == Number ? kDouble : type == Flag ? kBoolean : kInt64;
}

std::string lengthOf(std::string_view bytes) {
    std::string length(sizeof(quint32), 0);
    qToLittleEndian(static_cast<quint32>(bytes.size()), length.data());
    return length;
}

std::string pageHeader(int type, std::size_t size, int detailField, const ThriftStruct& detail) {
    const auto bytes = static_cast<qint64>(size);
    return ThriftStruct().int32(1, type).int32(2, bytes).int32(3, bytes).child(detailField, detail).bytes();
}

/// Small numbers, each with how often it repeats.
template <int Bytes>
class Repeats {
public:
    void add(quint32 value) {
        if (value != m_value) {
            endRepeat();
            m_value = value;
        }
        ++m_count;
    }

    std::string take() {
        endRepeat();
        return std::exchange(m_bytes, {});
    }

private:
    void endRepeat() {
        if (m_count > 0) {
            protozero::write_varint(std::back_inserter(m_bytes), std::exchange(m_count, 0) << 1);
            m_bytes.append(reinterpret_cast<const char*>(&m_value), Bytes);
        }
    }

    std::string m_bytes;
    quint32 m_value = 0;
    quint64 m_count = 0;
};

/// Without it pandas makes floats of integers that have gaps.
std::string hintsForPandas(const std::vector<RowColumn>& columns) {
    QJsonArray nullable;
    for (const RowColumn& column : columns) {
        if (const QString name = QString::fromStdString(column.name);
            column.type == RowColumn::Type::OptionalInteger) {
            nullable.append(QJsonObject{{u"name"_s, name},
                                        {u"field_name"_s, name},
                                        {u"pandas_type"_s, u"int64"_s},
                                        {u"numpy_type"_s, u"Int64"_s},
                                        {u"metadata"_s, QJsonValue()}});
        }
    }
    return QJsonDocument(QJsonObject{{u"index_columns"_s, QJsonArray()},
                                     {u"column_indexes"_s, QJsonArray()},
                                     {u"columns"_s, nullable}})
        .toJson(QJsonDocument::Compact)
        .toStdString();
}

} // namespace
} // namespace parquet

/// One column of the group of rows that is being gathered.
class ParquetWriter::Chunk {
public:
    explicit Chunk(RowColumn column)
        : m_column(std::move(column)), m_type(parquet::physicalType(m_column.type)) {}

    const RowColumn& column() const { return m_column; }

    void addNull() { m_presence.add(0); }

    void addBits(RowColumn::Type type, quint64 bits) {
        notePresent(type);
        m_words.push_back(bits);
    }

    void addFlag(bool flag) {
        notePresent(RowColumn::Type::Flag);
        m_flags.resize((m_flagCount / 8) + 1);
        m_flags.back() = static_cast<char>(m_flags.back() | (flag ? 1 << (m_flagCount % 8) : 0));
        ++m_flagCount;
    }

    /// Returns by how much the dictionary has grown.
    qint64 addText(std::string_view text) {
        notePresent(RowColumn::Type::Text);
        const std::size_t before = m_dictionary.size();
        if (m_lastText == nullptr || m_lastText->first != text) {
            const auto [entry, isNew] = m_texts.try_emplace(std::string(text), m_texts.size());
            m_lastText = &*entry;
            if (isNew) {
                m_dictionary.append(parquet::lengthOf(text)).append(text);
            }
        }
        m_indices.add(m_lastText->second);
        return static_cast<qint64>(m_dictionary.size() - before);
    }

    /// Writes its pages, starts afresh, and returns what the footer says of them.
    ThriftStruct writeTo(ParquetWriter& file) {
        using namespace parquet;
        const qint64 start = file.m_bytesWritten;
        const bool hasDictionary = !m_texts.empty();
        std::string indices;
        if (hasDictionary) {
            file.write(pageHeader(kDictionaryPage, m_dictionary.size(), 7,
                                  ThriftStruct().int32(1, std::ssize(m_texts)).int32(2, kPlain)));
            file.write(m_dictionary);
            indices = char{8 * kIndexBytes} + m_indices.take();
        }
        const qint64 dataStart = file.m_bytesWritten;
        const std::string presence = m_presence.take();
        const std::string head = lengthOf(presence) + presence + indices + m_flags;
        const std::string_view words(reinterpret_cast<const char*>(m_words.data()),
                                     m_words.size() * sizeof(quint64));
        const int encoding = hasDictionary ? kDictionaryIndices : kPlain;
        file.write(pageHeader(kDataPage, head.size() + words.size(), 5,
                              ThriftStruct()
                                  .int32(1, file.m_rowsInGroup)
                                  .int32(2, encoding)
                                  .int32(3, kRunLengths)
                                  .int32(4, kRunLengths)) +
                   head);
        file.write(words);

        const qint64 size = file.m_bytesWritten - start;
        ThriftStruct details;
        details.int32(1, m_type).list(2, std::vector<qint64>{kPlain, kRunLengths, encoding});
        details.list(3, std::vector{m_column.name}).int32(4, kUncompressed).int64(5, file.m_rowsInGroup);
        details.int64(6, size).int64(7, size).int64(9, dataStart);
        if (hasDictionary) {
            details.int64(11, start);
        }
        clear();
        return ThriftStruct().int64(2, start).child(3, details);
    }

private:
    void notePresent(RowColumn::Type type) {
        if (parquet::physicalType(type) != m_type) {
            qFatal("The column %s was declared with another type", m_column.name.c_str());
        }
        m_presence.add(1);
    }

    void clear() {
        m_words.clear();
        m_flags.clear();
        m_flagCount = 0;
        m_texts.clear();
        m_dictionary.clear();
        m_lastText = nullptr;
    }

    RowColumn m_column;
    int m_type;
    parquet::Repeats<1> m_presence;
    std::vector<quint64> m_words;
    std::string m_flags;
    std::size_t m_flagCount = 0;
    std::unordered_map<std::string, quint32> m_texts;
    const std::pair<const std::string, quint32>* m_lastText = nullptr;
    std::string m_dictionary;
    parquet::Repeats<parquet::kIndexBytes> m_indices;
};

ParquetWriter::ParquetWriter(const std::vector<RowColumn>& columns,
                             std::function<void(std::string_view)> sink)
    : m_sink(std::move(sink)), m_chunks(columns.begin(), columns.end()) {
    write(parquet::kMagic);
}

ParquetWriter::~ParquetWriter() = default;

void ParquetWriter::addText(std::string_view text) {
    m_textBytesInGroup += m_chunks[m_column].addText(text);
    endCell();
}

void ParquetWriter::addInteger(qint64 number) {
    m_chunks[m_column].addBits(RowColumn::Type::Integer, std::bit_cast<quint64>(number));
    endCell();
}

void ParquetWriter::addNumber(double number) {
    m_chunks[m_column].addBits(RowColumn::Type::Number, std::bit_cast<quint64>(number));
    endCell();
}

void ParquetWriter::addFlag(bool flag) {
    m_chunks[m_column].addFlag(flag);
    endCell();
}

void ParquetWriter::addNull() {
    m_chunks[m_column].addNull();
    endCell();
}

void ParquetWriter::finish() {
    if (m_rowsInGroup > 0) {
        writeGroup();
    }
    std::vector<RowColumn> columns;
    std::vector schema{ThriftStruct().text(4, "schema").int32(5, std::ssize(m_chunks))};
    for (const Chunk& chunk : m_chunks) {
        const RowColumn& column = columns.emplace_back(chunk.column());
        schema.emplace_back()
            .int32(1, parquet::physicalType(column.type))
            .int32(3, parquet::kOptional)
            .text(4, column.name);
        if (column.type == RowColumn::Type::Text) {
            schema.back().int32(6, parquet::kUtf8);
        }
    }
    ThriftStruct file;
    file.int32(1, 1).list(2, schema).int64(3, m_rowsWritten).list(4, m_groups);
    file.list(5, std::vector<ThriftStruct>{
                     ThriftStruct().text(1, "pandas").text(2, parquet::hintsForPandas(columns))});
    const std::string footer = file.text(6, "stepwatch").bytes();
    write((footer + parquet::lengthOf(footer)).append(parquet::kMagic));
}

void ParquetWriter::endCell() {
    if (++m_column == m_chunks.size()) {
        m_column = 0;
        if (++m_rowsInGroup == parquet::kGroupRows || m_textBytesInGroup >= parquet::kGroupTextBytes) {
            writeGroup();
        }
    }
}

void ParquetWriter::writeGroup() {
    const qint64 start = m_bytesWritten;
    std::vector<ThriftStruct> chunks;
    chunks.reserve(m_chunks.size());
    for (Chunk& chunk : m_chunks) {
        chunks.push_back(chunk.writeTo(*this));
    }
    m_groups.emplace_back().list(1, chunks).int64(2, m_bytesWritten - start).int64(3, m_rowsInGroup);
    m_rowsWritten += std::exchange(m_rowsInGroup, 0);
    m_textBytesInGroup = 0;
}

void ParquetWriter::write(std::string_view bytes) {
    if (!bytes.empty()) {
        m_sink(bytes);
        m_bytesWritten += std::ssize(bytes);
    }
}

} // namespace stepwatch
