#include "models/formats/trackio/inline_values.h"

#include "models/base/tr.h"
#include "models/formats/payloads/histogram_kind.h"
#include "models/formats/payloads/table_kind.h"
#include "models/formats/payloads/text_kind.h"
#include "models/formats/trackers/bins_histogram.h"
#include "models/text/json_text.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace stepwatch::trackio {
namespace {

void visitLeavesUnder(const QJsonObject& object, const QString& prefix,
                      const std::function<void(const QString&, const QJsonValue&)>& visit) {
    constexpr qsizetype kLongestPrefix = 1000;
    for (auto member = object.constBegin(); member != object.constEnd(); ++member) {
        const QJsonValue value = member.value();
        if (!value.isObject() || value.toObject().contains("_type"_L1)) {
            visit(prefix + member.key(), value);
        } else if (prefix.size() < kLongestPrefix) {
            visitLeavesUnder(value.toObject(), prefix + member.key() + u'/', visit);
        }
    }
}

struct InlineValue {
    QString tag;
    QJsonObject object;
};

Result<InlineValue> inlineValueIn(const StoredEntry& entry, const PayloadRef& ref, const PayloadKind& kind) {
    const QJsonObject whole = QJsonDocument::fromJson(entry.json).object();
    std::optional<InlineValue> found;
    int index = 0;
    visitLeaves(entry.metricsKey.isEmpty() ? whole : whole[entry.metricsKey].toObject(),
                [&](const QString& tag, const QJsonValue& value) {
                    const PayloadKind* own = inlineKindOf(value);
                    if (own != nullptr && index++ == ref.valueIndex && own == &kind) {
                        found = InlineValue{tag, value.toObject()};
                    }
                });
    return found ? Result<InlineValue>(*found) : unreadable(ref, Tr::tr("it is no longer there"));
}

/// Absent if there is none.
const Json& valueTagged(const Json& object, const QString& tag) {
    for (qsizetype index = 0; index < object.keys().size(); ++index) {
        if (const QString prefix = object.keys()[index] + u'/'; tag.startsWith(prefix)) {
            if (const Json& nested = valueTagged(object.items()[index], tag.sliced(prefix.size()));
                !nested.isAbsent()) {
                return nested;
            }
        }
    }
    return object[tag];
}

QByteArray textOfCell(const Json& cell) {
    const Json& medium = cell.isArray() && !cell.items().empty() ? cell.items().front() : cell;
    if (const QString& type = medium[u"_type"_s].text(); type.startsWith(u"trackio.")) {
        return '[' + type.section(u'.', 1).toUtf8() + ']';
    }
    return (cell.isArray() || cell.isObject() ? formatJson(cell, JsonLayout::OneLine).trimmed() : cell.text())
        .toUtf8();
}

/// Each row is an object, and may lack some of the columns.
Result<Media> tableOfRows(const std::vector<Json>& rows) {
    Media table;
    QHash<QString, qsizetype> columns;
    for (const Json& row : rows) {
        for (const QString& name : row.keys()) {
            if (!columns.contains(name)) {
                columns.insert(name, table.items.size());
                table.items << name.toUtf8();
            }
        }
    }
    return LoggedTable::checkSize(std::ssize(rows), columns.size()).map([&] {
        table.columns = std::max<qint64>(columns.size(), 1);
        for (const Json& row : rows) {
            const qsizetype start = table.items.size();
            table.items.resize(start + columns.size());
            for (qsizetype index = 0; index < row.keys().size(); ++index) {
                table.items[start + columns[row.keys()[index]]] = textOfCell(row.items()[index]);
            }
        }
        return table;
    });
}

} // namespace

void visitLeaves(const QJsonObject& metrics,
                 const std::function<void(const QString& tag, const QJsonValue& value)>& visit) {
    visitLeavesUnder(metrics, {}, visit);
}

const PayloadKind* inlineKindOf(const QJsonValue& value) {
    const QString type = value["_type"_L1].toString();
    return type == u"trackio.histogram"  ? &kHistogramKind
           : type == u"trackio.table"    ? &kTableKind
           : type == u"trackio.markdown" ? &kTextKind
                                         : nullptr;
}

Result<Distribution> histogramIn(const StoredEntry& entry, const PayloadRef& ref) {
    return inlineValueIn(entry, ref, kHistogramKind).and_then([&ref](const InlineValue& value) {
        const Result<Distribution> histogram = histogramOfBins(value.object);
        return histogram ? histogram : unreadable(ref, histogram.error().message);
    });
}

Result<Media> mediaIn(const StoredEntry& entry, const PayloadRef& ref, const PayloadKind& kind) {
    return inlineValueIn(entry, ref, kind).and_then([&](const InlineValue& value) -> Result<Media> {
        if (&kind == &kTextKind) {
            return Media{{value.object["_value"_L1].toString().toUtf8()}};
        }
        // Qt's objects sort their keys, which are the table's columns.
        const Parsed<Json> whole = parseJsonText(QString::fromUtf8(entry.json));
        if (!whole) {
            return unreadable(ref, whole.error().message);
        }
        const Json& metrics = entry.metricsKey.isEmpty() ? *whole : (*whole)[entry.metricsKey];
        const Result<Media> table = tableOfRows(valueTagged(metrics, value.tag)[u"_value"_s].items());
        return table ? table : unreadable(ref, table.error().message);
    });
}

} // namespace stepwatch::trackio
