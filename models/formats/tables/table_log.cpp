#include "models/formats/tables/table_log.h"

#include "models/base/paths.h"
#include "models/formats/printed/log_txt.h"
#include "models/formats/samples/sample_table.h"
#include "models/formats/text/repeated_rows.h"
#include "models/formats/text/stray_words.h"
#include "models/formats/text/table_cells.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostTitleLines = 20;
constexpr qint64 kMostTitleBytes = 100'000;
constexpr int kMostLinesInARow = 50;

/// What programs write for a missing value, or for a truth.
bool isNeitherNumberNorWord(const QString& cell) {
    static const QStringList others{u"na"_s, u"n/a"_s, u"null"_s, u"none"_s, u"true"_s, u"false"_s, u"-"_s};
    return others.contains(cell, Qt::CaseInsensitive);
}

/// A script that prints `tensor(0.5, device='cuda:0')` into a line by itself does not quote its comma.
QStringList withCallsJoined(const QStringList& cells, QChar separator) {
    QStringList joined;
    qsizetype depth = 0;
    for (const QString& cell : cells) {
        (depth > 0 ? joined.last() += separator : joined.emplace_back()) += cell;
        depth = std::max<qsizetype>(depth + cell.count(u'(') - cell.count(u')'), 0);
    }
    return depth == 0 ? joined : cells;
}

/// Its rows are other runs' points, one after the other.
bool isOurOwnExport(const QStringList& header) {
    return header.value(0) == u"run" && header.mid(2, 2) == QStringList{u"step"_s, u"wall_time"_s};
}

/// Unlike the heading of a table that a program prints between its other lines.
bool isBareHeader(const QString& line) {
    static const QRegularExpression header(uR"(\A(?:# ?)?("?[\w/.@()%-]*+"?)(?:([,;\t]) ?(?1))++\s*\z)"_s);
    return line.size() < kMostTitleBytes && line.contains(header);
}

/// A later column of the same name gets a number.
QStringList withDistinctNames(QStringList names) {
    QHash<QString, int> uses;
    for (QString& name : names) {
        if (const int count = ++uses[name]; count > 1 && !name.isEmpty()) {
            name += u" (%1)"_s.arg(count);
        }
    }
    return names;
}

class TableLogDecoder : public LogTxtDecoder, private RepeatedRows::Reader {
    Q_DECLARE_TR_FUNCTIONS(TableLog)

public:
    /// By its name.
    enum class Likely {
        Table,
        /// As a `training.log`, or a `.log` with `gpu` in its name.
        TableOrConsole,
        Console,
    };

    TableLogDecoder(const LogFile& file, RunBuilder& run, Likely likely)
        : LogTxtDecoder(file, run), m_file(file), m_run(run), m_likely(likely),
          m_mayBeConsole(likely != Likely::Table) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        const Progress progress = LogTxtDecoder::decode(bytes, offset);
        if (m_header.isEmpty() && !m_samples && !m_mayBeConsole) {
            m_isForeign = m_isForeign || lineOffset() > kMostTitleBytes || offset > kLongestLine;
        }
        return progress;
    }

    bool isForeign() const override {
        return isConsole() ? LogTxtDecoder::isForeign() : m_isForeign || table().isForeign();
    }

    std::shared_ptr<const FileReport> report() const override {
        if (m_samples || table().report()) {
            return table().report();
        }
        return isConsole() ? LogTxtDecoder::report() : m_refusal;
    }

    qint64 preferredPieceBytes() const override {
        return table().hasPoints() ? m_repeated.preferredPieceBytes() : 0;
    }

    Caching caching() const override {
        return m_likely == Likely::Table && m_file.hints.gpuColumns.isEmpty() ? table().caching()
                                                                              : Caching::None;
    }

    std::optional<QByteArray> savedState() const override { return table().savedState(); }
    void restoreState(const QByteArray& state) override { table().restoreState(state); }

private:
    struct Line {
        QStringList cells;
        Damage place;
    };

    /// So far.
    bool isConsole() const { return m_mayBeConsole && m_header.isEmpty() && !m_samples; }

    bool isKnownLog() const override {
        return isConsole() ? LogTxtDecoder::isKnownLog()
                           : !m_header.isEmpty() && (table().hasPoints() || m_pieceHasLines);
    }

    bool isWhole(const QString& line) const override {
        if (m_samples) {
            return m_samples->isWhole(line);
        }
        if (m_header.isEmpty()) {
            return m_mayBeConsole && LogTxtDecoder::isWhole(line);
        }
        return splitCells(m_openRow + line, m_separator).value_or(QStringList()).size() >= m_header.size();
    }

    void addLine(const QString& line) override {
        if (m_likely == Likely::Console && isConsole() && m_titleLines <= kMostTitleLines &&
            (m_titleLines > 0 || !m_file.hints.patterns.isEmpty() || !isBareHeader(line))) {
            m_titleLines = kMostTitleLines + 1;
        }
        if (m_titleLines > kMostTitleLines) {
            LogTxtDecoder::addLine(line);
            return;
        }
        if (m_header.isEmpty() && !m_samples && SampleTable::beginsWith(line, m_file.hints)) {
            m_samples.emplace(paths::name(m_file.path), m_file, m_run, SampleTable::Origin::User);
        }
        if (m_samples) {
            m_samples->addLine(line);
            return;
        }
        if (m_header.isEmpty() && !findHeader(line)) {
            return;
        }
        const QString text = std::exchange(m_openRow, {}) + line;
        if (const std::optional<QStringList> cells = splitCells(text, m_separator)) {
            m_numbers.learnFrom(*cells);
            m_lines.push_back({*cells, damageOfLine({})});
            m_pieceHasLines = true;
        } else if (text.count(u'\n') < kMostLinesInARow) {
            m_openRow = text + u'\n';
        } else {
            reportDamage(damageOfLine(tr("a quote before this line is never closed")));
        }
    }

    std::size_t takeInBulk(std::string_view bytes, qint64 offset) override {
        if (m_header.isEmpty() || m_titleLines > kMostTitleLines || !m_numbers.knowsDecimalPoint()) {
            return 0;
        }
        addHeldLines();
        return m_repeated.read(bytes, offset, m_separator.toLatin1(), *this, table());
    }

    void readLines(std::string_view bytes, qint64 offset) override {
        takeLines(bytes, offset);
        addHeldLines();
    }

    bool isBetweenRows() const override { return m_openRow.isEmpty() && m_pieceHasRows; }

    std::optional<TableRow> plainRowOf(std::string_view line) const override {
        const std::optional<QStringList> cells = splitCells(firstLineOf(line), m_separator);
        if (!cells || cells->size() > m_header.size()) {
            return std::nullopt;
        }
        QStringList faults;
        TableRow row = cellsOf(*cells, faults);
        const bool hasStrayWord = std::ranges::any_of(row, [this](const TableCell& cell) {
            return !cell.text.isEmpty() && m_strayWords[m_header.indexOf(cell.name)];
        });
        return faults.isEmpty() && !hasStrayWord && isRow(row) ? std::optional(std::move(row)) : std::nullopt;
    }

    bool endPart() override {
        handOn();
        return !isForeign() && !hindsight().has_value();
    }

    /// Returns whether the line is a row, under a header that names no step.
    bool findHeader(const QString& line) {
        QStringList widest;
        QChar widestSeparator = u',';
        for (const QChar separator : {u',', u';', u'\t', u'|'}) {
            const QStringList cells = splitCells(line, separator).value_or(QStringList());
            if (cells.size() > 1 && table().survey().namesAStep(cells)) {
                useSeparator(separator);
                takeHeader(cells);
                if (isOurOwnExport(cells) && keyOfChoice(m_file.hints.tables, m_file.path).isEmpty()) {
                    refuse(tr("it is an export of Stepwatch"), cells);
                    m_isForeign = true;
                }
                return false;
            }
            if (cells.size() > widest.size()) {
                widest = cells;
                widestSeparator = separator;
            }
        }
        if (m_mayBeConsole) {
            LogTxtDecoder::addLine(line);
        } else if (!hasNumber(widest)) {
            // The header may have a title above it, and a row of units below.
            if (table().survey().mayLackStep(widest) && widest.size() >= m_wordsAbove.size()) {
                m_wordsAbove = widest;
                useSeparator(widestSeparator);
            }
            if (!m_refusal || m_refusal->columns.size() < widest.size()) {
                refuse(tr("no column is named like a step"), widest);
            }
        } else if (!m_wordsAbove.isEmpty()) {
            takeHeader(m_wordsAbove);
            return true;
        } else if (!m_refusal) {
            refuse(tr("it has no header"), {});
        }
        m_isForeign = ++m_titleLines > kMostTitleLines && !m_mayBeConsole;
        return false;
    }

    bool hasNumber(const QStringList& cells) const {
        return std::ranges::any_of(
            cells, [this](const QString& cell) { return m_numbers.valueOf(cell).value_or(0).has_value(); });
    }

    void useSeparator(QChar separator) {
        m_separator = separator;
        m_numbers = CellNumbers(separator);
    }

    void refuse(const QString& reason, const QStringList& names) {
        FileReport refusal{m_file.path, reason};
        for (const QString& name : names.mid(0, FileReport::kMostColumns)) {
            if (!name.isEmpty()) {
                refusal.columns.push_back({name, ColumnRole::Unread});
            }
        }
        m_refusal = std::make_shared<const FileReport>(std::move(refusal));
    }

    void takeHeader(const QStringList& cells) {
        m_header = withDistinctNames(cells);
        m_stepRanks.clear();
        m_strayWords.clear();
        for (const QString& name : std::as_const(m_header)) {
            const ColumnMeaning meaning = table().survey().columns().meaningOf(name);
            m_stepRanks.push_back(meaning.stepRank);
            m_strayWords.push_back(meaning.metric != ColumnMeaning::Metric::No ? std::optional(StrayWords())
                                                                               : std::nullopt);
        }
        m_refusal.reset();
        m_repeated.forgetPatterns();
    }

    void skip(const Line& line, const QString& cause) {
        m_faults.push_back({line.place.offset, line.place.length, cause});
    }

    TableRow cellsOf(const QStringList& cells, QStringList& faults) const {
        TableRow row;
        row.reserve(cells.size());
        for (qsizetype column = 0; column < std::min(cells.size(), m_header.size()); ++column) {
            const QString& text = cells[column];
            if (text.isEmpty() || m_header[column].isEmpty()) {
                continue;
            }
            if (const std::optional<qint64> step =
                    m_stepRanks[column] ? m_numbers.stepOf(text) : std::nullopt) {
                row.push_back({m_header[column], static_cast<double>(*step), step});
            } else if (const Result<std::optional<double>> value = m_numbers.valueOf(text); !value) {
                faults << value.error().message;
            } else {
                row.push_back({m_header[column], *value, std::nullopt,
                               *value || isNeitherNumberNorWord(text) ? QString() : text});
            }
        }
        return row;
    }

    void reportWordsAmongMetrics(const TableRow& row, const Line& line) {
        qsizetype column = 0;
        for (const TableCell& cell : row) {
            column = m_header.indexOf(cell.name, column);
            if (std::optional<StrayWords>& words = m_strayWords[column];
                words && (cell.number || !cell.text.isEmpty())) {
                std::ranges::move(
                    cell.number
                        ? words->addNumber()
                        : words->addWord(
                              {line.place.offset, line.place.length,
                               tr("“%1” under “%2” is not a number").arg(cell.text.left(40), cell.name)}),
                    std::back_inserter(m_faults));
            }
        }
    }

    bool isRow(const TableRow& row) const {
        return std::ranges::any_of(m_stepRanks, &std::optional<int>::has_value)
                   ? table().hasStep(row)
                   : std::ranges::any_of(row, [](const TableCell& cell) { return cell.number.has_value(); });
    }

    /// Returns whether it was a row.
    bool addRow(const Line& line, bool followsRows) {
        const QStringList cells =
            line.cells.size() > m_header.size() ? withCallsJoined(line.cells, m_separator) : line.cells;
        const auto best = std::ranges::min_element(
            m_stepRanks, {}, [](const std::optional<int>& rank) { return std::pair(!rank, rank); });
        const bool hasSteps = best->has_value();
        QStringList faults;
        TableRow row = cellsOf(cells, faults);
        for (const QString& cause : std::as_const(faults)) {
            skip(line, cause);
        }
        if (!isRow(row)) {
            if (table().survey().namesAStep(
                    cells)) { // a resumed run may repeat the header, with more columns
                takeHeader(cells);
            } else if (hasSteps && followsRows && !row.empty()) {
                skip(line, tr("the row has no number under “%1”").arg(m_header[best - m_stepRanks.begin()]));
            }
            return false;
        }
        if (!cells.mid(m_header.size()).join(QString()).isEmpty()) {
            skip(line, tr("the row has more cells than the header"));
            return false;
        }
        reportWordsAmongMetrics(row, line);
        table().add(std::move(row));
        return true;
    }

    void addHeldLines() {
        for (const Line& line : std::exchange(m_lines, {})) {
            m_pieceHasRows =
                (!m_isForeign && addRow(line, m_pieceHasRows || table().hasPoints())) || m_pieceHasRows;
        }
    }

    void handOn() override {
        if (m_samples) {
            m_samples->addHeldRows();
        }
        addHeldLines();
        m_pieceHasLines = m_pieceHasRows = false;
        table().flush();
        const bool isRefused = table().report() && !table().report()->reason.isEmpty();
        for (const Damage& damage : std::exchange(m_faults, {})) {
            if (!isRefused) {
                reportDamage(damage);
            }
        }
    }

    LogFile m_file;
    RunBuilder& m_run;
    /// Present if it has turned out to be a GPU log.
    std::optional<SampleTable> m_samples;
    Likely m_likely;
    bool m_mayBeConsole;
    bool m_isForeign = false;
    qint64 m_titleLines = 0;
    /// The header, should none with a step follow.
    QStringList m_wordsAbove;
    /// Why it has given no row.
    std::shared_ptr<const FileReport> m_refusal;
    QChar m_separator;
    CellNumbers m_numbers;
    QStringList m_header;
    /// By column of the header.
    std::vector<std::optional<int>> m_stepRanks;
    /// The same. Only for those that are named like a metric, since others may well mix words and numbers.
    std::vector<std::optional<StrayWords>> m_strayWords;
    /// The lines so far of a row with a line break inside quotes.
    QString m_openRow;
    /// Held until the decimal mark is known or the piece ends.
    std::vector<Line> m_lines;
    bool m_pieceHasLines = false;
    bool m_pieceHasRows = false;
    RepeatedRows m_repeated;
    /// Held until the end of a piece, which tells whether this is a log.
    std::vector<Damage> m_faults;
};

std::optional<Claim> claimTableLog(const QString& path, bool /*inLaunchedRun*/) {
    const bool isTable = path.endsWith(".csv"_L1, Qt::CaseInsensitive) ||
                         path.endsWith(".tsv"_L1, Qt::CaseInsensitive) || path.endsWith("/training.log"_L1);
    return isTable ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

/// CSV, such as Lightning's and Keras's, also after a spreadsheet has saved it.
const FormatRegistration kTableLogFormat(
    {.claim = claimTableLog, .createDecoder = createTableLogDecoder, .isGuess = true, .precedence = 700});

} // namespace

std::unique_ptr<Decoder> createTableLogDecoder(const LogFile& file, RunBuilder& run) {
    using enum TableLogDecoder::Likely;
    const bool isText = file.path.endsWith(u".log") || file.path.endsWith(u".txt");
    return std::make_unique<TableLogDecoder>(file, run, isText ? TableOrConsole : Table);
}

std::unique_ptr<Decoder> createTextLogDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<TableLogDecoder>(file, run, TableLogDecoder::Likely::Console);
}

} // namespace stepwatch
