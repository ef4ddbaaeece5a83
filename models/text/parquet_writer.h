#pragma once

#include "models/text/row_column.h"
#include "models/text/thrift_struct.h"

#include <functional>

namespace stepwatch {

/// Writes a flat table as uncompressed Parquet, a group of rows at a time. Arrow's library would do so too,
/// but Debian lacks it, and it is larger than all of Stepwatch.
class ParquetWriter {
public:
    ParquetWriter(const std::vector<RowColumn>& columns, std::function<void(std::string_view)> sink);
    ~ParquetWriter();
    Q_DISABLE_COPY_MOVE(ParquetWriter)

    /// One call for each column, in order and of its type; the last one ends the row.
    void addText(std::string_view text);
    void addInteger(qint64 number);
    void addNumber(double number);
    void addFlag(bool flag);
    void addNull();

    /// The file is unreadable until then.
    void finish();

private:
    class Chunk;

    void endCell();
    void writeGroup();
    void write(std::string_view bytes);

    std::function<void(std::string_view)> m_sink;
    std::vector<Chunk> m_chunks;
    std::size_t m_column = 0;
    qint64 m_rowsInGroup = 0;
    qint64 m_textBytesInGroup = 0;
    qint64 m_rowsWritten = 0;
    qint64 m_bytesWritten = 0;
    std::vector<ThriftStruct> m_groups;
};

} // namespace stepwatch
