#include "models/formats/text/json_row.h"

#include "models/base/tr.h"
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

/// Empty for anything but a number or a string.
using RowValue = std::variant<std::monostate, qint64, double, std::string>;

/// Lists the members of an object, and of the objects within it, as the parser meets them.
class RowReader final : public nlohmann::json::json_sax_t {
public:
    /// It joins the keys that lead to a value. It sorts first, so the members of an object stay together.
    static constexpr char kKeyEnd = '\0';

    /// Of a repeated key the last value counts, as in Python.
    std::map<std::string, RowValue> members;

    bool null() override { return take({}); }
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
            take({});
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

std::optional<double> numberOf(const RowValue& value, bool mayBeQuoted) {
    if (const auto* integer = std::get_if<qint64>(&value)) {
        return static_cast<double>(*integer);
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return *real;
    }
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        return std::nullopt;
    }
    if (mayBeQuoted) {
        return plainNumber(QString::fromStdString(*text));
    }
    const auto* word =
        std::ranges::find_if(kWords, [text](const auto& known) { return *text == known.first; });
    return word != kWords.end() ? std::optional(word->second) : std::nullopt;
}

} // namespace

Result<LogRow> parseJsonRow(std::string_view utf8) {
    utf8 = utf8.substr(0, utf8.find_last_not_of(", \t\r\n") + 1);
    RowReader reader;
    if (!nlohmann::json::sax_parse(withWordsQuoted(utf8), &reader)) {
        return failure(Tr::tr("this is not a JSON object"));
    }
    QStringList keys;
    for (const auto& [key, value] : reader.members) {
        keys << QString::fromStdString(key).replace(QLatin1Char(RowReader::kKeyEnd), u'/');
    }
    const auto valueOf = [&reader](const QString& key) -> const RowValue& {
        return reader.members[key.toStdString()];
    };
    const qsizetype stepKey = indexOfStep(keys);
    // Text is no metric, unless the writer quotes all its numbers.
    const bool quotesNumbers = stepKey >= 0 && std::holds_alternative<std::string>(valueOf(keys[stepKey]));
    LogRow row;
    QStringList names;
    for (auto name = keys.cbegin(); const auto& [key, value] : reader.members) {
        if (const std::optional<double> number = numberOf(value, quotesNumbers)) {
            row.values.emplace_back(*name, *number);
            names << *name;
        }
        ++name;
    }
    const qsizetype index = indexOfStep(names);
    const std::optional<qint64> step = index >= 0 ? toStep(row.values[index].second) : std::nullopt;
    if (!step) {
        return LogRow();
    }
    const auto* exact = std::get_if<qint64>(&valueOf(names[index]));
    row.step = exact != nullptr ? *exact : *step;
    row.values.erase(row.values.begin() + index);
    return row;
}

} // namespace stepwatch
