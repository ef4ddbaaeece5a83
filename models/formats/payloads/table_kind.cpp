#include "models/formats/payloads/table_kind.h"

#include "models/base/natural_order.h"
#include "models/base/tr.h"
#include "models/text/secrets.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readTableCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kTableKind).map([](const Media& media) {
        const LoggedTable table(media);
        QByteArray csv;
        table.writeCsv([&csv](std::string_view bytes) { csv += QByteArrayView(bytes); });
        return PayloadKind::Cells{qint64{table.rowCount()}, qint64{table.columnCount()},
                                  QString::fromUtf8(csv)};
    });
}

} // namespace

Result<> LoggedTable::checkSize(qint64 rows, qint64 columns) {
    return rows * columns <= kMostCells
               ? Result<>()
               : failure(Tr::tr("the table has more than %1 cells").arg(QLocale().toString(kMostCells)));
}

QString LoggedTable::cell(int row, int column) const {
    const QString text = QString::fromUtf8(bytesAt(row, column));
    if (row < 0) {
        return secrets::maskedText(text);
    }
    // A table of two columns may list settings by name. A column called `token` is a tokeniser's.
    const QString heading = QString::fromUtf8(bytesAt(-1, column));
    const QString neighbour =
        columnCount() == 2 && column == 1 ? QString::fromUtf8(bytesAt(row, 0).left(100)) : QString();
    const QString masked = secrets::maskedValue(heading == u"token" ? QString() : heading, text);
    return masked != text || neighbour.isEmpty() || neighbour.contains(u' ')
               ? masked
               : secrets::maskedValue(neighbour, text);
}

std::optional<double> LoggedTable::number(int row, int column) const {
    const QByteArray& text = bytesAt(row, column);
    if (text == "Infinity" || text == "-Infinity") {
        return text.startsWith('-') ? -qInf() : qInf();
    }
    if (text == "NaN") {
        return qQNaN();
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

std::vector<int> LoggedTable::rowsSortedBy(int column, Qt::SortOrder order) const {
    enum Rank { Number, Text, Missing };
    struct Key {
        Rank rank;
        double value;
        QString text;
    };
    std::vector<Key> keys;
    for (int row = 0; row < rowCount(); ++row) {
        const std::optional<double> value = number(row, column);
        const bool isMissing = value ? std::isnan(*value) : bytesAt(row, column).isEmpty();
        keys.push_back(isMissing ? Key{Missing, 0, {}}
                       : value   ? Key{Number, *value, {}}
                                 : Key{Text, 0, QString::fromUtf8(bytesAt(row, column))});
    }
    std::vector<int> rows(keys.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, [&keys, order](int first, int second) {
        if (keys[first].rank != keys[second].rank) {
            return keys[first].rank < keys[second].rank;
        }
        if (order == Qt::DescendingOrder) {
            std::swap(first, second);
        }
        return keys[first].rank == Text ? naturallyBefore(keys[first].text, keys[second].text)
                                        : keys[first].value < keys[second].value;
    });
    return rows;
}

void LoggedTable::writeCsv(const RowWriter::Sink& sink) const {
    if (columnCount() == 0) {
        return;
    }
    std::vector<std::string> headings;
    headings.reserve(columnCount());
    for (int column = 0; column < columnCount(); ++column) {
        headings.push_back(heading(column).toStdString());
    }
    RowWriter rows = RowWriter::csv(headings, sink);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            // As it is spelt, since a long integer may be an id. A negative number is no formula.
            const QString text = cell(row, column);
            rows.add(number(row, column) ? RowWriter::Text{text.trimmed().toStdString()}
                                         : rows.prepare(text));
        }
    }
    rows.flush();
}

const PayloadKind kTableKind{.name = "tables",
                             .order = 1300,
                             .isMedia = true,
                             .columns = {RowColumn::integer("rows"), RowColumn::integer("columns"), {"csv"}},
                             .readCells = readTableCells};
const PayloadKindRegistration kTableKindRegistration(kTableKind);

} // namespace stepwatch
