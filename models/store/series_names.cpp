#include "models/store/series_names.h"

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
        if (std::ranges::any_of(keys, [key](const SeriesKey* other) {
                return other->folder == key->folder && other->file != key->file;
            })) {
            parts << key->file;
        }
        if (key->origin == Origin::Printed && differs(&SeriesKey::origin)) {
            parts << u"printed"_s;
        }
        parts.removeAll(QString());
        names << parts.join(u" · "_s);
    }
    return names;
}

std::vector<Variant> variantsOf(const std::vector<const ScalarEntry*>& entries) {
    if (entries.size() == 1 &&
        entries.front()->key.mode == Mode::None) { // asked for each of thousands of runs
        return {{{}, entries.front()}};
    }
    std::vector<const SeriesKey*> keys(entries.size());
    std::ranges::transform(entries, keys.begin(), [](const ScalarEntry* entry) { return &entry->key; });
    std::vector<Variant> variants;
    for (const QString& name : variantNames(keys)) {
        variants.push_back({name, entries[variants.size()]});
    }
    // The first is drawn as the main line, which a printed series must not take from a logged one.
    std::ranges::stable_sort(variants, {}, [](const Variant& variant) { return variant.entry->key.origin; });
    return variants;
}

std::vector<Variant> scalarsNamed(const RunData& data, const QString& name) {
    std::vector<const ScalarEntry*> entries = data.scalarsTagged(name);
    const qsizetype mark = name.lastIndexOf(u'@');
    if (!entries.empty() || mark < 0) {
        return variantsOf(entries);
    }
    for (const auto& [variant, entry] : variantsOf(data.scalarsTagged(name.first(mark)))) {
        const SeriesKey& key = entry->key;
        if (QStringList{variant, modeName(key.mode), key.worker, paths::name(key.folder), key.file}.contains(
                name.sliced(mark + 1), Qt::CaseInsensitive)) {
            entries.push_back(entry);
        }
    }
    std::vector<Variant> variants = variantsOf(entries);
    if (variants.size() == 1) {
        variants.front().name.clear();
    }
    return variants;
}

SeriesPtr leadingSeriesAmong(const std::vector<Variant>& variants) {
    const auto originOf = [](const Variant& variant) { return variant.entry->key.origin; };
    return variants.empty() ? nullptr : std::ranges::min(variants, {}, originOf).entry->series;
}

} // namespace stepwatch
