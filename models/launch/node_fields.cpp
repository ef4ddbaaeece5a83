#include "models/launch/node_fields.h"

#include "models/base/tr.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace node_fields {

const Field kNodes{.key = u"nodes"_s,
                   .type = Field::Type::Number,
                   .label = QT_TRANSLATE_NOOP("Field", "Nodes"),
                   .fallback = u"1"_s};
const Field kGpus{.key = u"gpus"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "GPUs a node"),
                  .hint = QT_TRANSLATE_NOOP("Field", "As many as the layout needs"),
                  .takesNumber = true};
const Field kCpus{.key = u"cpus"_s,
                  .type = Field::Type::Number,
                  .label = QT_TRANSLATE_NOOP("Field", "CPUs a node"),
                  .hint = QT_TRANSLATE_NOOP("Field", "The cluster's default")};
const Field kMemory{.key = u"memory"_s,
                    .label = QT_TRANSLATE_NOOP("Field", "Memory a node"),
                    .hint = QT_TRANSLATE_NOOP("Field", "The cluster's default; or 64G"),
                    .takesNumber = true};

} // namespace node_fields

int nodeCount(const Target& target) {
    return std::clamp(target.text(node_fields::kNodes).toInt(), 1, node_fields::kMostNodes);
}

std::optional<int> gpusFromField(const Target& target) {
    const QString text = target.text(node_fields::kGpus);
    return text.isEmpty() ? std::nullopt : std::optional(text.section(u':', -1).toInt());
}

Problems checkPattern(const Target& target, const Field& field, const QString& pattern,
                      const QString& advice) {
    const QString text = target.text(field);
    if (text.isEmpty() || text.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)))) {
        return {};
    }
    return Problems() << Problem::error({field.key}, advice);
}

Problems checkGpusOfNodes(const RunFile& file) {
    const Strategy strategy = file.strategy();
    const Target target = file.target();
    const int needed = std::ranges::max(strategy.gpusNeeded(target.machineCount()));
    if (needed <= gpusFromField(target).value_or(needed)) {
        return {};
    }
    return {Problem::error({target_fields::kTarget.key, node_fields::kGpus.key},
                           Tr::tr("%1 needs %n GPU(s) on a node.", nullptr, needed).arg(strategy.name))
                .fixedByRemoval()};
}

} // namespace stepwatch
