#include "models/formats/tables/table_log.h"

#include "models/base/paths.h"
#include "models/formats/printed/printed_log.h"
#include "models/formats/samples/sample_table.h"
#include "models/formats/text/table_cells.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostTitleLines = 20;
constexpr qint64 kMostTitleBytes = 100'000;
constexpr int kMostLinesInARow = 50;

constexpr qsizetype kFewestRowsToJudge = 200;

bool namesAMetric(const QStringList& header) {
    static const QRegularExpression word(
        uR"(loss|reward|perplex|(?<![a-z])(acc|accuracy|lr|ppl|val|train|eval|grad|mse|mae)(?![a-z]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !header.filter(word).isEmpty();
}

bool isNamedAsLog(const QString& path) {
    static const QRegularExpression word(uR"((?<![a-z])(logs?|metrics|progress)(?![a-z]))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return paths::name(path).contains(word);
}

bool isWord(const QString& cell) {
    static const QStringList blanks{u"na"_s, u"n/a"_s, u"null"_s, u"none"_s};
    return !cell.isEmpty() && cell.front().isLetter() && !blanks.contains(cell, Qt::CaseInsensitive);
}

/// A log's steps mostly rise, each has a few rows, and its cells are numbers.
bool looksLikeDataset(const std::vector<LogRow>& rows, qsizetype rowsWithWords) {
    constexpr qsizetype kMostRowsPerStep = 32;
    QSet<qint64> steps;
    qsizetype descents = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        steps << rows[index].step;
        descents += index > 0 && rows[index].step < rows[index - 1].step ? 1 : 0;
    }
    const qsizetype count = std::ssize(rows);
    return count >= kFewestRowsToJudge &&
           (descents > count / 4 || count > kMostRowsPerStep * steps.size() || rowsWithWords > count / 2);
}

/// Its rows are other runs' points, one after the other.
bool isOurOwnExport(const QStringList& header) {
    return header.value(0) == u"run" && header.mid(2, 2) == QStringList{u"step"_s, u"wall_time"_s};
}

/// A `training.log`, or a `.log` with `gpu` in its name, may turn out to be a console.
class TableLogDecoder : public PrintedLogDecoder {
    Q_DECLARE_TR_FUNCTIONS(TableLog)

public:
    TableLogDecoder(const LogFile& file, RunBuilder& run)
        : PrintedLogDecoder(file, run), m_file(file), m_run(run), m_sink(file, run),
          m_isSurelyLog(isNamedAsLog(file.path)),
          m_mayBeConsole(file.path.endsWith(u".log") || file.path.endsWith(u".txt")) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        const Progress progress = PrintedLogDecoder::decode(bytes, offset);
        m_isForeign = m_isForeign || (m_header.isEmpty() && !m_samples && !m_mayBeConsole &&
                                      offset + progress.consumed > kMostTitleBytes);
        handOn();
        return progress;
    }

    bool decodeRest(std::string_view bytes, qint64 offset) override {
        const bool wasWhole = PrintedLogDecoder::decodeRest(bytes, offset);
        handOn();
        return wasWhole;
    }

    bool isForeign() const override {
        return m_isForeign || (m_header.isEmpty() && !m_samples && PrintedLogDecoder::isForeign());
    }

private:
    struct Line {
        QStringList cells;
        Damage place;
    };

    bool isKnownLog() const override {
        return !m_header.isEmpty() && (m_sink.hasPoints() || !m_lines.empty());
    }

    bool isWhole(const QString& line) const override {
        if (m_samples) {
            return m_samples->isWhole(line);
        }
        if (m_header.isEmpty()) {
            return m_mayBeConsole && PrintedLogDecoder::isWhole(line);
        }
        return splitCells(m_openRow + line, m_separator).value_or(QStringList()).size() >= m_header.size();
    }

    void addLine(const QString& line) override {
        if (m_titleLines > kMostTitleLines) {
            PrintedLogDecoder::addLine(line);
            return;
        }
        if (m_header.isEmpty() && !m_samples && SampleTable::beginsWith(line, m_file.hints)) {
            m_samples.emplace(paths::name(m_file.path), m_file, m_run, SampleTable::Origin::User);
        }
        if (m_samples) {
            m_samples->addLine(line);
            return;
        }
        if (m_header.isEmpty()) {
            findHeader(line);
            return;
        }
        const QString text = std::exchange(m_openRow, {}) + line;
        if (const std::optional<QStringList> cells = splitCells(text, m_separator)) {
            m_numbers.learnFrom(*cells);
            m_lines.push_back({*cells, damageOfLine({})});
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
                m_isForeign = isOurOwnExport(cells);
                m_isSurelyLog = m_isSurelyLog || namesAMetric(cells);
                return;
            }
        }
        if (m_mayBeConsole) {
            PrintedLogDecoder::addLine(line);
        }
        m_isForeign = ++m_titleLines > kMostTitleLines && !m_mayBeConsole;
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

    void skip(const Line& line, const QString& cause) {
        reportDamage({line.place.offset, line.place.length, cause});
    }

    std::optional<LogRow> rowOf(const Line& line, bool followsRows) {
        const QStringList& cells = line.cells;
        const std::optional<qint64> step = m_numbers.stepOf(cells.value(m_stepColumn));
        if (!step && (takeHeader(cells) || cells.join(QString()).isEmpty())) {
            return std::nullopt;
        }
        if (!step || !cells.mid(m_header.size()).join(QString()).isEmpty()) {
            if (step || followsRows) {
                skip(line, step ? tr("the row has more cells than the header")
                                : tr("the row has no number under “%1”").arg(m_header[m_stepColumn]));
            }
            return std::nullopt;
        }
        LogRow row{*step};
        bool hasWords = false;
        for (qsizetype column = 0; column < std::min(cells.size(), m_header.size()); ++column) {
            if (column == m_stepColumn || m_header[column].isEmpty()) {
                continue;
            }
            if (const Result<std::optional<double>> value = m_numbers.valueOf(cells[column]); !value) {
                skip(line, value.error().message);
            } else if (*value) {
                row.values.emplace_back(m_header[column], **value);
            } else {
                hasWords = hasWords || isWord(cells[column]);
            }
        }
        m_rowsWithWords += hasWords ? 1 : 0;
        return row;
    }

    void handOn() {
        if (m_samples) {
            m_samples->addHeldRows();
        }
        std::vector<LogRow> rows;
        for (const Line& line : std::exchange(m_lines, {})) {
            if (std::optional<LogRow> row = rowOf(line, m_sink.hasPoints() || !rows.empty())) {
                rows.push_back(std::move(*row));
            }
        }
        m_isForeign =
            m_isForeign || (!m_sink.hasPoints() && !m_isSurelyLog && looksLikeDataset(rows, m_rowsWithWords));
        for (const LogRow& row : std::span(rows).first(m_isForeign ? 0 : rows.size())) {
            m_sink.add(row);
        }
    }

    LogFile m_file;
    RunBuilder& m_run;
    /// Present if it has turned out to be a GPU log.
    std::optional<SampleTable> m_samples;
    RowSink m_sink;
    bool m_isSurelyLog;
    bool m_mayBeConsole;
    bool m_isForeign = false;
    qint64 m_titleLines = 0;
    qsizetype m_rowsWithWords = 0;
    QChar m_separator;
    CellNumbers m_numbers;
    QStringList m_header;
    qsizetype m_stepColumn = 0;
    /// The lines so far of a row with a line break inside quotes.
    QString m_openRow;
    /// Held until the end of a piece, so that all of it tells the decimal mark, and whether this is a log.
    std::vector<Line> m_lines;
};

std::optional<Claim> claimTableLog(const QString& path, bool /*inLaunchedRun*/) {
    const bool isTable = path.endsWith(".csv"_L1, Qt::CaseInsensitive) ||
                         path.endsWith(".tsv"_L1, Qt::CaseInsensitive) || path.endsWith("/training.log"_L1);
    return isTable ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

/// CSV with a column of steps, such as Lightning's and Keras's, also after a spreadsheet has saved it.
const FormatRegistration kTableLogFormat(
    {.claim = claimTableLog, .createDecoder = createTableLogDecoder, .isGuess = true, .precedence = 700});

} // namespace

std::unique_ptr<Decoder> createTableLogDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<TableLogDecoder>(file, run);
}

} // namespace stepwatch
