#include "models/text/json_text.h"

#include "models/base/tr.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace stepwatch {

/// Turns the parser's events into a Json, without recursion.
class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    Json result;
    /// Just past the byte at which parsing failed. Unset when the nesting was too deep.
    std::optional<qsizetype> errorEnd;
    QString errorText;

    bool null() override { return add(Json(Json::Type::Null)); }
    bool boolean(bool value) override { return add(Json::boolean(value)); }
    bool number_integer(number_integer_t value) override { return add(Json::integer(value)); }
    bool number_unsigned(number_unsigned_t value) override {
        return add(Json::number(QString::number(value)));
    }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        // The parser puts the locale's decimal mark into the spelling.
        return add(Json::number(QString::fromStdString(spelling).replace(u',', u'.')));
    }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        m_open.back().key = QString::fromStdString(name);
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        errorEnd = position;
        errorText = QString::fromUtf8(error.what());
        return false;
    }

private:
    struct Container {
        Json value;
        QString key;
        QHash<QString, qsizetype> places; // keeps a file with very many keys from taking quadratic time
    };

    bool open(Json::Type type) {
        m_open.push_back({.value = Json(type)});
        return std::ssize(m_open) <= kDeepestNesting;
    }

    bool close() {
        Json value = std::move(m_open.back().value);
        m_open.pop_back();
        return add(std::move(value));
    }

    bool add(Json value) {
        if (m_open.empty()) {
            result = std::move(value);
            return true;
        }
        auto& [parent, key, places] = m_open.back();
        if (parent.isObject()) {
            if (places.contains(key)) {
                parent.m_items[places[key]] = std::move(value);
                return true;
            }
            places.insert(key, parent.m_keys.size());
            parent.m_keys << key;
        }
        parent.m_items.push_back(std::move(value));
        return true;
    }

    std::vector<Container> m_open;
};

namespace {

/// The usual slips in plain words, and the parser's own for the rest.
QString causeOf(const QString& before, QChar found, const QString& parserText) {
    if (found.isNull()) {
        return before.trimmed().isEmpty() ? Tr::tr("the file is empty") : Tr::tr("the text ends too early");
    }
    if (!parserText.contains("invalid string"_L1)) {
        if (found == u'/' || found == u'#') {
            return Tr::tr("JSON does not allow comments");
        }
        if ((found == u'}' || found == u']') && before.trimmed().endsWith(u',')) {
            return Tr::tr("JSON does not allow a comma before %1").arg(found);
        }
        if (found == u'`') {
            return Tr::tr("this is a Markdown fence, which is not part of the file");
        }
        if (found == QChar::Nbsp) {
            return Tr::tr("this is a no-break space, not a plain one");
        }
        if (parserText.contains("invalid literal"_L1) && found.isLetter()) {
            return Tr::tr("text needs double quotes, and the only bare words are true, false and null");
        }
        if (u"'‘’“”"_s.contains(found)) {
            return Tr::tr("text needs straight double quotes");
        }
    }
    const QString detail = parserText.section(u" - "_s, 1).section(u"; last read"_s, 0, 0);
    return detail.isEmpty() ? parserText.section(u"] "_s, 1) : detail;
}

QString quoted(const QString& text) {
    return QString::fromStdString(nlohmann::json(text.toStdString()).dump());
}

QString format(const Json& value, JsonLayout layout, int depth) {
    if (value.isString()) {
        return quoted(value.text());
    }
    if (!value.isArray() && !value.isObject()) {
        return value.text().isEmpty() ? u"null"_s : value.text();
    }
    QStringList parts;
    for (const Json& item : value.items()) {
        const QString key = value.isObject() ? quoted(value.keys()[parts.size()]) + u": "_s : QString();
        parts << key + format(item, layout, depth + 1);
    }
    const QString outer = u'\n' + u"  "_s.repeated(depth);
    const QString inner = outer + u"  "_s;
    const QString body = layout == JsonLayout::OneLine || parts.isEmpty()
                             ? parts.join(u", "_s)
                             : inner + parts.join(u',' + inner) + outer;
    return value.isObject() ? u'{' + body + u'}' : u'[' + body + u']';
}

} // namespace

Parsed<Json> parseJsonText(const QString& text) {
    // The parser would take it for the end, and drop what follows.
    if (const qsizetype zero = text.indexOf(QChar::Null); zero >= 0) {
        return syntaxErrorAt(text, zero, Tr::tr("there is a zero byte here, so the file may be damaged"));
    }
    const QByteArray utf8 = text.toUtf8();
    JsonBuilder builder;
    if (nlohmann::json::sax_parse(utf8.begin(), utf8.end(), &builder)) {
        return std::move(builder.result);
    }
    if (!builder.errorEnd) {
        return nestedTooDeeply();
    }
    const qsizetype offset = QString::fromUtf8(utf8.left(*builder.errorEnd - 1)).size();
    return syntaxErrorAt(
        text, offset,
        causeOf(text.left(offset), offset < text.size() ? text[offset] : QChar(), builder.errorText));
}

QString formatJson(const Json& value, JsonLayout layout) {
    return format(value, layout, 0);
}

QString excerpt(const Json& value) {
    constexpr qsizetype kLength = 60;
    const QString text = formatJson(value, JsonLayout::OneLine);
    return text.size() > kLength ? text.left(kLength) + u'…' : text;
}

} // namespace stepwatch
