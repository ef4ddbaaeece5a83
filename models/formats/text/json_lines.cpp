#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/text/json_row.h"
#include "models/formats/text/line_decoder.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class JsonLinesDecoder : public LineDecoder {
public:
    JsonLinesDecoder(const LogFile& file, RunBuilder& run) : m_sink(file, run) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        // A trainer may write its whole setup before its first metric.
        constexpr qint64 kMostBytesBeforeAPoint = 1 << 20;
        const Progress progress = LineDecoder::decode(bytes, offset);
        m_isForeign = !isKnownLog() && offset + progress.consumed > kMostBytesBeforeAPoint;
        return progress;
    }

    bool takesRest() const override { return true; }
    bool isForeign() const override { return m_isForeign; }

private:
    bool isKnownLog() const override { return m_sink.hasPoints(); }
    bool isWhole(const QString& line) const override { return parseJsonRow(line.toStdString()).has_value(); }

    void addLine(const QString& line) override {
        if (const Result<LogRow> row = parseJsonRow(line.toStdString())) {
            m_sink.add(*row);
        } else if (isKnownLog()) {
            reportDamage(damageOfLine(row.error().message));
        }
    }

    RowSink m_sink;
    bool m_isForeign = false;
};

std::optional<Claim> claimJsonLines(const QString& path, bool /*inLaunchedRun*/) {
    // Not every .json: a trial alone has thousands.
    static const QRegularExpression name(uR"(\.(jsonl|ndjson)\z|(\A|[._-])(log|metrics|scalars)\.json\z)"_s);
    return paths::name(path).contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createJsonLinesDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<JsonLinesDecoder>(file, run);
}

/// A JSON object on each line.
const FormatRegistration kJsonLinesFormat(
    {.claim = claimJsonLines, .createDecoder = createJsonLinesDecoder, .isGuess = true, .precedence = 800});

} // namespace
} // namespace stepwatch
