#include "models/sources/shell/shell_scanner.h"

#include "models/base/paths.h"
#include "models/platform/proc_path.h"

namespace stepwatch {
namespace {

constexpr std::chrono::seconds kRecurringLife{30};

bool isInProc(const QString& path) {
    return isProcPath(Location::parse(path).path());
}

/// The host prints the lines that have come and those that have gone, and `known` tells which is which.
void takeDifference(const QByteArray& lines, const ScanRequest& request, QSet<QByteArray>& known,
                    ScanAnswer& answer) {
    const Location place = Location::parse(request.root);
    for (const QByteArray& line : lines.split('\n')) {
        std::optional<TreeRow> row = parseTreeRow(line, place);
        if (!row) {
            continue;
        }
        if (!known.remove(line)) {
            known.insert(line);
            answer.rows.push_back(std::move(*row));
        } else if (request.reach == ScanRequest::Reach::Whole ||
                   request.folders.contains(paths::parent(row->path)) || request.files.contains(row->path)) {
            // Otherwise the row is still there, and its folder is only no longer active.
            answer.removed << row->path;
        }
    }
}

} // namespace

std::vector<ShellScanner::HostScan*> ShellScanner::scansFor(const ScanRequest& request) {
    if (request.isFirst) {
        m_active = {};
        m_whole = {};
        m_shares.clear();
    }
    if (request.reach == ScanRequest::Reach::Active) {
        return {&m_active};
    }
    if (m_shares.empty() && m_whole.lines.size() > m_mostRowsAtOnce) {
        for (const QByteArray& share : QByteArray("0 1 2 3 4 5 6 7 8 9 rest").split(' ')) {
            m_shares.push_back({share});
        }
    }
    if (m_shares.empty()) {
        return {&m_whole};
    }
    if (request.folders == m_tops) {
        return {&m_shares[m_nextShare % m_shares.size()]};
    }
    std::vector<HostScan*> all(m_shares.size()); // someone is waiting for what lies behind a link
    std::ranges::transform(m_shares, all.begin(), [](HostScan& share) { return &share; });
    return all;
}

void ShellScanner::handOver(const HostScan& share, const Location& place, ScanAnswer& answer) {
    m_whole.lines -= share.lines;
    if (std::ranges::any_of(m_shares, &QByteArray::isEmpty, &HostScan::definition)) {
        return;
    }
    // What is left has changed or gone.
    QSet<QString> gone;
    for (const QByteArray& line : std::exchange(m_whole.lines, {})) {
        if (const std::optional<TreeRow> row = parseTreeRow(line, place)) {
            gone.insert(row->path);
        }
    }
    const auto spare = [&](const HostScan& scan) {
        for (auto line = scan.lines.cbegin(); line != scan.lines.cend() && !gone.isEmpty(); ++line) {
            gone.remove(parseTreeRow(*line, place).value_or(TreeRow()).path);
        }
    };
    spare(m_active);
    std::ranges::for_each(m_shares, spare);
    answer.removed += gone.values();
}

Result<ScanAnswer> ShellScanner::scan(const ScanRequest& request, const std::stop_token& stop) {
    const std::vector<HostScan*> scans = scansFor(request);
    // Processes come before files, so that whatever a process wrote before it ended is seen with its end.
    const QByteArrayList recurring = recurringRequests();
    QByteArrayList requests = recurring + QByteArrayList{agent::examine(request.root)};
    QByteArrayList definitions;
    for (const HostScan* known : scans) {
        definitions << agent::defineScan(known->name, request.depth(), known->share, request.folders,
                                         request.files);
        requests << (definitions.last() == known->definition ? QByteArray() : definitions.last()) +
                        agent::changes(known->name);
    }
    const Answers answers = ask(requests, stop);
    if (!answers) {
        return failure(answers.error());
    }
    ScanAnswer answer{.root = agent::entryOf((*answers)[recurring.size()], request.root)};
    for (qsizetype index = 0; HostScan * known : scans) {
        const Result<QByteArray> lines =
            agent::bytesOf((*answers)[recurring.size() + 1 + index], request.root);
        if (!lines) {
            return failure(lines.error());
        }
        const bool isNew = std::exchange(known->definition, definitions[index++]).isEmpty();
        takeDifference(*lines, request, known->lines, answer);
        if (isNew && known != &m_active && known != &m_whole) {
            handOver(*known, Location::parse(request.root), answer);
        }
    }
    if (request.reach == ScanRequest::Reach::Whole) {
        m_tops = request.folders;
        ++m_nextShare;
        answer.shares = std::max(1, static_cast<int>(m_shares.size()));
    }
    m_unappliedAnswers.clear();
    for (qsizetype i = 0; i < recurring.size(); ++i) {
        m_unappliedAnswers[recurring[i]] = (*answers)[i];
    }
    return answer;
}

void ShellScanner::noteApplied() {
    const std::scoped_lock lock(m_mutex);
    for (const auto& [request, answer] : std::exchange(m_unappliedAnswers, {})) {
        m_recurring[request].answer = answer;
    }
}

QByteArrayList ShellScanner::recurringRequests() {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recurring, [](const auto& asked) { return asked.second.lapses.hasExpired(); });
    QByteArrayList requests;
    for (const auto& [request, recurring] : m_recurring) {
        requests << request;
    }
    return requests;
}

Result<agent::Answer> ShellScanner::askWithEachScan(const QByteArray& request,
                                                    const std::stop_token& stop) const {
    if (const Link now = *link(); !now.isUp()) {
        return failure(now.error, Error::Code::Unreachable);
    }
    std::unique_lock lock(m_mutex);
    if (!m_recurring.contains(request)) {
        lock.unlock();
        const Answers answers = ask({request}, stop);
        if (!answers) {
            return failure(answers.error());
        }
        lock.lock();
        m_recurring[request].answer = answers->front();
    }
    Recurring& recurring = m_recurring[request];
    recurring.lapses.setRemainingTime(kRecurringLife);
    return recurring.answer;
}

std::vector<Entry> ShellScanner::examine(const QStringList& paths, const std::stop_token& stop) const {
    if (!std::ranges::all_of(paths, isInProc)) {
        return ShellSource::examine(paths, stop);
    }
    std::vector<Entry> entries;
    for (const QString& path : paths) {
        const Result<agent::Answer> answer = askWithEachScan(agent::examine(path), stop);
        entries.push_back(answer ? agent::entryOf(*answer, path) : Entry{.error = answer.error()});
    }
    return entries;
}

std::vector<Result<QByteArray>> ShellScanner::read(std::span<const ByteRange> ranges,
                                                   const std::stop_token& stop) const {
    if (!std::ranges::all_of(ranges, isInProc, &ByteRange::path)) {
        return ShellSource::read(ranges, stop);
    }
    std::vector<Result<QByteArray>> contents;
    for (const ByteRange& range : ranges) {
        contents.push_back(
            askWithEachScan(agent::get(range), stop).and_then([&range](const agent::Answer& answer) {
                return agent::bytesOf(answer, range.path);
            }));
    }
    return contents;
}

} // namespace stepwatch
