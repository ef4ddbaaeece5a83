#pragma once

#include "models/watch/decoding_reader.h"
#include "models/watch/outline.h"

namespace stepwatch {

/// Reads a finished event file of an smdebug trial in one request, and leaves out the large tensors that the
/// trial's index describes. On a costly source it takes the place of a StreamReader that has not begun.
class IndexedReader : public DecodingReader {
public:
    IndexedReader(FoundFile file, Outline outline, RunContext& run);

    void update(FoundFile now) override;
    void lookAgain(Occasion occasion) override;
    Request request() const override;
    std::unique_ptr<FileReader> restarted() const override;

private:
    enum class Stage {
        Unread,
        Read,
        Replaced, ///< the file has changed although it was finished, so its index no longer fits
    };

    Outcome decode(std::span<const Result<QByteArray>> answers) override;

    Stage m_stage = Stage::Unread;
    /// Emptied once it has been read, since a trial may have very many files.
    Outline m_outline;
};

} // namespace stepwatch
