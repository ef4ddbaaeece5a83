#pragma once

#include <QByteArray>
#include <QHash>

#include <array>

namespace stepwatch {

/// The committed pages in an SQLite `-wal` file, which take the place of those in the database.
class WriteAheadLog {
public:
    static constexpr qint64 kHeaderBytes = 32;
    static constexpr qint64 kFrameHeaderBytes = 24;

    /// With a header that is not valid, the log holds nothing.
    explicit WriteAheadLog(QByteArray header = {});

    const QByteArray& header() const { return m_header; }
    /// Where the last commit ends. The bytes for `add` begin there.
    qint64 end() const { return m_end; }
    /// By page number.
    const QHash<quint32, QByteArray>& pages() const { return m_pages; }

    /// Whether a frame that starts so belongs to this log, and is not left over from an earlier one.
    bool owns(QByteArrayView frame) const;
    /// Takes the whole commits. False if nothing valid can follow the bytes.
    bool add(QByteArrayView bytes);

private:
    using Checksum = std::array<quint32, 2>;

    Checksum continued(Checksum sum, QByteArrayView bytes) const;

    QByteArray m_header;
    /// 0 if the header is not valid.
    qint64 m_pageSize = 0;
    qint64 m_end = kHeaderBytes;
    Checksum m_checksum{};
    QHash<quint32, QByteArray> m_pages;
};

} // namespace stepwatch
