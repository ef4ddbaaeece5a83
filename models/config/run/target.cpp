#include "models/config/run/target.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/run/copied_files.h"
#include "models/config/run/target_kind.h"
#include "models/hosts/ssh_route.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace target_fields {

const Field kTarget{.key = u"target"_s, .type = Field::Type::Object};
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
                      ".gitignore names, are left out."),
                  .fallback = u"false"_s};
const Field kCopyTo{
    .key = u"copy_to"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Copy to"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "A launch replaces only the files that an earlier one put there, and others stay."),
    .hint = QT_TRANSLATE_NOOP("Field", "A fresh folder for each run")};

Field kindField() {
    QStringList names;
    std::ranges::transform(targetKinds(), std::back_inserter(names), &TargetKind::name);
    return {.key = kKindKey,
            .type = Field::Type::Choice,
            .label = QT_TRANSLATE_NOOP("Field", "Run on"),
            .fallback = names.first(),
            .choices = names};
}

} // namespace target_fields

using namespace target_fields;

const TargetKind& Target::kind() const {
    const auto named = std::ranges::find(targetKinds(), m_json[kKindKey].text(), &TargetKind::name);
    return named == targetKinds().end() ? *targetKinds().front() : **named;
}

Fields Target::fields() const {
    Fields fields = kind().fields();
    fields.insert(fields.begin(), kindField());
    return fields;
}

bool Target::hasField(const Field& field) const {
    return std::ranges::count(kind().fields(), field.key, &Field::key) > 0;
}

QString Target::text(const Field& field) const {
    return hasField(field) ? m_json[field.key].text().trimmed() : QString();
}

QString Target::host() const {
    return kind().hostOf(*this);
}

QStringList Target::hosts() const {
    return QStringList{host()} + (hasField(kMoreHosts) ? m_json[kMoreHosts.key].texts() : QStringList());
}

int Target::machineCount() const {
    return kind().machineCount(*this);
}

Problems Target::check() const {
    Problems problems = checkObject(fields(), m_json);
    if (!m_json.items().empty() && m_json[kKindKey].isAbsent()) { // perhaps meant for another machine
        problems << Problem::error({kKindKey}, Tr::tr("A target needs a kind."));
    }
    problems += copiesWorkdir() ? checkCopyAlso(m_json) : Problems();
    const QStringList names = hasField(kHost) ? hosts() : QStringList();
    for (qsizetype i = 0; i < names.size(); ++i) {
        const JsonPath path =
            i == 0 ? JsonPath(kHost.key) : JsonPath(kMoreHosts.key) << QString::number(i - 1);
        if (names[i].isEmpty() && i == 0) {
            if (kind().traits().needsHost) {
                problems << Problem::error(path, Tr::tr("Choose the host to run on."));
            }
        } else if (const QString error = hostNameError(names[i]); !error.isEmpty()) {
            problems << Problem::error(path, error);
        } else if (names.indexOf(names[i]) < i) {
            problems << Problem::error(path, Tr::tr("%1 is listed twice.").arg(names[i]));
        }
    }
    return problems + kind().checkTarget(*this);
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
