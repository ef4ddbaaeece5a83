#pragma once

#include "models/watch/file_reader.h"

namespace stepwatch {

/// What StreamReader and IndexedReader share: they feed a Decoder, and report what could not be read or
/// decoded.
class DecodingReader : public FileReader {
public:
    using FileReader::FileReader;

    Outcome accept(std::span<const Result<QByteArray>> answers) final;
    Outcome withdraw() final;
    bool isForeign() const final { return m_decoder && m_decoder->isForeign(); }
    Fault fault() const final;
    QStringList problems() const final;
    std::shared_ptr<const FileReport> report() const final {
        return m_decoder ? m_decoder->report() : nullptr;
    }

protected:
    /// Takes the answers to request(), which have all succeeded.
    virtual Outcome decode(std::span<const Result<QByteArray>> answers) = 0;

    /// The decoder has just been made, for this file.
    virtual void begin(const LogFile& /*log*/) {}

    /// See Decoder::hindsight.
    const std::any& foresight() const { return m_foresight; }
    void setForesight(std::any foresight) { m_foresight = std::move(foresight); }
    /// Null until the first answers come.
    Decoder* decoder() const { return m_decoder.get(); }
    static std::string_view viewOf(const QByteArray& bytes) {
        return {bytes.data(), static_cast<std::size_t>(bytes.size())};
    }

private:
    std::unique_ptr<Decoder> m_decoder;
    std::any m_foresight;
    /// Why the last request failed.
    std::optional<Error> m_error;
};

} // namespace stepwatch
