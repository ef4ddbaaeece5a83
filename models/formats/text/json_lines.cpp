#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/shape/table_sink.h"
#include "models/formats/text/json_row.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/repeated_rows.h"
#include "models/formats/text/sacred_metrics.h"
#include "models/sources/source.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class JsonLinesDecoder : public LineDecoder, private RepeatedRows::Reader {
    Q_DECLARE_TR_FUNCTIONS(JsonLines)

public:
    JsonLinesDecoder(const LogFile& file, RunBuilder& run) : m_file(file), m_run(run), m_sink(file, run) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        if (offset == 0 && m_file.path.endsWith(u"/metrics.json", Qt::CaseInsensitive)) {
            const std::optional<bool> isSacred = SacredMetrics::beginsWith(bytes);
            if (!isSacred) {
                return {};
            }
            const QString plots = paths::join(paths::parent(m_file.path), u"plots/metrics"_s);
            m_isSummary =
                m_file.source != nullptr && m_file.source->examineOne(plots).kind == Entry::Kind::Folder;
            if (*isSacred) {
                m_sacred.emplace(m_file, m_run);
            }
        }
        if (m_sacred) {
            if (const Result<> read = m_sacred->add(bytes); !read) {
                reportDamage({offset, std::ssize(bytes), read.error().message});
            }
            noteRefusal(m_sacred->hasPoints() ? QString() : tr("it is not a whole JSON object"));
            return {std::ssize(bytes)};
        }
        const Progress progress = LineDecoder::decode(bytes, offset);
        m_bytesRead = offset + progress.consumed;
        handOn();
        return progress;
    }

    bool decodeRest(std::string_view bytes, qint64 offset) override {
        const bool wasWhole = LineDecoder::decodeRest(bytes, offset);
        handOn();
        return wasWhole;
    }

    bool takesRest() const override { return true; }
    qint64 preferredPieceBytes() const override {
        return m_sink.hasPoints() ? m_repeated.preferredPieceBytes() : 0;
    }
    Caching caching() const override { return m_sink.caching(); }
    std::optional<QByteArray> savedState() const override { return m_sink.savedState(); }
    void restoreState(const QByteArray& state) override { m_sink.restoreState(state); }
    std::any hindsight() const override { return m_sink.hindsight(); }

    bool isForeign() const override {
        // A trainer may write its whole setup before its first metric.
        constexpr qint64 kMostBytesBeforeAPoint = 1 << 20;
        const bool isLate = lineOffset() > kMostBytesBeforeAPoint || m_bytesRead > 2 * kLongestLine;
        return m_sink.isForeign() || (isLate && !m_sink.hasPoints() && !m_sink.hasSteps());
    }

    std::shared_ptr<const FileReport> report() const override {
        return m_sink.report() ? m_sink.report() : m_withoutRows;
    }

private:
    bool isKnownLog() const override { return m_sink.hasPoints() || m_sink.hasSteps(); }
    bool isWhole(const QString& line) const override { return parseJsonRow(line.toStdString()).has_value(); }

    void addLine(const QString& line) override {
        if (Result<TableRow> row = parseJsonRow(line.toStdString())) {
            m_sink.add(std::move(*row));
            m_hasRows = true;
        } else if (isKnownLog() || (m_hasRows && !m_withoutRows)) {
            m_faults.push_back(damageOfLine(row.error().message));
        } else if (!m_withoutRows) {
            noteRefusal(tr("it does not have a JSON object on each line"));
        }
    }

    std::size_t takeInBulk(std::string_view bytes, qint64 offset) override {
        return isKnownLog() ? m_repeated.read(bytes, offset, SplitLines::kJson, *this, m_sink) : 0;
    }

    void readLines(std::string_view bytes, qint64 offset) override { takeLines(bytes, offset); }
    bool isBetweenRows() const override { return true; }

    std::optional<TableRow> plainRowOf(std::string_view line) const override {
        Result<TableRow> row = parseJsonRow(firstLineOf(line).toStdString());
        return row ? std::optional(std::move(*row)) : std::nullopt;
    }

    bool endPart() override {
        handOn();
        return !isForeign() && !m_sink.hindsight().has_value();
    }

    void noteRefusal(const QString& reason) {
        m_withoutRows = reason.isEmpty() || m_isSummary
                            ? nullptr
                            : std::make_shared<const FileReport>(FileReport{m_file.path, reason});
    }

    void handOn() {
        m_sink.flush();
        for (const Damage& damage : std::exchange(m_faults, {})) {
            if (m_sink.hasPoints()) {
                reportDamage(damage);
            }
        }
    }

    LogFile m_file;
    RunBuilder& m_run;
    TableSink m_sink;
    RepeatedRows m_repeated;
    std::optional<SacredMetrics> m_sacred;
    /// Held until the end of a piece, which tells whether this is a log.
    std::vector<Damage> m_faults;
    std::shared_ptr<const FileReport> m_withoutRows;
    qint64 m_bytesRead = 0;
    bool m_hasRows = false;
    /// DVCLive's only repeats the last values, so nothing is missed.
    bool m_isSummary = false;
};

std::optional<Claim> claimJsonLines(const QString& path, bool /*inLaunchedRun*/) {
    // Not every .json: a trial alone has thousands.
    static const QRegularExpression name(
        uR"(\.(jsonl|ndjson)\z|(\A|[._-])(log|metrics|scalars)\.json\z|\A(result|stats)\.json\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const bool isNamedSo =
        paths::name(path).contains(name) || (path.endsWith(u".json") && isNamedAsLog(path));
    return isNamedSo ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createJsonLinesDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<JsonLinesDecoder>(file, run);
}

/// A JSON object on each line, or Sacred's file of the same name.
const FormatRegistration kJsonLinesFormat(
    {.claim = claimJsonLines, .createDecoder = createJsonLinesDecoder, .isGuess = true, .precedence = 800});

} // namespace
} // namespace stepwatch
