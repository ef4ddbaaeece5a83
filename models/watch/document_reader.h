#pragma once

#include "models/watch/file_reader.h"

namespace stepwatch {

/// Lists a file as a Document of its run, if its first bytes show that it is one. A view reads the rest.
class DocumentReader : public FileReader {
public:
    using FileReader::FileReader;

    void update(FoundFile now) override;
    void lookAgain(Occasion occasion) override;
    Request request() const override;
    Outcome accept(std::span<const Result<QByteArray>> answers) override;
    Outcome withdraw() override;
    std::unique_ptr<FileReader> restarted() const override;
    bool isForeign() const override { return m_listedAs.isEmpty(); }

private:
    /// The path under which the run lists it. Empty if it does not.
    QString m_listedAs;
};

} // namespace stepwatch
