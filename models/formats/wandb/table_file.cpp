#include "models/formats/wandb/table_file.h"

#include "models/base/tr.h"
#include "models/formats/payloads/table_kind.h"
#include "models/formats/wandb/json_spans.h"

namespace stepwatch::wandb {
namespace {

QByteArray textOfCell(std::string_view value) {
    if (const std::optional<std::string> text = json::textOf(value)) {
        return QByteArray::fromStdString(*text);
    }
    return value == "null" ? QByteArray() : QByteArray::fromStdString(json::compact(value));
}

} // namespace

Result<Media> parseTableFile(const QByteArray& bytes) {
    const std::string_view text(bytes.begin(), bytes.end());
    const std::vector<json::Member> members =
        json::membersOf(text.substr(std::min(text.find('{'), text.size())));
    const std::string_view columns = json::valueOf(members, "columns");
    const std::string_view data = json::valueOf(members, "data");
    if (!columns.starts_with('[') || !data.starts_with('[')) {
        return failure(Tr::tr("it is not a whole table with “columns” and “data”"));
    }
    const std::vector<std::string_view> header = json::itemsOf(columns);
    const std::vector<std::string_view> rows = json::itemsOf(data);
    return LoggedTable::checkSize(std::ssize(rows), std::ssize(header)).map([&] {
        Media table{.columns = std::max<qint64>(std::ssize(header), 1)};
        std::ranges::transform(header, std::back_inserter(table.items), textOfCell);
        for (const std::string_view row : rows) {
            std::vector<std::string_view> cells = json::itemsOf(row);
            cells.resize(header.size());
            std::ranges::transform(cells, std::back_inserter(table.items), textOfCell);
        }
        return table;
    });
}

} // namespace stepwatch::wandb
