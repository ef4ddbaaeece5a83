#include "models/base/paths.h"
#include "models/formats/printed/printed_log.h"
#include "models/formats/shape/table_sink.h"
#include "models/formats/text/json_row.h"
#include "models/formats/text/table_cells.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

const QRegularExpression& trainerLine() {
    static const QRegularExpression pattern(
        uR"(\A\d\d-\d\d \d\d:\d\d:\d\d I (?:(?:Epoch|Update|Sample) \S+ \(E\d+_U(?<update>\d+)_S\d+\)|(?<tag>\S+): (?<value>\S+))\s*\z)"_s);
    return pattern;
}

class LogTxtDecoder : public PrintedLogDecoder {
public:
    LogTxtDecoder(const LogFile& file, RunBuilder& run)
        : PrintedLogDecoder(file, run), m_sink(file, run), m_table(file, run),
          m_lastDay(QDateTime::fromMSecsSinceEpoch(file.modifiedMs).date()) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        const Progress progress = PrintedLogDecoder::decode(bytes, offset);
        m_table.flush();
        return progress;
    }

    bool decodeRest(std::string_view bytes, qint64 offset) override {
        const bool wasWhole = PrintedLogDecoder::decodeRest(bytes, offset);
        m_table.flush();
        return wasWhole;
    }

    bool isForeign() const override {
        return PrintedLogDecoder::isForeign() ||
               (m_table.isForeign() && !m_sink.hasPoints() && !hasPrintedPoints());
    }
    std::any hindsight() const override { return m_table.hindsight(); }
    std::shared_ptr<const FileReport> report() const override {
        return m_table.report() ? m_table.report() : PrintedLogDecoder::report();
    }

private:
    static bool isJson(const QString& line) { return line.startsWith(u"{\""); }

    bool isKnownLog() const override { return m_sink.hasPoints() || m_table.hasSteps(); }
    bool isWhole(const QString& line) const override {
        return isJson(line) ? parseJsonRow(line.toStdString()).has_value()
                            : trainerLine().match(line).hasMatch() || PrintedLogDecoder::isWhole(line);
    }

    void addLine(const QString& line) override {
        if (!isJson(line)) {
            addTrainerLine(line);
            PrintedLogDecoder::addLine(line);
        } else if (Result<TableRow> row = parseJsonRow(line.toStdString());
                   row && (m_table.hasSteps() || m_table.hasStep(*row))) {
            m_table.add(std::move(*row));
        } else if (!isKnownLog()) {
            PrintedLogDecoder::addLine(line);
        } else if (!row) {
            reportDamage(damageOfLine(row.error().message));
        }
    }

    /// The lines of the setup look like metrics too, but come before any progress.
    void addTrainerLine(const QString& line) {
        const QRegularExpressionMatch match = trainerLine().match(line);
        if (match.hasCaptured(u"update")) {
            m_update = match.captured(u"update").toLongLong();
            stopFindingMetrics();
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
    TableSink m_table;
    QDate m_lastDay;
    std::optional<qint64> m_update;
};

std::optional<Claim> claimLogTxt(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"([/._-]log\.txt\z)"_s);
    return path.contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

/// A `log.txt` may have a JSON object on each line, the lines of the trainers that read a static_config.yaml,
/// or anything that a program printed.
const FormatRegistration kLogTxtFormat(
    {.claim = claimLogTxt, .createDecoder = createLogTxtDecoder, .isGuess = true, .precedence = 850});

} // namespace

std::unique_ptr<Decoder> createLogTxtDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<LogTxtDecoder>(file, run);
}

} // namespace stepwatch
