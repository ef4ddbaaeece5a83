#include "models/launch/run_marker.h"

#include "models/config/config_file.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RunMarker)
};

} // namespace

Json RunMarker::toJson() const {
    return Json::object({{u"layout"_s, Json::integer(RunLayout::kVersion)},
                         {u"name"_s, name},
                         {u"created"_s, created.toUTC().toString(Qt::ISODateWithMs)},
                         {u"attempt"_s, Json::integer(layout.attempt)},
                         {u"host"_s, layout.host}});
}

Result<RunMarker> readRunMarker(const Source& source, const QString& folder) {
    const QString path = RunLayout{folder}.marker();
    const Result<QByteArray> bytes = source.readOne({path, 0, 64 << 10});
    if (!bytes) {
        return failure(Text::tr("%1 is not a run that Stepwatch launched. %2").arg(folder, bytes.error()));
    }
    const Result<Json> parsed = parseJson(*bytes, path);
    if (!parsed) {
        return failure(parsed.error());
    }
    const Json& json = *parsed;
    const int version = json[u"layout"_s].text().toInt();
    if (version > RunLayout::kVersion) {
        return failure(
            Text::tr("%1 was made by a newer Stepwatch (layout %2).").arg(folder, QString::number(version)));
    }
    const RunLayout layout{folder, json[u"attempt"_s].text().toInt(), json[u"host"_s].text()};
    if (version < 1 || layout.attempt < 1 || layout.host.isEmpty() || layout.host.contains(u'/')) {
        return failure(Text::tr("%1 is damaged: it needs a layout, an attempt and a host.").arg(path));
    }
    return RunMarker{json[u"name"_s].text(),
                     QDateTime::fromString(json[u"created"_s].text(), Qt::ISODateWithMs), layout};
}

} // namespace stepwatch
