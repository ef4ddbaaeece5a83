#include "models/store/run_data.h"

#include <QDataStream>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace stepwatch {

QDataStream& operator<<(QDataStream& out, const SeriesKey& key) {
    return out << key.tag << key.folder << key.mode << key.worker << key.file << key.origin;
}

QDataStream& operator>>(QDataStream& in, SeriesKey& key) {
    return in >> key.tag >> key.folder >> key.mode >> key.worker >> key.file >> key.origin;
}

QString modeName(Mode mode) {
    static const std::array kNames{QString(), u"TRAIN"_s, u"EVAL"_s, u"PREDICT"_s, u"GLOBAL"_s};
    return kNames.at(static_cast<std::size_t>(mode));
}

std::vector<PayloadRef> PayloadEntry::sortedRefs() const {
    std::vector<PayloadRef> sorted(refs->size());
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        sorted[index] = (*refs)[index];
    }
    std::ranges::stable_sort(sorted, comesBefore<PayloadRef>);
    return sorted;
}

bool RunData::isEmpty() const {
    return scalars.empty() && payloads.empty() && media.empty() && samples.empty() && documents.isEmpty();
}

qsizetype RunData::shownDocumentCount() const {
    return documents.size() - std::ranges::count(documents, Document::Kind::HookChecks, &Document::kind);
}

std::size_t RunData::pointCount() const {
    std::size_t count = 0;
    for (const ScalarEntry& entry : scalars) {
        count += entry.series->size();
    }
    return count;
}

std::vector<const ScalarEntry*> RunData::scalarsTagged(const QString& tag) const {
    std::vector<const ScalarEntry*> entries;
    for (auto [index, end] = scalarsByTag.equal_range(tag); index != end; ++index) {
        entries.push_back(&scalars[*index]);
    }
    std::ranges::sort(entries, std::less(),
                      [](const ScalarEntry* entry) -> const SeriesKey& { return entry->key; });
    return entries;
}

std::vector<Document> RunData::documentsOf(Document::Kind kind) const {
    std::vector<Document> chosen;
    std::ranges::copy_if(documents, std::back_inserter(chosen),
                         [kind](const Document& each) { return each.kind == kind; });
    return chosen;
}

std::optional<ValueRange> RunData::timeSpan() const {
    ValueRange span{std::numeric_limits<double>::infinity(), 0};
    for (const ScalarEntry& entry : scalars) {
        span = {std::min(span.lowest, entry.series->earliestTime()),
                std::max(span.highest, entry.series->latestTime())};
    }
    return span.lowest <= span.highest ? std::optional(span) : std::nullopt;
}

void RunData::indexScalars() {
    // The runs of a sweep have the same tags, and can share them and their index.
    constexpr std::size_t kMostSharedTags = 1000;
    thread_local QMultiMap<QString, qsizetype> last;
    if (last.size() == std::ssize(scalars) &&
        std::all_of(last.constKeyValueBegin(), last.constKeyValueEnd(),
                    [this](const auto& known) { return scalars[known.second].key.tag == known.first; })) {
        scalarsByTag = last;
        for (const auto& [tag, index] : std::as_const(last).asKeyValueRange()) {
            scalars[index].key.tag = tag;
        }
        return;
    }
    scalarsByTag.clear();
    for (qsizetype index = 0; index < std::ssize(scalars); ++index) {
        scalarsByTag.insert(scalars[index].key.tag, index);
    }
    if (scalars.size() <= kMostSharedTags) {
        last = scalarsByTag;
    }
}

} // namespace stepwatch
