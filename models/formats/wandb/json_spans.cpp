#include "models/formats/wandb/json_spans.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtNumeric>

#include <algorithm>
#include <charconv>

namespace stepwatch::wandb::json {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

std::string_view withoutOuterSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

/// Of the string that `text` begins with, with its quotes, or else of its first letter.
std::size_t lengthOfToken(std::string_view text) {
    if (text.front() != '"') {
        return 1;
    }
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text.size());
}

} // namespace

std::vector<std::string_view> itemsOf(std::string_view list) {
    std::vector<std::string_view> items;
    std::size_t start = 1;
    std::size_t depth = 1;
    for (std::size_t place = 1; place < list.size() && depth > 0;
         place += lengthOfToken(list.substr(place))) {
        const char letter = list[place];
        depth += letter == '[' || letter == '{' ? 1 : 0;
        depth -= letter == ']' || letter == '}' ? 1 : 0;
        if (depth == 0 || (depth == 1 && letter == ',')) {
            if (const std::string_view item = withoutOuterSpaces(list.substr(start, place - start));
                !item.empty()) {
                items.push_back(item);
            }
            start = place + 1;
        }
    }
    return items;
}

std::vector<Member> membersOf(std::string_view object) {
    std::vector<Member> members;
    for (const std::string_view item : itemsOf(object)) {
        const std::size_t nameLength = lengthOfToken(item);
        std::optional<std::string> name = textOf(item.substr(0, nameLength));
        const std::string_view rest = withoutOuterSpaces(item.substr(nameLength));
        if (!name || !rest.starts_with(':')) {
            break;
        }
        members.push_back({std::move(*name), withoutOuterSpaces(rest.substr(1))});
    }
    return members;
}

std::string_view valueOf(const std::vector<Member>& members, std::string_view name) {
    const auto found = std::ranges::find(members, name, &Member::name);
    return found == members.end() ? std::string_view() : found->value;
}

std::optional<double> numberOf(std::string_view value) {
    double number = 0;
    const auto [end, error] = std::from_chars(value.begin(), value.end(), number);
    if (end != value.end() || error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) [[unlikely]] { // as a Python integer can be
        const bool isTiny = value.find('-', 1) != std::string_view::npos;
        number = isTiny ? 0 : value.starts_with('-') ? -qInf() : qInf();
    }
    return number;
}

std::optional<std::string> textOf(std::string_view value) {
    if (value.size() < 2 || value.front() != '"' || value.back() != '"') {
        return std::nullopt;
    }
    const std::string_view content = value.substr(1, value.size() - 2);
    if (content.find('\\') == std::string_view::npos) {
        return std::string(content);
    }
    const QJsonArray list = QJsonDocument::fromJson('[' + QByteArrayView(value).toByteArray() + ']').array();
    return list.isEmpty() ? std::string(content) : list.first().toString().toStdString();
}

std::string compact(std::string_view value) {
    std::string text;
    while (!value.empty()) {
        const std::size_t length = lengthOfToken(value);
        if (kSpaces.find(value.front()) == std::string_view::npos) {
            text += value.substr(0, length);
        }
        value.remove_prefix(length);
    }
    return text;
}

} // namespace stepwatch::wandb::json
