#include "models/watch/indexed_reader.h"

#include "models/watch/stream_reader.h"

namespace stepwatch {

IndexedReader::IndexedReader(FoundFile file, Outline outline, RunContext& run)
    : DecodingReader(std::move(file), run), m_outline(std::move(outline)) {}

void IndexedReader::update(FoundFile now) {
    setFile(std::move(now));
    m_stage = Stage::Replaced;
    setState(State::HasWork);
}

void IndexedReader::lookAgain(Occasion occasion) {
    if ((occasion != Occasion::Visit && fault() == Fault::Unreadable) ||
        (occasion == Occasion::Reconnection && m_stage == Stage::Unread)) {
        setState(State::HasWork);
    }
}

FileReader::Request IndexedReader::request() const {
    // Of a replaced file, an empty range is enough to learn whether it can be read.
    return {m_stage == Stage::Unread ? m_outline.rest : std::vector<ByteRange>{{file().path}}};
}

FileReader::Outcome IndexedReader::decode(std::span<const Result<QByteArray>> answers) {
    if (m_stage == Stage::Replaced) {
        return Outcome::Rewritten;
    }
    const Outline outline = std::exchange(m_outline, {});
    for (std::size_t index = 0; index < outline.rest.size(); ++index) {
        decoder()->decode(viewOf(*answers[index]), outline.rest[index].offset);
        if (index < outline.tensors.size()) {
            decoder()->passOver(outline.tensors[index]);
        }
    }
    m_stage = Stage::Read;
    setOffset(file().entry.size);
    return Outcome::Advanced;
}

std::unique_ptr<FileReader> IndexedReader::restarted() const {
    return std::make_unique<StreamReader>(file(), run()); // the index is consulted again
}

} // namespace stepwatch
