#include "models/text/yaml_edit.h"

#include "models/text/yaml_scalar.h"
#include "models/text/yaml_tree.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch::yaml {
namespace {

using Members = QHash<QString, const Json*>;

constexpr qsizetype kIndent = 2;

Members membersOf(const Json& object) {
    Members members;
    for (qsizetype i = 0; i < object.keys().size(); ++i) {
        members.insert(object.keys()[i], &object.items()[i]);
    }
    return members;
}

/// Equal but for the order of keys, which the text decides, and for the spelling that YAML asks of a number.
bool readsAs(const Json& found, const Json& wanted) {
    if (found.type() != wanted.type() || found.items().size() != wanted.items().size()) {
        return false;
    }
    if (found.isArray()) {
        return std::ranges::equal(found.items(), wanted.items(), readsAs);
    }
    if (!found.isObject()) {
        return found == wanted ||
               (wanted.isNumber() && found == plainValue(formatInline(wanted, Context::Block)));
    }
    const Members members = membersOf(wanted);
    for (qsizetype i = 0; i < found.keys().size(); ++i) {
        const Json* member = members.value(found.keys()[i]);
        if (member == nullptr || !readsAs(found.items()[i], *member)) {
            return false;
        }
    }
    return true;
}

bool makesBlock(const Json& value) {
    return !value.keys().isEmpty();
}

QString blockEntry(const QString& key, const Json& value, qsizetype indent);

QString block(const Json& object, qsizetype indent) {
    QString lines;
    for (qsizetype i = 0; i < object.keys().size(); ++i) {
        lines += blockEntry(object.keys()[i], object.items()[i], indent);
    }
    return lines;
}

QString blockEntry(const QString& key, const Json& value, qsizetype indent) {
    return QString(indent, u' ') + formatKey(key, Context::Block) +
           (makesBlock(value) ? u":\n"_s + block(value, indent + kIndent)
                              : u": "_s + formatInline(value, Context::Block) + u'\n');
}

/// Compares a tree with the wanted value, in the order of the text, and notes what to replace. The text must
/// end with a line break.
class Editor {
public:
    Editor(const QString& text, const Tree& tree, QString lineBreak)
        : m_text(text), m_tree(tree), m_lineBreak(std::move(lineBreak)) {}

    QString apply(const Json& wanted) {
        const Node* root = m_tree.root();
        if (root == nullptr || root->begin == root->end) {
            addEntries(Node(), wanted, wanted.keys(), 0, m_text.size());
        } else {
            change(*root, wanted, Context::Block);
        }
        std::ranges::stable_sort(m_edits, {},
                                 [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
        QString result;
        qsizetype copied = 0;
        for (const Edit& edit : m_edits) {
            result += m_text.mid(copied, std::max<qsizetype>(edit.begin - copied, 0)) + edit.text;
            copied = std::max(copied, edit.end);
        }
        return result + m_text.mid(copied);
    }

private:
    struct Edit {
        qsizetype begin;
        qsizetype end;
        QString text;
    };

    void replace(qsizetype begin, qsizetype end, QString text = {}) {
        m_edits.push_back({begin, end, text.replace(u'\n', m_lineBreak)});
    }

    qsizetype lineBegin(qsizetype offset) const {
        return QStringView(m_text).first(offset).lastIndexOf(u'\n') + 1;
    }
    qsizetype nextLine(qsizetype offset) const {
        const qsizetype lineBreak = m_text.indexOf(u'\n', offset);
        return lineBreak < 0 ? m_text.size() : lineBreak + 1;
    }
    qsizetype columnOf(const Node& node) const { return node.begin - lineBegin(node.begin); }
    bool startsLine(const Node& node) const {
        return m_text.sliced(lineBegin(node.begin), columnOf(node)).trimmed().isEmpty();
    }
    /// The first character from `offset` on that is neither space nor comment.
    qsizetype nextToken(qsizetype offset) const {
        while (offset < m_text.size() && (m_text[offset].isSpace() || m_text[offset] == u'#')) {
            offset = m_text[offset] == u'#' ? nextLine(offset) : offset + 1;
        }
        return offset;
    }

    /// Whether an alias of `anchored` would now read differently, or not at all.
    bool isChanged(const Node& anchored) const { return m_changed.contains(&anchored); }

    bool usesChanged(const Node& node) const {
        return (node.aliased != nullptr && isChanged(*node.aliased)) ||
               std::ranges::any_of(node.items, [this](const Node* item) { return usesChanged(*item); }) ||
               std::ranges::any_of(node.entries, [this](const Node::Entry& entry) {
                   return usesChanged(*entry.key) || usesChanged(*entry.value);
               });
    }

    void forget(const Node& node) {
        m_changed << &node;
        for (const Node* item : node.items) {
            forget(*item);
        }
        for (const Node::Entry& entry : node.entries) {
            forget(*entry.key);
            forget(*entry.value);
        }
    }

    /// `key` is null for the root and for the items of a list.
    void change(const Node& node, const Json& wanted, Context context, const Node* key = nullptr) {
        const std::size_t editCount = m_edits.size();
        const Context inner = node.isFlow ? Context::Flow : context;
        const bool isBlockMap = node.kind == Node::Kind::Map && !node.isFlow;
        if (node.kind == Node::Kind::Map && wanted.isObject() &&
            (!isBlockMap ||
             (startsLine(*node.entries.front().key) && (makesBlock(wanted) || key == nullptr))) &&
            (!node.entries.empty() || !makesBlock(wanted))) {
            changeMap(node, wanted, inner);
        } else if (node.kind == Node::Kind::List && wanted.isArray() &&
                   node.items.size() == wanted.items().size()) {
            for (std::size_t i = 0; i < node.items.size(); ++i) {
                change(*node.items[i], wanted.items()[i], inner);
            }
        } else if (usesChanged(node) || !readsAs(node.toJson(), wanted)) {
            forget(node);
            rewrite(node, wanted, context, key);
        }
        if (m_edits.size() > editCount) {
            m_changed << &node;
        }
    }

    void rewrite(const Node& node, const Json& wanted, Context context, const Node* key) {
        const QString text = formatInline(wanted, context, node.quote);
        const bool isEmpty = node.begin == node.end;
        if (key == nullptr || context == Context::Flow) {
            const bool isBlockRoot = &node == m_tree.root() && makesBlock(wanted) && startsLine(node);
            replace(node.begin, node.end,
                    isBlockRoot ? block(wanted, 0).chopped(1) : (isEmpty ? u' ' + text : text));
            return;
        }
        const qsizetype afterColon = nextToken(key->end) + 1;
        const qsizetype below = nextLine(afterColon);
        const bool isOnKeyLine = node.end < below;
        if (isOnKeyLine && !isEmpty && !makesBlock(wanted)) {
            replace(node.begin, node.end, text);
            return;
        }
        // A comment after the key stays on its line.
        const bool startsBelow = node.begin >= below;
        replace(afterColon, startsBelow ? afterColon : node.end,
                makesBlock(wanted) ? QString() : u' ' + text);
        if (startsBelow) {
            removeLines(below, node);
        }
        if (makesBlock(wanted)) {
            replace(nextLine(node.end), nextLine(node.end), block(wanted, columnOf(*key) + kIndent));
        }
    }

    void changeMap(const Node& map, const Json& wanted, Context context) {
        const Members members = membersOf(wanted);
        QHash<QString, const Node*> present;
        bool dropsMerges = false;
        for (const Node::Entry& member : map.members()) {
            present.insert(member.name(), member.value);
        }
        QSet<QString> written;
        for (const Node::Entry& entry : map.entries) {
            dropsMerges |= entry.isMerge() && usesChanged(*entry.value);
        }
        for (const Node::Entry& entry : map.entries) {
            if (entry.isMerge() && !dropsMerges) {
                const std::vector<Node::Entry> merged = Node{.entries = {entry}}.members();
                dropsMerges = std::ranges::any_of(merged, [&members](const Node::Entry& member) {
                    return !members.contains(member.name());
                });
            }
        }

        bool keepsLast = false;
        for (qsizetype i = 0; i < std::ssize(map.entries); ++i) {
            const Node::Entry& entry = map.entries[i];
            QString name = entry.name();
            const bool counts = !entry.isMerge() && present.value(name) == entry.value;
            if (counts && !members.contains(name) && i < wanted.keys().size() &&
                !present.contains(wanted.keys()[i]) && readsAs(entry.value->toJson(), wanted.items()[i])) {
                name = wanted.keys()[i];
            }
            keepsLast = entry.isMerge() ? !dropsMerges
                                        : members.contains(name) && (counts || !usesChanged(*entry.value));
            if (!keepsLast) {
                removeEntry(entry, context);
            } else if (counts) {
                if (name != entry.name() || usesChanged(*entry.key)) {
                    forget(*entry.key);
                    replace(entry.key->begin, entry.key->end, formatKey(name, context));
                }
                change(*entry.value, *members[name], context, entry.key);
                written << name;
            }
        }

        QStringList added;
        for (const QString& name : wanted.keys()) {
            const auto isMergedIn = [&] {
                return !dropsMerges && present.contains(name) &&
                       readsAs(present[name]->toJson(), *members[name]);
            };
            if (!written.contains(name) && !isMergedIn()) {
                added << name;
            }
        }
        if (added.isEmpty()) {
            return;
        }
        if (context == Context::Block) {
            addEntries(map, wanted, added, columnOf(*map.entries.front().key), nextLine(map.end));
            return;
        }
        Json extra;
        for (const QString& name : added) {
            extra.addNew(name, *members[name]);
        }
        const qsizetype end = map.entries.back().value->end;
        replace(end, end,
                (keepsLast ? u", "_s : QString()) + formatInline(extra, context).sliced(1).chopped(1));
    }

    void removeEntry(const Node::Entry& entry, Context context) {
        forget(*entry.key);
        forget(*entry.value);
        if (context == Context::Block) {
            removeLines(lineBegin(entry.key->begin), *entry.value);
            return;
        }
        replace(entry.key->begin, entry.value->end);
        if (const qsizetype next = nextToken(entry.value->end); m_text[next] == u',') {
            replace(next, next + (m_text[next + 1] == u' ' ? 2 : 1));
        }
    }

    bool isInsideScalar(qsizetype offset) const {
        const auto after = std::ranges::upper_bound(m_tree.nodes(), offset, {}, &Node::begin);
        return after != m_tree.nodes().begin() && std::prev(after)->kind == Node::Kind::Scalar &&
               offset < std::prev(after)->end;
    }

    /// From the line at `begin` to the last line of `value`, but for comment lines.
    void removeLines(qsizetype begin, const Node& value) {
        for (qsizetype line = begin; line < nextLine(value.end); line = nextLine(line)) {
            const QStringView content = QStringView(m_text).sliced(line, nextLine(line) - line).trimmed();
            if (!content.startsWith(u'#') || isInsideScalar(line)) {
                replace(line, nextLine(line));
            }
        }
    }

    void addEntries(const Node& map, const Json& wanted, const QStringList& names, qsizetype indent,
                    qsizetype end) {
        const Members members = membersOf(wanted);
        for (const QString& name : names) {
            const qsizetype place = indent == 0 ? belowExample(map, name).value_or(end) : end;
            replace(place, place, blockEntry(name, *members[name], indent));
        }
    }

    /// Optional keys ship commented out, under their explanation. That is where a reader will look for them.
    std::optional<qsizetype> belowExample(const Node& map, const QString& name) const {
        const QRegularExpression example(
            uR"(^# ?%1:.*\n(?:#  .*\n)*)"_s.arg(QRegularExpression::escape(name)),
            QRegularExpression::MultilineOption);
        const QRegularExpressionMatch match = example.match(m_text);
        const qsizetype place = match.capturedEnd();
        const auto surrounds = [place](const Node::Entry& entry) {
            return entry.key->begin < place && place < entry.value->end;
        };
        // Beyond a document marker, the key would start another document.
        const qsizetype begin = std::min(place, map.begin);
        const QString gap =
            place < map.begin ? m_text.mid(begin, map.begin - begin) : m_text.mid(map.end, place - map.end);
        const bool isOutside = (place < map.begin || place > map.end) &&
                               gap.contains(QRegularExpression(uR"((?m)^(---|\.\.\.))"_s));
        if (!match.hasMatch() || isOutside || std::ranges::any_of(map.entries, surrounds)) {
            return std::nullopt;
        }
        return place;
    }

    const QString& m_text;
    const Tree& m_tree;
    QString m_lineBreak;
    std::vector<Edit> m_edits;
    QSet<const Node*> m_changed;
};

QString editOnce(const QString& text, const Json& value) {
    const QString lineBreak = text.contains("\r\n"_L1) ? u"\r\n"_s : u"\n"_s;
    const bool lacksFinalBreak = !text.isEmpty() && !text.endsWith(u'\n');
    const QString lines = lacksFinalBreak ? text + lineBreak : text;
    const Parsed<Tree> tree = Tree::parse(lines);
    if (!tree) {
        return text;
    }
    QString edited = Editor(lines, *tree, lineBreak).apply(value);
    edited.chop(lacksFinalBreak && edited.endsWith(lineBreak) ? lineBreak.size() : 0);
    return edited;
}

} // namespace

QString formatInBlocks(const Json& object) {
    QString lines;
    for (const QString& key : object.keys()) {
        const Json& value = object[key];
        const bool isListOfMaps =
            value.isArray() && !value.items().empty() && std::ranges::all_of(value.items(), makesBlock);
        if (!isListOfMaps && !makesBlock(value)) {
            lines += blockEntry(key, value, 0);
            continue;
        }
        lines += formatKey(key, Context::Block) + u":\n"_s;
        for (const Json& item : isListOfMaps ? value.items() : std::vector{value}) {
            lines += (isListOfMaps ? u"- "_s : u"  "_s) +
                     formatInBlocks(item).chopped(1).replace(u'\n', u"\n  "_s) + u'\n';
        }
    }
    return lines;
}

QString format(const Json& value) {
    return value.isObject() ? block(value, 0) : formatInline(value, Context::Block) + u'\n';
}

QString edit(const QString& text, const Json& value) {
    // Block text takes in the blank lines after it, so one change can call for a second.
    constexpr int kRounds = 2;
    QString edited = text;
    for (int round = 0;; ++round) {
        const Parsed<Tree> tree = Tree::parse(edited);
        if (tree && readsAs(tree->toJson(), value)) {
            return edited;
        }
        if (!tree || round == kRounds) {
            return format(value);
        }
        edited = editOnce(edited, value);
    }
}

} // namespace stepwatch::yaml
