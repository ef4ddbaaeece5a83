#include "models/compare/run_groups.h"

#include "models/base/regex.h"
#include "models/base/tr.h"
#include "models/runs/hparams.h"
#include "models/runs/run_hues.h"
#include "models/text/regex_error.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<QString> nameByPattern(const ListedRun& listed, const QRegularExpression& pattern) {
    const QRegularExpressionMatch match =
        pattern.match(listed.nameWithoutAlias.contains(pattern) ? listed.nameWithoutAlias : listed.name);
    if (match.capturedLength() == 0) {
        return std::nullopt;
    }
    QStringList captures = match.capturedTexts().mid(1);
    captures.removeAll(QString());
    return captures.isEmpty() ? match.captured() : captures.join(u", "_s);
}

std::optional<QString> nameByHparams(const Run& run, const QStringList& names) {
    const QVariantMap values = hparamsOf(run);
    QStringList parts;
    for (const QString& name : names) {
        if (values.contains(name)) {
            parts << name + u'=' + spellHparam(values[name]);
        }
    }
    return parts.isEmpty() ? std::nullopt : std::optional(parts.join(u", "_s));
}

std::optional<QString> nameByTracker(const Run& run) {
    const QString& group = run.data->tracked.group;
    return group.isEmpty() ? std::nullopt : std::optional(group);
}

} // namespace

Result<std::vector<RunGroup>> groupRuns(const std::vector<ListedRun>& runs, const Grouping& grouping) {
    const QRegularExpression pattern = withMatchLimit(
        QRegularExpression(grouping.by == Grouping::By::Pattern ? grouping.pattern : QString()));
    if (!pattern.isValid()) {
        return failure(regexError(grouping.pattern, pattern));
    }
    std::vector<RunGroup> groups;
    QHash<QString, std::size_t> places;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (grouping.by == Grouping::By::Pattern && !pattern.match(runs[index].name).isValid()) {
            return failure(
                Tr::tr("“%1” takes too long to match “%2”.").arg(grouping.pattern, runs[index].name));
        }
        const std::optional<QString> name =
            grouping.by == Grouping::By::Pattern        ? nameByPattern(runs[index], pattern)
            : grouping.by == Grouping::By::Hparams      ? nameByHparams(runs[index].run, grouping.hparams)
            : grouping.by == Grouping::By::TrackerGroup ? nameByTracker(runs[index].run)
                                                        : std::nullopt;
        if (name && places.contains(*name)) {
            groups[places[*name]].members.push_back(index);
            continue;
        }
        if (name) {
            places.insert(*name, groups.size());
        }
        groups.push_back({name.value_or(runs[index].name), {index}, name.has_value()});
    }
    return groups;
}

std::vector<RunChoice> colorsOfGroups(const std::vector<RunGroup>& groups,
                                      const std::vector<ListedRun>& runs) {
    std::vector<RunChoice> choices;
    std::array<int, kRunHues.size()> uses{};
    for (const RunGroup& group : groups) {
        // A mean keeps a colour that the user gave to one of its runs.
        const auto leader = std::ranges::find_if(group.members, [&](std::size_t member) {
            return !group.isMean || !runs[member].choice.color.isEmpty();
        });
        const RunChoice& choice =
            choices.emplace_back(leader == group.members.end() ? RunChoice() : runs[*leader].choice);
        if (!group.isMean && choice.color.isEmpty()) {
            ++uses.at(choice.colorIndex.value_or(0) % uses.size());
        }
    }
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (groups[index].isMean && choices[index].color.isEmpty()) {
            auto* rarest = std::ranges::min_element(uses);
            ++*rarest;
            choices[index].colorIndex = static_cast<int>(rarest - uses.begin());
        }
    }
    return choices;
}

} // namespace stepwatch
