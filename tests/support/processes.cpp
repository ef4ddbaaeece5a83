#include "tests/support/processes.h"

#include "models/base/paths.h"
#include "models/launch/launcher.h"
#include "models/launch/run_control.h"
#include "models/sources/schemes.h"
#include "tests/support/configs.h"

#include <QDir>
#include <QTest>

namespace stepwatch::test {

std::vector<Process> liveProcesses() {
    std::vector<Process> all;
    for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QStringList columns = textOf("/proc/" + pid + "/stat").section(") ", -1).split(' ');
        if (columns.size() > 19 && columns[0] != "Z") {
            all.push_back({{pid.toLongLong(), columns[19].toULongLong()},
                           columns[1].toLongLong(),
                           columns[3].toLongLong()});
        }
    }
    return all;
}

ProcessId idOf(qint64 pid) {
    const std::vector<Process> all = liveProcesses();
    const auto found = std::ranges::find(all, pid, [](const Process& process) { return process.id.pid; });
    return found == all.end() ? ProcessId() : found->id;
}

int processesOfRun(const QString& folder) {
    return static_cast<int>(std::ranges::count_if(liveProcesses(), [&folder](const Process& process) {
        return textOf(QString("/proc/%1/environ").arg(process.id.pid)).contains(paths::name(folder));
    }));
}

QString textOf(const QString& path) {
    QFile file(Location::parse(path).path());
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return QString::fromUtf8(bytes.constData(), bytes.size());
}

RunFile scriptOf(const QString& script, const QString& members) {
    RunFile file(json("{'version': 1" + (members.isEmpty() ? "" : ", " + members) + "}"));
    file.set(run_fields::kCommand, Json::strings({"sh", "-c", script}));
    return file;
}

QString byRole(const QString& chief, const QString& others) {
    return QString(R"(case $TF_CONFIG in *'"type":"chief"'*) %1 ;; *) %2 ;; esac)").arg(chief, others);
}

LaunchedRun runAt(const QString& folder) {
    return readLaunchedRun(*sourceFor(Location::parse(folder)), Location::parse(folder))
        .value_or(LaunchedRun());
}

RunStatus statusOf(const QString& folder) {
    return runAt(folder).status;
}

QString consoleOf(const QString& folder, const QString& name) {
    for (const LaunchedRun::Console& console : runAt(folder).consoles) {
        if (name.isEmpty() || console.name == name) {
            return textOf(console.path);
        }
    }
    return {};
}

Launches::~Launches() {
    for (const QString& folder : std::as_const(m_folders)) {
        std::ignore = stopRun(Location::parse(folder));
    }
}

QStringList Launches::startAll(const RunFile& file) {
    const Result<QList<Location>> folders = launchRuns(file);
    if (!folders) {
        qFatal("%s", qPrintable(folders.error().message));
    }
    adopt(textsOf(*folders));
    return textsOf(*folders);
}

QString Launches::finish(const RunFile& file) {
    QString folder = start(file);
    if (!QTest::qWaitFor([&folder] { return !statusOf(folder).mayGoOn(); }, 30'000)) {
        QTest::qFail("The job did not end", __FILE__, __LINE__);
    }
    return folder;
}

} // namespace stepwatch::test
