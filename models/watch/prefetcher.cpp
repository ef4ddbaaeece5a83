#include "models/watch/prefetcher.h"

#include "models/launch/run_folder.h"
#include "models/watch/file_reader.h"
#include "models/watch/outline.h"

namespace stepwatch {
namespace {

constexpr qint64 kPortionBytes = qint64{4} << 20;
constexpr qint64 kLargestGrowthBytes = qint64{1} << 20;
/// About what the index and the scalars of one saved step take.
constexpr qint64 kOutlineBytes = 4096;

} // namespace

qint64 newestWrite(const RunChange& change) {
    qint64 newest = 0;
    for (const FoundFile& file : change.files) {
        newest = std::max(newest, file.entry.modifiedNs);
    }
    return newest;
}

void Prefetcher::pass(TreeChanges changes, const Receiver& receive) {
    std::multimap<qint64, QString, std::greater<>> order;
    for (const auto& [run, change] : changes) {
        order.emplace(newestWrite(change), run);
    }
    TreeChanges portion;
    Wants wants;
    for (const auto& [time, run] : order) {
        add(run, portion.insert(changes.extract(run)).position->second, wants);
        if (wants.bytes >= kPortionBytes) {
            fetch(std::exchange(wants, {}));
            if (!receive(std::exchange(portion, {}), false)) {
                return;
            }
        }
    }
    fetch(std::move(wants));
    receive(std::move(portion), true);
}

void Prefetcher::add(const QString& run, const RunChange& change, Wants& wants) {
    if (change.isLaunched) {
        m_launchedRuns.insert(run);
    } else if (change.wasRemoved) {
        m_launchedRuns.remove(run);
    }
    if (m_launchedRuns.contains(run)) {
        wants.launchedRuns << run;
    }
    // What is left out here, the run's reader fetches in its turn.
    const qint64 limit = wants.bytes + kPortionBytes;
    for (const FoundFile& file : change.files) {
        const qint64 size = file.entry.size;
        const qint64 before = m_sizes.take(file.path);
        if (file.entry.kind != Entry::Kind::File || file.format->isDatabase ||
            file.format->notePayload != nullptr) {
            continue;
        }
        if (file.format->recognise != nullptr) {
            wants.bytes +=
                wants.ranges.emplace_back(ByteRange{file.path, 0, std::min(size, Format::kBytesToRecognise)})
                    .length;
            continue;
        }
        m_sizes.insert(file.path, size);
        const qint64 start = before < size ? before : 0;
        const IndexState index = wants.bytes < limit ? indexStateOf(m_source, file) : IndexState::Expected;
        if (index == IndexState::Present) {
            wants.indexed.push_back(&file);
            wants.bytes += kOutlineBytes;
        } else if (index == IndexState::None &&
                   size - start <= (start > 0 ? kLargestGrowthBytes : FileReader::kChunkBytes)) {
            wants.ranges.push_back({file.path, start, size - start});
            wants.bytes += size - start;
        }
    }
}

void Prefetcher::fetch(Wants wants) const {
    for (const Result<std::optional<Outline>>& outline : readOutlines(m_source, wants.indexed)) {
        if (outline && *outline) {
            std::ranges::copy((*outline)->rest, std::back_inserter(wants.ranges));
        }
    }
    QList<Location> launched;
    std::ranges::transform(wants.launchedRuns, std::back_inserter(launched), &Location::parse);
    std::ranges::move(stateFilesOf(m_source, launched), std::back_inserter(wants.ranges));
    std::ignore = m_source.read(wants.ranges);
}

} // namespace stepwatch
