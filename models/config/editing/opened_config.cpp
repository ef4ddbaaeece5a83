#include "models/config/editing/opened_config.h"

#include "models/base/tr.h"
#include "models/config/benchmark/benchmark_check.h"
#include "models/config/benchmark/benchmark_kind.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<OpenedConfig> openConfig(const QString& path, const ConfigKind* kind) {
    return ConfigFile::read(path).and_then([&](const ConfigFile& file) -> Result<OpenedConfig> {
        const ConfigKind* found = kind != nullptr ? kind : detectKind(path, file.text());
        const Parsed<Json> value =
            (found != nullptr ? found->syntaxFor(file.text()) : jsonSyntax()).parse(file.text());
        if (!value && value.error().offset == SyntaxError::kOverLimit) {
            return failure(u"%1: %2"_s.arg(path, value.error().message));
        }
        return OpenedConfig{found, path, file};
    });
}

Result<Json> loadConfigValue(const QString& path, const ConfigKind& kind) {
    return ConfigFile::read(path).and_then([&](const ConfigFile& file) -> Result<Json> {
        const Parsed<Json> value = kind.syntaxFor(file.text()).parse(file.text());
        // The other kinds that a run can hold are not ours, and have no version.
        const QString cause = !value                      ? value.error().message
                              : &kind == &benchmarkKind() ? errorLines(perfzero::checkVersion(*value))
                                                          : QString();
        if (!cause.isEmpty()) {
            return failure(u"%1: %2"_s.arg(path, cause));
        }
        return *value;
    });
}

Result<> saveConfigValue(const Json& value, const QString& path, const ConfigKind& kind) {
    if (const Result<Json> present = loadConfigValue(path, kind); !present && QFile(path).size() > 0) {
        return failure(
            Tr::tr("Nothing was written, so as not to lose what is there. %1").arg(present.error().message));
    }
    const ConfigFile old = ConfigFile::read(path).value_or(ConfigFile::ofText(kind.blankText));
    const QString text = kind.syntaxFor(old.text()).apply(old.text(), value);
    return writeConfigFile(old.withText(kind.textForPath(text, path, {})).bytes(), path);
}

} // namespace stepwatch
