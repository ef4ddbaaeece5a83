#pragma once

#include "models/text/json.h"
#include "models/text/syntax_error.h"

#include <deque>

namespace stepwatch::yaml {

/// A value, and where it stands in the text.
struct Node {
    enum class Kind { Scalar, Alias, List, Map };
    struct Entry {
        const Node* key;
        const Node* value;

        /// `<<`, which brings in the entries of other maps.
        bool isMerge() const { return key->isPlain && key->scalar.text() == u"<<"; }
        QString name() const;
    };

    Kind kind = Kind::Scalar;
    /// From its anchor or tag, if it has one, to its last character.
    qsizetype begin = 0;
    qsizetype end = 0;

    Json scalar;
    bool isPlain = false;
    /// The mark around a quoted scalar.
    QChar quote;
    /// A list or map in brackets.
    bool isFlow = false;
    const Node* aliased = nullptr;
    std::vector<const Node*> items;
    /// As written, with repeated keys and merges.
    std::vector<Entry> entries;

    const Node& target() const { return aliased != nullptr ? *aliased : *this; }
    /// The entries that count: merges are carried out, and of a repeated key the last value wins.
    std::vector<Entry> members() const;
    Json toJson() const;
};

/// A YAML document that PyYAML's safe loader would take.
class Tree {
public:
    /// An error gives line, column and cause. Aliases count in full towards the limits of size and depth.
    static Parsed<Tree> parse(const QString& text);

    Tree(Tree&&) = default;
    Tree& operator=(Tree&&) = default;

    /// Null for a text with nothing but comments.
    const Node* root() const { return m_root; }
    /// An empty object for an empty document.
    Json toJson() const;
    /// Every node, in the order of the text.
    const std::deque<Node>& nodes() const { return m_nodes; }

private:
    friend class TreeBuilder;
    Tree() = default;

    std::deque<Node> m_nodes; // never moves its items
    const Node* m_root = nullptr;
};

} // namespace stepwatch::yaml
