#pragma once

#include <QByteArray>
#include <QHash>

namespace stepwatch {

inline constexpr qint64 kJournalHeaderBytes = 28;

/// Whether an SQLite `-journal` file that starts so is hot: its writer has begun to change the database, and
/// has not finished, or has crashed.
bool isHotJournal(QByteArrayView start);

/// The pages as they were before that change, by number.
QHash<quint32, QByteArray> pagesInJournal(QByteArrayView journal);

} // namespace stepwatch
