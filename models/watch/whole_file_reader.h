#pragma once

#include "models/watch/file_reader.h"

namespace stepwatch {

/// For the files that count only as a whole. See Format::readWhole and Format::notePayload.
class WholeFileReader : public FileReader {
public:
    using FileReader::FileReader;

    void update(FoundFile now) override;
    void lookAgain(Occasion occasion) override;
    Request request() const override;
    Outcome accept(std::span<const Result<QByteArray>> answers) override;
    Outcome withdraw() override;
    std::unique_ptr<FileReader> restarted() const override;
    bool isForeign() const override { return false; }
    Fault fault() const override { return m_fault; }
    QStringList problems() const override;
    bool holdsUpLoading() const override { return state() == State::AwaitsRest && !m_hasChanged; }

private:
    bool isPayload() const { return file().format->notePayload != nullptr; }
    Outcome notePayload();

    bool m_wasRead = false;
    bool m_hasChanged = false;
    Fault m_fault = Fault::None;
    QString m_problem;
};

} // namespace stepwatch
