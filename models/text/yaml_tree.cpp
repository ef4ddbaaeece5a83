#include "models/text/yaml_tree.h"

#include "models/base/tr.h"
#include "models/text/yaml_scalar.h"

#include <QScopeGuard>

#include <yaml.h>

using namespace Qt::StringLiterals;

namespace stepwatch::yaml {
namespace {

constexpr qsizetype kMaxValues = 500'000;

/// How much a value amounts to once its aliases are written out.
struct Bulk {
    qsizetype values = 1;
    qsizetype letters = 0;
    qsizetype depth = 0;
};

QString textOf(const yaml_char_t* text, qsizetype size = -1) {
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size);
}

bool isMergeable(const Node& value) {
    const auto isMap = [](const Node* node) { return node->target().kind == Node::Kind::Map; };
    const Node& target = value.target();
    return target.kind == Node::Kind::List ? std::ranges::all_of(target.items, isMap) : isMap(&target);
}

} // namespace

/// Turns the parser's events into a Tree, without recursion.
class TreeBuilder {
public:
    explicit TreeBuilder(QString text) : m_text(std::move(text)) {
        for (qsizetype i = 0; i < m_text.size(); ++i) {
            if (m_text[i].isHighSurrogate()) {
                m_wideLetters.push_back(i - std::ssize(m_wideLetters));
            }
        }
    }

    Parsed<Tree> build() {
        const QByteArray utf8 = m_text.toUtf8();
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto closeParser = qScopeGuard([&parser] { yaml_parser_delete(&parser); });
        yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(utf8.constData()),
                                     utf8.size());
        for (;;) {
            yaml_event_t event;
            if (yaml_parser_parse(&parser, &event) == 0) {
                return syntaxError(parser, utf8);
            }
            const auto closeEvent = qScopeGuard([&event] { yaml_event_delete(&event); });
            if (event.type == YAML_STREAM_END_EVENT) {
                return refuseTabs(m_text.size()).map([this] { return std::move(m_tree); });
            }
            if (const Parsed<void> step = take(event); !step) {
                return tl::unexpected(step.error());
            }
        }
    }

private:
    struct Open {
        Node* node;
        QString anchor;
        Bulk bulk;
        const Node* key = nullptr;
    };

    /// The parser counts code points, and a QString counts halves of the wide ones.
    qsizetype offsetOf(const yaml_mark_t& mark) const {
        const auto index = static_cast<qsizetype>(mark.index);
        return index + (std::ranges::lower_bound(m_wideLetters, index) - m_wideLetters.begin());
    }

    tl::unexpected<SyntaxError> errorAt(qsizetype offset, const QString& cause) const {
        return syntaxErrorAt(m_text, offset, cause);
    }

    tl::unexpected<SyntaxError> tabError(qsizetype offset) const {
        return errorAt(offset, Tr::tr("use spaces here, not a tab"));
    }

    /// The usual slips in plain words, and the parser's own for the rest.
    tl::unexpected<SyntaxError> syntaxError(const yaml_parser_t& parser, const QByteArray& utf8) const {
        const QString problem = QString::fromUtf8(parser.problem);
        if (parser.error == YAML_READER_ERROR) {
            return errorAt(QString::fromUtf8(utf8.left(parser.problem_offset)).size(), problem);
        }
        const QString context = QString::fromUtf8(parser.context);
        const qsizetype offset = offsetOf(parser.problem_mark);
        const qsizetype start = offsetOf(parser.context_mark);
        const QString found = m_text.mid(offset, 1);
        if (found == u'\t') {
            return tabError(offset);
        }
        if (QStringView(m_text).sliced(std::min(offset, m_text.size())).startsWith("```"_L1)) {
            return errorAt(offset, Tr::tr("this is a Markdown fence, which is not part of the file"));
        }
        if (const qsizetype colon = m_text.lastIndexOf(u":\u00a0"_s, offset); colon >= 0) {
            return errorAt(colon + 1, Tr::tr("this is a no-break space, not a plain one"));
        }
        if (context.contains("quoted scalar"_L1) && problem.contains("unexpected"_L1)) {
            return errorAt(start, Tr::tr("this quote is never closed"));
        }
        if (context.contains("flow"_L1) && found == u'{' && m_text.left(offset).endsWith(u'$')) {
            return errorAt(offset - 1, Tr::tr("inside brackets, ${…} needs quotes"));
        }
        if (problem.startsWith("did not find expected ','"_L1)) {
            return errorAt(start, Tr::tr("this bracket is never closed, or its items lack a comma"));
        }
        if (problem.startsWith("could not find expected ':'"_L1)) {
            return errorAt(start, Tr::tr("a key needs a colon and a space after it"));
        }
        if (problem.startsWith("mapping values"_L1)) {
            return errorAt(offset, Tr::tr("a key cannot stand here: check the indentation and the line "
                                          "above, or quote text that contains “: ”"));
        }
        if (problem.startsWith("did not find expected key"_L1)) {
            return errorAt(offset, Tr::tr("a key was expected: check the indentation and the quotes"));
        }
        return errorAt(offset, problem);
    }

    /// libyaml lets tabs separate things, but PyYAML takes them only in comments and quoted or block text.
    Parsed<void> refuseTabs(qsizetype end) {
        for (bool isComment = false; m_tabFree < end; ++m_tabFree) {
            const QChar letter = m_text[m_tabFree];
            if (letter == u'\t' && !isComment) {
                return tabError(m_tabFree);
            }
            const bool startsWord = m_tabFree == 0 || m_text[m_tabFree - 1].isSpace();
            isComment = letter != u'\n' && (isComment || (letter == u'#' && startsWord));
        }
        return {};
    }

    Parsed<void> take(const yaml_event_t& event) {
        switch (event.type) {
        case YAML_DOCUMENT_START_EVENT:
            if (m_tree.m_root != nullptr) {
                return errorAt(offsetOf(event.start_mark), Tr::tr("a second document starts here"));
            }
            return {};
        case YAML_SCALAR_EVENT:
            return addScalar(event);
        case YAML_ALIAS_EVENT:
            return addAlias(event);
        case YAML_SEQUENCE_START_EVENT: {
            const auto& list = event.data.sequence_start;
            return open(create(event, Node::Kind::List), list.style == YAML_FLOW_SEQUENCE_STYLE,
                        textOf(list.anchor), textOf(list.tag));
        }
        case YAML_MAPPING_START_EVENT: {
            const auto& map = event.data.mapping_start;
            return open(create(event, Node::Kind::Map), map.style == YAML_FLOW_MAPPING_STYLE,
                        textOf(map.anchor), textOf(map.tag));
        }
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close(event);
        default:
            return {};
        }
    }

    Node& create(const yaml_event_t& event, Node::Kind kind) {
        return m_tree.m_nodes.emplace_back(
            Node{.kind = kind, .begin = offsetOf(event.start_mark), .end = offsetOf(event.end_mark)});
    }

    /// The tag's short name, such as `str`.
    Parsed<QString> checkTag(const Node& node, const QString& tag) const {
        static const QStringList known =
            u"str int float bool null binary timestamp seq map set omap pairs"_s.split(u' ');
        QString name = QString(tag).remove(u"tag:yaml.org,2002:"_s);
        if (tag.isEmpty() || tag == u'!' || known.contains(name)) {
            return name;
        }
        return errorAt(node.begin, Tr::tr("the trainer refuses the tag %1").arg(name));
    }

    Parsed<void> addScalar(const yaml_event_t& event) {
        const auto& scalar = event.data.scalar;
        Node& node = create(event, Node::Kind::Scalar);
        const Parsed<QString> tag = checkTag(node, textOf(scalar.tag));
        if (!tag) {
            return tl::unexpected(tag.error());
        }
        const QString text = textOf(scalar.value, static_cast<qsizetype>(scalar.length));
        node.isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
        const bool isTyped = *tag == "int"_L1 || *tag == "float"_L1 || *tag == "bool"_L1 || *tag == "null"_L1;
        node.scalar = isTyped || *tag == u'!' || (node.isPlain && tag->isEmpty()) ? plainValue(text) : text;
        if (scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
            scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
            node.quote = m_text[node.end - 1];
        }
        if (!node.isPlain) {
            if (Parsed<void> before = refuseTabs(node.begin); !before) {
                return before;
            }
            m_tabFree = node.end;
        }
        while (node.end > node.begin && m_text[node.end - 1].isSpace()) { // block text takes its line ends
            --node.end;
        }
        const Bulk bulk{.letters = text.size()};
        return count(node, bulk).and_then([&] { return attach(node, textOf(scalar.anchor), bulk); });
    }

    Parsed<void> addAlias(const yaml_event_t& event) {
        Node& node = create(event, Node::Kind::Alias);
        const QString name = textOf(event.data.alias.anchor);
        if (!m_anchors.contains(name)) {
            return errorAt(node.begin, Tr::tr("*%1 needs a complete value marked &%1 before it").arg(name));
        }
        const std::pair<const Node*, Bulk> anchor = m_anchors.value(name);
        node.aliased = anchor.first;
        return count(node, anchor.second).and_then([&] { return attach(node, {}, anchor.second); });
    }

    Parsed<void> open(Node& node, bool isFlow, const QString& anchor, const QString& tag) {
        const Bulk bulk{.depth = 1};
        node.isFlow = isFlow;
        Parsed<void> result = checkTag(node, tag).and_then([&](const QString&) { return count(node, bulk); });
        m_open.push_back({&node, anchor, bulk});
        return result;
    }

    Parsed<void> close(const yaml_event_t& event) {
        const Open closed = std::move(m_open.back());
        m_open.pop_back();
        if (closed.node->isFlow) { // a block ends with its last value, not with the comments after that
            closed.node->end = offsetOf(event.end_mark);
        }
        return attach(*closed.node, closed.anchor, closed.bulk);
    }

    Parsed<void> count(const Node& node, const Bulk& bulk) {
        m_total.values += bulk.values;
        m_total.letters += bulk.letters;
        if (std::ssize(m_open) + bulk.depth > kDeepestNesting) {
            return nestedTooDeeply();
        }
        if (m_total.values > kMaxValues || m_total.letters > kMostConfigMegabytes << 20) {
            return errorAt(node.begin, Tr::tr("it is too large for a config: over %L1 values or %2 MB, "
                                              "with aliases written out")
                                           .arg(kMaxValues)
                                           .arg(kMostConfigMegabytes));
        }
        return {};
    }

    Parsed<void> attach(const Node& node, const QString& anchor, const Bulk& bulk) {
        if (m_anchors.contains(anchor)) {
            return errorAt(node.begin, Tr::tr("&%1 marks a second value").arg(anchor));
        }
        if (!anchor.isEmpty()) {
            m_anchors.insert(anchor, {&node, bulk});
        }
        if (m_open.empty()) {
            m_tree.m_root = &node;
            return {};
        }
        Open& parent = m_open.back();
        parent.node->end = node.end;
        parent.bulk = {parent.bulk.values + bulk.values, parent.bulk.letters + bulk.letters,
                       std::max(parent.bulk.depth, bulk.depth + 1)};
        if (parent.node->kind == Node::Kind::Map && parent.key == nullptr) {
            parent.key = &node;
            return node.target().kind == Node::Kind::Scalar
                       ? Parsed<void>()
                       : errorAt(node.begin, Tr::tr("a key must be a single value"));
        }
        if (node.isPlain && (node.scalar.text() == u'=' || node.scalar.text() == "<<"_L1)) {
            return errorAt(node.begin, Tr::tr("%1 needs quotes").arg(node.scalar.text()));
        }
        if (parent.key == nullptr) {
            parent.node->items.push_back(&node);
            return {};
        }
        parent.node->entries.push_back({std::exchange(parent.key, nullptr), &node});
        if (parent.node->entries.back().isMerge() && !isMergeable(node)) {
            return errorAt(node.begin, Tr::tr("<< takes a map, or a list of maps"));
        }
        return {};
    }

    QString m_text;
    std::vector<qsizetype> m_wideLetters;
    qsizetype m_tabFree = 0;
    Tree m_tree;
    std::vector<Open> m_open;
    QHash<QString, std::pair<const Node*, Bulk>> m_anchors;
    Bulk m_total;
};

QString Node::Entry::name() const {
    const Json& name = key->target().scalar;
    return name.isNull() ? u"null"_s : name.text();
}

std::vector<Node::Entry> Node::members() const {
    std::vector<Entry> members;
    QHash<QString, std::size_t> places;
    const auto put = [&](const Entry& entry) {
        if (const auto place = places.constFind(entry.name()); place != places.constEnd()) {
            members[*place] = entry;
        } else {
            places.insert(entry.name(), members.size());
            members.push_back(entry);
        }
    };
    for (const Entry& entry : entries) {
        if (!entry.isMerge()) {
            continue;
        }
        const Node& merged = entry.value->target();
        const std::vector<const Node*> maps = merged.kind == Kind::List ? merged.items : std::vector{&merged};
        // The first of several maps wins.
        std::for_each(maps.rbegin(), maps.rend(),
                      [&put](const Node* map) { std::ranges::for_each(map->target().members(), put); });
    }
    for (const Entry& entry : entries) {
        if (!entry.isMerge()) {
            put(entry);
        }
    }
    return members;
}

Json Node::toJson() const {
    if (kind == Kind::Scalar || kind == Kind::Alias) {
        return aliased != nullptr ? aliased->toJson() : scalar;
    }
    if (kind == Kind::List) {
        Json list(Json::Type::Array);
        for (const Node* item : items) {
            list.append(item->toJson());
        }
        return list;
    }
    Json map(Json::Type::Object);
    for (const Entry& member : members()) {
        map.addNew(member.name(), member.value->toJson());
    }
    return map;
}

Parsed<Tree> Tree::parse(const QString& text) {
    return TreeBuilder(text).build();
}

Json Tree::toJson() const {
    return m_root == nullptr || m_root->scalar.isNull() ? Json::object() : m_root->toJson();
}

} // namespace stepwatch::yaml
