#include "models/formats/printed/text_tables.h"

#include "models/formats/printed/printed_line.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::printed {

bool BoxTable::addRow(QStringView line) {
    line = line.trimmed();
    if (!line.startsWith(u'|') || !line.endsWith(u'|') || line.count(u'|') != 3) {
        return false;
    }
    const qsizetype middle = line.indexOf(u'|', 1);
    const QStringView name = line.first(middle).sliced(1).trimmed();
    const QStringView value = line.chopped(1).sliced(middle + 1).trimmed();
    if (name.contains(u' ') || value.contains(u' ')) {
        return false;
    }
    if (value.isEmpty()) {
        m_section = name.endsWith(u'/') ? name.toString() : QString();
    } else if (m_pairs.size() < kLongestLine) {
        m_pairs += u"%1%2: %3 | "_s.arg(meaningsOf(name).testAnyFlags(kCounters) ? QString() : m_section,
                                        name, value);
    }
    return true;
}

QString BoxTable::takeLine() {
    m_section.clear();
    return std::exchange(m_pairs, {});
}

std::optional<QString> ColumnTable::lineOf(const QString& row) {
    static const QRegularExpression separator(uR"([\s,|]+)"_s);
    static const QRegularExpression anyNumber(uR"((?<![\w@./-])\d|[:=])"_s);
    const auto* first = std::ranges::find_if(row, [](QChar letter) { return letter.isLetterOrNumber(); });
    const QStringView word(first,
                           std::find_if(first, row.end(), [](QChar letter) { return !letter.isLetter(); }));
    if (meaningsOf(word).testAnyFlags(Meaning::Step | Meaning::Epoch) && !row.contains(anyNumber) &&
        meaningsOfParts(row).testFlag(Meaning::Result)) {
        m_header = row.split(separator, Qt::SkipEmptyParts);
        return std::nullopt;
    }
    if (m_header.isEmpty() || first == row.end() || !first->isDigit()) {
        return std::nullopt;
    }
    const QStringList cells = row.split(separator, Qt::SkipEmptyParts);
    const auto isWord = [](const QString& cell) { return cell.front().isLetter() && cell != u"nan"; };
    if (cells.size() != m_header.size() || std::ranges::any_of(cells, isWord)) {
        return std::nullopt;
    }
    QString pairs;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        pairs += u"%1: %2 | "_s.arg(m_header[column], cells[column]);
    }
    return pairs;
}

} // namespace stepwatch::printed
