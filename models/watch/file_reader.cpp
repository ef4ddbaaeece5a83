#include "models/watch/file_reader.h"

#include <QDateTime>
#include <QDeadlineTimer>

namespace stepwatch {
namespace {

constexpr std::chrono::seconds kLongestWaitForIndex{30};

qint64 steadyNowMs() {
    return QDeadlineTimer::current().deadline();
}

/// The file's clock may be ahead of ours.
qint64 ageMsOf(const Entry& entry) {
    return std::max<qint64>(QDateTime::currentMSecsSinceEpoch() - entry.modifiedNs / 1'000'000, 0);
}

} // namespace

FileReader::FileReader(FoundFile file, RunContext& run)
    : m_run(run), m_file(std::move(file)), m_changedMs(steadyNowMs() - ageMsOf(m_file.entry)) {}

bool FileReader::awaitIndex() {
    m_state = hasBeenStillFor(kLongestWaitForIndex) ? State::HasWork : State::AwaitsIndex;
    return m_state == State::AwaitsIndex;
}

LogFile FileReader::logFile() const {
    return {
        m_file.finishedPath, m_file.folderInRun, m_run.nextFileNumber++, m_file.entry.modifiedNs / 1'000'000,
        m_run.hints,         m_run.source,       m_run.isLaunched};
}

void FileReader::setFile(FoundFile file) {
    m_file = std::move(file);
    m_changedMs = steadyNowMs();
}

bool FileReader::hasBeenStillFor(std::chrono::milliseconds span) const {
    return steadyNowMs() - m_changedMs >= span.count();
}

} // namespace stepwatch
