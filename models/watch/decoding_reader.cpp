#include "models/watch/decoding_reader.h"

#include "models/base/tr.h"

#include <algorithm>

namespace stepwatch {

FileReader::Outcome DecodingReader::accept(std::span<const Result<QByteArray>> answers) {
    if (!m_decoder) {
        LogFile log = logFile();
        log.foresight = m_foresight;
        m_decoder = file().format->createDecoder(log, *run().builder);
        begin(log);
    }
    const auto failed = std::ranges::find_if(answers, [](const auto& answer) { return !answer; });
    const std::optional<Error> error =
        failed == answers.end() ? std::nullopt : std::optional(failed->error());
    const bool errorChanged = std::exchange(m_error, error) != error;
    setState(State::Idle);
    const Outcome outcome = error ? Outcome::Unchanged : decode(answers);
    if (outcome == Outcome::Rewritten) {
        m_foresight.reset();
    } else if (std::any learnt = m_decoder->hindsight(); learnt.has_value()) {
        m_foresight = std::move(learnt);
        return Outcome::Rewritten;
    }
    return outcome == Outcome::Unchanged && errorChanged ? Outcome::Advanced : outcome;
}

FileReader::Outcome DecodingReader::withdraw() {
    if (m_decoder && m_decoder->outlivesFile()) {
        return fault() == Fault::None ? Outcome::Unchanged : Outcome::Advanced;
    }
    return m_decoder && !isForeign() ? Outcome::Rewritten : Outcome::Unchanged;
}

FileReader::Fault DecodingReader::fault() const {
    if (m_error) {
        return Fault::Unreadable;
    }
    return m_decoder && !isForeign() && m_decoder->damagedPlaces() > 0 ? Fault::Damaged : Fault::None;
}

QStringList DecodingReader::problems() const {
    if (fault() == Fault::None) {
        return {};
    }
    QStringList messages;
    if (m_error) {
        messages << m_error->message;
    }
    for (const Damage& damage : m_decoder->damage()) {
        messages << Tr::tr("%1 is damaged at offset %2: %3. Bytes skipped: %4.")
                        .arg(file().path, QString::number(damage.offset), damage.cause,
                             QString::number(damage.length));
    }
    if (const qint64 unlisted = m_decoder->damagedPlaces() - std::ssize(m_decoder->damage()); unlisted > 0) {
        messages
            << Tr::tr("%1 is damaged in further places: %2.").arg(file().path, QString::number(unlisted));
    }
    return messages;
}

} // namespace stepwatch
