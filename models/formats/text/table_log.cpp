#include "models/formats/text/table_log.h"

#include "models/base/paths.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/log_row.h"
#include "models/formats/text/table_cells.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostTitleLines = 20;
constexpr qint64 kMostTitleBytes = 100'000;
constexpr int kMostLinesInARow = 50;

/// A log's steps mostly rise, and each has a few rows. A dataset that has such a column is in no order, or
/// has many.
bool looksLikeDataset(const std::vector<LogRow>& rows) {
    constexpr qsizetype kFewestToJudge = 200;
    constexpr qsizetype kMostRowsPerStep = 32;
    QSet<qint64> steps;
    qsizetype descents = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        steps << rows[index].step;
        descents += index > 0 && rows[index].step < rows[index - 1].step ? 1 : 0;
    }
    const qsizetype count = std::ssize(rows);
    return count >= kFewestToJudge && (descents > count / 4 || count > kMostRowsPerStep * steps.size());
}

class TableLogDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(TableLog)

public:
    TableLogDecoder(const LogFile& file, RunBuilder& run)
        : m_sink(file, run), m_isNamedAsLog(paths::name(file.path) == "metrics.csv"_L1) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        const Progress progress = LineDecoder::decode(bytes, offset);
        m_isForeign = m_isForeign || (m_header.isEmpty() && offset + progress.consumed > kMostTitleBytes);
        handOn();
        return progress;
    }

    bool decodeRest(std::string_view bytes, qint64 offset) override {
        const bool wasWhole = LineDecoder::decodeRest(bytes, offset);
        handOn();
        return wasWhole;
    }

    bool takesRest() const override { return true; }
    bool isForeign() const override { return m_isForeign; }

private:
    bool isKnownLog() const override { return m_sink.hasPoints() || !m_rows.empty(); }

    bool isWhole(const QString& line) const override {
        return !m_header.isEmpty() &&
               splitCells(m_openRow + line, m_separator).value_or(QStringList()).size() >= m_header.size();
    }

    void addLine(const QString& line) override {
        if (m_header.isEmpty()) {
            findHeader(line);
            return;
        }
        const QString text = std::exchange(m_openRow, {}) + line;
        if (const std::optional<QStringList> cells = splitCells(text, m_separator)) {
            addRow(*cells);
        } else if (text.count(u'\n') < kMostLinesInARow) {
            m_openRow = text + u'\n';
        } else {
            reportDamage(damageOfLine(tr("a quote before this line is never closed")));
        }
    }

    void findHeader(const QString& line) {
        for (const QChar separator : {u',', u';', u'\t', u'|'}) {
            if (const QStringList cells = splitCells(line, separator).value_or(QStringList());
                cells.size() > 1 && takeHeader(cells)) {
                m_separator = separator;
                m_numbers = CellNumbers(separator);
                return;
            }
        }
        m_isForeign = ++m_titleLines > kMostTitleLines;
    }

    /// A resumed run may repeat the header, with more columns.
    bool takeHeader(const QStringList& cells) {
        const qsizetype index = indexOfStep(cells);
        if (index >= 0) {
            m_header = cells;
            m_stepColumn = index;
        }
        return index >= 0;
    }

    void addRow(const QStringList& cells) {
        const std::optional<qint64> step = m_numbers.stepOf(cells.value(m_stepColumn));
        if (!step && (takeHeader(cells) || cells.join(QString()).isEmpty())) {
            return;
        }
        if (!step || !cells.mid(m_header.size()).join(QString()).isEmpty()) {
            if (step || isKnownLog()) {
                reportDamage(
                    damageOfLine(step ? tr("the row has more cells than the header")
                                      : tr("the row has no number under “%1”").arg(m_header[m_stepColumn])));
            }
            return;
        }
        LogRow& row = m_rows.emplace_back(LogRow{*step});
        for (qsizetype column = 0; column < std::min(cells.size(), m_header.size()); ++column) {
            if (column == m_stepColumn || m_header[column].isEmpty()) {
                continue;
            }
            if (const Result<std::optional<double>> value = m_numbers.valueOf(cells[column]); !value) {
                reportDamage(damageOfLine(value.error()));
            } else if (*value) {
                row.values.emplace_back(m_header[column], **value);
            }
        }
    }

    void handOn() {
        m_isForeign = m_isForeign || (!m_sink.hasPoints() && !m_isNamedAsLog && looksLikeDataset(m_rows));
        for (const LogRow& row : std::exchange(m_rows, {})) {
            if (!m_isForeign) {
                m_sink.add(row);
            }
        }
    }

    RowSink m_sink;
    bool m_isNamedAsLog;
    bool m_isForeign = false;
    int m_titleLines = 0;
    QChar m_separator;
    CellNumbers m_numbers;
    QStringList m_header;
    qsizetype m_stepColumn = 0;
    /// The lines so far of a row with a line break inside quotes.
    QString m_openRow;
    /// Held until the end of a piece, so that the first piece can be judged before any point is added.
    std::vector<LogRow> m_rows;
};

} // namespace

std::optional<Claim> claimTableLog(const QString& path, bool /*inLaunchedRun*/) {
    const bool isTable = path.endsWith(".csv"_L1, Qt::CaseInsensitive) ||
                         path.endsWith(".tsv"_L1, Qt::CaseInsensitive) || path.endsWith("/training.log"_L1);
    return isTable ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createTableLogDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<TableLogDecoder>(file, run);
}

} // namespace stepwatch
