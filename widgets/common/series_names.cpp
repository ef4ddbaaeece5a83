#include "widgets/common/series_names.h"

#include "models/base/paths.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {

QStringList variantNames(const std::vector<const SeriesKey*>& keys) {
    const auto differs = [&](auto SeriesKey::* part) {
        return std::ranges::any_of(keys,
                                   [&](const SeriesKey* key) { return key->*part != keys.front()->*part; });
    };
    const bool byFolder = differs(&SeriesKey::folder);
    const bool byMode = differs(&SeriesKey::mode);
    const bool byWorker = differs(&SeriesKey::worker);
    QSet<QString> folders;
    QSet<QString> lastParts;
    for (const SeriesKey* key : byFolder ? keys : std::vector<const SeriesKey*>()) {
        folders.insert(key->folder);
        lastParts.insert(paths::name(key->folder));
    }
    QStringList names;
    for (const SeriesKey* key : keys) {
        QStringList parts;
        if (byFolder) {
            parts << (lastParts.size() == folders.size() ? paths::name(key->folder) : key->folder);
        }
        if (byMode || key->mode == Mode::Eval || key->mode == Mode::Predict) {
            parts << modeName(key->mode);
        }
        if (byWorker) {
            parts << key->worker;
        }
        parts.removeAll(QString());
        names << parts.join(u" · "_s);
    }
    return names;
}

} // namespace stepwatch
