#include "models/workspace/table_choice_store.h"

#include "models/base/home.h"
#include "models/text/stored_file.h"
#include "models/workspace/described_json.h"
#include "models/workspace/stored_keys.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kTablesVersion = 1;

} // namespace

Result<TableChoices> loadTableChoices() {
    const QString path = home::tablesFile();
    if (!QFile::exists(path)) {
        return TableChoices();
    }
    return loadJsonOfVersion(path, kTablesVersion).and_then([&path](const Json& json) {
        return described::fromJson<TableChoices>(json, {u"tables"_s}, path);
    });
}

Result<TableChoices> storeTableChoice(const QString& key, const std::optional<TableChoice>& choice) {
    const WriteLock lock(home::tablesFile());
    return loadTableChoices().and_then([&](TableChoices choices) {
        if (choice) {
            choices.insert(key, *choice);
        } else {
            choices.remove(key);
        }
        const Json json = Json::object(
            {{u"version"_s, Json::integer(kTablesVersion)}, {u"tables"_s, described::toJson(choices)}});
        return storeJson(json, kTablesVersion, home::tablesFile()).map([&choices] { return choices; });
    });
}

} // namespace stepwatch
