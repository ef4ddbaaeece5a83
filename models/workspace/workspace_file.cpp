#include "models/workspace/workspace_file.h"

#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/stored_file.h"
#include "models/workspace/described_json.h"
#include "models/workspace/stored_keys.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kWorkspaceVersion = 1;

Workspace withPaths(Workspace workspace, const std::function<QString(const QString&)>& convert) {
    for (QStringList* list : {&workspace.roots, &workspace.collapsedFolders}) {
        std::ranges::transform(*list, list->begin(), convert);
    }
    if (!workspace.benchmarkBaseline.isEmpty()) {
        workspace.benchmarkBaseline = convert(workspace.benchmarkBaseline);
    }
    const RunChoices runs = std::exchange(workspace.runs, {});
    for (const auto& [path, choice] : runs.asKeyValueRange()) {
        workspace.runs.insert(convert(path), choice);
    }
    return workspace;
}

/// A folder beside the file may have a colon in its name.
QString resolved(const QString& stored, const QDir& folder) {
    const Location location = Location::parse(stored);
    const bool isRooted = location.path().startsWith(u'/') || location.path().startsWith(u'~');
    return !location.isLocal() && isRooted && !folder.exists(stored.section(u'/', 0, 0))
               ? location.withPath(QDir::cleanPath(location.path())).toString()
               : QDir::cleanPath(folder.absoluteFilePath(stored));
}

} // namespace

Result<Workspace> loadWorkspace(const QString& path) {
    return loadJson(path).and_then([&path](const Json& json) -> Result<Workspace> {
        const Json& version = json[u"workspace_version"_s];
        if (version.text().toDouble() != kWorkspaceVersion) {
            return failure(version.text().toDouble() > kWorkspaceVersion
                               ? Tr::tr("%1 is a workspace of version %2, which needs a newer Stepwatch.")
                                     .arg(path, version.text())
                               : Tr::tr("%1 is not a workspace: it lacks “workspace_version”: %2.")
                                     .arg(path, QString::number(kWorkspaceVersion)));
        }
        return described::fromJson<Workspace>(json, {}, path).map([&path](const Workspace& stored) {
            return withPaths(stored, [folder = QDir(paths::parent(path))](const QString& text) {
                return resolved(text, folder);
            });
        });
    });
}

Result<> saveWorkspace(const Workspace& workspace, const QString& path) {
    const Json settings =
        described::toJson(withPaths(workspace, [folder = paths::parent(path)](const QString& absolute) {
            return absolute == folder                  ? u"."_s
                   : paths::isWithin(absolute, folder) ? paths::relative(absolute, folder)
                                                       : absolute;
        }));
    Json json = Json::object({{u"workspace_version"_s, Json::integer(kWorkspaceVersion)}});
    for (const QString& key : settings.keys()) {
        json.addNew(key, settings[key]);
    }
    return saveJson(json, path);
}

Result<Workspace> SharedWorkspace::load() {
    Result<Workspace> loaded = QFile::exists(m_path) ? loadWorkspace(m_path) : Workspace();
    m_base = loaded.value_or(Workspace());
    if (loaded ||
        loadJson(m_path).value_or(Json())[u"workspace_version"_s].text().toDouble() > kWorkspaceVersion) {
        return loaded;
    }
    return failure(moveAside(m_path, loaded.error()));
}

Result<> SharedWorkspace::save(const Workspace& workspace) {
    const WriteLock lock(m_path);
    const Result<Workspace> theirs = QFile::exists(m_path) ? loadWorkspace(m_path) : m_base;
    if (!theirs) {
        return failure(theirs.error());
    }
    Workspace merged = workspace;
    merged.mergeIn(*theirs, m_base);
    forgetIdleRuns(merged.runs, merged.roots);
    const bool isSaved = merged == *theirs && QFile::exists(m_path);
    return (isSaved ? Result<>() : saveWorkspace(merged, m_path)).map([&] { m_base = workspace; });
}

} // namespace stepwatch
