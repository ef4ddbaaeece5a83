#include "models/watch/whole_file_reader.h"

#include "models/base/tr.h"

namespace stepwatch {
namespace {

constexpr std::chrono::milliseconds kPayloadRestsAfter{500};

} // namespace

void WholeFileReader::update(FoundFile now) {
    setFile(std::move(now));
    m_hasChanged = true;
    setState(State::HasWork);
}

void WholeFileReader::lookAgain(Occasion occasion) {
    if (occasion == Occasion::Visit ? state() == State::AwaitsRest : m_fault == Fault::Unreadable) {
        setState(State::HasWork);
    }
}

FileReader::Request WholeFileReader::request() const {
    return {{{file().path, 0, isPayload() ? 0 : std::min(file().entry.size, Format::kMostWholeBytes + 1)}}};
}

FileReader::Outcome WholeFileReader::accept(std::span<const Result<QByteArray>> answers) {
    setState(State::Idle);
    if (isPayload()) {
        return notePayload();
    }
    const Result<QByteArray>& bytes = answers.front();
    const Result<> read = bytes.and_then([this](const QByteArray& content) {
        return file()
            .format->readWhole(logFile(), content, *run().builder)
            .map_error([this](const Error& error) {
                return error.reworded(Tr::tr("%1 is damaged: %2.").arg(file().path, error.message));
            });
    });
    m_wasRead = m_wasRead || bytes;
    m_fault = read ? Fault::None : bytes ? Fault::Damaged : Fault::Unreadable;
    m_problem = errorMessage(read);
    return Outcome::Advanced;
}

FileReader::Outcome WholeFileReader::notePayload() {
    if (m_wasRead) { // the views would keep showing the old content
        return Outcome::Rewritten;
    }
    if (!hasBeenStillFor(kPayloadRestsAfter)) {
        setState(State::AwaitsRest);
        return Outcome::Unchanged;
    }
    m_wasRead = true;
    file().format->notePayload(logFile(), *run().builder);
    return Outcome::Advanced;
}

FileReader::Outcome WholeFileReader::withdraw() {
    return m_wasRead ? Outcome::Rewritten : Outcome::Advanced;
}

std::unique_ptr<FileReader> WholeFileReader::restarted() const {
    return std::make_unique<WholeFileReader>(file(), run());
}

QStringList WholeFileReader::problems() const {
    return m_problem.isEmpty() ? QStringList() : QStringList{m_problem};
}

} // namespace stepwatch
