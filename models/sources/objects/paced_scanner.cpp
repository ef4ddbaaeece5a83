#include "models/sources/objects/paced_scanner.h"

using namespace std::chrono_literals;

namespace stepwatch::objects {
namespace {

using std::chrono::milliseconds;

/// Writers upload a log again although nothing was added, and some servers tell only whole seconds. So the
/// time of an entry is made to change exactly when its content has.
void alignTime(Entry& entry, const Entry& before) {
    if (entry.contentTag != 0) {
        const bool isSame = entry.contentTag == before.contentTag && entry.size == before.size;
        entry.modifiedNs = isSame ? before.modifiedNs : std::max(entry.modifiedNs, before.modifiedNs + 1);
    }
}

} // namespace

milliseconds PacedScanner::shortestPause() {
    const double seconds = qEnvironmentVariable("STEPWATCH_POLL_SECONDS").toDouble();
    return seconds > 0 ? milliseconds(qRound64(1000 * std::clamp(seconds, 0.5, 86'400.0))) : 10s;
}

milliseconds PacedScanner::pauseAfter(int pages, milliseconds quiet) {
    constexpr int kMostSlowdown = 12;
    constexpr int kPagesPerPause = 4;
    const milliseconds shortest = shortestPause();
    return std::max(std::clamp(quiet / kMostSlowdown, shortest, kMostSlowdown * shortest),
                    shortest * pages / kPagesPerPause);
}

Result<ScanAnswer> PacedScanner::scan(const ScanRequest& request, const std::stop_token& stop) {
    if (m_isUrged.exchange(false) || !m_quiet.isValid()) {
        m_quiet.start();
    }
    Result<Tree> tree = listTree(stop);
    if (!tree) {
        m_nextScan.setRemainingTime(tree.error().code == Error::Code::Stopped ? 0ms : shortestPause());
        return failure(tree.error());
    }
    const std::optional<Error> error = tree->root.error;
    ScanAnswer answer{tree->root};
    if (!error) { // else what is known stays, since the fault may pass
        const Entry before = m_known.root;
        answer = differenceTo(std::move(*tree), request.isFirst);
        if (answer.root != before || !answer.rows.empty() || !answer.removed.isEmpty()) {
            m_quiet.start();
        }
    } else if (request.isFirst) {
        m_known = {};
    }
    m_nextScan = error && error->code == Error::Code::TooLarge
                     ? QDeadlineTimer(QDeadlineTimer::Forever)
                     : QDeadlineTimer(pauseAfter(m_known.pages, milliseconds(m_quiet.elapsed())));
    return answer;
}

ScanAnswer PacedScanner::differenceTo(Tree tree, bool isFirst) {
    alignTime(tree.root, m_known.root);
    ScanAnswer answer{tree.root};
    for (auto& [path, entry] : tree.rows) {
        const auto before = m_known.rows.extract(path);
        if (before) {
            alignTime(entry, before.mapped());
        }
        if (isFirst || !before || before.mapped() != entry) {
            answer.rows.push_back({path, entry});
        }
    }
    for (const auto& [path, entry] : m_known.rows) {
        answer.removed << path;
    }
    m_known = std::move(tree);
    return answer;
}

} // namespace stepwatch::objects
