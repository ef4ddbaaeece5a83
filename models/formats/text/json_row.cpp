#include "models/formats/text/json_row.h"

#include "models/base/tr.h"
#include "models/formats/shape/column_names.h"
#include "models/formats/text/table_cells.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <variant>

namespace stepwatch {
namespace {

using namespace std::string_view_literals;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr std::array kWords{std::pair("NaN"sv, std::numeric_limits<double>::quiet_NaN()),
                            std::pair("Infinity"sv, kInfinity), std::pair("-Infinity"sv, -kInfinity)};

/// Empty for anything but a number or a string.
using RowValue = std::variant<std::monostate, qint64, double, std::string>;

/// Lists the members of an object, and of the objects within it, as the parser meets them.
class RowReader final : public nlohmann::json::json_sax_t {
public:
    /// It joins the keys that lead to a value. It sorts first, so the members of an object stay together.
    static constexpr char kKeyEnd = '\0';

    /// Of a repeated key the last value counts, as in Python.
    std::map<std::string, RowValue> members;

    bool null() override {
        if (m_skippedDepth == 0) {
            members.erase(m_key);
        }
        return !m_prefixes.empty();
    }
    bool boolean(bool /*value*/) override { return take({}); }
    bool number_integer(number_integer_t value) override { return take(qint64{value}); }
    bool number_unsigned(number_unsigned_t value) override {
        return std::in_range<qint64>(value) ? take(static_cast<qint64>(value))
                                            : take(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override { return take(value); }
    bool string(string_t& value) override { return take(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    bool key(string_t& name) override {
        if (m_skippedDepth == 0) {
            m_key = m_prefixes.back() + name;
        }
        return true;
    }

    bool start_object(std::size_t size) override {
        constexpr int kDeepest = 4;
        if (m_prefixes.empty()) {
            m_prefixes.emplace_back();
        } else if (m_skippedDepth == 0 && std::ranges::count_if(m_prefixes.back(), [](char letter) {
                                              return letter == kKeyEnd || letter == '/';
                                          }) < kDeepest) {
            members.erase(m_key);
            m_prefixes.push_back(m_key + kKeyEnd);
        } else {
            return start_array(size);
        }
        return true;
    }

    bool end_object() override {
        if (m_skippedDepth > 0) {
            return end_array();
        }
        m_prefixes.pop_back();
        return true;
    }

    bool start_array(std::size_t /*size*/) override { return take({}) && ++m_skippedDepth > 0; }
    bool end_array() override { return --m_skippedDepth >= 0; }

private:
    /// False outside an object, which ends the parsing.
    bool take(RowValue value) {
        if (!m_prefixes.empty() && m_skippedDepth == 0) {
            members.insert_or_assign(m_key, std::move(value));
        }
        return !m_prefixes.empty();
    }

    /// One for each open object.
    std::vector<std::string> m_prefixes;
    std::string m_key;
    /// How far the parser is inside lists, or objects that lie too deep.
    qint64 m_skippedDepth = 0;
};

TableCell cellOf(const std::string& key, const RowValue& value) {
    TableCell cell{QString::fromStdString(key).replace(QLatin1Char(RowReader::kKeyEnd), u'/')};
    if (const auto* integer = std::get_if<qint64>(&value)) {
        cell.number = static_cast<double>(*integer);
        cell.whole = *integer;
    } else if (const auto* real = std::get_if<double>(&value)) {
        cell.number = *real;
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        const auto* word =
            std::ranges::find_if(kWords, [text](const auto& known) { return *text == known.first; });
        const QString typed = QString::fromStdString(*text);
        cell.number = word != kWords.end() ? word->second : wrappedNumber(typed);
        if (const std::optional<qint64> count = countOutOf(typed); count && isStepName(cell.name)) {
            cell.number = static_cast<double>(*count);
        }
        cell.text = cell.number ? QString() : typed;
    }
    return cell;
}

} // namespace

std::string withWordsQuoted(std::string_view text) {
    std::string quoted;
    quoted.reserve(text.size());
    bool isInString = false;
    while (!text.empty()) {
        const auto* word =
            isInString ? kWords.end() : std::ranges::find_if(kWords, [text](const auto& known) {
                return text.starts_with(known.first);
            });
        const std::size_t length =
            word != kWords.end()
                ? word->first.size()
                : std::min<std::size_t>(text.size(), isInString && text.front() == '\\' ? 2 : 1);
        const std::string_view mark = word != kWords.end() ? "\""sv : ""sv;
        quoted.append(mark).append(text.substr(0, length)).append(mark);
        isInString = isInString != (text.front() == '"');
        text.remove_prefix(length);
    }
    return quoted;
}

Result<TableRow> parseJsonRow(std::string_view utf8) {
    utf8 = utf8.substr(0, utf8.find_last_not_of(", \t\r\n") + 1);
    RowReader reader;
    if (!nlohmann::json::sax_parse(withWordsQuoted(utf8), &reader)) {
        return failure(Tr::tr("this is not a JSON object"));
    }
    TableRow row;
    row.reserve(reader.members.size());
    for (const auto& [key, value] : reader.members) {
        row.push_back(cellOf(key, value));
    }
    // Text is no metric, unless the writer quotes all its numbers.
    if (std::ranges::any_of(row, [](const TableCell& cell) {
            return !cell.text.isEmpty() && plainNumber(cell.text) && isStepName(cell.name);
        })) {
        for (TableCell& cell : row) {
            cell.number = cell.number ? cell.number : plainNumber(cell.text);
            cell.text = cell.number ? QString() : cell.text;
        }
    }
    return row;
}

} // namespace stepwatch
