#include "models/formats/printed/log_txt.h"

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

} // namespace

LogTxtDecoder::LogTxtDecoder(const LogFile& file, RunBuilder& run)
    : PrintedLogDecoder(file, run), m_sink(file, run), m_table(file, run),
      m_isTxt(file.path.endsWith(u".txt", Qt::CaseInsensitive)),
      m_readsJson(m_isTxt || file.hints.patterns.isEmpty()), // in a console, a pattern wins
      m_lastDay(QDateTime::fromMSecsSinceEpoch(file.modifiedMs).date()) {}

Decoder::Progress LogTxtDecoder::decode(std::string_view bytes, qint64 offset) {
    const Progress progress = PrintedLogDecoder::decode(bytes, offset);
    handOn();
    return progress;
}

bool LogTxtDecoder::decodeRest(std::string_view bytes, qint64 offset) {
    const bool wasWhole = PrintedLogDecoder::decodeRest(bytes, offset);
    handOn();
    return wasWhole;
}

bool LogTxtDecoder::isForeign() const {
    return PrintedLogDecoder::isForeign() ||
           (m_table.isForeign() && !m_sink.hasPoints() && !hasPrintedPoints());
}

std::shared_ptr<const FileReport> LogTxtDecoder::report() const {
    return m_table.report() ? m_table.report() : PrintedLogDecoder::report();
}

bool LogTxtDecoder::isWhole(const QString& line) const {
    return isJson(line)
               ? parseJsonRow(line.toStdString()).has_value()
               : (m_isTxt && trainerLine().match(line).hasMatch()) || PrintedLogDecoder::isWhole(line);
}

void LogTxtDecoder::addLine(const QString& line) {
    if (!isJson(line)) {
        if (m_isTxt) {
            addTrainerLine(line);
        }
        PrintedLogDecoder::addLine(line);
    } else if (Result<TableRow> row = parseJsonRow(line.toStdString());
               row && (m_table.hasSteps() || m_table.hasStep(*row))) {
        m_table.add(std::move(*row));
    } else if (!isKnownLog() || !m_isTxt) {
        PrintedLogDecoder::addLine(line);
    } else if (!row) {
        reportDamage(damageOfLine(row.error().message));
    }
}

/// The lines of the setup look like metrics too, but come before any progress.
void LogTxtDecoder::addTrainerLine(const QString& line) {
    const QRegularExpressionMatch match = trainerLine().match(line);
    if (match.hasCaptured(u"update")) {
        m_update = match.captured(u"update").toLongLong();
        stopFindingMetrics();
    } else if (const std::optional<double> value = plainNumber(match.captured(u"value")); value && m_update) {
        m_sink.add({*m_update, {{match.captured(u"tag"), *value}}, timeOf(line)});
    }
}

/// The lines are in local time and have no year, so they count as from the year up to the file's date.
double LogTxtDecoder::timeOf(QStringView line) {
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

} // namespace stepwatch
