#include "models/launch/python_environments.h"

#include "models/base/paths.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr QLatin1StringView kCondaVariable("CONDA_PREFIX");
constexpr QLatin1StringView kVenvVariable("VIRTUAL_ENV");
constexpr QLatin1StringView kPathVariable("PATH");

QStringList subfoldersOf(const QString& folder) {
    constexpr qsizetype kMost = 200; // a working folder may hold a dataset
    QStringList names = QDir(folder).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    std::ranges::stable_partition(names, [](const QString& name) { return name.contains("env"_L1); });
    names = names.mid(0, kMost);
    for (QString& name : names) {
        name = paths::join(folder, name);
    }
    return names;
}

QStringList usualEnvironmentFolders() {
    const QString home = QDir::homePath();
    QFile listed(home + u"/.conda/environments.txt"_s);
    QStringList folders = listed.open(QIODevice::ReadOnly)
                              ? QString::fromUtf8(listed.read(1 << 16)).split(u'\n')
                              : QStringList();
    QStringList roots{qEnvironmentVariable("MAMBA_ROOT_PREFIX"),
                      paths::parent(paths::parent(qEnvironmentVariable("CONDA_EXE"))), u"/opt/conda"_s};
    for (const QString& name :
         u"miniconda3 anaconda3 miniforge3 mambaforge micromamba .conda .local/share/mamba"_s.split(u' ')) {
        roots << paths::join(home, name);
    }
    for (const QString& root : std::as_const(roots)) {
        folders +=
            root.startsWith(u'/') ? QStringList{root} + subfoldersOf(root + u"/envs"_s) : QStringList();
    }
    for (const QString& name :
         u".virtualenvs .venvs .pyenv/versions .cache/pypoetry/virtualenvs .local/share/virtualenvs"_s.split(
             u' ')) {
        folders += subfoldersOf(paths::join(home, name));
    }
    return folders << home + u"/.venv"_s << home + u"/venv"_s;
}

} // namespace

QList<PythonEnvironment> findPythonEnvironments(const QString& workdir) {
    const QStringList own = subfoldersOf(workdir) + subfoldersOf(workdir + u"/.pixi/envs"_s);
    QList<PythonEnvironment> found;
    QSet<QString> seen;
    for (const QString& candidate : own + usualEnvironmentFolders()) {
        const QDir folder(QDir::cleanPath(candidate.trimmed()));
        // A colon would cut it in two in the search path.
        if (!folder.path().startsWith(u'/') || folder.path().contains(u':') ||
            !folder.exists(u"bin/python"_s) || seen.contains(folder.canonicalPath())) {
            continue;
        }
        if (const bool isConda = folder.exists(u"conda-meta"_s); isConda || folder.exists(u"pyvenv.cfg"_s)) {
            seen.insert(folder.canonicalPath());
            found << PythonEnvironment{folder.path(), isConda,
                                       own.contains(candidate) && workdir != QDir::homePath()};
        }
    }
    return found;
}

std::optional<PythonEnvironment> pythonEnvironmentOf(const RunFile& file) {
    const Json& variables = file.value(run_fields::kEnvironment);
    for (const QLatin1StringView name : {kVenvVariable, kCondaVariable}) {
        if (const QString folder = variables[name].text();
            !folder.isEmpty() && variables[kPathVariable].text().split(u':').contains(folder + u"/bin"_s)) {
            return PythonEnvironment{folder, name == kCondaVariable};
        }
    }
    return std::nullopt;
}

RunFile withPythonEnvironment(RunFile file, const std::optional<PythonEnvironment>& environment) {
    Json variables = file.value(run_fields::kEnvironment);
    const QString inherited = qEnvironmentVariable("PATH");
    QStringList path =
        (variables[kPathVariable].isAbsent() ? inherited : variables[kPathVariable].text()).split(u':');
    if (const std::optional<PythonEnvironment> former = pythonEnvironmentOf(file)) {
        path.removeOne(former->folder + u"/bin"_s);
        variables.set(former->isConda ? kCondaVariable : kVenvVariable, {});
    }
    if (environment) {
        path.prepend(environment->folder + u"/bin"_s);
        variables.set(environment->isConda ? kCondaVariable : kVenvVariable, environment->folder);
    }
    variables.set(kPathVariable, path.join(u':') == inherited ? Json() : Json(path.join(u':')));
    file.set(run_fields::kEnvironment, variables.keys().isEmpty() ? Json() : variables);
    return file;
}

} // namespace stepwatch
