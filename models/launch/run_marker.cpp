#include "models/launch/run_marker.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/secrets.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostRanks = 1024;

bool isFolderName(const QString& name) {
    return !name.isEmpty() && !name.contains(u'/') && !name.startsWith(u'.');
}

Json unlessEmpty(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

/// A marker has to stay small, so a long list ends in an ellipsis.
Json someNames(const QStringList& names) {
    constexpr qsizetype kMost = 50;
    return names.isEmpty() ? Json()
                           : Json::strings(names.size() > kMost ? names.first(kMost) << u"…"_s : names);
}

} // namespace

RunLayout RunMarker::layoutOf(std::size_t process) const {
    return {layout.root, layout.attempt, processes.at(process).host, static_cast<int>(process)};
}

std::vector<RunLayout> RunMarker::otherHosts() const {
    std::vector<RunLayout> layouts;
    for (std::size_t index = 0; index < processes.size(); ++index) {
        const Process& process = processes[index];
        if (!paths::host(process.folder).isEmpty() && process.host != layout.host &&
            std::ranges::count(layouts, process.host, &RunLayout::host) == 0) {
            layouts.push_back(layoutOf(index).at(process.folder));
        }
    }
    return layouts;
}

Json RunMarker::toJson() const {
    Json json = Json::object({{u"layout"_s, Json::integer(version)},
                              {u"name"_s, name},
                              {u"created"_s, created.toUTC().toString(Qt::ISODateWithMs)},
                              {u"attempt"_s, Json::integer(layout.attempt)},
                              {u"host"_s, layout.host}});
    Json list;
    for (const Process& process : processes) {
        Json item = Json::object({{u"name"_s, process.name}, {u"host"_s, process.host}});
        item.set(u"folder"_s, unlessEmpty(process.folder));
        list.append(item);
    }
    json.set(u"processes"_s, list);
    json.set(u"ranks"_s, ranks > 0 ? Json::integer(ranks) : Json());
    json.set(u"slurm_folder"_s, unlessEmpty(slurmFolder));
    json.set(u"in_sweep"_s, isInSweep ? Json::boolean(true) : Json());
    json.set(u"sweep"_s, unlessEmpty(sweep));
    json.set(u"secrets_left_out"_s, someNames(copyNotes.secrets));
    json.set(u"kept_on_host"_s, someNames(copyNotes.kept));
    json.set(u"set_aside"_s, someNames(copyNotes.setAside));
    return json;
}

ByteRange markerRange(const QString& folder) {
    return {RunLayout{folder}.marker(), 0, 256 << 10};
}

Result<RunMarker> parseRunMarker(const Result<QByteArray>& bytes, const QString& folder) {
    const QString path = RunLayout{folder}.marker();
    if (!bytes) {
        return failure(
            Tr::tr("%1 is not a run that Stepwatch launched. %2").arg(folder, bytes.error().message));
    }
    const Result<Json> parsed = parseJson(*bytes, path);
    if (!parsed) {
        return failure(parsed.error());
    }
    const Json& json = *parsed;
    RunMarker marker{.name = secrets::maskedText(json[u"name"_s].text()),
                     .created = QDateTime::fromString(json[u"created"_s].text(), Qt::ISODateWithMs),
                     .layout = {folder, json[u"attempt"_s].text().toInt(), json[u"host"_s].text()},
                     .ranks = std::clamp(json[u"ranks"_s].text().toInt(), 0, kMostRanks),
                     .slurmFolder = json[u"slurm_folder"_s].text(),
                     .isInSweep = json[u"in_sweep"_s] == Json::boolean(true),
                     .version = json[u"layout"_s].text().toInt(),
                     .sweep = json[u"sweep"_s].text(),
                     .copyNotes = {json[u"secrets_left_out"_s].texts(), json[u"kept_on_host"_s].texts(),
                                   json[u"set_aside"_s].texts()}};
    if (marker.version > RunLayout::kVersion) {
        return failure(Tr::tr("%1 was made by a newer Stepwatch (layout %2).")
                           .arg(folder, QString::number(marker.version)));
    }
    for (const Json& item : json[u"processes"_s].items()) {
        marker.processes.push_back(
            {item[u"name"_s].text(), item[u"host"_s].text(), item[u"folder"_s].text()});
    }
    if (marker.processes.empty()) {
        marker.processes.push_back({u"output"_s, marker.layout.host});
    }
    const auto own = std::ranges::find(marker.processes, marker.layout.host, &RunMarker::Process::host);
    if (marker.version < 1 || marker.layout.attempt < 1 || own == marker.processes.end() ||
        !std::ranges::all_of(marker.processes, isFolderName, &RunMarker::Process::host)) {
        return failure(Tr::tr("%1 is damaged: it needs a layout, an attempt and a host.").arg(path));
    }
    marker.layout.process = static_cast<int>(own - marker.processes.begin());
    return marker;
}

Result<RunMarker> readRunMarker(const Source& source, const QString& folder) {
    const Result<QByteArray> bytes = source.readOne(markerRange(folder));
    if (const std::optional<Link> link = source.link(); !bytes && link && link->state == Link::State::Down) {
        return failure(link->error);
    }
    return parseRunMarker(bytes, folder);
}

} // namespace stepwatch
