#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Takes the JSON of W&B's values apart without building it. That JSON may have Python's bare `NaN` and
/// `Infinity`, which the parsers of Qt and nlohmann refuse, and a list has to stay as it is spelled.
namespace stepwatch::wandb::json {

struct Member {
    std::string name;
    std::string_view value;
};

/// Of an object, as far as it is well formed.
std::vector<Member> membersOf(std::string_view object);
/// Empty if there is no such member.
std::string_view valueOf(const std::vector<Member>& members, std::string_view name);
/// Of a list, as far as it is well formed.
std::vector<std::string_view> itemsOf(std::string_view list);

/// Nothing for a value of another kind.
std::optional<double> numberOf(std::string_view value);
std::optional<std::string> textOf(std::string_view value);

/// Without the spaces between its parts.
std::string compact(std::string_view value);

} // namespace stepwatch::wandb::json
