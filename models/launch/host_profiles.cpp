#include "models/launch/host_profiles.h"

#include "models/base/home.h"
#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/hosts/ssh_config.h"
#include "models/text/config_file.h"
#include "models/text/stored_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kProfilesVersion = 1;

const std::array<std::pair<QString, QString HostProfile::*>, 4> kProfileKeys{
    {{u"runs_folder"_s, &HostProfile::runsFolder},
     {u"setup"_s, &HostProfile::setup},
     {u"machine_config"_s, &HostProfile::machineConfig},
     {u"address"_s, &HostProfile::address}}};

JsonPath placeOf(const QString& host) {
    return host.isEmpty() ? JsonPath{u"local"_s} : JsonPath{u"hosts"_s, host};
}

Result<Json> loadAll() {
    const QString path = home::hostsFile();
    if (!QFileInfo::exists(path)) {
        return Json::object({{u"version"_s, Json::integer(kProfilesVersion)}});
    }
    return loadJsonOfVersion(path, kProfilesVersion).and_then([&path](const Json& json) -> Result<Json> {
        if (const Json& hosts = json[u"hosts"_s]; !hosts.isAbsent() && !hosts.isObject()) {
            return failure(Tr::tr(R"(%1: "hosts" must be an object with a key for each host.)").arg(path));
        }
        return json;
    });
}

} // namespace

Result<HostProfile> loadHostProfile(const QString& host) {
    return loadAll().and_then([&host](const Json& all) -> Result<HostProfile> {
        const Json& own = all.at(placeOf(host));
        HostProfile profile;
        Problems problems = checkValue({.type = Field::Type::Object}, own);
        for (const auto& [key, member] : kProfileKeys) {
            profile.*member = own[key].text();
            problems += under({key}, checkValue({}, own[key]));
        }
        if (hasErrors(problems)) {
            return failure(u"%1: %2"_s.arg(home::hostsFile(), errorLines(under(placeOf(host), problems))));
        }
        return profile;
    });
}

Result<> saveHostProfile(const QString& host, const HostProfile& profile) {
    return loadAll().and_then([&](Json all) {
        for (const auto& [key, member] : kProfileKeys) {
            all.setAndPrune(placeOf(host) << key,
                            (profile.*member).trimmed().isEmpty() ? Json() : Json(profile.*member));
        }
        return storeJson(all, kProfilesVersion, home::hostsFile());
    });
}

QStringList knownHosts() {
    QStringList hosts = configuredHosts() + loadAll().value_or(Json())[u"hosts"_s].keys();
    hosts.removeDuplicates();
    return hosts;
}

QString hostLabel(const QString& host) {
    return host.isEmpty() ? Tr::tr("this machine") : host;
}

} // namespace stepwatch
