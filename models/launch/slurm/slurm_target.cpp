#include "models/launch/slurm/slurm_target.h"

#include "models/base/tr.h"
#include "models/config/table.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace slurm_fields {

const Field kPartition{.key = u"partition"_s,
                       .label = QT_TRANSLATE_NOOP("Field", "Partition"),
                       .hint = QT_TRANSLATE_NOOP("Field", "The cluster's default")};
const Field kTime{.key = u"time"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "Time limit"),
                  .hint = QT_TRANSLATE_NOOP("Field", "The partition's default; or 12:00:00"),
                  .takesNumber = true};
const Field kAccount{.key = u"account"_s,
                     .label = QT_TRANSLATE_NOOP("Field", "Account"),
                     .hint = QT_TRANSLATE_NOOP("Field", "Your default")};
const Table kDirectivesTable = listTable({QT_TRANSLATE_NOOP("Field", "Option of sbatch"),
                                          QT_TRANSLATE_NOOP("Field", "Add one, such as --qos=high")});
const Field kDirectives{.key = u"directives"_s,
                        .type = Field::Type::Words,
                        .label = QT_TRANSLATE_NOOP("Field", "Extra directives"),
                        .table = &kDirectivesTable};

} // namespace slurm_fields

namespace {

using namespace node_fields;
using namespace slurm_fields;

std::optional<SlurmDirective> parseDirective(const QString& text) {
    static const QRegularExpression pattern(
        uR"(\A\s*(?:#SBATCH\s+)?(?|(--[a-z][a-z0-9-]*)(?:(?:=| +)(.*))?|(-[A-Za-z])(?: *(.+))?)\z)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return SlurmDirective{match.captured(1),
                          match.hasCaptured(2) ? std::optional(match.captured(2)) : std::nullopt};
}

Problems checkDirectives(const Json& directives) {
    static const QStringList kOwn =
        u"--output -o --error -e --chdir -D --array -a --wrap --job-name -J --open-mode "
        "--nodes -N --wait -W --test-only"_s.split(u' ');
    Problems problems;
    for (int index = 0; const QString& text : directives.texts()) {
        const JsonPath path{kDirectives.key, QString::number(index++)};
        if (const std::optional<SlurmDirective> directive = parseDirective(text); !directive) {
            problems << Problem::error(path, Tr::tr("“%1” is not an option such as --qos=high.").arg(text));
        } else if (kOwn.contains(directive->name)) {
            problems << Problem::error(
                path,
                Tr::tr("%1 cannot be added, since Stepwatch decides that itself.").arg(directive->name));
        }
    }
    return problems;
}

} // namespace

std::vector<SlurmDirective> extraDirectives(const Target& target) {
    std::vector<SlurmDirective> directives;
    for (const QString& text : target.json()[kDirectives.key].texts()) {
        if (const std::optional<SlurmDirective> directive = parseDirective(text)) {
            directives.push_back(*directive);
        }
    }
    return directives;
}

Problems checkSlurmTarget(const Target& target) {
    const Json& json = target.json();
    return checkCount(json, kNodes, 1, kMostNodes) + checkCount(json, kCpus, 1, 65535) +
           checkPattern(target, kGpus, uR"((?:[\w.-]+:)?\d{1,4})"_s,
                        Tr::tr("Write a number, or a type and a number such as a100:2.")) +
           checkPattern(target, kMemory, uR"(\d+(?i:[KMGT]B?)?)"_s,
                        Tr::tr("Write a size such as 500M or 64G.")) +
           checkPattern(target, kTime, uR"((?:\d+-)?\d+(?::\d+){0,2}|(?i:unlimited|infinite))"_s,
                        Tr::tr("Write minutes, hours:minutes:seconds, or days-hours.")) +
           checkDirectives(json[kDirectives.key]);
}

} // namespace stepwatch
