#include "models/formats/sqlite/rollback_journal.h"

#include <QtEndian>

// The layout is in https://www.sqlite.org/fileformat2.html#the_rollback_journal.
namespace stepwatch {

bool isHotJournal(QByteArrayView start) {
    return start.size() >= kJournalHeaderBytes && start.startsWith("\xd9\xd5\x05\xf9\x20\xa1\x63\xd7");
}

QHash<quint32, QByteArray> pagesInJournal(QByteArrayView journal) {
    QHash<quint32, QByteArray> pages;
    if (!isHotJournal(journal)) {
        return pages;
    }
    const auto wordAt = [journal](qint64 offset) { return qFromBigEndian<quint32>(journal.data() + offset); };
    const qint64 sectorSize = wordAt(20);
    const qint64 pageSize = wordAt(24);
    if (sectorSize < kJournalHeaderBytes || pageSize < 512) {
        return pages;
    }
    // Each part has a header, which fills a sector, and then its records.
    for (qint64 at = 0; at < journal.size() && isHotJournal(journal.sliced(at));
         at = (at + sectorSize - 1) / sectorSize * sectorSize) {
        const quint32 nonce = wordAt(at + 12);
        quint32 count = wordAt(at + 8);
        for (at += sectorSize; count > 0; --count, at += pageSize + 8) {
            if (at + pageSize + 8 > journal.size()) {
                return pages;
            }
            const QByteArrayView page = journal.sliced(at + 4, pageSize);
            quint32 checksum = nonce;
            for (qint64 sampled = pageSize - 200; sampled > 0; sampled -= 200) {
                checksum += static_cast<quint8>(page[sampled]);
            }
            if (checksum != wordAt(at + 4 + pageSize)) {
                return pages;
            }
            if (!pages.contains(wordAt(at))) {
                pages.insert(wordAt(at), page.toByteArray());
            }
        }
    }
    return pages;
}

} // namespace stepwatch
