#include "models/formats/sqlite/store_follower.h"

#include <algorithm>

namespace stepwatch {
namespace {

constexpr qint64 kPortionMegabytes = 4;
/// Each portion takes some round trips.
constexpr qint64 kCostlyPortionMegabytes = 16;

std::size_t soundRowsOf(const TableRead& read) {
    return read.damagedAfter.value_or(read.rows.size());
}

/// Nothing if they agree on nothing.
std::optional<TableRead> agreedStart(TableRead second, const TableRead& first) {
    const std::size_t most = std::min(soundRowsOf(first), soundRowsOf(second));
    std::size_t count = 0;
    while (count < most && first.rows[count].fingerprint() == second.rows[count].fingerprint()) {
        ++count;
    }
    const auto isEmpty = [](const TableRead& read) { return read.rows.size() == 0 && !read.damagedAfter; };
    if (count == 0 && !(isEmpty(first) && isEmpty(second))) {
        return std::nullopt;
    }
    second.rows.keepFirst(count);
    second.isAtEnd = first.isAtEnd || second.isAtEnd || count < 2;
    second.damagedAfter.reset();
    return second;
}

} // namespace

StoreFollower::StoreFollower(LogFile file, RunBuilder& run)
    : m_file(std::move(file)), m_run(run), m_pages(m_file.path) {}

Result<StoreFollower::Portion> StoreFollower::readPortion() {
    const Result<bool> isDatabase = m_pages.begin(*m_file.source);
    if (!isDatabase || !*isDatabase) {
        return isDatabase.map([](bool) { return Portion(); });
    }
    Portion portion;
    {
        TableQueries queries(m_pages);
        portion.schemaError = queries.schemaError();
        portion.kind = storeKindOf(queries);
        const qint64 megabytes =
            m_file.source->traits().isCostly ? kCostlyPortionMegabytes : kPortionMegabytes;
        for (std::size_t index = 0; portion.kind != nullptr && index < portion.kind->tables.size(); ++index) {
            const TableSpec& table = portion.kind->tables[index];
            std::optional<TableRead>& read = portion.tables.emplace_back();
            if (table.change == TableSpec::Change::Grows) {
                const qint64 firstId = portion.kind == m_kind ? m_tables[index].lastId.value_or(0) : 0;
                read = queries.read(table, firstId, megabytes << 20);
            } else if (m_readsAllTables) {
                read = queries.read(table, 0, kMostTableMegabytes << 20);
            }
        }
    }
    return m_pages.end().map([&portion](bool isSound) {
        portion.isSound = isSound;
        return std::move(portion);
    });
}

void StoreFollower::keepWhatAgrees(Portion& second, const Portion& first) {
    for (std::size_t index = 0; index < second.tables.size(); ++index) {
        std::optional<TableRead>& read = second.tables[index];
        if (read && second.kind->tables[index].change == TableSpec::Change::Grows) {
            read = agreedStart(std::move(*read), first.tables[index].value_or(TableRead()));
        } else if (read && read->damagedAfter) { // any other slip is put right by the next read
            read.reset();
        }
    }
}

Result<StoreFollower::Progress> StoreFollower::advance() {
    Result<Portion> portion = readPortion();
    if (portion && !portion->isSound) {
        const Portion first = std::move(*portion);
        portion = readPortion();
        if (portion && !portion->isSound) {
            if (portion->kind != first.kind || !portion->schemaError.isEmpty()) {
                return Progress{.wasDisturbed = true};
            }
            keepWhatAgrees(*portion, first);
        }
    }
    if (!portion) {
        return failure(portion.error());
    }
    if (m_kind != nullptr && portion->kind != m_kind) {
        return Progress{.isRewritten = true};
    }
    if (m_kind == nullptr && portion->kind != nullptr) {
        m_kind = portion->kind;
        m_decoder = m_kind->createDecoder(m_file, m_run);
        m_tables.resize(m_kind->tables.size());
    }
    const QStringList problemsBefore = problems();
    m_schemaError = portion->schemaError;
    Progress progress{.wasDisturbed = !portion->isSound};
    bool isInDoubt = false;
    for (std::size_t table = 0; table < m_tables.size() && !progress.isRewritten; ++table) {
        const bool grows = m_kind->tables[table].change == TableSpec::Change::Grows;
        if (const std::optional<TableRead>& read = portion->tables[table]) {
            grows ? takeGrowth(table, *read, progress) : takeWhole(table, *read, progress);
        } else {
            isInDoubt = isInDoubt || grows || m_readsAllTables;
        }
    }
    m_readsAllTables = !progress.hasMore || isInDoubt;
    m_hasLoaded = m_hasLoaded || (!progress.hasMore && !isInDoubt);
    const bool hasFoundMore = m_decoder && !progress.hasMore && m_decoder->lookBeside();
    progress.hasNews = progress.hasNews || hasFoundMore || problems() != problemsBefore;
    return progress;
}

void StoreFollower::takeWhole(std::size_t table, const TableRead& read, Progress& progress) {
    TableState& state = m_tables[table];
    state.hasGaps = read.damagedAfter.has_value();
    state.isTooLarge = !read.isAtEnd;
    std::size_t fingerprint = 0;
    for (std::size_t index = 0; index < read.rows.size(); ++index) {
        fingerprint = qHashMulti(fingerprint, read.rows[index].fingerprint());
    }
    if (std::exchange(state.fingerprint, fingerprint) != fingerprint) {
        progress.isRewritten = !m_decoder->setRows(table, read.rows);
        progress.hasNews = true;
    }
}

void StoreFollower::takeGrowth(std::size_t table, const TableRead& read, Progress& progress) {
    TableState& state = m_tables[table];
    const Rows& rows = read.rows;
    if (state.lastId && (rows.size() == 0 || rows[0].fingerprint() != state.fingerprint)) {
        progress.isRewritten = true;
        return;
    }
    for (std::size_t index = state.lastId ? 1 : 0; index < rows.size(); ++index) {
        if (!m_decoder->addRow(table, rows[index]) && state.skippedRows++ == 0) {
            state.firstSkippedId = rows[index].id();
        }
        progress.hasNews = true;
    }
    if (rows.size() > 0) {
        state.lastId = rows[rows.size() - 1].id();
        state.fingerprint = rows[rows.size() - 1].fingerprint();
    }
    state.hasGaps = state.hasGaps || read.damagedAfter;
    progress.hasMore = progress.hasMore || !read.isAtEnd;
}

bool StoreFollower::hasGaps() const {
    return std::ranges::any_of(m_tables, &TableState::hasGaps);
}

QStringList StoreFollower::problems() const {
    QStringList messages;
    if (!m_schemaError.isEmpty()) {
        messages << tr("%1 is damaged: %2.").arg(m_file.path, m_schemaError);
    }
    for (std::size_t table = 0; table < m_tables.size(); ++table) {
        const TableState& state = m_tables[table];
        const QString name = QString::fromLatin1(m_kind->tables[table].name);
        if (state.hasGaps) {
            messages
                << tr("%1 is damaged: some rows of its table “%2” cannot be read.").arg(m_file.path, name);
        }
        if (state.isTooLarge) {
            messages << tr("The table “%1” of %2 is larger than %3 MB. The later rows are left out.")
                            .arg(name, m_file.path, QString::number(kMostTableMegabytes));
        }
        if (state.skippedRows > 0) {
            messages << tr("Row %1 of the table “%2” in %3 does not hold what it should. Rows skipped: %4.")
                            .arg(QString::number(state.firstSkippedId), name, m_file.path,
                                 QString::number(state.skippedRows));
        }
    }
    return messages;
}

} // namespace stepwatch
