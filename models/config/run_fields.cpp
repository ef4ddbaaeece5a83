#include "models/config/run_fields.h"

#include "models/config/framework.h"
#include "models/config/table.h"
#include "models/sources/home_path.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace run_fields {

const Field kName{.key = u"name"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "Name"),
                  .help = QT_TRANSLATE_NOOP("Field", "What the run is called in the list."),
                  .hint = QT_TRANSLATE_NOOP("Field", "Named after the script")};
const Field kProject{.key = u"project"_s,
                     .label = QT_TRANSLATE_NOOP("Field", "Project"),
                     .help = QT_TRANSLATE_NOOP("Field", "The list keeps the runs of one project together."),
                     .hint = QT_TRANSLATE_NOOP("Field", "Named after the folder")};
const Field kCommand{
    .key = u"command"_s,
    .type = Field::Type::Words,
    .label = QT_TRANSLATE_NOOP("Field", "Command"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "Quote as in a shell; no shell runs it. Whatever it logs shows up in the run."),
    .hint = QT_TRANSLATE_NOOP("Field", "For example: python3 train.py --lr 0.1")};
const Field kWorkdir{.key = u"workdir"_s,
                     .type = Field::Type::Folder,
                     .label = QT_TRANSLATE_NOOP("Field", "Folder"),
                     .help = QT_TRANSLATE_NOOP("Field", "Where the command starts.")};
const Table kVariablesTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Variable"), QT_TRANSLATE_NOOP("Field", "Add a variable")},
                 {.label = QT_TRANSLATE_NOOP("Field", "Value"), .share = 2}});
const Field kEnvironment{
    .key = u"env"_s,
    .type = Field::Type::Variables,
    .label = QT_TRANSLATE_NOOP("Field", "Variables"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Added to the variables that Stepwatch was started with, and saved with the run."),
    .table = &kVariablesTable};
const Field kFramework{
    .key = u"framework"_s,
    .type = Field::Type::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Framework"),
    .help = QT_TRANSLATE_NOOP("Field", "Decides which collections a hook config has built in."),
    .fallback = Framework::names().first(),
    .choices = Framework::names()};
const Field kRecordTensors{
    .key = u"record_tensors"_s,
    .type = Field::Type::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Record tensors"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Attaches to a PyTorch script as it is, and does what the Hook and Profiler pages say."),
    .fallback = u"false"_s};
const Field kStopGrace{
    .key = u"stop_grace_seconds"_s,
    .type = Field::Type::Number,
    .label = QT_TRANSLATE_NOOP("Field", "Time to stop (s)"),
    .help = QT_TRANSLATE_NOOP("Field", "How long a stopped job gets to end by itself before it is killed."),
    .fallback = u"120"_s};
const Field kRetries{
    .key = u"retries"_s,
    .type = Field::Type::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Retries"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "How often a job that fails is resumed by itself, also while Stepwatch is closed."),
    .fallback = u"0"_s};

} // namespace run_fields

QString nameOfRun(const Json& run) {
    if (QString given = run[run_fields::kName.key].text().trimmed(); !given.isEmpty()) {
        return given;
    }
    const QStringList words = run[run_fields::kCommand.key].texts();
    const auto script = std::ranges::find_if(
        words, [](const QString& word) { return word.endsWith(".py"_L1) || word.endsWith(".sh"_L1); });
    return script == words.end() ? QFileInfo(words.value(0)).fileName()
                                 : QFileInfo(*script).completeBaseName();
}

QString absoluteFolder(const QString& path, const QString& base) {
    return QDir::cleanPath(startsAtHome(path) ? withHomeAs(path, QDir::homePath())
                                              : QDir(base).absoluteFilePath(path));
}

} // namespace stepwatch
