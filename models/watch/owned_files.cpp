#include "models/watch/owned_files.h"

#include "models/base/paths.h"

#include <limits>

namespace stepwatch {

OwnedFiles::Owner OwnedFiles::Owner::of(const Run& run) {
    if (!run.launched || run.launched->status.mayGoOn()) {
        return {run.id, run.jobLogs, std::numeric_limits<qint64>::max()};
    }
    return {run.id, run.jobLogs, std::max(run.modifiedMs, qRound64(run.launched->ended.value_or(0) * 1000))};
}

OwnedFiles::OwnedFiles(std::vector<Owner> owners) : m_owners(std::move(owners)) {
    for (std::size_t index = 0; index < m_owners.size(); ++index) {
        const Location folder = Location::parse(m_owners[index].id);
        for (const JobLog& log : *m_owners[index].logs) {
            if (log.state == JobLog::State::Owned && log.isWhole) {
                m_byPath.insert(folder.withPath(log.path).toString(), index);
                m_byNameAndInode.insert({paths::name(log.path), log.inode}, index);
            }
        }
    }
}

QString OwnedFiles::ownerOf(const QString& path, const Entry& entry) const {
    if (m_owners.empty()) {
        return {};
    }
    const Owner* latest = nullptr;
    for (const std::size_t index :
         m_byPath.values(path) + m_byNameAndInode.values({paths::name(path), entry.identity.second})) {
        if (latest == nullptr || m_owners[index].untilMs > latest->untilMs) {
            latest = &m_owners[index];
        }
    }
    return latest != nullptr && entry.modifiedNs / 1'000'000 <= latest->untilMs ? latest->id : QString();
}

} // namespace stepwatch
