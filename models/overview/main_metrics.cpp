#include "models/overview/main_metrics.h"

#include "models/store/statistic.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<Statistic> betterEndOf(const SeriesKey& key) {
    static const QStringList kLower =
        u"error err perplexity wer cer mae mse rmse mape fid bpc bpb"_s.split(u' ');
    static const QStringList kHigher =
        u"accuracy f map ap auc auroc bleu rouge reward rew return precision recall iou miou dice score psnr ssim top"_s
            .split(u' ');
    const MetricName name = MetricName::of(key);
    const auto hasAnyOf = [&name](const QStringList& words) {
        return std::ranges::any_of(name.words,
                                   [&words](const QString& word) { return words.contains(word); });
    };
    if (name.topic() == MetricName::Topic::Loss || hasAnyOf(kLower)) {
        return Statistic::Lowest;
    }
    return hasAnyOf(kHigher) ? std::optional(Statistic::Highest) : std::nullopt;
}

} // namespace

std::vector<MainMetric> mainMetricsOf(const TagList& tags, std::size_t most) {
    std::vector<const ListedTag*> chosen;
    for (const ListedTag& tag : tags.listed()) {
        if (tag.group != ListedTag::Group::Detail && tag.topic <= MetricName::Topic::Quality) {
            chosen.push_back(&tag);
        }
    }
    // The hook's say the same as the script's own, and a mean over the whole training says less than a curve.
    const auto rankOf = [&tags](const ListedTag* tag) {
        const std::vector<const ScalarEntry*> entries = tags.series().of(0).scalarsTagged(tag->tag);
        return std::pair(tag->origin == Origin::Hook,
                         entries.empty() || entries.front()->series->size() == 1);
    };
    chosen.resize(std::min(chosen.size(), 20 * most));
    std::ranges::stable_sort(chosen, {}, rankOf);
    std::vector<MainMetric> metrics;
    for (const ListedTag* tag : chosen) {
        if (rankOf(tag).first && !rankOf(chosen.front()).first) {
            break;
        }
        const std::vector<Variant> variants = tags.series().named(0, tag->tag);
        for (const auto& [variant, entry] : variants | std::views::take(2)) {
            const std::optional<Statistic> better = betterEndOf(entry->key);
            metrics.push_back({variant.isEmpty() ? tag->title : u"%1 · %2"_s.arg(tag->title, variant), *entry,
                               statisticOf(*entry->series, Statistic::Last),
                               better ? extremeOf(*entry->series, *better) : std::nullopt});
        }
    }
    metrics.resize(std::min(metrics.size(), most));
    return metrics;
}

const ScalarEntry* leadingSeriesOf(const RunData& data) {
    constexpr std::size_t kMostLookedAt = 40;
    const auto first = data.scalars | std::views::take(kMostLookedAt);
    const auto found = std::ranges::min_element(first, {}, [](const ScalarEntry& entry) {
        const MetricName name = MetricName::of(entry.key);
        return std::tuple(name.topic(), entry.key.origin, name.phase == MetricName::Phase::HeldOut,
                          entry.series->size() == 1, !betterEndOf(entry.key),
                          name.words.size() - (name.words.contains(u"total") ? 1 : 0));
    });
    return found == first.end() ? nullptr : &*found;
}

} // namespace stepwatch
