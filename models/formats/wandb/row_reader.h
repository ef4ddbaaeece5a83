#pragma once

#include "models/formats/wandb/item.h"
#include "models/formats/wandb/step_metrics.h"

#include <memory>
#include <unordered_map>

namespace stepwatch {
class SeriesBuilder;
}

namespace stepwatch::wandb {

/// A place in the rows of one file: a key, or the object that holds others.
struct Key {
    Key* parent = nullptr;
    /// Its own name, without those above it.
    std::string_view name;
    int depth = 0;
    /// All the names, joined with slashes.
    std::string tag;
    /// The same with dots, as `define_metric` has them.
    std::string dotted;
    std::map<std::string, std::unique_ptr<Key>, std::less<>> children;
    /// The last row in which it was an object with a `_type`, and its place among that row's media.
    quint64 mediaRow = 0;
    std::optional<std::size_t> mediaIndex;

    /// For whoever adds its points, to save the look-ups.
    StepMetrics::Metric* metric = nullptr;
    SeriesBuilder* series = nullptr;

    /// As `_step` and `_runtime` are.
    bool isWandbsOwn() const { return tag.starts_with('_'); }
};

/// A value that is no object.
struct Leaf {
    Key* key = nullptr;
    Value value;
    /// The field of the history that it came from.
    std::string_view field;
};

/// An object with a `_type`, such as an image or a histogram.
struct MediaObject {
    const Key* key = nullptr;
    std::vector<Leaf> leaves;

    /// An empty value if it has no such member.
    Value operator[](std::string_view name) const;
    /// The fields from its first to its last, which are a history of their own.
    std::string_view fields() const { return {leaves.front().field.begin(), leaves.back().field.end()}; }
};

/// What one call of `log` gave. It points into its record.
struct Row {
    /// Those outside the media.
    std::vector<Leaf> leaves;
    std::vector<MediaObject> media;
    /// Some keys were left out, because they are past a limit.
    bool isIncomplete = false;
};

/// Rebuilds rows, whether their nested values come as one item of JSON or as an item for each leaf. A row of
/// numbers under keys that have come before costs no allocation.
class RowReader {
public:
    /// Objects count too.
    static constexpr std::size_t kMostKeys = 500'000;

    /// The row lasts until the next call. Throws protozero's exceptions.
    const Row& read(std::string_view history);

private:
    struct TextHash {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    /// These two give null past a limit.
    Key* keyOf(const Item& item);
    Key* childOf(Key& parent, std::string_view name);
    void addValue(Key* key, const Value& value, std::string_view field);
    void addMembers(Key& key, std::string_view object, std::string_view field);
    void separateMedia();

    Key m_root;
    std::size_t m_keyCount = 0;
    std::unordered_map<std::string, Key*, TextHash, std::equal_to<>> m_byKeyFields;
    Row m_row;
    quint64 m_rowNumber = 0;
    bool m_hasMedia = false;
};

} // namespace stepwatch::wandb
