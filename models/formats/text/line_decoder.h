#pragma once

#include "models/formats/format.h"
#include "models/text/text_encoding.h"

#include <QCoreApplication>

namespace stepwatch {

/// Hands on whole lines, and waits for the end of an unfinished one. Takes any line ends,
/// and any encoding that TextEncoding reads.
class LineDecoder : public Decoder {
    Q_DECLARE_TR_FUNCTIONS(LineDecoder)

public:
    static constexpr qint64 kLongestLine = qint64{4} << 20;

    Progress decode(std::string_view bytes, qint64 offset) override;
    bool decodeRest(std::string_view bytes, qint64 offset) override;
    bool restIsLine() const override { return true; }

protected:
    virtual void addLine(const QString& line) = 0;
    virtual void addBlankLine(const QString& /*line*/) {}
    /// Whether a last line is whole although it has no line end.
    virtual bool isWhole(const QString& /*line*/) const { return false; }
    /// Whether the file is known to be a log, so that a line that cannot be read is damage.
    virtual bool isKnownLog() const { return true; }
    /// May take whole lines at the start of `bytes` in another way, and returns their size. It is asked only
    /// where ASCII stands for itself.
    virtual std::size_t takeInBulk(std::string_view /*bytes*/, qint64 /*offset*/) { return 0; }
    /// The ordinary way, for whole lines.
    void takeLines(std::string_view bytes, qint64 offset);
    /// Of the first line, without its end.
    QString firstLineOf(std::string_view bytes) const {
        return textOf(bytes.substr(0, findLineEnd(bytes, 0)));
    }
    /// Where the line lies that is being added.
    qint64 lineOffset() const { return m_lineOffset; }
    qint64 lineLength() const { return m_lineLength; }
    Damage damageOfLine(const QString& cause) const { return {m_lineOffset, m_lineLength, cause}; }

private:
    std::size_t findLineEnd(std::string_view bytes, std::size_t from) const;
    QString textOf(std::string_view bytes) const;
    void takeLine(std::string_view bytes, qint64 offset);

    TextEncoding m_encoding;
    qint64 m_lineOffset = 0;
    qint64 m_lineLength = 0;
    /// The start of a line that is longer than a reader's piece.
    std::string m_held;
    /// The next bytes are the rest of a line that was too long to wait for.
    bool m_isInLongLine = false;
};

} // namespace stepwatch
