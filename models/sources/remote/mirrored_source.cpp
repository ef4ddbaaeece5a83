#include "models/sources/remote/mirrored_source.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/platform/file_names.h"
#include "models/sources/remote/cached_read.h"

#include <QDataStream>
#include <QDateTime>
#include <QElapsedTimer>
#include <QIODevice>
#include <QtEndian>

#include <condition_variable>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kRecurringLife = 30s;
constexpr milliseconds kIdleAfter = 60s;
constexpr milliseconds kIdlePause = 2s;
/// Scanning the whole tree may take one part in this many of the time.
constexpr int kWholeScanRarity = 10;
/// A tree of fewer entries is saved at each change.
constexpr qsizetype kRowsSavedAtOnce = 2000;

bool isInProc(const QString& path) {
    return paths::withoutHost(path).startsWith("/proc/"_L1);
}

/// qUncompress() allocates whatever size the first bytes claim.
bool canUnpack(const QByteArray& packed) {
    constexpr qint64 kBestRatio = 1032; // of deflate
    return packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= kBestRatio * packed.size();
}

/// Polls whenever it is asked for news, but less often once nothing has happened for a while.
class Poller : public ChangeNotifier {
public:
    explicit Poller(std::shared_ptr<const MirroredSource> source) : m_source(std::move(source)) {}

    void watch(const QString& /*folder*/) override {}
    void unwatch(const QString& /*folder*/) override {}

    QSet<QString> wait(milliseconds timeout) override {
        if (std::unique_lock lock(m_mutex);
            m_wake.wait_for(lock, timeout, [this] { return m_isInterrupted; }) || !m_nextPoll.hasExpired()) {
            return {};
        }
        QSet<QString> changed = m_source->poll();
        if (!changed.isEmpty() || !m_source->link()->isUp()) {
            m_idlesAt.setRemainingTime(kIdleAfter);
        }
        m_nextPoll.setRemainingTime(m_idlesAt.hasExpired() ? kIdlePause : 0ms);
        return changed;
    }

    void interrupt() override {
        const std::scoped_lock lock(m_mutex);
        m_isInterrupted = true;
        m_wake.notify_all();
    }

private:
    std::shared_ptr<const MirroredSource> m_source;
    QDeadlineTimer m_nextPoll;
    QDeadlineTimer m_idlesAt{kIdleAfter};
    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_isInterrupted = false;
};

} // namespace

MirroredSource::MirroredSource(QString root)
    : m_typedRoot(std::move(root)), m_far(paths::host(m_typedRoot)) {}

std::unique_ptr<ChangeNotifier> MirroredSource::createNotifier() const {
    return std::make_unique<Poller>(shared_from_this());
}

void MirroredSource::start() const {
    std::call_once(m_started, [this] {
        m_cache.emplace(home::cacheFile(), ByteCache::usualLimit());
        m_far.connection().retryNow(); // opening a folder is the user saying so
        scan(true);
        if (!link()->isUp()) {
            restore();
        }
    });
}

QSet<QString> MirroredSource::poll() const {
    start();
    scan(false);
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_state.changed, {});
}

void MirroredSource::scan(bool mustBeWhole) const {
    const std::scoped_lock turn(m_scanMutex);
    SshConnection& connection = m_far.connection();
    if (!connection.open(SshConnection::Attempt::IfDue)) {
        save(true);
        return;
    }
    const int generation = connection.link().generation;
    std::unique_lock lock(m_mutex);
    if (!m_state.tree) {
        m_state.root = withHome(m_typedRoot, connection.home());
        m_state.tree.emplace(m_state.root);
    }
    const bool isNewLogin = m_state.generation != generation;
    if (isNewLogin) {
        m_state.tree->startAfresh();
    }
    const auto reach = mustBeWhole || isNewLogin || m_nextWholeScan.hasExpired() ? TreeCopy::Reach::Whole
                                                                                 : TreeCopy::Reach::Active;
    std::erase_if(m_state.recurring, [](const auto& asked) { return asked.second.lapses.hasExpired(); });
    // Processes before files, so that whatever a process wrote before it ended is seen with its end.
    QByteArrayList requests;
    for (const auto& [request, recurring] : m_state.recurring) {
        requests << request;
    }
    requests << agent::examine(m_state.root) << m_state.tree->request(reach);
    lock.unlock();

    QElapsedTimer timer;
    timer.start();
    const auto answers = connection.exchange(requests);
    lock.lock();
    if (!answers || answers->back().isError || connection.link().generation != generation) {
        m_state.generation = 0;
        return;
    }
    for (qsizetype i = 0; i < requests.size() - 2; ++i) {
        m_state.recurring[requests[i]].answer = (*answers)[i];
    }
    const Entry rootEntry = agent::entryOf((*answers)[answers->size() - 2], m_state.root);
    QSet<QString> changed = m_state.tree->apply(reach, answers->back().bytes);
    if (std::exchange(m_state.rootEntry, rootEntry) != rootEntry) {
        changed << m_state.root << paths::parent(m_state.root);
    }
    m_isSaved = m_isSaved && changed.isEmpty();
    m_state.changed += changed;
    m_state.vanished.clear();
    m_state.generation = generation;
    m_state.polledMs = QDateTime::currentMSecsSinceEpoch();
    lock.unlock();
    if (reach == TreeCopy::Reach::Whole) {
        m_nextWholeScan.setRemainingTime(
            std::min<qint64>(kWholeScanRarity * timer.elapsed(), 60'000 + timer.elapsed()));
        save(false);
    }
}

void MirroredSource::save(bool isUrgent) const {
    std::unique_lock lock(m_mutex);
    // An unchanged tree is saved now and then for its time, which is the age of the data offline.
    const bool hasRows =
        m_state.tree && (m_state.tree->size() > 0 || m_state.rootEntry.kind == Entry::Kind::File);
    const bool isDue = m_isSaved
                           ? !isUrgent && m_nextSave.hasExpired()
                           : isUrgent || m_nextSave.hasExpired() || m_state.tree->size() < kRowsSavedAtOnce;
    if (!hasRows || !isDue) {
        return;
    }
    const Entry& entry = m_state.rootEntry;
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << m_state.polledMs << entry.kind << entry.size
                                              << entry.modifiedNs << entry.identity << m_state.tree->saved();
    const QString root = m_state.root;
    lock.unlock();
    m_cache->setNote(root, qCompress(bytes, 1));
    m_cache->setNote(paths::host(root), encodeFileName(m_far.connection().home()));
    m_isSaved = true;
    m_nextSave.setRemainingTime(30s);
}

void MirroredSource::restore() const {
    const QString root = withHome(m_typedRoot, decodeFileName(m_cache->note(paths::host(m_typedRoot))));
    const QByteArray saved = m_cache->note(root);
    if (!canUnpack(saved)) {
        return;
    }
    QByteArray rows;
    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_state.rootEntry;
    entry.name = paths::name(root);
    QDataStream(qUncompress(saved)) >> m_state.polledMs >> entry.kind >> entry.size >> entry.modifiedNs >>
        entry.identity >> rows;
    m_state.root = root;
    m_state.tree.emplace(root).apply(TreeCopy::Reach::Whole, rows);
}

std::optional<Link> MirroredSource::link() const {
    Link link = m_far.connection().link();
    const std::scoped_lock lock(m_mutex);
    if (link.isUp() && link.generation != m_state.generation) {
        link.state = Link::State::Connecting;
    }
    link.lastContactMs = m_state.polledMs;
    return link;
}

QString MirroredSource::expanded(const QString& path) const {
    start();
    const std::scoped_lock lock(m_mutex);
    return path == m_typedRoot && m_state.tree ? m_state.root : path;
}

std::optional<Entry> MirroredSource::copiedEntry(const QString& path) const {
    const std::scoped_lock lock(m_mutex);
    if (m_state.polledMs == 0 || !m_state.tree->covers(path)) {
        return std::nullopt;
    }
    if (m_state.vanished.contains(path)) {
        return Entry{.name = paths::name(path)};
    }
    return path == m_state.root ? m_state.rootEntry : m_state.tree->entryAt(path);
}

Result<agent::Answer> MirroredSource::askAgainAndAgain(const QByteArray& request) const {
    if (const Link now = *link(); !now.isUp()) {
        return failure(now.error);
    }
    std::unique_lock lock(m_mutex);
    if (!m_state.recurring.contains(request)) {
        lock.unlock();
        const auto answers = m_far.connection().exchange({request});
        if (!answers) {
            return failure(answers.error());
        }
        lock.lock();
        m_state.recurring[request].answer = answers->front();
    }
    Recurring& recurring = m_state.recurring[request];
    recurring.lapses.setRemainingTime(kRecurringLife);
    return recurring.answer;
}

std::vector<Entry> MirroredSource::examine(const QStringList& paths) const {
    start();
    std::vector<Entry> entries(paths.size());
    std::vector<qsizetype> places;
    QStringList others;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (const std::optional<Entry> copied = copiedEntry(paths[i])) {
            entries[i] = *copied;
        } else if (isInProc(paths[i])) {
            const Result<agent::Answer> answer = askAgainAndAgain(agent::examine(paths[i]));
            entries[i] = answer ? agent::entryOf(*answer, paths[i]) : Entry{.error = answer.error().message};
        } else {
            places.push_back(i);
            others << paths[i];
        }
    }
    if (!others.isEmpty()) {
        std::vector<Entry> examined = m_far.examine(others);
        for (std::size_t i = 0; i < places.size(); ++i) {
            entries[places[i]] = std::move(examined[i]);
        }
    }
    return entries;
}

std::vector<Result<Listing>> MirroredSource::list(const QStringList& folders) const {
    start();
    bool hasNewLinks = false;
    for (const QString& folder : folders) {
        const std::optional<Entry> entry = copiedEntry(folder);
        if (!entry) {
            return m_far.list(folders);
        }
        const std::scoped_lock lock(m_mutex);
        hasNewLinks = (entry->isLink && m_state.tree->follow(folder)) || hasNewLinks;
    }
    if (hasNewLinks) {
        scan(true);
    }
    std::vector<Result<Listing>> listings;
    const std::scoped_lock lock(m_mutex);
    for (const QString& folder : folders) {
        const QString& error = m_state.rootEntry.error;
        listings.push_back(error.isEmpty() ? m_state.tree->listingOf(folder) : failure(error));
    }
    return listings;
}

std::vector<Result<QByteArray>> MirroredSource::read(std::span<const ByteRange> ranges) const {
    start();
    std::vector<Result<QByteArray>> contents(ranges.size());
    std::vector<std::size_t> places;
    std::vector<ByteRange> copiedRanges;
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const ByteRange& range = ranges[i];
        const bool skipsCache = range.use == ByteRange::Use::Passing && link()->isUp();
        const std::optional<Entry> entry = skipsCache ? std::nullopt : copiedEntry(range.path);
        if (entry && entry->kind == Entry::Kind::File) {
            places.push_back(i);
            copiedRanges.push_back(range);
            entries.push_back(*entry);
        } else if (entry && (range.use != ByteRange::Use::Recheck || !link()->isUp())) {
            contents[i] = failure(agent::missingError(range.path));
        } else if (isInProc(range.path)) {
            contents[i] = askAgainAndAgain(agent::get(range)).and_then([&range](const agent::Answer& answer) {
                return agent::bytesOf(answer, range.path);
            });
        } else {
            contents[i] = m_far.readOne(range);
        }
    }
    std::vector<Result<QByteArray>> copied =
        readThroughCache(copiedRanges, entries, *m_cache, link()->isUp() ? &m_far : nullptr);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!copied[i] && copied[i].error().message == agent::missingError(copiedRanges[i].path)) {
            const std::scoped_lock lock(m_mutex);
            m_state.vanished.insert(copiedRanges[i].path);
        }
        contents[places[i]] = std::move(copied[i]);
    }
    return contents;
}

} // namespace stepwatch
