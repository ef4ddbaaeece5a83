#include "models/launch/copy/workdir_copy.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/run/copied_files.h"
#include "models/hosts/host.h"
#include "models/platform/file_mode.h"
#include "models/platform/file_names.h"
#include "models/text/shell_words.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString cannotCopy(const QString& folder, const QString& reason) {
    return Tr::tr("Cannot copy %1: %2").arg(folder, reason);
}

Script packingScript() {
    return Script{.patience = std::chrono::hours(1)}.include(u"host/pack.sh"_s);
}

/// 0 for a file that has gone, which tar then reports.
unsigned modeOf(const QString& path) {
    return readFileMode(path).value_or(FileMode()).permissions;
}

/// Whoever may not enter a folder can do nothing with what lies in it.
unsigned bitsClosedBy(unsigned folderMode) {
    return ((folderMode & permissions::kGroupRuns) == 0 ? permissions::kGroup : 0) |
           ((folderMode & permissions::kOthersRun) == 0 ? permissions::kOthers : 0);
}

unsigned bitsClosedWithin(const QString& folder) {
    unsigned closed = 0;
    for (QString path = folder; path.size() > 1; path = paths::parent(path)) {
        closed |= bitsClosedBy(modeOf(path));
    }
    return closed;
}

/// Adds the folders above it too.
const CopiedItem& addItem(WorkdirFiles& files, const QString& name, bool isFolder) {
    if (const auto known = files.items.find(name); known != files.items.end()) {
        return known->second;
    }
    unsigned closed = bitsClosedBy(~files.closedBits);
    if (const QString parent = name.section(u'/', 0, -2); parent != u".") {
        const CopiedItem& above = addItem(files, parent, true);
        closed = above.closedBits | bitsClosedBy(above.mode);
    }
    return files.items[name] = {isFolder, modeOf(files.folder + u'/' + name), closed};
}

QStringList namedInCopyAlso(const RunFile& file) {
    QStringList names;
    for (const QString& name : file.value(target_fields::kTarget)[target_fields::kCopyAlso.key].texts()) {
        names << QDir::cleanPath(name);
    }
    return names;
}

/// The files that are a whole argument, the value of a flag or the value of a variable.
QStringList namedForTheJob(const RunFile& file) {
    QStringList names;
    for (const QString& word : file.command()) {
        names << QDir::cleanPath(word.startsWith(u'-') ? word.section(u'=', 1) : word);
    }
    const Json& environment = file.value(run_fields::kEnvironment);
    for (const QString& key : environment.keys()) {
        names << QDir::cleanPath(environment[key].text());
    }
    return names;
}

/// Relative to the working folder. Empty if it does not lie there.
QString scriptWithin(const RunFile& file, const QString& top) {
    const QString script = file.script();
    const QString real = QFileInfo(QDir(top).filePath(script)).canonicalFilePath();
    return !script.isEmpty() && !QDir::isAbsolutePath(script) && paths::isWithin(real, top)
               ? paths::relative(real, top)
               : QString();
}

/// As chmod takes it. The owner keeps the right to empty a folder, or the run could not be deleted.
QString modeChangeFor(bool isFolder, unsigned closedBits) {
    const auto letters = [](unsigned bits) {
        return ((bits & permissions::kOthersRead) != 0 ? u"r"_s : QString()) +
               ((bits & permissions::kOthersWrite) != 0 ? u"w"_s : QString()) +
               ((bits & permissions::kOthersRun) != 0 ? u"x"_s : QString());
    };
    return u"u+%1,g-%2,o-%3"_s.arg(isFolder ? u"w"_s : QString(), letters(closedBits >> 3),
                                   letters(closedBits));
}

} // namespace

Result<WorkdirFiles> listWorkdir(const RunFile& file) {
    WorkdirFiles files{QFileInfo(file.workdir()).canonicalFilePath()};
    files.closedBits = bitsClosedWithin(files.folder) | (~modeOf(files.folder) & permissions::kNonOwners);
    const QStringList also = namedInCopyAlso(file);
    const QStringList forTheJob = namedForTheJob(file);
    QStringList call{u"list_files"_s, files.folder};
    for (const QString& name : also) {
        if (const QFileInfo named(files.folder + u'/' + name); !named.exists() && !named.isSymLink()) {
            return failure(
                cannotCopy(file.workdir(), Tr::tr("copy_also names %1, which is not there.").arg(name)));
        }
        call << (name == u"." ? name : u"./"_s + name);
    }
    const Result<ScriptOutput> listed = runOn({}, packingScript().call(call));
    if (!listed || listed->status != 0) {
        const Error error = listed.and_then(&ScriptOutput::text).error();
        return failure(error.reworded(cannotCopy(file.workdir(), error.message)));
    }
    for (const QString& name : splitFileNames(listed->out)) {
        const QString path = name.sliced(2);
        const QString secret = secretPartOf(path);
        // Naming a folder does not name the secrets that happen to lie in it.
        const auto namesIt = [&](const QString& named) {
            return paths::isWithin(path, named) && paths::isWithin(named, secret);
        };
        if (secret.isEmpty() || forTheJob.contains(path) || std::ranges::any_of(also, namesIt)) {
            addItem(files, name, false);
        } else {
            files.secrets << secret;
        }
    }
    files.secrets.sort();
    files.secrets.removeDuplicates();
    if (const QString script = scriptWithin(file, files.folder);
        !script.isEmpty() && !files.items.contains(u"./"_s + script)) {
        return failure(cannotCopy(
            file.workdir(),
            Tr::tr("%1 would be left out, since git ignores it. Name it in copy_also.").arg(script)));
    }
    return files;
}

Result<> packWorkdir(const QString& folder, const CopiedItems& items, const QString& archive) {
    // In this order each folder comes before what lies in it, since the closed bits only grow on the way
    // down.
    std::map<std::pair<bool, unsigned>, QStringList> groups;
    for (const auto& [name, item] : items) {
        groups[{!item.isFolder, item.closedBits}] << name;
    }
    Script script = packingScript();
    script.text +=
        u"cd -- %1 && tar -cf %2 -T /dev/null || exit\n"_s.arg(shellQuote(folder), shellQuote(archive));
    for (const auto& [group, names] : groups) {
        script.call(QStringList{u"pack"_s, archive, modeChangeFor(!group.first, group.second)} + names);
    }
    return outputOn({}, script).map([](const QString&) {}).map_error([&folder](const Error& error) {
        return error.reworded(cannotCopy(folder, error.message));
    });
}

QStringList splitFileNames(const QByteArray& bytes) {
    QStringList names;
    std::ranges::transform(bytes.split('\0'), std::back_inserter(names), decodeFileName);
    names.removeLast();
    return names;
}

} // namespace stepwatch
