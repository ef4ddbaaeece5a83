#include "models/formats/trackers/nested_config.h"

#include "models/base/tr.h"
#include "models/formats/format.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/text/yaml_tree.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Each name repeats those above it, so a small file could otherwise fill the memory.
constexpr qsizetype kLongestConfigName = 1000;

QString compactJsonOf(const Json& value) {
    if (!value.isArray() && !value.isObject()) {
        return formatJson(value, JsonLayout::OneLine).trimmed();
    }
    QStringList parts;
    for (const Json& item : value.items()) {
        parts << (value.isObject() ? compactJsonOf(value.keys()[parts.size()]) + u':' : QString()) +
                     compactJsonOf(item);
    }
    return (value.isObject() ? u"{%1}"_s : u"[%1]"_s).arg(parts.join(u','));
}

void addConfigValues(const QString& name, const Json& value, QVariantMap& hparams) {
    if (value.isObject() && name.size() < kLongestConfigName) {
        for (qsizetype index = 0; index < value.keys().size(); ++index) {
            addConfigValues(name + u'/' + value.keys()[index], value.items()[index], hparams);
        }
    } else if (!value.isNull()) {
        hparams.insert(name, value.isNumber()    ? QVariant(value.text().toDouble())
                             : value.isBoolean() ? QVariant(value.text() == u"true")
                             : value.isString()  ? QVariant(value.text())
                                                 : QVariant(compactJsonOf(value)));
    }
}

} // namespace

QVariantMap hparamsOfConfig(const Json& config) {
    QVariantMap hparams;
    for (qsizetype index = 0; index < config.keys().size(); ++index) {
        if (!config.keys()[index].startsWith(u'_')) {
            addConfigValues(config.keys()[index], config.items()[index], hparams);
        }
    }
    return hparams;
}

Result<Json> parseWholeYaml(const QByteArray& bytes) {
    if (bytes.size() > Format::kMostWholeBytes) {
        return failure(Tr::tr("it is too large for a list of hyperparameters"));
    }
    return ConfigFile::decode(bytes).and_then([](const ConfigFile& file) -> Result<Json> {
        const Parsed<yaml::Tree> tree = yaml::Tree::parse(file.text());
        return tree ? Result<Json>(tree->toJson()) : failure(tree.error().message);
    });
}

} // namespace stepwatch
