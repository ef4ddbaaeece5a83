#include "models/launch/launch_records.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/launch/run_folder.h"
#include "models/text/config_file.h"
#include "models/text/stored_file.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kRecordVersion = 1;

QString fileOf(const Location& folder) {
    return paths::join(home::launchesFolder(), folder.name() + u".json"_s);
}

QString endFileOf(const Location& folder) {
    return paths::join(home::launchesFolder(), u"ends/"_s + folder.name() + u".json"_s);
}

/// Absent unless it is of our version.
Json loadChecked(const QString& file) {
    const Json json = loadJson(file).value_or(Json());
    return json[u"version"_s] == Json::integer(kRecordVersion) ? json : Json();
}

std::optional<LaunchRecord> load(const QString& file) {
    const Json json = loadChecked(file);
    if (json[u"folder"_s].text().isEmpty()) {
        return std::nullopt;
    }
    LaunchRecord record{.folder = Location::parse(json[u"folder"_s].text()),
                        .isSettled = json[u"settled"_s] == Json::boolean(true)};
    std::ranges::transform(json[u"elsewhere"_s].texts(), std::back_inserter(record.elsewhere),
                           &Location::parse);
    return record;
}

void write(const QString& file, const Json& json) {
    if (const Result<> written = storeJson(json, kRecordVersion, file); !written) {
        qWarning("%s", qUtf8Printable(written.error().message));
    }
}

void discard(const QString& file) {
    if (const Result<> known = refuseNewerFile(file, kRecordVersion); !known) {
        qWarning("%s", qUtf8Printable(known.error().message));
    } else {
        QFile::remove(file);
    }
}

void save(const LaunchRecord& record) {
    write(fileOf(record.folder), Json::object({{u"version"_s, Json::integer(kRecordVersion)},
                                               {u"folder"_s, record.folder.toString()},
                                               {u"elsewhere"_s, Json::strings(textsOf(record.elsewhere))},
                                               {u"settled"_s, Json::boolean(record.isSettled)}}));
}

} // namespace

void recordLaunch(const Location& folder, const QList<Location>& elsewhere) {
    discard(endFileOf(folder));
    if (folder.parent().toString() != home::runsFolder()) {
        save({folder, elsewhere});
    }
}

void markSettled(const Location& folder) {
    if (const std::optional<LaunchRecord> record = load(fileOf(folder)); record && record->folder == folder) {
        save({folder, record->elsewhere, true});
    }
}

void forgetLaunch(const Location& folder) {
    discard(fileOf(folder));
    discard(endFileOf(folder));
}

QList<Location> recordedElsewhere(const Location& folder) {
    const std::optional<LaunchRecord> record = load(fileOf(folder));
    return record && record->folder == folder ? record->elsewhere : QList<Location>();
}

void recordJobEnd(const Location& folder, int attempt, const QString& state) {
    if (recordedJobEnd(folder, attempt) != state) {
        write(endFileOf(folder), Json::object({{u"version"_s, Json::integer(kRecordVersion)},
                                               {u"attempt"_s, Json::integer(attempt)},
                                               {u"state"_s, state}}));
    }
}

QString recordedJobEnd(const Location& folder, int attempt) {
    const Json json = loadChecked(endFileOf(folder));
    return json[u"attempt"_s] == Json::integer(attempt) ? json[u"state"_s].text() : QString();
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
