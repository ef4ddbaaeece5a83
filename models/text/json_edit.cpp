#include "models/text/json_edit.h"

#include "models/text/json_text.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// The text between two commas of an object or a list.
struct Member {
    QString lead;
    /// With its quotes. This and `colon` are empty in a list.
    QString key;
    QString colon;
    QString value;
    QString trail;

    QString name() const {
        return key.contains(u'\\') ? parseJsonText(key).value_or(Json()).text() : key.mid(1, key.size() - 2);
    }
};

/// How to lay out what is new.
struct Style {
    QString indentUnit;
    /// The line break and the indent of the line that the value starts on. Empty for all on one line.
    QString lineStart;
};

qsizetype endOfString(QStringView text, qsizetype quote) {
    qsizetype i = quote + 1;
    while (text[i] != u'"') {
        i += text[i] == u'\\' ? 2 : 1;
    }
    return i + 1;
}

Member memberOf(QStringView text, bool hasKey) {
    const QStringView body = text.trimmed();
    const qsizetype keyEnd = hasKey ? endOfString(body, 0) : 0;
    const QStringView value = hasKey ? body.sliced(body.indexOf(u':', keyEnd) + 1).trimmed() : body;
    const auto between = [](const QChar* begin, const QChar* end) { return QString(begin, end - begin); };
    return {between(text.begin(), body.begin()), body.first(keyEnd).toString(),
            between(body.begin() + keyEnd, value.begin()), value.toString(), between(body.end(), text.end())};
}

/// `text` is a valid object or list, from bracket to bracket.
std::vector<Member> membersOf(QStringView text) {
    std::vector<Member> members;
    qsizetype start = 1;
    int depth = 0;
    for (qsizetype i = 1; i < text.size(); ++i) {
        const QChar letter = text[i];
        if (letter == u'"') {
            i = endOfString(text, i) - 1;
        } else if (i == text.size() - 1 || (letter == u',' && depth == 0)) {
            if (const QStringView part = text.sliced(start, i - start); !part.trimmed().isEmpty()) {
                members.push_back(memberOf(part, text.front() == u'{'));
            }
            start = i + 1;
        } else if (letter == u'{' || letter == u'[') {
            ++depth;
        } else if (letter == u'}' || letter == u']') {
            --depth;
        }
    }
    return members;
}

QString written(const Json& value, const Style& style) {
    if (style.lineStart.isEmpty()) {
        return formatJson(value, JsonLayout::OneLine);
    }
    QStringList lines = formatJson(value).split(u'\n');
    for (QString& line : lines) {
        const qsizetype spaces = line.size() - QStringView(line).trimmed().size();
        line.replace(0, spaces, style.indentUnit.repeated(spaces / 2));
    }
    return lines.join(style.lineStart);
}

QString edited(const QString& text, const Json& from, const Json& to, const Style& style);

/// Edits one object or list that has members before and after.
class ContainerEdit {
public:
    ContainerEdit(const QString& text, const Style& outer) : m_old(membersOf(text)) {
        m_opening = text.front() + m_old.front().lead;
        m_closing = std::exchange(m_old.back().trail, {}) + text.back();
        const bool showsSeparator = m_old.size() > 1 || m_old.back().lead.contains(u'\n');
        m_lead = showsSeparator ? m_old.back().lead : u" "_s;
        m_old.front().lead = m_lead;
        const qsizetype lineBreak = m_lead.lastIndexOf(u'\n');
        m_style = {outer.indentUnit, lineBreak < 0 ? QString() : m_lead.sliced(lineBreak)};
    }

    QString ofList(const std::vector<Json>& from, const std::vector<Json>& to) const {
        const std::size_t head = std::ranges::mismatch(from, to).in1 - from.begin();
        const std::size_t tail =
            std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first -
            from.rbegin();
        std::vector<Member> members;
        members.reserve(to.size());
        for (std::size_t i = 0; i < to.size() - tail; ++i) {
            members.push_back(i < from.size() - tail ? changed(m_old[i], from[i], to[i]) : added({}, to[i]));
        }
        members.insert(members.end(), m_old.end() - tail, m_old.end());
        return joined(members);
    }

    QString ofObject(const Json& from, const Json& to) const {
        // A repeated key stands where it comes first, and has the value that comes last.
        QHash<QString, std::pair<qsizetype, qsizetype>> places;
        QHash<QString, const Json*> oldValues;
        for (qsizetype i = 0; i < std::ssize(m_old); ++i) {
            const QString name = m_old[i].name();
            places[name] = {places.value(name, {i, i}).first, i};
        }
        for (qsizetype i = 0; i < from.keys().size(); ++i) {
            oldValues.insert(from.keys()[i], &from.items()[i]);
        }

        std::multimap<qsizetype, Member> byPlace; // what is added follows the member at its place
        QSet<QString> kept;
        qsizetype place = -1;
        for (qsizetype i = 0; i < to.keys().size(); ++i) {
            const QString& name = to.keys()[i];
            const Json& value = to.items()[i];
            if (const auto [first, last] = places.value(name, {-1, -1}); first > place) {
                place = first;
                kept << name;
                byPlace.emplace(last, changed(m_old[last], *oldValues[name], value));
            } else if (isRenamed(place + 1, from, to, value)) {
                ++place;
                byPlace.emplace(place, m_old[place])->second.key = formatJson(name);
            } else {
                byPlace.emplace(place, added(formatJson(name), value));
            }
        }
        for (qsizetype i = 0; i < std::ssize(m_old); ++i) {
            if (const QString name = m_old[i].name(); kept.contains(name) && places[name].second != i) {
                byPlace.emplace_hint(byPlace.lower_bound(i), i, m_old[i]);
            }
        }
        std::vector<Member> members;
        for (const auto& entry : byPlace) {
            members.push_back(entry.second);
        }
        return joined(members);
    }

private:
    bool isRenamed(qsizetype place, const Json& from, const Json& to, const Json& value) const {
        const bool hasNoRepeats = from.items().size() == m_old.size();
        return hasNoRepeats && place < std::ssize(m_old) && from.items()[place] == value &&
               to[from.keys()[place]].isAbsent();
    }

    Member changed(Member member, const Json& from, const Json& to) const {
        member.value = edited(member.value, from, to, m_style);
        return member;
    }

    Member added(const QString& key, const Json& value) const {
        return {m_lead, key, m_old.back().colon, written(value, m_style), {}};
    }

    QString joined(const std::vector<Member>& members) const {
        QStringList parts;
        for (const Member& member : members) {
            parts << (parts.isEmpty() ? m_opening : member.lead) + member.key + member.colon + member.value +
                         member.trail;
        }
        return parts.join(u',') + m_closing;
    }

    std::vector<Member> m_old;
    QString m_opening;
    QString m_closing;
    /// What follows a comma here.
    QString m_lead;
    Style m_style;
};

QString edited(const QString& text, const Json& from, const Json& to, const Style& style) {
    if (from == to) {
        return text;
    }
    if (from.type() != to.type() || from.items().empty() || to.items().empty()) {
        return written(to, style);
    }
    const ContainerEdit edit(text, style);
    return to.isObject() ? edit.ofObject(from, to) : edit.ofList(from.items(), to.items());
}

} // namespace

QString editJsonText(const QString& text, const Json& value) {
    const Parsed<Json> old = parseJsonText(text);
    if (!old) {
        return formatJson(value) + u'\n';
    }
    static const QRegularExpression firstIndent(uR"(\n([ \t]+)\S)"_s);
    const Member root = memberOf(text, false);
    const QString unit = firstIndent.match(root.value).captured(1);
    return root.lead + edited(root.value, *old, value, {unit.isEmpty() ? u"  "_s : unit, u"\n"_s}) +
           root.trail;
}

QList<JsonPath> repeatedKeys(const QString& text) {
    struct Level {
        bool isObject;
        QSet<QString> names;
        qsizetype index = 0;
    };
    QList<JsonPath> repeated;
    std::vector<Level> levels;
    JsonPath path;
    bool awaitsKey = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar letter = text[i];
        if (letter == u'{' || letter == u'[') {
            awaitsKey = levels.emplace_back(Level{letter == u'{'}).isObject;
            path << u"0"_s;
        } else if (letter == u'}' || letter == u']') {
            levels.pop_back();
            path.removeLast();
        } else if (letter == u',') {
            awaitsKey = levels.back().isObject;
            path.last().setNum(++levels.back().index);
        } else if (letter == u'"') {
            const qsizetype start = std::exchange(i, endOfString(text, i) - 1);
            if (!std::exchange(awaitsKey, false)) {
                continue;
            }
            path.last() = Member{.key = text.sliced(start, i + 1 - start)}.name();
            if (levels.back().names.contains(path.last())) {
                repeated << path;
            }
            levels.back().names << path.last();
        }
    }
    return repeated;
}

} // namespace stepwatch
