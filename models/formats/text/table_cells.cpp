#include "models/formats/text/table_cells.h"

#include "models/base/tr.h"
#include "models/formats/shape/column_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Without a per cent sign, and with plain digits and spaces for full-width and narrow ones.
QString tidied(const QString& cell) {
    return (cell.endsWith(u'%') ? cell.chopped(1) : cell)
        .normalized(QString::NormalizationForm_KC)
        .replace(u'−', u'-')
        .trimmed();
}

/// `1,234` or `1.234`: a thousand and more, or a little over one.
bool couldBeGrouped(const QString& cell) {
    static const QRegularExpression pattern(uR"(\A[-+]?[1-9]\d{0,2}[.,]\d{3}\z)"_s);
    return cell.size() >= 5 && cell.size() <= 8 && cell.contains(pattern);
}

/// Without the marks that group its digits and with a point for the decimal one. Empty if it is no number
/// that is written with `decimalMark`.
QString plainSpelling(QString cell, QChar decimalMark) {
    static const QString form =
        uR"(\A[-+]?(\d*|[1-9]\d{0,2}([%1 '’\x{a0}\x{202f}]\d{3})+)([%2]\d*)?([eE][-+]?\d+)?\z)"_s;
    static const QRegularExpression withPoint(form.arg(u",", u"."));
    static const QRegularExpression withComma(form.arg(u".", u","));
    if (!cell.contains(decimalMark == u'.' ? withPoint : withComma)) {
        return {};
    }
    return cell
        .removeIf([decimalMark](QChar letter) {
            return letter != decimalMark && !letter.isLetterOrNumber() && letter != u'-';
        })
        .replace(u',', u'.');
}

} // namespace

std::optional<QStringList> splitCells(QStringView line, QChar separator) {
    QStringList cells;
    QString cell;
    bool isQuoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar letter = line[at];
        if (isQuoted && line.sliced(at).startsWith(u"\"\"")) {
            cell += line[at++];
        } else if (letter == u'"' && (isQuoted || cell.trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (letter == separator && !isQuoted) {
            cells << std::exchange(cell, {}).trimmed();
        } else {
            cell += letter;
        }
    }
    return isQuoted ? std::nullopt : std::optional(cells << cell.trimmed());
}

std::optional<double> plainNumber(QStringView text) {
    bool isNumber = false;
    const double number =
        (text.endsWith(u"infinity", Qt::CaseInsensitive) ? text.chopped(5) : text).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<double> wrappedNumber(const QString& text) {
    static const QRegularExpression wrapped(
        uR"(\A(?:[\w.]*(?:[tT]ensor|[aA]rray|float\d*|int\d*)\(\[*([^\s,()\[\]]+)\]*(?:,\s*[a-z_]+=.*)?\))"
        uR"(|\[+([^\s,\[\]]+)\]+)\z)"_s);
    if (!text.endsWith(u')') && !text.endsWith(u']')) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = wrapped.match(text);
    return match.hasMatch() ? plainNumber(match.capturedView(match.lastCapturedIndex())) : std::nullopt;
}

std::optional<double> yamlNumber(QString text) {
    return plainNumber(text.replace(u".nan"_s, u"nan"_s, Qt::CaseInsensitive)
                           .replace(u".inf"_s, u"inf"_s, Qt::CaseInsensitive));
}

void CellNumbers::learnFrom(const QStringList& cells) {
    for (const QString& typed : std::span(cells).first(m_decimalMark ? 0 : cells.size())) {
        if (std::ranges::all_of(typed, [](QChar letter) { return letter.isDigit(); })) {
            continue;
        }
        const QString cell = tidied(typed);
        const bool byPoint = !plainSpelling(cell, u'.').isEmpty();
        if (const bool byComma = !plainSpelling(cell, u',').isEmpty(); byPoint != byComma) {
            m_decimalMark = byPoint ? u'.' : u',';
            return;
        }
    }
}

Result<std::optional<double>> CellNumbers::valueOf(const QString& typed) const {
    const QString cell = tidied(typed);
    if (!couldBeGrouped(cell)) {
        std::optional<double> number = plainNumber(cell);
        for (const QChar mark : {u'.', u','}) {
            number = number || cell.isEmpty() ? number : plainNumber(plainSpelling(cell, mark));
        }
        return number ? number : wrappedNumber(cell);
    }
    // Semicolons are what the decimal comma calls for.
    const QChar usual = m_separator == u';' ? u',' : u'.';
    if (!m_decimalMark && !cell.contains(usual)) {
        return failure((usual == u'.'
                            ? Tr::tr("the comma in “%1” could be a decimal mark or could group digits")
                            : Tr::tr("the point in “%1” could be a decimal mark or could group digits"))
                           .arg(cell));
    }
    return plainNumber(plainSpelling(cell, m_decimalMark.value_or(usual)));
}

std::optional<qint64> CellNumbers::stepOf(const QString& cell) const {
    bool isWhole = false;
    const bool isGrouped =
        couldBeGrouped(cell) && (m_separator == u';' ? cell.contains(u'.') && m_decimalMark != u'.'
                                                     : cell.contains(u',') && m_decimalMark != u',');
    const qint64 step = (isGrouped ? QString(cell).remove(u'.').remove(u',') : cell).toLongLong(&isWhole);
    return isWhole ? std::optional(step) : countOutOf(cell);
}

} // namespace stepwatch
