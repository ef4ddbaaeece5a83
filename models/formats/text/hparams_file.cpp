#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/text/table_cells.h"
#include "models/text/syntax_error.h"
#include "models/text/yaml_scalar.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <yaml.h>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString textOf(const yaml_char_t* utf8) {
    return QString::fromUtf8(reinterpret_cast<const char*>(utf8));
}

/// Turns nested values into dotted names. Unlike yaml::Tree it passes over tags, since Lightning dumps whole
/// Python objects.
class Flattener {
public:
    explicit Flattener(yaml_document_t& document) : m_document(document) {}

    QVariantMap values;

    void add(const QString& name, const yaml_node_t& node, int depth = 0) {
        if (isExhausted(depth)) {
            return;
        }
        m_letters += name.size();
        const auto pairs =
            node.type == YAML_MAPPING_NODE ? pairsOf(node) : std::span<const yaml_node_pair_t>();
        for (const auto [key, value] : pairs) {
            if (m_letters > kMostLetters) {
                return;
            }
            const QString part = spelled(at(key), depth + 1);
            add(part == u"<<" ? name : name.isEmpty() ? part : name + u'.' + part, at(value), depth + 1);
        }
        if (pairs.empty() && !name.isEmpty()) {
            values.insert(name, valueOf(node, depth));
        }
    }

private:
    static constexpr qsizetype kMostLetters = 4'000'000;

    static std::span<const yaml_node_pair_t> pairsOf(const yaml_node_t& node) {
        return {node.data.mapping.pairs.start, node.data.mapping.pairs.top};
    }

    const yaml_node_t& at(int index) const { return *yaml_document_get_node(&m_document, index); }

    /// Aliases can form loops, or multiply without end.
    bool isExhausted(int depth) { return depth > 12 || ++m_visits > 100'000 || m_letters > kMostLetters; }

    QVariant valueOf(const yaml_node_t& node, int depth) {
        const QString text = spelled(node, depth);
        if (node.type != YAML_SCALAR_NODE || node.data.scalar.style != YAML_PLAIN_SCALAR_STYLE) {
            return text;
        }
        const Json value = yaml::plainValue(text);
        const std::optional<double> number = yamlNumber(value.text());
        return value.isNull()      ? QVariant()
               : value.isBoolean() ? QVariant(value.text() == u"true")
               : number            ? QVariant(*number)
                                   : QVariant(text);
    }

    QString spelledScalar(const yaml_node_t& node) {
        // A class or a function is dumped as a tag on an empty text.
        const QString named = textOf(node.tag).section(u"python/name:"_s, 1);
        QString text = named.isEmpty() ? textOf(node.data.scalar.value) : named;
        m_letters += text.size() + 1;
        return text;
    }

    QString spelled(const yaml_node_t& node, int depth) {
        if (node.type == YAML_SCALAR_NODE) {
            return m_letters > kMostLetters ? u"…"_s : spelledScalar(node);
        }
        if (isExhausted(depth)) {
            return u"…"_s;
        }
        QStringList parts;
        if (node.type == YAML_MAPPING_NODE) {
            for (const auto [key, value] : pairsOf(node)) {
                parts << spelled(at(key), depth + 1) + u": "_s + spelled(at(value), depth + 1);
            }
            return u'{' + parts.join(u", "_s) + u'}';
        }
        for (const int item : std::span(node.data.sequence.items.start, node.data.sequence.items.top)) {
            parts << spelled(at(item), depth + 1);
        }
        return u'[' + parts.join(u", "_s) + u']';
    }

    yaml_document_t& m_document;
    int m_visits = 0;
    qsizetype m_letters = 0;
};

/// The parser's cost grows with the square of the depth, so this is asked first. A text that is no YAML is
/// followed as far as it goes.
bool isNestedTooDeeply(const std::string& text) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto freeParser = qScopeGuard([&parser] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(text.data()), text.size());
    qsizetype depth = 0;
    for (yaml_event_t event; depth <= kDeepestNesting && yaml_parser_parse(&parser, &event) != 0;) {
        const yaml_event_type_t type = event.type;
        yaml_event_delete(&event);
        if (type == YAML_DOCUMENT_END_EVENT || type == YAML_STREAM_END_EVENT) {
            break;
        }
        depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT ? 1 : 0;
        depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT ? 1 : 0;
    }
    return depth > kDeepestNesting;
}

/// Waits for the file to come to rest, since no part of it stands alone.
class HparamsDecoder : public Decoder {
    Q_DECLARE_TR_FUNCTIONS(HparamsFile)

public:
    explicit HparamsDecoder(RunBuilder& run) : m_run(run) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        constexpr qint64 kLargest = 250'000;
        if (offset + std::ssize(bytes) <= kLargest) {
            return {};
        }
        reportDamage({offset, std::ssize(bytes), tr("it is too large for a list of hyperparameters")});
        return {std::ssize(bytes)};
    }

    bool takesRest() const override { return true; }

    bool decodeRest(std::string_view bytes, qint64 /*offset*/) override {
        m_text += bytes;
        if (isNestedTooDeeply(m_text)) {
            reportDamage({0, std::ssize(m_text), nestedTooDeeply().value().message});
            return true;
        }
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto freeParser = qScopeGuard([&parser] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(m_text.data()),
                                     m_text.size());
        yaml_document_t document;
        if (yaml_parser_load(&parser, &document) == 0) {
            reportDamage({0, std::ssize(m_text),
                          tr("line %1 is not YAML: %2")
                              .arg(parser.problem_mark.line + 1)
                              .arg(QString::fromUtf8(parser.problem))});
            return true;
        }
        const auto freeDocument = qScopeGuard([&document] { yaml_document_delete(&document); });
        Flattener flattener(document);
        if (const yaml_node_t* root = yaml_document_get_root_node(&document)) {
            flattener.add({}, *root);
        }
        for (const auto& [name, value] : flattener.values.asKeyValueRange()) {
            m_run.setHparam(name, value);
        }
        return true;
    }

private:
    RunBuilder& m_run;
    std::string m_text;
};

std::optional<Claim> claimHparamsFile(const QString& path, bool /*inLaunchedRun*/) {
    if (path.endsWith(u"/.hydra/config.yaml")) {
        return Claim{paths::parent(paths::parent(path)), path};
    }
    return path.endsWith(u"/hparams.yaml") || path.endsWith(u"/hp_resolved.yaml")
               ? std::optional(Claim{paths::parent(path), path})
               : std::nullopt;
}

std::unique_ptr<Decoder> createHparamsDecoder(const LogFile& /*file*/, RunBuilder& run) {
    return std::make_unique<HparamsDecoder>(run);
}

/// Lightning's `hparams.yaml`, Hydra's config, and the `hp_resolved.yaml` of the trainers that read a
/// static_config.yaml.
const FormatRegistration kHparamsFormat(
    {.claim = claimHparamsFile, .createDecoder = createHparamsDecoder, .isGuess = true, .precedence = 1100});

} // namespace
} // namespace stepwatch
