#include "models/sources/mirror/mirrored_source.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/platform/file_names.h"
#include "models/sources/home_path.h"
#include "models/sources/mirror/cached_read.h"
#include "models/sources/mirror/listing_scanner.h"
#include "models/sources/read_error.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QtEndian>

#include <condition_variable>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kIdleAfter = 60s;
/// An idle root is polled this many times less often than its source allows.
constexpr int kIdleSlowdown = 4;
/// Scanning the whole tree may take one part in this many of the time.
constexpr int kWholeScanRarity = 10;
/// And saving it, one in this many.
constexpr int kSaveRarity = 200;
/// A tree of fewer entries is saved at each change.
constexpr qsizetype kRowsSavedAtOnce = 2000;

/// qUncompress() allocates whatever size the first bytes claim.
bool canUnpack(const QByteArray& packed) {
    constexpr qint64 kBestRatio = 1032; // of deflate
    return packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= kBestRatio * packed.size();
}

/// Empty if the source has no home.
QString homeOf(const Source& source, const Location& place, const std::stop_token& stop) {
    const QString tilde = place.withPath(u"~"_s).toString();
    const QString home = source.expanded(tilde, stop);
    return home == tilde ? QString() : Location::parse(home).path();
}

/// Polls whenever it is asked for news, but less often once nothing has happened for a while.
class Poller : public ChangeNotifier {
public:
    explicit Poller(std::shared_ptr<const MirroredSource> source) : m_source(std::move(source)) {}

    void watch(const QString& /*folder*/) override {}
    void unwatch(const QString& /*folder*/) override {}

    QSet<QString> wait(milliseconds timeout, const std::stop_token& stop) override {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, stop, timeout, [] { return false; });
        if (stop.stop_requested() || !m_nextPoll.hasExpired()) {
            return {};
        }
        QSet<QString> changed = m_source->poll(stop);
        if (!changed.isEmpty() || !m_source->isConnected()) {
            m_idlesAt.setRemainingTime(kIdleAfter);
        }
        m_nextPoll.setRemainingTime(m_idlesAt.hasExpired() ? kIdleSlowdown * m_source->traits().pollInterval
                                                           : 0ms);
        return changed;
    }

private:
    std::shared_ptr<const MirroredSource> m_source;
    QDeadlineTimer m_nextPoll;
    QDeadlineTimer m_idlesAt{kIdleAfter};
};

} // namespace

MirroredSource::MirroredSource(const std::shared_ptr<const Source>& origin, Location root,
                               std::shared_ptr<TreeScanner> scanner)
    : ForwardingSource(origin), m_typedRoot(std::move(root)),
      m_scanner(scanner ? std::move(scanner) : std::make_shared<ListingScanner>(origin)) {}

SourceTraits MirroredSource::traits() const {
    SourceTraits traits = inner().traits();
    traits.notifies = true;
    traits.keepsCopies = true;
    return traits;
}

std::unique_ptr<ChangeNotifier> MirroredSource::createNotifier() const {
    return std::make_unique<Poller>(shared_from_this());
}

void MirroredSource::start(const std::stop_token& stop) const {
    if (m_isStarted) {
        return;
    }
    const std::scoped_lock lock(m_startMutex);
    if (m_isStarted) {
        return;
    }
    if (!m_cache) {
        m_cache.emplace(home::cacheFile(), ByteCache::usualLimit(), server());
        retryNow(); // opening a folder is the user saying so
    }
    scan(true, stop);
    if (stop.stop_requested()) { // the next caller starts again
        return;
    }
    if (!isConnected()) {
        restore();
    }
    m_isStarted = true;
}

QSet<QString> MirroredSource::poll(const std::stop_token& stop) const {
    start(stop);
    scan(false, stop);
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_state.changed, {});
}

int MirroredSource::originLogin() const {
    return inner().link().value_or(Link()).generation;
}

void MirroredSource::scan(bool mustBeWhole, const std::stop_token& stop) const {
    using Reach = ScanRequest::Reach;
    const std::scoped_lock turn(m_scanMutex);
    if (!mustBeWhole && !m_scanner->isDue()) {
        return;
    }
    if (const Result<> connected = connect(); !connected) {
        noteFailedScan(connected.error());
        return;
    }
    const int login = originLogin();
    if (m_home.isEmpty()) {
        m_home = homeOf(inner(), m_typedRoot, stop);
    }
    std::unique_lock lock(m_mutex);
    if (!m_state.tree) {
        m_state.tree.emplace(withHomeAs(m_typedRoot, m_home).toString());
    }
    const bool isFirst = m_state.login != login;
    const ScanRequest request = m_state.tree->request(
        mustBeWhole || isFirst || m_nextWholeScan.hasExpired() ? Reach::Whole : Reach::Active, isFirst);
    lock.unlock();

    QElapsedTimer timer;
    timer.start();
    Result<ScanAnswer> answer = m_scanner->scan(request, stop);
    if (!answer) {
        noteFailedScan(answer.error());
        return;
    }
    if (originLogin() != login) { // the answer is about another login, for which a first scan will follow
        return;
    }
    const int shares = answer->shares;
    lock.lock();
    const QSet<QString> changed = m_state.tree->apply(std::move(*answer), isFirst);
    m_scanner->noteApplied();
    m_isSaved = m_isSaved && changed.isEmpty();
    m_state.changed += changed;
    m_state.vanished.clear();
    m_state.login = login;
    m_state.generation += isFirst ? 1 : 0;
    m_state.scanError.clear();
    m_state.scannedMs = QDateTime::currentMSecsSinceEpoch();
    lock.unlock();
    if (request.reach == Reach::Whole) {
        m_nextWholeScan.setRemainingTime(
            std::min<qint64>(kWholeScanRarity * timer.elapsed(), 60'000 / shares + timer.elapsed()));
        save(false);
    }
}

void MirroredSource::noteFailedScan(const Error& error) const {
    if (error.code == Error::Code::Stopped) {
        return;
    }
    save(true);
    const std::scoped_lock lock(m_mutex);
    m_state.login.reset();
    m_state.scanError = error.message;
}

void MirroredSource::save(bool isUrgent) const {
    std::unique_lock lock(m_mutex);
    const qsizetype rows = m_state.tree ? m_state.tree->size() : 0;
    const bool hasContent = rows > 0 || (m_state.tree && m_state.tree->rootEntry().kind == Entry::Kind::File);
    // An unchanged tree is saved now and then for its time, which is the age of the data offline.
    const bool isDue = m_isSaved ? !isUrgent && m_nextSave.hasExpired()
                                 : isUrgent || m_nextSave.hasExpired() || rows < kRowsSavedAtOnce;
    if (!hasContent || !isDue) {
        return;
    }
    QElapsedTimer timer;
    timer.start();
    const QByteArray bytes = m_state.tree->saved(m_state.scannedMs);
    const QString root = m_state.tree->root();
    lock.unlock();
    m_cache->setNote(root, qCompress(bytes, 1));
    if (!m_home.isEmpty()) {
        m_cache->setNote(m_typedRoot.host(), encodeFileName(m_home));
    }
    m_isSaved = true;
    m_nextSave.setRemainingTime(std::max<milliseconds>(30s, milliseconds(kSaveRarity * timer.elapsed())));
}

void MirroredSource::restore() const {
    const QString root =
        withHomeAs(m_typedRoot, decodeFileName(m_cache->note(m_typedRoot.host()))).toString();
    if (const QByteArray saved = m_cache->note(root); canUnpack(saved)) {
        TreeCopy tree(root);
        const qint64 scannedMs = tree.restore(qUncompress(saved));
        const std::scoped_lock lock(m_mutex);
        m_state.tree = std::move(tree);
        m_state.scannedMs = scannedMs;
        m_state.login.reset();
    }
}

std::optional<Link> MirroredSource::link() const {
    const std::optional<Link> own = inner().link();
    const std::scoped_lock lock(m_mutex);
    Link link = own.value_or(Link{.host = m_typedRoot.host(),
                                  .state = m_state.scanError.isEmpty() ? Link::State::Up : Link::State::Down,
                                  .error = m_state.scanError});
    if (link.isUp() && link.generation != m_state.login) {
        link.state = Link::State::Connecting;
    }
    link.generation = m_state.generation;
    link.lastContactMs = m_state.scannedMs;
    return link;
}

QString MirroredSource::expanded(const QString& path, const std::stop_token& stop) const {
    start(stop);
    const std::scoped_lock lock(m_mutex);
    return path == m_typedRoot.toString() && m_state.tree ? m_state.tree->root() : path;
}

std::optional<Entry> MirroredSource::copiedEntry(const QString& path) const {
    const std::scoped_lock lock(m_mutex);
    if (m_state.scannedMs == 0 || !m_state.tree->covers(path)) {
        return std::nullopt;
    }
    return m_state.vanished.contains(path) ? Entry{.name = paths::name(path)} : m_state.tree->entryAt(path);
}

std::vector<Entry> MirroredSource::examine(const QStringList& paths, const std::stop_token& stop) const {
    start(stop);
    std::vector<Entry> entries(paths.size());
    std::vector<qsizetype> places;
    QStringList others;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (const std::optional<Entry> copied = copiedEntry(paths[i])) {
            entries[i] = *copied;
        } else {
            places.push_back(i);
            others << paths[i];
        }
    }
    if (!others.isEmpty()) {
        std::vector<Entry> examined = inner().examine(others, stop);
        for (std::size_t i = 0; i < places.size(); ++i) {
            entries[places[i]] = std::move(examined[i]);
        }
    }
    return entries;
}

std::vector<Result<Listing>> MirroredSource::list(const QStringList& folders,
                                                  const std::stop_token& stop) const {
    start(stop);
    bool hasNewLinks = false;
    for (const QString& folder : folders) {
        const std::optional<Entry> entry = copiedEntry(folder);
        if (!entry) {
            return inner().list(folders, stop);
        }
        const std::scoped_lock lock(m_mutex);
        hasNewLinks = (entry->isLink && m_state.tree->follow(folder)) || hasNewLinks;
    }
    if (hasNewLinks) {
        scan(true, stop);
    }
    std::vector<Result<Listing>> listings;
    const std::scoped_lock lock(m_mutex);
    for (const QString& folder : folders) {
        listings.push_back(m_state.tree->listingOf(folder));
    }
    return listings;
}

std::vector<Result<QByteArray>> MirroredSource::read(std::span<const ByteRange> ranges,
                                                     const std::stop_token& stop) const {
    start(stop);
    std::vector<Result<QByteArray>> contents(ranges.size());
    std::vector<std::size_t> places;
    std::vector<ByteRange> copiedRanges;
    std::vector<Entry> entries;
    std::vector<std::size_t> directPlaces;
    std::vector<ByteRange> directRanges;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        ByteRange range = ranges[i];
        std::optional<Entry> entry = copiedEntry(range.path);
        if (range.use == ByteRange::Use::Passing && isConnected()) {
            // An object never changes in place, so a copy can at least serve offline.
            range.use = ByteRange::Use::Recheck;
            entry = entry && entry->contentTag != 0 ? entry : std::nullopt;
        }
        if (entry && entry->kind == Entry::Kind::File) {
            places.push_back(i);
            copiedRanges.push_back(range);
            entries.push_back(*entry);
        } else if (entry && (range.use != ByteRange::Use::Recheck || !isConnected())) {
            contents[i] =
                failure(entry->error.value_or(cannotRead(range.path, std::errc::no_such_file_or_directory)));
        } else {
            directPlaces.push_back(i);
            directRanges.push_back(ranges[i]);
        }
    }
    if (!directRanges.empty()) {
        for (std::size_t i = 0; Result<QByteArray> & bytes : inner().read(directRanges, stop)) {
            contents[directPlaces[i++]] = std::move(bytes);
        }
    }
    std::vector<Result<QByteArray>> copied =
        readThroughCache(copiedRanges, entries, *m_cache, isConnected() ? &inner() : nullptr, stop);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!copied[i] && copied[i].error().code == Error::Code::NotFound) {
            const std::scoped_lock lock(m_mutex);
            m_state.vanished.insert(copiedRanges[i].path);
        }
        contents[places[i]] = std::move(copied[i]);
    }
    return contents;
}

} // namespace stepwatch
