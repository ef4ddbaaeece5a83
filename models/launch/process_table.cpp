#include "models/launch/process_table.h"

#include "models/base/location.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

bool isAlive(const Source& source, const QString& host, const ProcessId& id) {
    // Counted from the end of the program's name, which may itself hold spaces and brackets.
    enum Column { State = 0, Threads = 17, StartTime = 19 };
    const QByteArray stat =
        source.readOne({Location::onHost(host, u"/proc/%1/stat"_s.arg(id.pid)).toString(), 0, 2048})
            .value_or(QByteArray());
    const QByteArrayList columns = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
    // A process whose first thread has ended shows as a zombie while its other threads run on.
    return columns.size() > StartTime && columns[StartTime].toULongLong() == id.startTicks &&
           columns[State] != "X" && (columns[State] != "Z" || columns[Threads].toInt() > 1);
}

} // namespace stepwatch
