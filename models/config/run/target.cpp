#include "models/config/run/target.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/run/copied_files.h"
#include "models/config/table.h"
#include "models/hosts/ssh_connection.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace target_fields {

const Field kTarget{.key = u"target"_s, .type = Field::Type::Object};
const Field kKind{.key = u"kind"_s,
                  .type = Field::Type::Choice,
                  .label = QT_TRANSLATE_NOOP("Field", "Run on"),
                  .fallback = u"local"_s,
                  .choices = {u"local"_s, u"ssh"_s, u"slurm"_s}};
const Field kHost{.key = u"host"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "Host"),
                  .help = QT_TRANSLATE_NOOP("Field", "A name from your SSH config, or user@host.")};
const Field kMoreHosts{
    .key = u"more_hosts"_s,
    .type = Field::Type::Words,
    .label = QT_TRANSLATE_NOOP("Field", "More hosts"),
    .help = QT_TRANSLATE_NOOP("Field", "For a layout of several processes, with spaces between the names.")};
const Field kCopy{.key = u"copy"_s,
                  .type = Field::Type::Boolean,
                  .label = QT_TRANSLATE_NOOP("Field", "Copy the working folder first"),
                  .help = QT_TRANSLATE_NOOP(
                      "Field",
                      "The folder under Command is then on this machine. Secret files such as .env, and what "
                      ".gitignore names, are left out. Logs "
                      "that the script writes into the copy are not shown, so point them at {run_dir}."),
                  .fallback = u"false"_s};
const Field kCopyTo{
    .key = u"copy_to"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Copy to"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "A launch replaces only the files that an earlier one put there, and others stay."),
    .hint = QT_TRANSLATE_NOOP("Field", "A fresh folder for each run")};
const Field kPartition{.key = u"partition"_s,
                       .label = QT_TRANSLATE_NOOP("Field", "Partition"),
                       .hint = QT_TRANSLATE_NOOP("Field", "The cluster's default")};
const Field kNodes{.key = u"nodes"_s,
                   .type = Field::Type::Number,
                   .label = QT_TRANSLATE_NOOP("Field", "Nodes"),
                   .fallback = u"1"_s};
const Field kGpus{.key = u"gpus"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "GPUs a node"),
                  .hint = QT_TRANSLATE_NOOP("Field", "As many as the layout needs; or 2, or a100:2")};
const Field kCpus{.key = u"cpus"_s,
                  .type = Field::Type::Number,
                  .label = QT_TRANSLATE_NOOP("Field", "CPUs a node"),
                  .fallback = u"1"_s};
const Field kMemory{.key = u"memory"_s,
                    .label = QT_TRANSLATE_NOOP("Field", "Memory a node"),
                    .hint = QT_TRANSLATE_NOOP("Field", "The partition's default; or 64G")};
const Field kTime{.key = u"time"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "Time limit"),
                  .hint = QT_TRANSLATE_NOOP("Field", "The partition's default; or 12:00:00")};
const Field kAccount{.key = u"account"_s,
                     .label = QT_TRANSLATE_NOOP("Field", "Account"),
                     .hint = QT_TRANSLATE_NOOP("Field", "Your default")};
const Table kDirectivesTable = listTable({QT_TRANSLATE_NOOP("Field", "Option of sbatch"),
                                          QT_TRANSLATE_NOOP("Field", "Add one, such as --qos=high")});
const Field kDirectives{.key = u"directives"_s,
                        .type = Field::Type::Words,
                        .label = QT_TRANSLATE_NOOP("Field", "Extra directives"),
                        .table = &kDirectivesTable};

} // namespace target_fields

namespace {

using namespace target_fields;

constexpr int kMostNodes = 4096;

std::optional<Target::Directive> parseDirective(const QString& text) {
    static const QRegularExpression pattern(
        uR"(\A\s*(?:#SBATCH\s+)?(?|(--[a-z][a-z0-9-]*)(?:(?:=| +)(.*))?|(-[A-Za-z])(?: *(.+))?)\z)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Target::Directive{match.captured(1),
                             match.hasCaptured(2) ? std::optional(match.captured(2)) : std::nullopt};
}

Problems checkDirectives(const Json& directives) {
    static const QStringList kOwn =
        u"--output -o --error -e --chdir -D --array -a --wrap --job-name -J --open-mode "
        "--nodes -N --wait -W --test-only"_s.split(u' ');
    Problems problems;
    for (int index = 0; const QString& text : directives.texts()) {
        const JsonPath path{kDirectives.key, QString::number(index++)};
        if (const std::optional<Target::Directive> directive = parseDirective(text); !directive) {
            problems << Problem::error(path, Tr::tr("“%1” is not an option such as --qos=high.").arg(text));
        } else if (kOwn.contains(directive->name)) {
            problems << Problem::error(
                path,
                Tr::tr("%1 cannot be added, since Stepwatch decides that itself.").arg(directive->name));
        }
    }
    return problems;
}

Problems checkPattern(const Target& target, const Field& field, const QString& pattern,
                      const QString& advice) {
    const QString text = target.text(field);
    if (text.isEmpty() || text.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)))) {
        return {};
    }
    return Problems() << Problem::error({field.key}, advice);
}

} // namespace

Target::Kind Target::kind() const {
    return static_cast<Kind>(std::max<qsizetype>(kKind.choices.indexOf(m_json[kKind.key].text()), 0));
}

Fields Target::fields() const {
    switch (kind()) {
    case Kind::Ssh:
        return {kKind, kHost, kMoreHosts, kCopy, kCopyTo, kCopyAlso};
    case Kind::Slurm:
        return {kKind, kHost, kCopy,   kCopyTo, kCopyAlso, kPartition, kNodes,
                kGpus, kCpus, kMemory, kTime,   kAccount,  kDirectives};
    default:
        return {kKind};
    }
}

QString Target::text(const Field& field) const {
    return keysOf(fields()).contains(field.key) ? m_json[field.key].text().trimmed() : QString();
}

QStringList Target::hosts() const {
    return QStringList{host()} + (kind() == Kind::Ssh ? m_json[kMoreHosts.key].texts() : QStringList());
}

int Target::machineCount() const {
    return kind() == Kind::Slurm ? std::clamp(text(kNodes).toInt(), 1, kMostNodes)
                                 : static_cast<int>(hosts().size());
}

std::optional<int> Target::gpusPerNode() const {
    return text(kGpus).isEmpty() ? std::nullopt : std::optional(text(kGpus).section(u':', -1).toInt());
}

std::vector<Target::Directive> Target::extraDirectives() const {
    std::vector<Directive> directives;
    for (const QString& text : m_json[kDirectives.key].texts()) {
        if (const std::optional<Directive> directive = parseDirective(text)) {
            directives.push_back(*directive);
        }
    }
    return directives;
}

Problems Target::check() const {
    Json texts = m_json;
    for (const Field* field : {&kGpus, &kMemory, &kTime}) { // each may be a number, or a word such as 16G
        if (m_json[field->key].isNumber()) {
            texts.set(field->key, m_json[field->key].text());
        }
    }
    Problems problems = checkObject(fields(), texts);
    if (!m_json.items().empty() && m_json[kKind.key].isAbsent()) { // perhaps meant for another machine
        problems << Problem::error({kKind.key}, Tr::tr("A target needs a kind."));
    }
    problems += copiesWorkdir() ? checkCopyAlso(m_json) : Problems();
    const QStringList names = hosts();
    for (qsizetype i = 0; i < names.size(); ++i) {
        const JsonPath path =
            i == 0 ? JsonPath(kHost.key) : JsonPath(kMoreHosts.key) << QString::number(i - 1);
        if (names[i].isEmpty() && i == 0) {
            if (kind() == Kind::Ssh) {
                problems << Problem::error(path, Tr::tr("Choose the host to run on."));
            }
        } else if (const QString error = hostNameError(names[i]); !error.isEmpty()) {
            problems << Problem::error(path, error);
        } else if (names.indexOf(names[i]) < i) {
            problems << Problem::error(path, Tr::tr("%1 is listed twice.").arg(names[i]));
        }
    }
    if (kind() == Kind::Slurm) {
        problems += checkCount(m_json, kNodes, 1, kMostNodes) + checkCount(m_json, kCpus, 1, 65535) +
                    checkPattern(*this, kGpus, uR"((?:[\w.-]+:)?\d{1,4})"_s,
                                 Tr::tr("Write a number, or a type and a number such as a100:2.")) +
                    checkPattern(*this, kMemory, uR"(\d+(?i:[KMGT]B?)?)"_s,
                                 Tr::tr("Write a size such as 500M or 64G.")) +
                    checkPattern(*this, kTime, uR"((?:\d+-)?\d+(?::\d+){0,2}|(?i:unlimited|infinite))"_s,
                                 Tr::tr("Write minutes, hours:minutes:seconds, or days-hours.")) +
                    checkDirectives(m_json[kDirectives.key]);
    }
    return problems;
}

Problems checkCount(const Json& object, const Field& field, int least, int most) {
    const Json& value = object[field.key];
    bool isWhole = false;
    const int count = value.text().toInt(&isWhole);
    if (!value.isNumber() || (isWhole && count >= least && count <= most)) {
        return {};
    }
    return Problems() << Problem::error(
               {field.key}, Tr::tr("Expected a whole number from %1 to %2.").arg(least).arg(most));
}

} // namespace stepwatch
