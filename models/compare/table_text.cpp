#include "models/compare/table_text.h"

#include "models/launch/status_words.h"
#include "models/runs/hparams.h"
#include "models/text/markup.h"
#include "models/text/numbers.h"
#include "models/text/row_writer.h"
#include "models/text/secrets.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct PrintedCell {
    QString text;
    bool isNumber = false;
    bool isBest = false;
};

struct PrintedTable {
    /// The first has the headings.
    QList<QList<PrintedCell>> rows;
    /// For each column.
    QList<bool> isNumeric;
};

/// A run that has logged no settings at all makes none of them differ.
bool differsAmongSettings(const TableContent& table, const RunColumn& setting) {
    QSet<QString> spellings;
    for (const RunRow& row : table.rows) {
        if (std::ranges::any_of(table.columns, [&row](const RunColumn& column) {
                return column.kind == RunColumn::Kind::Hparam && row.values.contains(column.id);
            })) {
            spellings << spellHparam(row.values.value(setting.id));
        }
    }
    return spellings.size() > 1;
}

bool isPrinted(const TableContent& table, const RunColumn& column) {
    using enum RunColumn::Kind;
    switch (column.kind) {
    case Name:
    case Count:
    case Metric:
        return true;
    case BestStep:
        return std::ranges::none_of(table.rows, &RunRow::isGroup);
    case LastPoint:
        return false;
    case Hparam:
        return column.varies && differsAmongSettings(table, column);
    default:
        return column.varies;
    }
}

PrintedTable printedFormOf(const TableContent& table) {
    using enum RunColumn::Kind;
    PrintedTable printed{QList<QList<PrintedCell>>(std::ssize(table.rows) + 1)};
    for (const RunColumn& column : table.columns) {
        if (!isPrinted(table, column)) {
            continue;
        }
        printed.rows.front() << PrintedCell{column.kind == BestStep ? u"at step"_s : column.englishTitle};
        bool isNumeric = true;
        for (qsizetype index = 1; const RunRow& row : table.rows) {
            const QVariant value = row.values.value(column.id);
            const bool isNumber = value.typeId() == QMetaType::Double;
            const QString text =
                isNumber ? cellText(table, row, column, QLocale::c()) : secrets::maskedText(value.toString());
            printed.rows[index++] << PrintedCell{text, isNumber, table.isBest(row, column)};
            isNumeric = isNumeric && (isNumber || !value.isValid());
        }
        printed.isNumeric << isNumeric;
    }
    return printed;
}

QString latexOfCell(const PrintedCell& cell) {
    static const QRegularExpression exponent(uR"((\d)e(-?\d+))"_s);
    static const QRegularExpression minus(uR"(\A-)"_s);
    QString text = escapedForLatex(cell.text);
    if (cell.isNumber) {
        text.replace(exponent, uR"(\1$\times10^{\2}$)"_s).replace(minus, u"$-$"_s);
    }
    return !cell.isBest ? text
                        : (text.contains(u'$') ? uR"(\textbf{\boldmath )"_s : uR"(\textbf{)"_s) + text + u'}';
}

} // namespace

QString cellText(const TableContent& table, const RunRow& row, const RunColumn& column,
                 const QLocale& locale) {
    using enum RunColumn::Kind;
    const QVariant value = row.values.value(column.id);
    if (column.kind == State && value.isValid()) { // the rows hold it in English
        const bool isOfAll =
            row.listed->run.launched && value == describeInEnglish(row.listed->run.launched->status);
        return isOfAll ? describe(row.listed->run.launched->status) : value.toString();
    }
    if (value.typeId() != QMetaType::Double) {
        return value.toString().simplified();
    }
    const double number = value.toDouble();
    if (column.kind == Duration || column.kind == LastPoint) {
        return column.kind == Duration ? formatDuration(number) : formatAge(number);
    }
    const ColumnDigits chosen = table.digits.value(column.id);
    QString text = chosen.spell(number, locale);
    if (const auto spread = row.spreads.constFind(column.id);
        spread != row.spreads.cend() && spread->count > 0) {
        text += spread->count > 1 ? u" ± "_s + chosen.spellDeviation(spread->deviation, locale) : QString();
        // A run that has diverged must not go missing unseen.
        text += spread->count < row.memberIds.size() ? u" (n = %1)"_s.arg(spread->count) : QString();
    }
    return text;
}

QByteArray tableAsCsv(const TableContent& table) {
    // Steps and deviations stand at the end, so that the other columns keep their places.
    std::vector<RunColumn> columns = table.columns;
    std::ranges::stable_partition(
        columns, [](const RunColumn& column) { return column.kind != RunColumn::Kind::BestStep; });
    std::vector<RunColumn> means = table.columns;
    std::erase_if(means,
                  [hasGroups = std::ranges::any_of(table.rows, &RunRow::isGroup)](const RunColumn& column) {
                      return !hasGroups || column.kind != RunColumn::Kind::Metric;
                  });
    std::vector<std::string> titles(columns.size());
    std::ranges::transform(columns, titles.begin(),
                           [](const RunColumn& column) { return column.englishTitle.toStdString(); });
    for (const RunColumn& column : means) {
        titles.insert(titles.end(), {"deviation of " + column.englishTitle.toStdString(),
                                     "runs with " + column.englishTitle.toStdString()});
    }

    QByteArray bytes;
    RowWriter writer = RowWriter::csv(titles, [&bytes](std::string_view piece) { bytes.append(piece); });
    for (const RunRow& row : table.rows) {
        for (const RunColumn& column : columns) {
            const QVariant value = row.values.value(column.id);
            value.typeId() == QMetaType::Double ? writer.add(value.toDouble())
                                                : writer.add(writer.prepare(value.toString()));
        }
        for (const RunColumn& column : means) {
            const RunRow::Spread spread = row.spreads.value(column.id);
            spread.count > 1 ? writer.add(spread.deviation) : writer.skip();
            row.isGroup() ? writer.add(qint64{spread.count}) : writer.skip();
        }
    }
    writer.flush();
    return bytes;
}

QString tableAsMarkdown(const TableContent& table) {
    const PrintedTable printed = printedFormOf(table);
    QStringList lines;
    for (const QList<PrintedCell>& row : printed.rows) {
        QString& line = lines.emplace_back(u"|"_s);
        for (const PrintedCell& cell : row) {
            line += (cell.isBest ? u" **%1** |"_s : u" %1 |"_s).arg(escapedForMarkdown(cell.text));
        }
    }
    QString& rule = *lines.emplace(1, u"|"_s);
    for (const bool isNumeric : printed.isNumeric) {
        rule += isNumeric ? u" ---: |"_s : u" --- |"_s;
    }
    return lines.join(u'\n') + u'\n';
}

QString tableAsLatex(const TableContent& table) {
    const PrintedTable printed = printedFormOf(table);
    QString alignments;
    for (const bool isNumeric : printed.isNumeric) {
        alignments += isNumeric ? u'r' : u'l';
    }
    const QString rule = uR"(\hline)"_s;
    QStringList lines{uR"(\begin{tabular}{%1})"_s.arg(alignments), rule};
    for (const QList<PrintedCell>& row : printed.rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), latexOfCell);
        lines << cells.join(u" & "_s) + uR"( \\)"_s;
    }
    lines.insert(3, rule);
    return (lines << rule << uR"(\end{tabular})"_s).join(u'\n') + u'\n';
}

} // namespace stepwatch
