#include "models/watch/outline.h"

namespace stepwatch {
namespace {

constexpr qint64 kSmallFileBytes = 4096;
constexpr qint64 kLargestIndexBytes = qint64{64} << 20;

std::optional<Outline> outlineOf(const FoundFile& file, const QByteArray& index) {
    auto tensors = largeTensorsIn(index, indexPlaceOf(file.finishedPath)->step, file.entry.size);
    if (!tensors) {
        return std::nullopt;
    }
    Outline outline{std::move(*tensors)};
    qint64 offset = 0;
    for (const IndexedTensor& tensor : outline.tensors) {
        outline.rest.push_back({file.path, offset, tensor.offset - offset});
        offset = tensor.offset + tensor.length;
    }
    outline.rest.push_back({file.path, offset, file.entry.size - offset});
    return outline;
}

} // namespace

IndexState indexStateOf(const Source& source, const FoundFile& file) {
    const std::optional<IndexPlace> place =
        file.entry.size > kSmallFileBytes ? indexPlaceOf(file.finishedPath) : std::nullopt;
    if (!place || source.examineOne(place->folder).kind != Entry::Kind::Folder) {
        return IndexState::None;
    }
    return file.path == file.finishedPath && source.examineOne(place->file).kind == Entry::Kind::File
               ? IndexState::Present
               : IndexState::Expected;
}

std::vector<Result<std::optional<Outline>>> readOutlines(const Source& source,
                                                         std::span<const FoundFile* const> files) {
    std::vector<ByteRange> ranges;
    for (const FoundFile* file : files) {
        const QString index = indexPlaceOf(file->finishedPath)->file;
        ranges.push_back({index, 0, std::min(source.examineOne(index).size, kLargestIndexBytes)});
    }
    std::vector<Result<std::optional<Outline>>> outlines;
    for (const Result<QByteArray>& index : source.read(ranges)) {
        const FoundFile& file = *files[outlines.size()];
        outlines.push_back(index.map([&file](const QByteArray& bytes) { return outlineOf(file, bytes); }));
    }
    return outlines;
}

} // namespace stepwatch
