#include "models/launch/process_table.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

ByteRange statOf(qint64 pid) {
    return {u"/proc/%1/stat"_s.arg(pid), 0, 2048};
}

std::optional<Process> parseStat(const Result<QByteArray>& stat) {
    // Counted from the end of the program's name, which may itself hold spaces and brackets.
    enum Column { State = 0, Parent = 1, Session = 3, Threads = 17, StartTime = 19 };
    if (!stat) {
        return std::nullopt;
    }
    const QByteArrayList columns = stat->mid(stat->lastIndexOf(')') + 2).split(' ');
    if (columns.size() <= StartTime) {
        return std::nullopt;
    }
    // A process whose first thread has ended shows as a zombie while its other threads run on.
    if (columns[State] == "X" || (columns[State] == "Z" && columns[Threads].toInt() <= 1)) {
        return std::nullopt;
    }
    return Process{.id = {stat->left(stat->indexOf(' ')).toLongLong(), columns[StartTime].toULongLong()},
                   .parentPid = columns[Parent].toLongLong(),
                   .session = columns[Session].toLongLong()};
}

} // namespace

bool isAlive(const Source& source, const ProcessId& id) {
    const std::optional<Process> process = parseStat(source.readOne(statOf(id.pid)));
    return process && process->id == id;
}

std::vector<Process> liveProcesses(const Source& source) {
    std::vector<ByteRange> stats;
    for (const Entry& entry : source.listOne(u"/proc"_s).value_or(Listing())) {
        if (const qint64 pid = entry.name.toLongLong(); pid > 0) {
            stats.push_back(statOf(pid));
        }
    }
    std::vector<Process> processes;
    for (const Result<QByteArray>& stat : source.read(stats)) {
        if (const std::optional<Process> process = parseStat(stat)) {
            processes.push_back(*process);
        }
    }
    return processes;
}

} // namespace stepwatch
