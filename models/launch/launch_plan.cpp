#include "models/launch/launch_plan.h"

#include "models/base/home.h"
#include "models/config/shell_words.h"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace run_fields;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LaunchPlan)
};

QString withRunDir(QString text, const RunLayout& layout) {
    return text.replace(kRunDirWord, layout.root);
}

QString folderName(const QString& text, const QString& fallback) {
    static const QRegularExpression unsafe(uR"([^a-z0-9._]+)"_s);
    static const QRegularExpression edges(uR"(\A[-.]+|[-.]+\z)"_s);
    const QString name = text.toLower().replace(unsafe, u"-"_s).left(48).remove(edges);
    return name.isEmpty() ? fallback : name;
}

QString randomHex(int digits) {
    return u"%1"_s.arg(QRandomGenerator::system()->generate64(), 16, 16, '0'_L1).left(digits);
}

/// As the job's shell will find it: from the workdir, and on the job's own PATH.
Result<QString> findProgram(const RunFile& file) {
    const QString program = file.command().value(0);
    const QDir workdir(file.workdir());
    if (program.contains(u'/')) {
        const QFileInfo found(workdir.filePath(program));
        if (!found.isFile()) {
            return failure(Text::tr("There is no program at %1.").arg(QDir::cleanPath(found.filePath())));
        }
        if (!found.isExecutable()) {
            return failure(Text::tr("%1 is not executable. Put its interpreter in front, such as python3.")
                               .arg(program));
        }
        return found.filePath();
    }
    const Json& ownPath = file.value(kEnvironment)[u"PATH"_s];
    const QString path =
        ownPath.isString() ? ownPath.text() : qEnvironmentVariable("PATH", u"/usr/bin:/bin"_s);
    for (const QString& folder : path.split(u':')) {
        const QFileInfo found(QDir(workdir.filePath(folder)).filePath(program));
        if (found.isFile() && found.isExecutable()) {
            return found.filePath();
        }
    }
    return failure(
        workdir.exists(program)
            ? Text::tr("%1 is not on the PATH. Write ./%1, or put its interpreter in front, such as python3.")
                  .arg(program)
            : Text::tr("The program %1 was not found on the PATH.").arg(program));
}

QString jobScriptFor(const LaunchPlan& plan) {
    const RunLayout& layout = plan.marker.layout;
    const auto exported = [](const QString& name, const QString& value) {
        return u"export %1=%2"_s.arg(name, shellQuote(value));
    };
    QStringList lines{u"cd %1 || exit 126"_s.arg(shellQuote(plan.runFile.workdir()))};
    const Json& environment = plan.runFile.value(kEnvironment);
    for (const QString& name : environment.keys()) {
        lines << exported(name, withRunDir(environment[name].text(), layout));
    }
    lines << exported(u"STEPWATCH_RUN_DIR"_s, layout.root);
    for (const auto& [name, path] : plan.attachments.variables) {
        lines << exported(name, path);
    }
    // The shell fills these in, so that inherited values never reach the disk.
    lines << exported(u"PYTHONPATH"_s, layout.pythonFolder()) + uR"("${PYTHONPATH:+:$PYTHONPATH}")"_s;
    lines << uR"(export PYTHONUNBUFFERED="${PYTHONUNBUFFERED-1}")"_s;

    QStringList words;
    for (const QString& word : plan.runFile.command()) {
        words << withRunDir(word, layout);
    }
    if (words.first().startsWith(u'-')) { // some shells would take it for an option of exec
        words.first() = findProgram(plan.runFile).value_or(words.first());
    }
    lines << u"exec "_s + joinWords(words + plan.attachments.arguments);
    return lines.join(u'\n') + u'\n';
}

} // namespace

Problems checkOnDisk(const RunFile& file) {
    const QFileInfo workdir(file.workdir());
    if (!file.isLocal()) {
        return {};
    }
    if (!workdir.isDir()) {
        return {
            Problem::error({kWorkdir.key}, Text::tr("There is no folder at %1.").arg(workdir.filePath()))};
    }
    if (!workdir.isExecutable()) {
        return {Problem::error({kWorkdir.key},
                               Text::tr("You may not enter the folder %1.").arg(workdir.filePath()))};
    }
    Problems problems;
    if (const QString program = file.command().value(0);
        !program.isEmpty() && !program.contains(kRunDirWord)) {
        if (const Result<QString> found = findProgram(file); !found) {
            problems << Problem::error({kCommand.key}, found.error());
        }
    }
    for (const ConfigKind* kind : attachableKinds()) {
        if (const Json config = file.attached(*kind); config.isObject()) {
            problems += under({kind->name}, kind->checkDisk(config, file.checkOptions()));
        }
    }
    return problems;
}

Result<LaunchPlan> planLaunch(const RunFile& file) {
    if (const Problems problems = checkRunFile(file) + checkOnDisk(file); hasErrors(problems)) {
        return failure(errorLines(problems));
    }
    const QDateTime now = QDateTime::currentDateTime();
    const QString root = u"%1/%2-%3-%4"_s.arg(home::runsFolder(), now.toString(u"yyyyMMdd-HHmmss"_s),
                                              folderName(file.name(), u"run"_s), randomHex(6));
    const RunLayout layout{.root = root, .host = folderName(QSysInfo::machineHostName(), u"localhost"_s)};
    LaunchPlan plan{.marker = {file.name(), now, layout},
                    .runFile = file,
                    .attachments =
                        attachmentsOf(file, layout, u"/tmp/stepwatch-profiler-"_s + randomHex(16))};
    plan.runFile.set(kWorkdir, file.workdir());
    plan.jobScript = jobScriptFor(plan);
    return plan;
}

} // namespace stepwatch
