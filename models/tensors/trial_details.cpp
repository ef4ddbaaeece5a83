#include "models/tensors/trial_details.h"

#include "models/base/paths.h"
#include "models/formats/payload_reader.h"
#include "models/watch/run_catalog.h"

namespace stepwatch {

namespace {

constexpr qsizetype kIndexesAtOnce = 256;
constexpr int kMostTries = 3;

TensorLayout layoutOfShape(const TensorShape& shape) {
    qint64 size = 1;
    for (const qint64 length : shape) {
        if (length < 0 || qMulOverflow(size, length, &size)) {
            return {{}, shape, 0};
        }
    }
    return {{}, shape, size};
}

} // namespace

QString trialOf(const Run& run, const SeriesKey& key) {
    return (key.folder.isEmpty() ? run.location : run.location / key.folder).toString();
}

bool TrialDetails::update(const Run& run, const std::vector<SavedTensor*>& tensors, const Obtain& obtain) {
    // The file is written after the first saved step, and again when there are new names.
    if (std::exchange(m_tensorCount, tensors.size()) != tensors.size()) {
        m_collections.clear();
    }
    std::erase_if(m_collections, [](const auto& known) { return known.second.byTensor.isEmpty(); });
    for (SavedTensor* tensor : tensors) {
        if (tensor->key.mode == Mode::None) {
            continue;
        }
        const auto [known, isNew] = m_collections.try_emplace(tensor->key.folder);
        if (isNew) {
            known->second = readCollections(*run.source, trialOf(run, tensor->key));
        }
        if (const QString listed = known->second.byTensor.value(tensor->key.tag); !listed.isEmpty()) {
            tensor->collection = listed;
        }
    }
    readLayouts(run, tensors);
    bool hasMore = false;
    for (const auto& [folder, collections] : m_collections) {
        hasMore = (collections.hasShapesByStep && readShapes(run, folder, obtain)) || hasMore;
    }
    return hasMore;
}

bool TrialDetails::readShapes(const Run& run, const QString& folder, const Obtain& obtain) {
    QStringList files = listIndexFiles(*run.source, trialOf(run, {.folder = folder}));
    files.removeIf([this](const QString& file) { return m_readIndexes.contains(file); });
    const QStringList batch = files.mid(0, kIndexesAtOnce);
    m_readIndexes.unite({batch.begin(), batch.end()});
    for (const StepIndex& index : readStepIndexes(*run.source, batch)) {
        for (const auto& [name, shape] : index.shapes) {
            SavedTensor& tensor = obtain({name, folder, index.mode, index.worker});
            tensor.shapes.insert({index.step, index.modeStep}, shape);
            if (!tensor.refs && !tensor.number) {
                tensor.layout = layoutOfShape(shape);
            }
        }
    }
    return !batch.isEmpty(); // new tensors have yet to get their collections
}

void TrialDetails::readLayouts(const Run& run, const std::vector<SavedTensor*>& tensors) {
    std::vector<std::pair<SavedTensor*, PayloadRef>> wanted;
    std::map<QString, std::vector<SavedTensor*>> byIndexFile;
    for (SavedTensor* tensor : tensors) {
        const SeriesPtr numbers =
            tensor->number || tensor->reductions.isEmpty() ? tensor->number : tensor->reductions.first();
        if (tensor->layout || tensor->isHistogram || (!tensor->refs && !numbers) ||
            m_layoutTries[tensor->key] >= kMostTries) {
            continue;
        }
        ++m_layoutTries[tensor->key];
        if (tensor->refs) {
            wanted.emplace_back(tensor, (*tensor->refs)[0]);
        } else {
            byIndexFile[indexFileOf(trialOf(run, tensor->key), *numbers, 0, tensor->key.worker)].push_back(
                tensor);
        }
    }
    for (const auto& [file, listed] : byIndexFile) {
        const StepIndex index = readStepIndexes(*run.source, {file}).front();
        const QHash<QString, TensorShape> shapes(index.shapes.begin(), index.shapes.end());
        for (SavedTensor* tensor : listed) {
            if (index.records.contains(tensor->key.tag)) {
                wanted.emplace_back(tensor, index.records[tensor->key.tag]);
            } else if (shapes.contains(tensor->key.tag)) {
                tensor->layout = layoutOfShape(shapes[tensor->key.tag]);
            }
        }
    }
    std::vector<ByteRange> ranges;
    ranges.reserve(wanted.size());
    for (const auto& [tensor, ref] : wanted) {
        ranges.push_back(startOf(ref, PayloadPart::Layout));
    }
    for (std::size_t index = 0; const Result<QByteArray>& start : run.source->read(ranges)) {
        const auto& [tensor, ref] = wanted[index++];
        if (const Result<StoredTensor> stored =
                start ? openTensor(*run.source, ref, *start) : failure(start.error())) {
            tensor->layout = stored->layout();
        }
    }
}

} // namespace stepwatch
