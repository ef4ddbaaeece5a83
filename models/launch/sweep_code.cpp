#include "models/launch/sweep_code.h"

#include "models/base/tr.h"
#include "models/launch/journal.h"
#include "models/launch/run_marker.h"

namespace stepwatch {
namespace {

/// In the order of the sweep.
std::vector<RunMarker> membersBeside(const Source& source, const RunMarker& member) {
    const Location own = member.layout.location();
    const QString launchTime = own.name().section(u'-', 0, 1);
    QList<Location> folders;
    for (const Entry& entry : source.listOne(own.parent().toString()).value_or(Listing())) {
        if (entry.name.startsWith(launchTime)) {
            folders << own.parent() / entry.name;
        }
    }
    std::vector<RunMarker> members = readRunMarkers(source, folders);
    std::erase_if(members, [&member](const RunMarker& other) { return other.sweep != member.sweep; });
    std::ranges::sort(members, {}, &RunMarker::created);
    return members;
}

} // namespace

void SweepCode::add(const LaunchedRun& run) {
    if (run.sweep.isEmpty() || run.code.isEmpty()) {
        return;
    }
    if (QHash<QString, int>& numbers = m_numbers[run.sweep]; !numbers.contains(run.code)) {
        numbers.insert(run.code, static_cast<int>(numbers.size()) + 1);
    }
}

CodeVersion SweepCode::versionOf(const LaunchedRun& run) const {
    const QHash<QString, int> numbers = m_numbers.value(run.sweep);
    return numbers.contains(run.code) ? CodeVersion{numbers[run.code], static_cast<int>(numbers.size())}
                                      : CodeVersion();
}

int SweepCode::mostVersions() const {
    qsizetype most = 0;
    for (const QHash<QString, int>& numbers : m_numbers) {
        most = std::max(most, numbers.size());
    }
    return static_cast<int>(most);
}

SweepCode readSweepCode(const Source& source, const Location& folder) {
    SweepCode code;
    const Result<RunMarker> own = readRunMarker(source, folder);
    if (!own || own->sweep.isEmpty()) {
        return code;
    }
    std::vector<ByteRange> journals;
    for (const RunMarker& member : membersBeside(source, *own)) {
        journals.push_back(journalRange(member.layout));
    }
    for (const Result<QByteArray>& bytes : source.read(journals)) {
        code.add({.sweep = own->sweep, .code = parseJournal(bytes).code});
    }
    return code;
}

QString describeCode(const CodeVersion& version) {
    return version.differs() ? Tr::tr("The code changed while this run's sweep was going, so its runs may "
                                      "not be comparable. This one ran version %1 of %2.")
                                   .arg(version.number)
                                   .arg(version.count)
                             : QString();
}

} // namespace stepwatch
