#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/text/json_row.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/line_patterns.h"
#include "models/formats/text/table_cells.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// A trainer prints its whole setup before its first metric.
constexpr qint64 kMostBytesBeforeAPoint = 1 << 20;

const QRegularExpression& trainerLine() {
    static const QRegularExpression pattern(
        uR"(\A\d\d-\d\d \d\d:\d\d:\d\d I (?:(?:Epoch|Update|Sample) \S+ \(E\d+_U(?<update>\d+)_S\d+\)|(?<tag>\S+): (?<value>\S+))\s*\z)"_s);
    return pattern;
}

class LineLogDecoder : public LineDecoder {
public:
    LineLogDecoder(const LogFile& file, RunBuilder& run)
        : m_sink(file, run), m_patterns(LinePatterns::parse(file.hints.patterns).value_or(LinePatterns())),
          m_lastDay(QDateTime::fromMSecsSinceEpoch(file.modifiedMs).date()),
          m_hasProse(file.path.endsWith(".txt"_L1)) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        const Progress progress = LineDecoder::decode(bytes, offset);
        m_isForeign =
            !isKnownLog() && m_patterns.isEmpty() && offset + progress.consumed > kMostBytesBeforeAPoint;
        return progress;
    }

    bool takesRest() const override { return true; }
    bool isForeign() const override { return m_isForeign; }

private:
    bool isKnownLog() const override { return m_sink.hasPoints(); }
    bool isWhole(const QString& line) const override {
        return isProse(line)
                   ? trainerLine().match(line).hasMatch() || !LinePatterns(m_patterns).read(line).empty()
                   : parseJsonRow(line.toStdString()).has_value();
    }
    bool isProse(const QString& line) const { return m_hasProse && !line.startsWith(u"{\""_s); }

    void addLine(const QString& line) override {
        if (isProse(line)) {
            addTrainerLine(line);
            for (const LogRow& printed : m_patterns.read(line)) {
                m_sink.add(printed);
            }
        } else if (const Result<LogRow> row = parseJsonRow(line.toStdString())) {
            m_sink.add(*row);
        } else if (isKnownLog()) {
            reportDamage(damageOfLine(row.error().message));
        }
    }

    /// The lines of the setup look like metrics too, but come before any progress.
    void addTrainerLine(const QString& line) {
        const QRegularExpressionMatch match = trainerLine().match(line);
        if (match.hasCaptured(u"update")) {
            m_update = match.captured(u"update").toLongLong();
        } else if (const std::optional<double> value = plainNumber(match.captured(u"value"));
                   value && m_update) {
            m_sink.add({*m_update, {{match.captured(u"tag"), *value}}, timeOf(line)});
        }
    }

    /// The lines are in local time and have no year, so they count as from the year up to the file's date.
    double timeOf(QStringView line) {
        const int month = line.first(2).toInt();
        const int day = line.sliced(3, 2).toInt();
        // A live log may be ahead of the file's first date, by a little at a time.
        const QDate horizon = std::min(m_lastDay.addDays(31), QDate::currentDate().addDays(1));
        const bool isAhead = std::pair(month, day) > std::pair(horizon.month(), horizon.day());
        const QDateTime time(QDate(horizon.year() - (isAhead ? 1 : 0), month, day),
                             QTime::fromString(line.sliced(6, 8), Qt::ISODate));
        if (!time.isValid()) {
            return std::numeric_limits<double>::quiet_NaN();
        }
        m_lastDay = std::max(m_lastDay, time.date());
        return static_cast<double>(time.toSecsSinceEpoch());
    }

    RowSink m_sink;
    LinePatterns m_patterns;
    QDate m_lastDay;
    bool m_hasProse;
    bool m_isForeign = false;
    std::optional<qint64> m_update;
};

std::optional<Claim> claimLineLog(const QString& path, bool /*inLaunchedRun*/) {
    // Not every .json: a trial alone has thousands.
    static const QRegularExpression name(
        uR"(\.(jsonl|ndjson)\z|(\A|[._-])(log\.txt|(log|metrics|scalars)\.json)\z)"_s);
    return paths::name(path).contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createLineLogDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<LineLogDecoder>(file, run);
}

/// A JSON object on each line, or the log.txt of the trainers that read a static_config.yaml.
const FormatRegistration kLineLogFormat(
    {.claim = claimLineLog, .createDecoder = createLineLogDecoder, .isGuess = true, .precedence = 800});

} // namespace
} // namespace stepwatch
