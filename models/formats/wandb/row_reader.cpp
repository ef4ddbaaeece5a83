#include "models/formats/wandb/row_reader.h"

#include <algorithm>

namespace stepwatch::wandb {

Value MediaObject::operator[](std::string_view name) const {
    const auto found = std::ranges::find_if(
        leaves, [&](const Leaf& leaf) { return leaf.key->parent == key && leaf.key->name == name; });
    return found == leaves.end() ? Value() : found->value;
}

// Flattened because this is the innermost loop of loading, and passing a value through memory stalls it.
[[gnu::flatten]] const Row& RowReader::read(std::string_view history) {
    m_row.leaves.clear();
    m_row.media.clear();
    m_row.isIncomplete = false;
    m_hasMedia = false;
    ++m_rowNumber;
    std::size_t start = 0;
    for (wire::Reader fields = wire::reader(history); fields.next();
         start = history.size() - fields.length()) {
        if (fields.tag_and_type() == wire::bytes(1)) {
            const Item item = Item::parse(wire::view(fields));
            addValue(keyOf(item), item.value,
                     history.substr(start, history.size() - fields.length() - start));
        } else {
            fields.skip();
        }
    }
    if (m_hasMedia) {
        separateMedia();
    }
    return m_row;
}

Key* RowReader::keyOf(const Item& item) {
    if (const auto known = m_byKeyFields.find(item.keyFields); known != m_byKeyFields.end()) [[likely]] {
        return known->second;
    }
    Key* key = &m_root;
    for (const std::string_view name : item.path()) {
        key = key != nullptr ? childOf(*key, name) : nullptr;
    }
    if (key != nullptr && m_byKeyFields.size() < kMostKeys) {
        m_byKeyFields.emplace(item.keyFields, key);
    }
    return key;
}

[[gnu::noinline]] Key* RowReader::childOf(Key& parent, std::string_view name) {
    if (const auto known = parent.children.find(name); known != parent.children.end()) {
        return known->second.get();
    }
    if (m_keyCount == kMostKeys || parent.depth == kDeepestKey ||
        parent.tag.size() + name.size() > kLongestKey) {
        return nullptr;
    }
    ++m_keyCount;
    const auto& [storedName, key] = *parent.children.emplace(name, std::make_unique<Key>()).first;
    key->parent = &parent;
    key->name = storedName;
    key->depth = parent.depth + 1;
    key->tag = parent.depth == 0 ? storedName : parent.tag + '/' + storedName;
    key->dotted = parent.depth == 0 ? storedName : parent.dotted + '.' + storedName;
    return key.get();
}

[[gnu::noinline]] void RowReader::addMembers(Key& key, std::string_view object, std::string_view field) {
    for (const json::Member& member : json::membersOf(object)) {
        addValue(childOf(key, member.name), Value::ofJson(member.value), field);
    }
}

void RowReader::addValue(Key* key, const Value& value, std::string_view field) {
    if (key == nullptr) [[unlikely]] {
        m_row.isIncomplete = true;
    } else if (value.isObject()) [[unlikely]] {
        addMembers(*key, value.json, field);
    } else {
        m_row.leaves.push_back({key, value, field});
        if (!value.number && key->depth > 1 && key->name == "_type") [[unlikely]] {
            key->parent->mediaRow = m_rowNumber;
            key->parent->mediaIndex.reset();
            m_hasMedia = true;
        }
    }
}

[[gnu::noinline]] void RowReader::separateMedia() {
    for (const Leaf& leaf : std::exchange(m_row.leaves, {})) {
        // The outermost, since an image's masks and boxes have types of their own.
        Key* owner = nullptr;
        for (Key* above = leaf.key->parent; above != nullptr; above = above->parent) {
            owner = above->mediaRow == m_rowNumber ? above : owner;
        }
        if (owner == nullptr) {
            m_row.leaves.push_back(leaf);
            continue;
        }
        const std::size_t index = owner->mediaIndex.value_or(m_row.media.size());
        if (index == m_row.media.size()) {
            owner->mediaIndex = index;
            m_row.media.push_back({owner});
        }
        m_row.media[index].leaves.push_back(leaf);
    }
}

} // namespace stepwatch::wandb
