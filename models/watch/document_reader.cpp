#include "models/watch/document_reader.h"

namespace stepwatch {

void DocumentReader::update(FoundFile now) {
    setFile(std::move(now));
    setState(State::HasWork);
}

void DocumentReader::lookAgain(Occasion occasion) {
    if (occasion == Occasion::Reconnection && offset() < file().entry.size) {
        setState(State::HasWork);
    }
}

FileReader::Request DocumentReader::request() const {
    return {{{file().path, 0, std::min(file().entry.size, Format::kBytesToRecognise)}}};
}

FileReader::Outcome DocumentReader::accept(std::span<const Result<QByteArray>> answers) {
    setState(State::Idle);
    const Result<QByteArray>& start = answers.front();
    if (!start) { // if it is known to be a document, the view that reads it will say why
        return Outcome::Unchanged;
    }
    const Entry& entry = file().entry;
    setOffset(entry.size);
    const Outcome withdrawn = withdraw();
    const std::optional<Document::Kind> kind = file().format->recognise(file().path, *start);
    if (!kind) {
        return withdrawn;
    }
    m_listedAs = file().path;
    run().builder->setDocument({*kind, m_listedAs, entry.size, entry.modifiedNs});
    return Outcome::Advanced;
}

FileReader::Outcome DocumentReader::withdraw() {
    return run().builder->removeDocument(std::exchange(m_listedAs, {})) ? Outcome::Advanced
                                                                        : Outcome::Unchanged;
}

std::unique_ptr<FileReader> DocumentReader::restarted() const {
    return std::make_unique<DocumentReader>(file(), run());
}

} // namespace stepwatch
