#include "models/launch/installer.h"

#include "models/base/paths.h"
#include "models/config/shell_words.h"
#include "models/hosts/host.h"

#include <QCoreApplication>
#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Watchers skip names that start with a dot.
QString draftOf(const QString& root) {
    return paths::join(paths::parent(root), u'.' + paths::name(root));
}

/// Builds the script. It works within each run's folder, so its paths are relative to that.
class InstallScript {
public:
    InstallScript(const LaunchPlan& plan, const HostPlan& host)
        : m_plan(plan), m_first(host.folders.front()) {
        m_script.include(u"host/install.sh"_s);
        for (const PlannedFolder& folder : host.folders) {
            addFolder(folder);
        }
        for (std::size_t number = 0; !plan.sweepFolder.isEmpty() && number < host.folders.size(); ++number) {
            addToSweep(host.folders[number], number);
        }
        for (const PlannedFolder& folder : host.folders) {
            const QString& root = folder.layout.root;
            m_script.text += u"[ -d %1 ] || "_s.arg(shellQuote(root));
            require({u"mv"_s, draftOf(root), root});
        }
    }

    Script take() && { return std::move(m_script); }

private:
    void require(const QStringList& words) { m_script.text += joinWords(words) + u" || exit\n"_s; }

    void put(const QString& path, const QString& text, bool isPrivate = false) {
        m_script.call(QStringList{u"put"_s, path, text} +
                      (isPrivate ? QStringList{u"private"_s} : QStringList()));
    }

    void addFolder(const PlannedFolder& folder) {
        const QString& root = folder.layout.root;
        const auto relative = [&root](const QString& path) { return u"./"_s + paths::relative(path, root); };
        // If it is there, this host shares it with one that came earlier.
        m_script.text += u"sw_folder=%1; [ -d \"$sw_folder\" ] || sw_folder=%2\n"_s.arg(
                             shellQuote(root), shellQuote(draftOf(root))) +
                         u"mkdir -p \"$sw_folder\" && cd \"$sw_folder\" || exit\n"_s;
        for (const QString& path : folder.emptyFolders) {
            require({u"mkdir"_s, u"-p"_s, relative(path)});
        }
        for (const Attachments::File& file : folder.files) {
            put(relative(file.path), file.text, file.isPrivate);
        }
        if (m_plan.slurm) {
            put(u"./slurm.sh"_s, m_plan.slurm->script);
        }
        &folder == &m_first ? addCommonFiles() : copyCommonFiles();
    }

    void addCommonFiles() {
        addBundled(u":/scripts"_s, m_here.scriptsFolder());
        addBundled(u":/python"_s, m_here.pythonFolder());
        if (!m_plan.file.command().filter(RunLayout{kRunDirWord}.examplesFolder()).isEmpty()) {
            addBundled(u":/examples/distributed"_s, m_here.examplesFolder());
        }
        for (const auto& [function, path] :
             {std::pair(u"git_state"_s, m_here.gitState()), {u"git_diff"_s, m_here.gitDiff()}}) {
            if (!m_plan.file.target().copiesWorkdir()) {
                m_script.call({u"keep"_s, path, function, m_first.workdir});
            } else if (QString text =
                           outputOn(
                               {},
                               Script().include(u"host/install.sh"_s).call({function, m_plan.file.workdir()}))
                               .value_or(QString());
                       !text.isEmpty()) {
                put(path, text.remove(QChar(0)), true);
            }
        }
        if (m_plan.file.target().copiesWorkdir()) {
            const QString place =
                m_first.workdir == m_first.layout.copiedWorkdir() ? m_here.copiedWorkdir() : m_first.workdir;
            require({u"mkdir"_s, u"-p"_s, place});
            require({u"tar"_s, u"--no-same-owner"_s, u"-xf"_s, u"-"_s, u"-C"_s, place});
        }
    }

    void copyCommonFiles() {
        const RunLayout first = m_first.layout.at(draftOf(m_first.layout.root));
        m_script.call({u"copy_here"_s, first.scriptsFolder(), first.pythonFolder(), first.examplesFolder(),
                       first.gitState(), first.gitDiff(), first.copiedWorkdir()});
    }

    void addBundled(const QString& resourceFolder, const QString& destination) {
        for (QDirIterator files(resourceFolder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString resource = files.next();
            put(destination + resource.sliced(resourceFolder.size()), bundledText(resource.sliced(2)));
        }
    }

    void addToSweep(const PlannedFolder& folder, std::size_t number) {
        if (!m_plan.slurm) {
            put(m_plan.sweepFolder + u"/member-"_s + QString::number(number), {});
        } else {
            require({u"mkdir"_s, u"-p"_s, m_plan.sweepFolder});
            require({u"ln"_s, u"-s"_s, u"../"_s + paths::name(folder.layout.root),
                     m_plan.sweepFolder + u'/' + QString::number(number)});
        }
    }

    const LaunchPlan& m_plan;
    const PlannedFolder& m_first;
    const RunLayout m_here{u"."_s};
    Script m_script{.patience = std::chrono::minutes(10)};
};

} // namespace

Result<> installRuns(const LaunchPlan& plan, const HostPlan& host, const QString& archive) {
    Script script = InstallScript(plan, host).take();
    script.inputFile = archive;
    return outputOn(host.host, script).map([](const QString&) {}).map_error([&host](const QString& error) {
        return QCoreApplication::translate("Installer", "Cannot write the run's folder on %1: %2")
            .arg(hostLabel(host.host), error);
    });
}

void uninstallRuns(const LaunchPlan& plan, const HostPlan& host) {
    Script script;
    for (const PlannedFolder& folder : host.folders) {
        script.call({u"rm"_s, u"-rf"_s, u"--"_s, folder.layout.root, draftOf(folder.layout.root)});
    }
    if (!plan.sweepFolder.isEmpty()) {
        script.call({u"rm"_s, u"-rf"_s, u"--"_s, plan.sweepFolder});
    }
    std::ignore = runOn(host.host, script);
}

} // namespace stepwatch
