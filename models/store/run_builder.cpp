#include "models/store/run_builder.h"

#include "models/base/computing_pool.h"
#include "models/base/paths.h"
#include "models/store/payload_kind.h"
#include "models/text/secrets.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// A clean path, also for a project called `/Users/ada/..`.
QString idOfPlace(const RunPlace& place) {
    QString id = place.file;
    for (const QString& part : QString(place.project + u'/' + place.name).split(u'/', Qt::SkipEmptyParts)) {
        id = paths::join(id, part == u"." || part == u".." ? u"_"_s : part);
    }
    return id == place.file ? paths::join(id, u"_"_s) : id;
}

} // namespace

bool SeriesBuilder::Tip::isRollbackTo(qint64 earlierStep, bool expectsOrder) const {
    constexpr qint64 kShortestAscent = 32;
    constexpr double kFewestStridesBack = 16;
    if (expectsOrder) { // but a table that someone has sorted by another column has no long ascents
        return ascentLength >= 4 && earlierStep < step;
    }
    const auto since = [this](qint64 start) {
        return static_cast<double>(step) - static_cast<double>(start);
    };
    return ascentLength >= kShortestAscent &&
           since(earlierStep) > kFewestStridesBack * since(ascentStart) / static_cast<double>(ascentLength);
}

void SeriesBuilder::noteFile(int fileNumber, std::size_t index) {
    if (m_turns.isEmpty() || m_turns.back().first != fileNumber) {
        m_turns.emplace_back(fileNumber, index);
    }
}

void SeriesBuilder::chooseBranch(qint64 step, int fileNumber, std::size_t index) {
    noteFile(fileNumber, index);
    if (m_tip.file == kNoFile) { // most series never have a second branch
        m_tip = {.file = fileNumber, .ascentStart = step};
        return;
    }
    m_tips.resize(std::max<std::size_t>(m_tips.size(), 1));
    m_tips[m_branch] = m_tip;
    const auto own = std::ranges::find(m_tips, fileNumber, &Tip::file);
    std::size_t branch = own == m_tips.end() ? m_branch : own - m_tips.begin();
    Tip& tip = m_tips[branch];
    m_tip = tip;
    const bool startsAnother = own == m_tips.end() ? tip.file != kNoFile && step <= tip.step
                                                   : tip.isRollbackTo(step, m_expectsOrder);
    if (startsAnother || m_tip.file == kNoFile || step < m_tip.step) {
        m_tip = {.ascentStart = step};
    }
    m_tip.file = fileNumber;
    if (startsAnother) {
        tip.file = tip.file == fileNumber ? kNoFile : tip.file;
        branch = m_tips.size();
        m_tips.emplace_back();
    }
    if (std::exchange(m_branch, static_cast<quint32>(branch)) != branch) {
        ownSeries().switchBranch(index, branch);
    }
}

void SeriesBuilder::addWithTrialStep(const Point& point, qint64 trialStep, int fileNumber) {
    // Each call of the model has a file of its own, and several calls can make one step. That is no resume.
    if (m_tip.file != kNoFile && point.step == m_tip.step) {
        m_tip.file = fileNumber;
        noteFile(fileNumber, size());
    }
    ownSeries().setTrialStep(size(), trialStep);
    add(point, fileNumber);
}

void SeriesBuilder::addBlock(const BlockPtr& block, int fileNumber) {
    if (m_roomInBlock != PointBlock::kCapacity) {
        for (std::size_t index = 0; index < block->size(); ++index) {
            add(block->point(index), fileNumber);
        }
        return;
    }
    const auto ascend = [&](std::size_t index, qint64 first, qint64 last, std::size_t count) {
        if (fileNumber != m_tip.file || first < m_tip.step) {
            chooseBranch(first, fileNumber, size() + index);
        }
        m_tip.step = last;
        m_tip.ascentLength += static_cast<qint64>(count);
    };
    if (block->ascends()) {
        ascend(0, block->lowestStep(), block->highestStep(), block->size());
    }
    for (std::size_t index = 0; index < block->size() && !block->ascends(); ++index) {
        ascend(index, block->step(index), block->step(index), 1);
    }
    ownSeries().appendBlock(block);
    pack();
}

std::vector<std::pair<std::size_t, std::size_t>> SeriesBuilder::rangesOf(int fileNumber) const {
    std::vector<std::pair<std::size_t, std::size_t>> ranges;
    for (qsizetype turn = 0; turn < m_turns.size(); ++turn) {
        if (m_turns[turn].first == fileNumber) {
            ranges.emplace_back(m_turns[turn].second,
                                turn + 1 < m_turns.size() ? m_turns[turn + 1].second : size());
        }
    }
    return ranges;
}

BlockPtr SeriesBuilder::part(std::size_t begin, std::size_t end) {
    if (end > m_series->size()) {
        pack();
    }
    if (const BlockPtr& whole = m_series->sharedBlock(begin / PointBlock::kCapacity);
        whole->size() == end - begin) {
        return whole;
    }
    std::vector<Point> points;
    for (; begin < end; ++begin) {
        points.push_back((*m_series)[begin]);
    }
    return std::make_shared<const PointBlock>(points);
}

void SeriesBuilder::replaceBlocks(std::size_t first, std::span<const BlockPtr> blocks) {
    ownSeries().replaceBlocks(first, blocks);
}

void SeriesBuilder::noteRepeatingSteps() {
    if (!m_series->hasRepeatingSteps()) {
        ownSeries().noteRepeatingSteps();
    }
}

ScalarSeries& SeriesBuilder::ownSeries() {
    if (std::exchange(m_isPublished, false)) {
        m_series = std::make_shared<ScalarSeries>(*m_series);
    }
    return *m_series;
}

void SeriesBuilder::pack() {
    if (m_staged.size() > 0) {
        thread_local std::vector<Point> points;
        m_staged.take(points);
        ownSeries().append(points);
    }
    m_roomInBlock = PointBlock::kCapacity - m_series->size() % PointBlock::kCapacity;
}

SeriesPtr SeriesBuilder::publish() {
    pack();
    m_staged = {}; // an idle run should hold nothing but its points
    m_isPublished = !m_series->empty();
    return m_isPublished ? m_series : nullptr;
}

void PointBatch::flush() {
    const auto waiting = std::span(m_waiting).first(std::exchange(m_count, 0));
    for (const Waiting& point : waiting) {
        point.series->prefetchEnd();
    }
    for (const auto& [series, step, wallTime, value] : waiting) {
        series->add({step, wallTime, value}, m_fileNumber);
    }
}

std::shared_ptr<const SharedList<PayloadRef>> PayloadBuilder::publish() {
    if (!m_staged.empty()) {
        auto grown = m_published ? *m_published : SharedList<PayloadRef>();
        grown.append(std::exchange(m_staged, {}));
        m_published = std::make_shared<const SharedList<PayloadRef>>(std::move(grown));
    }
    return m_published;
}

void RunBuilder::setHparam(const QString& name, const QVariant& value, bool isDefault) {
    m_hparams.insert(name, secrets::maskedValue(name, value));
    if (isDefault) {
        m_defaultHparams.insert(name);
    } else {
        m_defaultHparams.remove(name);
    }
}

void RunBuilder::setHookHparam(const QString& name, const QVariant& value) {
    m_hookHparams.insert(name, secrets::maskedValue(name, value));
}

void RunBuilder::nameDevice(const QString& host, const QString& device, const QString& name) {
    if (m_deviceNames.value({host, device}) != name) {
        m_deviceNames.insert({host, device}, name);
    }
}

void RunBuilder::setGpuNote(const QString& host, const QString& note) {
    m_gpuNotes.insert(host, note);
}

void RunBuilder::addHookNote(const QString& note) {
    constexpr qsizetype kMostNotes = 100;
    constexpr qsizetype kLongestNote = 1000;
    if (m_hookNotes.size() < kMostNotes && !m_hookNotes.contains(note.left(kLongestNote))) {
        m_hookNotes << note.left(kLongestNote);
    }
}

bool RunBuilder::hasTooManySeries() const {
    return m_scalars.excess || m_payloads.excess || m_samples.excess ||
           std::ranges::any_of(m_namedRuns,
                               [](const auto& named) { return named.second.builder->hasTooManySeries(); });
}

RunBuilder& RunBuilder::namedRun(const QString& file, const QString& name) {
    const QString id = paths::join(file, name);
    if (m_namedRuns.size() < kMostNamedRuns || m_namedRuns.contains(id)) {
        return *m_namedRuns[id].builder;
    }
    if (!m_excessRun) {
        m_excessRun = std::make_unique<RunBuilder>();
        m_excessRun->m_scalars.limit = m_excessRun->m_payloads.limit = m_excessRun->m_samples.limit = 0;
    }
    return *m_excessRun;
}

void RunBuilder::discardExcess() {
    m_scalars.discardExcess();
    m_payloads.discardExcess();
    m_samples.discardExcess();
    if (m_excessRun) {
        m_excessRun->discardExcess();
    }
}

std::shared_ptr<const RunData> RunBuilder::publish() {
    discardExcess();
    auto data = std::make_shared<RunData>();
    if (m_isHidden) {
        return data;
    }
    constexpr std::size_t kSeriesPerShare = 2048;
    if (const std::size_t shares = m_scalars.inOrder.size() / kSeriesPerShare; shares > 1) {
        shareWithIdleThreads(shares, [this](std::size_t share) {
            for (auto* entry :
                 std::span(m_scalars.inOrder).subspan(share * kSeriesPerShare, kSeriesPerShare)) {
                entry->second.publish(); // which packs it
            }
        });
    }
    data->scalars.reserve(m_scalars.inOrder.size());
    for (auto* entry : m_scalars.inOrder) {
        if (SeriesPtr series = entry->second.publish()) {
            data->scalars.push_back({entry->first, std::move(series)});
        }
    }
    data->isSmdebugInCharge = m_isSmdebugInCharge;
    data->scalarsByTag = m_scalarsByTag;
    if (m_scalarsByTag.size() != std::ssize(data->scalars)) {
        data->indexScalars();
        m_scalarsByTag = data->scalarsByTag;
    }
    for (auto* entry : m_payloads.inOrder) {
        if (auto refs = entry->second.publish()) {
            const auto& [key, kind] = entry->first;
            (kind->isMedia ? data->media : data->payloads).push_back({key, kind, std::move(refs)});
        }
    }
    for (auto* entry : m_samples.inOrder) {
        if (SeriesPtr series = entry->second.publish()) {
            data->samples.push_back({entry->first, std::move(series)});
        }
    }
    data->deviceNames = m_deviceNames;
    data->gpuNotes = m_gpuNotes;
    data->hostsWithoutZone = m_hostsWithoutZone;
    data->documents = m_documents;
    data->hparams = m_hparams;
    data->defaultHparams = m_defaultHparams;
    data->hookHparams = m_hookHparams;
    data->label = m_label;
    data->tracked = m_tracked;
    data->progress = m_progress;
    data->trackerIds = m_trackerIds;
    data->charts = m_charts;
    data->consoleFiles = m_consoleFiles;
    publishNamedRuns(*data);
    return data;
}

void RunBuilder::publishNamedRuns(RunData& data) {
    const auto publishAs = [&data](const QString& id, NamedRun& named) {
        if (named.builder->m_isHidden) {
            return;
        }
        // One that has not grown keeps its address, which spares the views their work on it.
        if (auto fresh = named.builder->publish(); !named.published || *fresh != *named.published) {
            named.published = std::move(fresh);
        }
        data.namedRuns.emplace_hint(data.namedRuns.end(), id, named.published);
    };
    std::vector<NamedRun*> placed;
    for (auto& [id, named] : m_namedRuns) {
        named.builder->m_place ? placed.push_back(&named) : publishAs(id, named);
    }
    std::ranges::stable_sort(placed, {},
                             [](const NamedRun* named) { return named->builder->m_place->startTime; });
    // Hidden runs count too, so that deleting one renames no other.
    QHash<QString, int> uses;
    for (NamedRun* named : placed) {
        const RunPlace& place = *named->builder->m_place;
        const QString id = idOfPlace(place);
        QString number;
        if (uses[id]++ > 0) {
            for (number = u" (%1)"_s.arg(uses[id]); uses.contains(id + number);) {
                number = u" (%1)"_s.arg(++uses[id]);
            }
            uses.insert(id + number, 1);
        }
        named->builder->setLabel(place.name + number);
        publishAs(id + number, *named);
    }
}

} // namespace stepwatch
