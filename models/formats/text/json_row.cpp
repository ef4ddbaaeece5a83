#include "models/formats/text/json_row.h"

#include "models/base/tr.h"
#include "models/formats/text/table_cells.h"

#include <nlohmann/json.hpp>

#include <array>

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

std::optional<double> numberOf(const nlohmann::json& value, bool mayBeQuoted) {
    if (!value.is_string()) {
        return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
    }
    if (mayBeQuoted) {
        return plainNumber(QString::fromStdString(value.get<std::string>()));
    }
    const auto* word = std::ranges::find_if(
        kWords, [&value](const auto& known) { return value.get_ref<const std::string&>() == known.first; });
    return word != kWords.end() ? std::optional(word->second) : std::nullopt;
}

/// Nested keys are joined with slashes.
void addNumbers(LogRow& row, const QString& prefix, const nlohmann::json& object, bool mayBeQuoted) {
    constexpr int kDeepest = 4;
    for (const auto& member : object.items()) {
        const QString name = prefix + QString::fromStdString(member.key());
        if (const std::optional<double> number = numberOf(member.value(), mayBeQuoted)) {
            row.values.emplace_back(name, *number);
        } else if (member.value().is_object() && prefix.count(u'/') < kDeepest) {
            addNumbers(row, name + u'/', member.value(), mayBeQuoted);
        }
    }
}

} // namespace

Result<LogRow> parseJsonRow(std::string_view utf8) {
    utf8 = utf8.substr(0, utf8.find_last_not_of(", \t\r\n") + 1);
    const nlohmann::json object = nlohmann::json::parse(withWordsQuoted(utf8), nullptr, false);
    if (!object.is_object()) {
        return failure(Tr::tr("this is not a JSON object"));
    }
    QStringList keys;
    for (const auto& member : object.items()) {
        keys << QString::fromStdString(member.key());
    }
    const qsizetype stepKey = indexOfStep(keys);
    // Text is no metric, unless the writer quotes all its numbers.
    const bool quotesNumbers = stepKey >= 0 && object[keys[stepKey].toStdString()].is_string();
    LogRow row;
    QStringList names;
    addNumbers(row, {}, object, quotesNumbers);
    for (const auto& [name, value] : row.values) {
        names << name;
    }
    const qsizetype index = indexOfStep(names);
    const std::optional<qint64> step = index >= 0 ? toStep(row.values[index].second) : std::nullopt;
    if (!step) {
        return LogRow();
    }
    const nlohmann::json& exact = object[names[index].toStdString()];
    row.step = exact.is_number_integer() ? exact.get<qint64>() : *step;
    row.values.erase(row.values.begin() + index);
    return row;
}

} // namespace stepwatch
