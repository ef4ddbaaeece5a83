#include "models/watch/cache/cached_points.h"

#include "models/base/checksum.h"
#include "models/base/computing_pool.h"
#include "models/platform/disk.h"
#include "models/platform/file_names.h"
#include "models/platform/proc_path.h"
#include "models/platform/shared_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QUuid>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Small enough to stay in the processor's cache from its checksum to its copy.
constexpr qsizetype kBundleBytes = qsizetype{256} * 1024;
constexpr qint64 kLargestIndex = qint64{1} << 30;
constexpr std::size_t kBlockSize = PointBlock::kCapacity;

/// Another build may read a log differently, or pack it differently, so it gets other names.
QString cacheNameOf(const LogFile& log) {
    static const disk::Status kProgram = disk::statusOf(ownProgramLink()).value_or(disk::Status());
    QByteArray key;
    QDataStream(&key, QIODevice::WriteOnly)
        << kProgram.size << kProgram.modifiedNs << log.path << log.folderInRun << log.isInLaunchedRun;
    return QString::fromLatin1(QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().first(32));
}

void markAsUsed(const QString& path) {
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
}

} // namespace

CachedPoints::CachedPoints(CacheFolder& folder, const LogFile& log, RunBuilder& run)
    : m_folder(folder), m_run(run), m_fileNumber(log.number), m_name(cacheNameOf(log)) {}

CachedPoints::~CachedPoints() {
    if (!m_hasIndex && !m_index.pointsFile.isEmpty()) {
        QFile::remove(m_folder.pathOf(m_index.pointsFile)); // its blocks stay mapped
    }
}

std::optional<CacheIndex> CachedPoints::storedIndex() const {
    return CacheIndex::fromBytes(disk::read(indexPath(), 0, kLargestIndex, {}).value_or(QByteArray()));
}

void CachedPoints::removeIndex() const {
    if (const std::optional<CacheIndex> stored = storedIndex()) {
        QFile::remove(m_folder.pathOf(stored->pointsFile));
    }
    QFile::remove(indexPath());
}

bool CachedPoints::restore(CacheIndex index) {
    const SharedFile file(m_folder.pathOf(index.pointsFile), SharedFile::Opening::Existing);
    // With other points before them, the blocks would not fit, and all would have to go on the heap.
    const auto fits = [this](const CacheIndex::Series& series) {
        return m_run.scalars(series.key).size() % kBlockSize == series.lead;
    };
    if (index.bundles.isEmpty() || !std::ranges::all_of(index.series, fits) ||
        !mapped(file, index.bundles.last())) {
        return false;
    }
    // Read rather than mapped, so that only what is looked at later counts as the program's memory.
    constexpr std::size_t kBundlesInATurn = 16;
    std::vector<std::vector<bundle::Member>> bundles(index.bundles.size());
    std::atomic<bool> isWhole = true;
    shareWithIdleThreads((bundles.size() + kBundlesInATurn - 1) / kBundlesInATurn, [&](std::size_t turn) {
        QByteArray bytes;
        for (std::size_t number = turn * kBundlesInATurn;
             number < std::min(bundles.size(), (turn + 1) * kBundlesInATurn) && isWhole; ++number) {
            const CacheIndex::Bundle& each = index.bundles.at(static_cast<qsizetype>(number));
            bytes.resize(each.length);
            if (file.read(each.offset, bytes) && crc32c(bytes) == each.checksum) {
                bundles[number] = bundle::unpack(bytes, {m_mapping, m_mapping.get() + each.offset});
            } else {
                isWhole = false;
            }
        }
    });
    if (!isWhole) {
        m_mapping.reset();
        return false;
    }
    for (const CacheIndex::Series& series : std::as_const(index.series)) {
        SeriesBuilder& builder = m_run.scalars(series.key);
        if (series.expectsOrder) {
            builder.expectOrder();
        }
        m_cursors.push_back({&builder, builder.size()});
        m_known.insert(&builder);
    }
    for (qint64 number = 0; const std::vector<bundle::Member>& members : bundles) {
        for (const auto& [series, block] : members) {
            Cursor& cursor = m_cursors.at(series);
            cursor.builder->addBlock(block, m_fileNumber);
            cursor.next = number < index.finishedBundles ? cursor.builder->size() : cursor.next;
        }
        ++number;
    }
    m_index = std::move(index);
    m_index.bundles.resize(m_index.finishedBundles);
    m_hasIndex = true;
    markAsUsed(m_folder.pathOf(m_index.pointsFile));
    markAsUsed(indexPath());
    return true;
}

qint64 CachedPoints::pointCount() const {
    qint64 count = 0;
    for (const auto* entry : m_run.allScalars()) {
        for (const auto& [begin, end] : entry->second.rangesOf(m_fileNumber)) {
            count += static_cast<qint64>(end - begin);
        }
    }
    return count;
}

void CachedPoints::findNewSeries() {
    for (auto* entry : m_run.allScalars()) {
        auto& [key, builder] = *entry;
        if (m_known.contains(&builder)) {
            continue;
        }
        if (const auto ranges = builder.rangesOf(m_fileNumber); !ranges.empty()) {
            m_known.insert(&builder);
            m_cursors.push_back({&builder, ranges.front().first});
            m_index.series.push_back({key, builder.expectsOrder(), ranges.front().first % kBlockSize});
        }
    }
}

CachedPoints::Pieces CachedPoints::takeFinished() {
    Pieces pieces;
    for (quint64 series = 0; series < m_cursors.size(); ++series) {
        auto& [builder, next] = m_cursors[series];
        for (const auto& [begin, end] : builder->rangesOf(m_fileNumber)) {
            // The points of a turn that another log has ended need not fill a block.
            const std::size_t finished = end < builder->size() ? end : end / kBlockSize * kBlockSize;
            for (next = std::max(next, begin); next < finished;) {
                const std::size_t stop = std::min(finished, (next / kBlockSize + 1) * kBlockSize);
                pieces.members.push_back({series, builder->part(next, stop)});
                pieces.homes.push_back(stop - next == kBlockSize ? Home(next / kBlockSize) : Home());
                next = stop;
            }
        }
    }
    return pieces;
}

CachedPoints::Pieces CachedPoints::unfinished() const {
    Pieces pieces;
    for (quint64 series = 0; series < m_cursors.size(); ++series) {
        const auto& [builder, next] = m_cursors[series];
        if (const std::size_t end = builder->rangesOf(m_fileNumber).back().second; next < end) {
            pieces.members.push_back({series, builder->part(next, end)});
            pieces.homes.emplace_back();
        }
    }
    return pieces;
}

PointBlock::Body CachedPoints::mapped(const SharedFile& file, const CacheIndex::Bundle& bundle) {
    if (const qint64 end = bundle.offset + bundle.length; !m_mapping || end > m_mappedBytes) {
        // With room to grow, since a process may have only so many mappings.
        m_mappedBytes = 4 * end;
        m_mapping = file.map(m_mappedBytes);
    }
    return m_mapping ? PointBlock::Body(m_mapping, m_mapping.get() + bundle.offset) : nullptr;
}

void CachedPoints::write(const Pieces& pieces) {
    if (m_hasFailed || pieces.members.empty()) {
        return;
    }
    const bool isNew = m_index.pointsFile.isEmpty();
    if (isNew) {
        m_index.pointsFile = u"%1.%2.points"_s.arg(m_name, QUuid::createUuid().toString(QUuid::Id128));
        m_hasFailed = !m_folder.reserve(1); // it makes the folder
    }
    const SharedFile file(m_folder.pathOf(m_index.pointsFile),
                          isNew ? SharedFile::Opening::New : SharedFile::Opening::Existing);
    QByteArray bytes;
    for (std::size_t begin = 0, end = 0; begin < pieces.members.size() && !m_hasFailed; begin = end) {
        for (qsizetype size = 0; end < pieces.members.size() && size < kBundleBytes; ++end) {
            size += bundle::bytesOf(*pieces.members[end].block);
        }
        bundle::pack(std::span(pieces.members).subspan(begin, end - begin), bytes);
        const std::optional<qint64> offset =
            m_folder.reserve(bytes.size()) ? file.append(bytes) : std::nullopt;
        // Another process may have been stopped in the middle of a bundle.
        const bool isAligned = offset && *offset % qint64{sizeof(double)} == 0;
        const CacheIndex::Bundle added{offset.value_or(0), bytes.size(), crc32c(bytes)};
        const PointBlock::Body body = isAligned ? mapped(file, added) : nullptr;
        m_hasFailed = !body;
        if (body) {
            m_index.bundles.push_back(added);
            if (const auto homes = std::span(pieces.homes).subspan(begin, end - begin);
                std::ranges::any_of(homes, &Home::has_value)) {
                moveIn(bundle::unpack(bytes, body), homes);
            }
        }
    }
}

void CachedPoints::moveIn(std::span<const bundle::Member> members, std::span<const Home> homes) const {
    std::vector<BlockPtr> neighbours;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Home& home = homes[index];
        if (!home) {
            continue;
        }
        neighbours.push_back(members[index].block);
        if (index + 1 == members.size() || members[index + 1].series != members[index].series ||
            homes[index + 1] != *home + 1) {
            m_cursors[members[index].series].builder->replaceBlocks(*home + 1 - neighbours.size(),
                                                                    neighbours);
            neighbours.clear();
        }
    }
}

void CachedPoints::spill() {
    if (!m_hasFailed) {
        findNewSeries();
        write(takeFinished());
    }
}

qint64 CachedPoints::save(CacheIndex::Place place) {
    spill();
    if (m_hasFailed) {
        return 0;
    }
    m_index.place = std::move(place);
    m_index.finishedBundles = m_index.bundles.size();
    write(unfinished());
    const QByteArray bytes = m_index.toBytes();
    qint64 cost = bytes.size();
    for (; m_index.bundles.size() > m_index.finishedBundles; m_index.bundles.removeLast()) {
        cost += m_index.bundles.last().length;
    }
    if (m_hasFailed || !m_folder.reserve(bytes.size())) {
        return cost;
    }
    if (const std::optional<CacheIndex> stored = storedIndex();
        stored && stored->pointsFile != m_index.pointsFile) {
        removeIndex();
    }
    // Not QSaveFile, which waits for the disk. What a crash leaves fails its checksum.
    const QString temporary =
        m_folder.pathOf(u"%1.%2"_s.arg(m_name, QUuid::createUuid().toString(QUuid::Id128)));
    const bool isWritten =
        SharedFile(temporary, SharedFile::Opening::New).append(bytes).has_value() &&
        std::rename(encodeFileName(temporary).constData(), encodeFileName(indexPath()).constData()) == 0;
    if (!isWritten) {
        QFile::remove(temporary);
    }
    m_hasIndex = m_hasIndex || isWritten;
    return cost;
}

} // namespace stepwatch
