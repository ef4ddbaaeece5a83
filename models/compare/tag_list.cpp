#include "models/compare/tag_list.h"

#include "models/base/computing_pool.h"
#include "models/base/natural_order.h"
#include "models/tensors/tensor_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using TagGroup = ListedTag::Group;

/// For a tag of our hook. The numbers in it tell apart optimisers, their groups, data sets and losses.
std::optional<QString> titleOfHookTag(const QString& tag) {
    static const QRegularExpression numbered(uR"(_(\d+)(?=/|\z))"_s);
    static const QHash<QString, const char*> titles{
        {u"evaluation/loss"_s, QT_TRANSLATE_NOOP("TagList", "Validation loss")},
        {u"optimizer/learning_rate"_s, QT_TRANSLATE_NOOP("TagList", "Learning rate")},
        {u"optimizer/gradient_norm"_s, QT_TRANSLATE_NOOP("TagList", "Gradient norm")},
        {u"optimizer/steps"_s, QT_TRANSLATE_NOOP("TagList", "Optimiser steps taken")},
        {u"time/step_seconds"_s, QT_TRANSLATE_NOOP("TagList", "Step time (s)")},
        {u"time/data_wait_seconds"_s, QT_TRANSLATE_NOOP("TagList", "Wait for data (s)")}};
    const QString stem = tag.section(u"/group_"_s, 0, 0);
    const char* known = titles.value(QString(stem).remove(numbered));
    if (known == nullptr) {
        return std::nullopt;
    }
    QString title = TagList::tr(known);
    for (const QRegularExpressionMatch& match : numbered.globalMatch(stem)) {
        title = match.capturedEnd() < stem.size()
                    ? TagList::tr("%1, data set %2").arg(title, match.captured(1))
                    : title + u' ' + match.captured(1);
    }
    return stem == tag ? title : TagList::tr("%1, group %2").arg(title, tag.section(u'_', -1));
}

/// A tensor of one element is loaded as a scalar, and so is a metric that a script hands to smdebug.
bool isTensorOfModel(const SeriesKey& key) {
    const TensorName name = key.mode != Mode::None ? TensorName::parse(key.tag) : TensorName();
    return name.isActivation() || name.role == TensorRole::Gradient ||
           (name.isParameter() && (key.tag.contains(u'.') || key.tag.contains(u'/')));
}

/// A reduction gets its title later, since that depends on the other tensors.
ListedTag listedTagOf(const SeriesKey& key) {
    if (parseReductionName(key.tag) || isTensorOfModel(key)) {
        return {.tag = key.tag, .title = key.tag, .group = TagGroup::Detail, .origin = key.origin};
    }
    const MetricName name = MetricName::of(key.tag);
    ListedTag listed{key.tag, key.tag, TagGroup::Script, name.topic(), name.phase, key.origin};
    if (const std::optional<QString> loss = plainLossName(key.tag)) {
        listed.title = *loss;
        listed.group = TagGroup::Hook;
    } else if (const auto title = key.origin == Origin::Hook ? titleOfHookTag(key.tag) : std::nullopt) {
        listed.title = *title;
        listed.group = key.tag == u"optimizer/steps" ? TagGroup::Detail : TagGroup::Hook;
    } else if (key.tag.startsWith(u"hparam/")) { // the results of `add_hparams`, which are single points
        listed.topic = MetricName::Topic::Progress;
    } else if (key.tag.endsWith(u"/s")) { // a rate, such as `tok/s`
        listed.group = TagGroup::SpeedAndProgress;
        listed.topic = MetricName::Topic::Speed;
    } else if (listed.topic >= MetricName::Topic::Speed) {
        listed.group = TagGroup::SpeedAndProgress;
    } else if (key.tag == u"train/train_loss") { // the one point with which the Hugging Face Trainer sums up
        listed.group = TagGroup::SpeedAndProgress;
        listed.topic = MetricName::Topic::Progress;
    }
    return listed;
}

void nameReductions(std::vector<ListedTag>& tags) {
    std::vector<std::pair<ListedTag*, ReductionName>> reductions;
    QStringList tensors;
    for (ListedTag& listed : tags) {
        if (const std::optional<ReductionName> reduction = parseReductionName(listed.tag)) {
            reductions.emplace_back(&listed, *reduction);
            tensors << reduction->tensor;
        }
    }
    const QHash<QString, QString> shortNames = shortTensorNames(tensors);
    for (const auto& [listed, reduction] : reductions) {
        listed->title =
            (reduction.tensor.startsWith(u"gradient/") ? TagList::tr("%1 gradient · %2") : u"%1 · %2"_s)
                .arg(plainLossName(reduction.tensor).value_or(shortNames[reduction.tensor]),
                     plainReductionName(reduction.operation));
    }
}

/// A section takes the place of its first tag.
void sortForShowing(std::vector<ListedTag>& tags) {
    const auto rankOf = [](const ListedTag& listed) {
        return std::tuple(listed.group, listed.topic, listed.origin,
                          listed.phase == MetricName::Phase::HeldOut);
    };
    // Merging takes half the comparisons where tags were logged in order, and pointers are cheap to move.
    std::vector<ListedTag*> sorted;
    std::ranges::transform(tags, std::back_inserter(sorted), [](ListedTag& listed) { return &listed; });
    std::ranges::stable_sort(sorted, [&rankOf](const ListedTag* first, const ListedTag* second) {
        return rankOf(*first) != rankOf(*second) ? rankOf(*first) < rankOf(*second)
                                                 : naturallyBefore(first->tag, second->tag);
    });
    std::vector<std::vector<ListedTag*>> sections;
    QHash<QString, std::size_t> places;
    for (ListedTag* listed : sorted) {
        const QString section = listed->section();
        const std::size_t place = places.value(section, sections.size());
        if (place == sections.size()) {
            places.insert(section, place);
            sections.emplace_back();
        }
        sections[place].push_back(listed);
    }
    std::vector<ListedTag> shown;
    shown.reserve(tags.size());
    for (ListedTag* listed : std::views::join(sections)) {
        shown.push_back(std::move(*listed));
    }
    tags = std::move(shown);
}

} // namespace

QString ListedTag::section() const {
    return group == Group::Script ? tag.first(std::max<qsizetype>(tag.indexOf(u'/'), 0))
                                  : TagList::headingOf(group);
}

QString TagList::headingOf(ListedTag::Group group) {
    return group == TagGroup::SpeedAndProgress ? tr("Speed and progress")
           : group == TagGroup::Hook           ? tr("Recorded by the hook")
           : group == TagGroup::Detail         ? tr("Details from the hook")
                                               : QString();
}

TagList::TagList(std::function<void()> progressed)
    : m_mayUseWorker(progressed != nullptr), m_series(progressed),
      m_task(
          [this, progressed = std::move(progressed)](const ListingPtr& listing) {
              m_arrived = listing;
              progressed();
          },
          {.pool = &computingPool()}) {}

bool TagList::update(const std::vector<ListedRun>& runs, bool needsTimes) {
    constexpr std::size_t kMostTagsAtOnce = 2000;
    const bool hasArrived = m_arrived != nullptr;
    if (hasArrived) {
        m_listing = std::exchange(m_arrived, nullptr);
    }
    if (!m_series.update(runs, needsTimes)) {
        return hasArrived;
    }
    std::vector<std::shared_ptr<const RunData>> shown(runs.size());
    bool areMany = false;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        shown[run] = m_series.shared(run);
        areMany = areMany || shown[run]->scalars.size() > kMostTagsAtOnce;
    }
    if (areMany && m_mayUseWorker) {
        m_task.update([shown, before = m_listing] { return listingOf(shown, *before); });
        return hasArrived;
    }
    if (m_mayUseWorker) {
        m_task.cancel();
    }
    m_listing = listingOf(shown, *m_listing);
    return true;
}

TagList::ListingPtr TagList::listingOf(const std::vector<std::shared_ptr<const RunData>>& runs,
                                       const Listing& before) {
    struct Found {
        /// Of the first origin.
        const SeriesKey* key = nullptr;
        const RunData* lastRun = nullptr;
        bool hasParts = false;
        QStringList variants;
    };
    const auto partOf = [](const SeriesKey& key) {
        return std::tie(key.folder, key.file, key.mode, key.worker);
    };
    std::vector<Found> found;
    QHash<QString, std::size_t> places;
    for (const std::shared_ptr<const RunData>& data : runs) {
        QSet<QString> repeated;
        for (const auto& [key, series] : data->scalars) {
            const std::size_t place = places.value(key.tag, found.size());
            if (place == found.size()) {
                places.insert(key.tag, place);
                found.push_back({&key});
            }
            Found& own = found[place];
            own.hasParts = own.hasParts || partOf(key) != partOf(*own.key);
            own.key = key.origin < own.key->origin ? &key : own.key;
            if (std::exchange(own.lastRun, data.get()) == data.get()) {
                repeated.insert(key.tag);
            }
        }
        for (const QString& tag : std::as_const(repeated)) {
            for (const Variant& variant : scalarsNamed(*data, tag)) {
                found[places[tag]].variants << tag + u'@' + variant.name;
            }
        }
    }
    const auto listing = std::make_shared<Listing>();
    listing->listed.reserve(found.size());
    for (const Found& own : found) {
        const auto place = before.places.constFind(own.key->tag);
        const bool isKnown = place != before.places.cend() && before.listed[*place].origin == own.key->origin;
        listing->listed.emplace_back(isKnown ? before.listed[*place] : listedTagOf(*own.key)).hasParts =
            own.hasParts;
    }
    nameReductions(listing->listed);
    sortForShowing(listing->listed);
    for (const ListedTag& listed : listing->listed) {
        listing->places.insert(listed.tag, listing->tags.size());
        listing->tags << listed.tag;
        listing->seriesNames << listed.tag << found[places[listed.tag]].variants;
    }
    listing->seriesNames.removeDuplicates();
    return listing;
}

const ListedTag* TagList::find(const QString& name) const {
    const QHash<QString, std::size_t>& places = m_listing->places;
    const auto place = places.constFind(places.contains(name) ? name : name.left(name.lastIndexOf(u'@')));
    return place == places.cend() ? nullptr : &m_listing->listed[*place];
}

QString TagList::titleOf(const QString& name) const {
    const ListedTag* listed = find(name);
    return listed != nullptr ? listed->title + name.sliced(listed->tag.size()) : name;
}

} // namespace stepwatch
