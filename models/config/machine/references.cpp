#include "models/config/machine/references.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/text/json_text.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr QLatin1StringView kOpening("${");
/// References that refer to references can double a text at each turn.
constexpr qsizetype kLongestText = 1 << 14;
constexpr qsizetype kMostCopiedValues = 100'000;

/// Of the `${` at `start`, or -1.
qsizetype closingBrace(const QString& text, qsizetype start) {
    int depth = 0;
    for (qsizetype i = start; i < text.size(); ++i) {
        depth += QStringView(text).sliced(i).startsWith(kOpening) ? 1 : text[i] == u'}' ? -1 : 0;
        if (depth == 0) {
            return i;
        }
    }
    return -1;
}

qsizetype countValues(const Json& value) {
    qsizetype count = 1;
    for (const Json& item : value.items()) {
        count += countValues(item);
    }
    return count;
}

class Follower {
public:
    explicit Follower(const Json& config) : m_root(config) { m_result.config = follow(config, {}); }

    const References& result() const { return m_result; }

private:
    Json follow(const Json& value, const JsonPath& path) {
        if (value.isString()) {
            return followText(value.text(), path);
        }
        Json followed = value.items().empty() ? value : Json();
        for (qsizetype i = 0; i < std::ssize(value.items()); ++i) {
            const QString key = value.isObject() ? value.keys()[i] : QString::number(i);
            Json item = follow(value.items()[i], path + JsonPath{key});
            if (value.isObject()) {
                followed.addNew(key, std::move(item));
            } else {
                followed.append(std::move(item));
            }
        }
        return followed;
    }

    Json followText(const QString& text, const JsonPath& path) {
        if (!text.contains(kOpening) || m_underWay.size() > kDeepestNesting) {
            return text;
        }
        if (m_underWay.contains(path)) {
            fail(path, Tr::tr("This refers back to itself."));
            return text;
        }
        if (!m_followed.contains(path)) {
            m_underWay << path;
            const Json joined = join(text, path);
            m_underWay.remove(path);
            m_followed.insert(path, joined.text().size() > kLongestText ? Json(text) : joined);
        }
        return m_followed[path];
    }

    /// A reference that stands alone keeps its type.
    Json join(const QString& text, const JsonPath& path) {
        QString joined;
        qsizetype copied = 0;
        for (qsizetype start = text.indexOf(kOpening); start >= 0 && joined.size() <= kLongestText;
             start = text.indexOf(kOpening, copied)) {
            const qsizetype end = closingBrace(text, start);
            if (end < 0) {
                fail(path, Tr::tr("A ${ lacks its closing }."));
                return text;
            }
            const QString written = text.sliced(start, end + 1 - start);
            Json value = lookUp(written.sliced(2).chopped(1), path);
            if (written == text && !value.isAbsent()) {
                return value;
            }
            joined += text.sliced(copied, start - copied) +
                      (value.isString() || value.isNumber() ? value.text() : written);
            copied = end + 1;
        }
        return joined + text.sliced(copied);
    }

    /// Absent if it cannot be told.
    Json lookUp(const QString& inside, const JsonPath& path) {
        static const QStringList resolvers = u"env eval yaml select merge_with_dotlist"_s.split(u' ');
        const QString head = inside.left(inside.indexOf(kOpening));
        if (!head.contains(u':')) {
            return head == inside ? valueOfKey(inside, path) : Json();
        }
        const QString resolver = head.section(u':', 0, 0);
        if (!resolvers.contains(resolver) || inside == resolver + u':') {
            fail(path, Tr::tr("The trainer cannot resolve %1.").arg(excerpt(kOpening + inside + u'}')) +
                           suggestion(resolver, resolvers));
        } else if (resolver == "eval"_L1) {
            m_result.problems << Problem::warning(
                path, Tr::tr("The trainer runs this as Python. Stepwatch does not, and cannot check it."));
        } else if (resolver == "env"_L1 && head == inside) {
            m_result.variables.emplace_back(inside.section(u':', 1), path);
        }
        return {};
    }

    Json valueOfKey(const QString& name, const JsonPath& path) {
        static const QRegularExpression spelling(uR"(\A(\p{L}[\p{L}\w]*(\[\d+\])*)(\.(?1))*\z)"_s);
        static const QRegularExpression separators(uR"([.\[\]]+)"_s);
        if (!name.contains(spelling)) {
            fail(path,
                 Tr::tr("%1 cannot name a key: each part must be a letter followed by letters, digits or _.")
                     .arg(excerpt(name)));
            return {};
        }
        const JsonPath target = name.split(separators, Qt::SkipEmptyParts);
        JsonPath parent = target.first(target.size() - 1);
        if (const Json& value = m_root.at(target); !value.isAbsent()) {
            m_copiedValues += countValues(value);
            return m_copiedValues > kMostCopiedValues ? Json() : follow(value, target);
        }
        const QString hint = suggestion(target.last(), m_root.at(parent).keys());
        while (m_root.at(parent).isAbsent()) {
            parent.removeLast();
        }
        if (isOpen(m_root.at(parent)) ||
            !m_root.at(parent)[u"template"_s].isAbsent()) { // it may come from there
            return {};
        }
        fail(path, Tr::tr("There is no key %1 to refer to.").arg(excerpt(name)) + hint);
        if (const QString written = kOpening + name + u'}'; name == name.toUpper()) {
            m_result.problems.last() = m_result.problems.last().fixedBy(
                Tr::tr("Use ${env:%1}").arg(name),
                QString(m_root.at(path).text()).replace(written, u"${env:%1}"_s.arg(name)));
        }
        return {};
    }

    void fail(const JsonPath& path, const QString& message) {
        m_result.problems << Problem::error(path, message);
    }

    const Json& m_root;
    References m_result;
    QHash<JsonPath, Json> m_followed;
    QSet<JsonPath> m_underWay;
    qsizetype m_copiedValues = 0;
};

} // namespace

References followReferences(const Json& config) {
    return Follower(config).result();
}

bool isOpen(const Json& value) {
    return value.isString() && value.text().contains(kOpening);
}

} // namespace stepwatch
