#include "models/config/table.h"

#include "models/base/tr.h"
#include "models/text/json_text.h"

namespace stepwatch {
namespace {

QStringList entriesOf(const Json& value) {
    return value.text().isEmpty() ? QStringList() : value.text().split(u',');
}

QStringList cellsOf(const QString& entry, QChar separator, qsizetype count) {
    QStringList cells;
    for (qsizetype i = 0; i < count; ++i) {
        cells << entry.section(separator, i, i + 1 < count ? i : -1);
    }
    return cells;
}

Result<QString> entryOf(QStringList cells, QChar separator) {
    for (const QChar mark : {QChar(u','), separator}) {
        if (cells.join(QString()).contains(mark)) {
            return failure(Tr::tr("An entry cannot contain “%1”, which would split it.").arg(mark));
        }
    }
    while (cells.last().isEmpty()) {
        cells.removeLast();
    }
    return cells.join(separator);
}

void readObject(const Json& value, const QStringList& keys, qsizetype width, const CellSpelling& spelling,
                Table::Rows& rows) {
    if (keys.size() + 1 == width) {
        rows << keys + QStringList{spelling.format(value)};
    } else if (!keys.isEmpty() && value.keys().isEmpty()) {
        (rows << keys).last().resize(width);
    }
    for (qsizetype i = 0; keys.size() + 1 < width && i < value.keys().size(); ++i) {
        readObject(value.items()[i], keys + QStringList{value.keys()[i]}, width, spelling, rows);
    }
}

Result<Json> writeObject(const Table::Rows& rows, const Json& previous, const CellSpelling& spelling) {
    Json object;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        JsonPath path = rows[row].first(rows[row].size() - 1);
        for (QString& key : path) {
            key = key.trimmed();
        }
        if (path.contains(QString())) {
            return failure(Tr::tr("Row %1 needs a name.").arg(row + 1));
        }
        if (!object.at(path).isAbsent()) {
            return failure(Tr::tr("%1 is set twice.").arg(path.join(u' ')));
        }
        const Json& before = previous.at(path);
        const QString& cell = rows[row].last();
        object.setAt(path,
                     !before.isAbsent() && spelling.format(before) == cell ? before : spelling.parse(cell));
    }
    return object;
}

} // namespace

Table delimitedTable(Table::Columns columns, QChar cellSeparator) {
    const qsizetype width = std::ssize(columns);
    const auto read = [=](const Json& value) {
        Table::Rows rows;
        for (const QString& entry : entriesOf(value)) {
            rows << cellsOf(entry, cellSeparator, width);
        }
        return rows;
    };
    const auto write = [=](const Table::Rows& rows, const Json& previous) -> Result<Json> {
        const Table::Rows oldRows = read(previous);
        const QStringList oldEntries = entriesOf(previous);
        QStringList entries;
        for (const QStringList& row : rows) {
            const qsizetype old = oldRows.indexOf(row);
            const Result<QString> entry = old >= 0 ? oldEntries[old] : entryOf(row, cellSeparator);
            if (!entry) {
                return failure(entry.error());
            }
            entries << *entry;
        }
        return entries.isEmpty() ? Json() : Json(entries.join(u','));
    };
    return {std::move(columns), read, write};
}

Table listTable(Table::Column column) {
    return {{std::move(column)},
            [](const Json& value) {
                Table::Rows rows;
                for (const QString& text : value.texts()) {
                    rows << QStringList{text};
                }
                return rows;
            },
            [](const Table::Rows& rows, const Json& /*previous*/) -> Result<Json> {
                Json list;
                for (const QStringList& row : rows) {
                    list.append(row.first());
                }
                return list;
            }};
}

const CellSpelling& textCells() {
    static const CellSpelling spelling{[](const Json& value) {
                                           return value.items().empty()
                                                      ? value.text()
                                                      : formatJson(value, JsonLayout::OneLine);
                                       },
                                       [](const QString& text) { return Json(text); }};
    return spelling;
}

const CellSpelling& jsonCells() {
    static const CellSpelling spelling{
        [](const Json& value) {
            return value.isString() && !parseJsonText(value.text()) ? value.text()
                                                                    : formatJson(value, JsonLayout::OneLine);
        },
        [](const QString& text) { return parseJsonText(text).value_or(text); }};
    return spelling;
}

Table objectTable(Table::Columns columns, const CellSpelling& spelling) {
    const qsizetype width = std::ssize(columns);
    return {
        std::move(columns),
        [=](const Json& value) {
            Table::Rows rows;
            readObject(value, {}, width, spelling, rows);
            return rows;
        },
        [=](const Table::Rows& rows, const Json& previous) { return writeObject(rows, previous, spelling); }};
}

} // namespace stepwatch
