#include "models/compare/tag_list.h"

#include "models/base/natural_order.h"
#include "models/store/series_names.h"

#include <algorithm>

namespace stepwatch {
namespace {

bool isShownBefore(const QString& first, const QString& second) {
    const QStringView firstSection = sectionOfTag(first);
    const QStringView secondSection = sectionOfTag(second);
    if (firstSection == secondSection) {
        return naturallyBefore(first, second);
    }
    // smdebug's reductions come by the hundred, and the results of `add_hparams` are single points. Either
    // would bury the loss.
    const auto lateness = [](QStringView section) {
        return section == u"smdebug" ? 2 : section == u"hparam" ? 1 : 0;
    };
    if (lateness(firstSection) != lateness(secondSection)) {
        return lateness(firstSection) < lateness(secondSection);
    }
    return naturallyBefore(firstSection, secondSection);
}

bool haveSameSeries(const std::shared_ptr<const RunData>& first,
                    const std::shared_ptr<const RunData>& second) {
    return first == second ||
           std::ranges::equal(first->scalars, second->scalars, {}, &ScalarEntry::key, &ScalarEntry::key);
}

} // namespace

QStringView sectionOfTag(const QString& tag) {
    return QStringView(tag).first(std::max<qsizetype>(tag.indexOf(u'/'), 0));
}

bool TagList::update(const std::vector<ListedRun>& runs) {
    std::vector<std::shared_ptr<const RunData>> all(runs.size());
    std::ranges::transform(runs, all.begin(), [](const ListedRun& listed) { return listed.run.data; });
    if (std::ranges::equal(std::exchange(m_data, all), all, haveSameSeries)) {
        return false;
    }
    QHash<QString, QStringList> variants;
    for (const auto& data : all) {
        for (const ScalarEntry& entry : data->scalars) {
            QStringList& names = variants[entry.key.tag];
            if (data->scalarsByTag.count(entry.key.tag) > 1 &&
                data->scalarsTagged(entry.key.tag).front() == &entry) {
                for (const Variant& variant : scalarsNamed(*data, entry.key.tag)) {
                    names << entry.key.tag + u'@' + variant.name;
                }
            }
        }
    }
    if (m_tags.size() != variants.size() ||
        !std::ranges::all_of(m_tags, [&variants](const QString& tag) { return variants.contains(tag); })) {
        m_tags = variants.keys();
        std::ranges::sort(m_tags, isShownBefore);
    }
    m_seriesNames.clear();
    for (const QString& tag : std::as_const(m_tags)) {
        m_seriesNames << tag << variants[tag];
    }
    m_seriesNames.removeDuplicates();
    return true;
}

} // namespace stepwatch
