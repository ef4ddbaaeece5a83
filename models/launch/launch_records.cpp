#include "models/launch/launch_records.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/config/config_file.h"
#include "models/config/json_text.h"
#include "models/launch/bundled_files.h"

#include <QDir>

#include <spdlog/spdlog.h>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kVersion = 1;

QString fileOf(const QString& folder) {
    return paths::join(home::launchesFolder(), paths::name(folder) + u".json"_s);
}

std::optional<LaunchRecord> load(const QString& file) {
    const Json json = loadJson(file).value_or(Json());
    if (json[u"version"_s] != Json::integer(kVersion) || json[u"folder"_s].text().isEmpty()) {
        return std::nullopt;
    }
    return LaunchRecord{json[u"folder"_s].text(), json[u"spans_hosts"_s] == Json::boolean(true),
                        json[u"settled"_s] == Json::boolean(true)};
}

void save(const LaunchRecord& record) {
    const Json json = Json::object({{u"version"_s, Json::integer(kVersion)},
                                    {u"folder"_s, record.folder},
                                    {u"spans_hosts"_s, Json::boolean(record.spansHosts)},
                                    {u"settled"_s, Json::boolean(record.isSettled)}});
    if (const Result<> written = writeFile(fileOf(record.folder), formatJson(json).toUtf8() + '\n');
        !written) {
        spdlog::warn("{}", written.error().toStdString());
    }
}

} // namespace

void recordLaunch(const QString& folder, bool spansHosts) {
    if (paths::parent(folder) != home::runsFolder()) {
        save({folder, spansHosts});
    }
}

void markSettled(const QString& folder) {
    if (const std::optional<LaunchRecord> record = load(fileOf(folder)); record && record->folder == folder) {
        save({folder, record->spansHosts, true});
    }
}

void forgetLaunch(const QString& folder) {
    QFile::remove(fileOf(folder));
}

std::vector<LaunchRecord> launchRecords() {
    std::vector<LaunchRecord> records;
    for (const QFileInfo& file :
         QDir(home::launchesFolder()).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name)) {
        if (const std::optional<LaunchRecord> record = load(file.filePath())) {
            records.push_back(*record);
        }
    }
    return records;
}

} // namespace stepwatch
