#include "models/formats/table_choices.h"

#include "models/base/paths.h"

namespace stepwatch {

QString keyOfChoice(const TableChoices& choices, const QString& path) {
    for (const QString& key : {path, keyOfNamesakes(path)}) {
        if (choices.contains(key)) {
            return key;
        }
    }
    QString nearest;
    for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
        if (choice.key().size() > nearest.size() && paths::isWithin(path, choice.key())) {
            nearest = choice.key();
        }
    }
    return nearest;
}

QString keyOfNamesakes(const QString& path) {
    return QStringLiteral("*/") + paths::name(path);
}

} // namespace stepwatch
