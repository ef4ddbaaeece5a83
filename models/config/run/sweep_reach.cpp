#include "models/config/run/sweep_reach.h"

#include "models/base/tr.h"
#include "models/config/run/sweep.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace sweep_fields;

const QString kShellName = u"(?:ba|da|a|z|k|mk|c|tc|fi)?sh"_s;

/// Whether the text names Python, one of its launchers or a script of its.
bool runsPython(const QString& text) {
    static const QRegularExpression python(
        uR"((?:\A|[\s/"'(])(?:python[\d.]*|torchrun|deepspeed|accelerate)(?:\s|\z)|\.py\b)"_s);
    return text.contains(python);
}

/// What a shell somewhere in the command is given to run.
struct ShellCall {
    /// Of the script among the words.
    qsizetype place = 0;
    /// That word is the script itself, and not its path.
    bool isInline = false;
};

std::optional<ShellCall> shellCallIn(const QStringList& words) {
    static const QRegularExpression shell(uR"((?:\A|/)%1\z)"_s.arg(kShellName));
    static const QRegularExpression inlining(uR"(\A(?:-[A-Za-z]*c[A-Za-z]*|--command)\z)"_s);
    static const QRegularExpression takesValue(uR"(\A(?:[-+][A-Za-z]*[oO]|--rcfile|--init-file)\z)"_s);
    const auto first = std::ranges::find_if(words, [](const QString& word) { return word.contains(shell); });
    if (std::any_of(words.begin(), first, [](const QString& word) { return word.endsWith(".py"_L1); })) {
        return std::nullopt; // as in --language sh
    }
    bool isInline = false;
    for (qsizetype i = first - words.begin() + 1; i < words.size(); ++i) {
        if (!words[i].startsWith(u'-') && !words[i].startsWith(u'+')) {
            return ShellCall{i, isInline};
        }
        isInline = isInline || words[i].contains(inlining);
        i += words[i].contains(takesValue) ? 1 : 0;
    }
    return std::nullopt;
}

/// Without what only looks as if it read arguments.
QString codeOf(QString script) {
    static const QRegularExpression comment(uR"((?:^|[ \t])#.*)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression awkProgram(uR"(awk\s[^'\n]*'[^']*')"_s);
    return script.remove(comment).remove(awkProgram).replace("\\\n"_L1, " "_L1);
}

/// Roughly, since quotes are not looked at.
QStringList commandsIn(const QString& code) {
    static const QRegularExpression separator(uR"([\n;|]|&&)"_s);
    return code.split(separator);
}

bool namesArgument(const QString& script, qsizetype number) {
    return codeOf(script).contains(QRegularExpression(uR"(\$\{?%1\b)"_s.arg(number)));
}

bool readsAllArguments(const QString& script) {
    static const QRegularExpression all(
        uR"(\$\{?[@*]|\$\{!|\$\{?argv|BASH_ARGV|\bgetopts\b|\b(?:while|until)\b(?s:.*?)\bshift\b|\bfor\s+\w+\s*[;\n]?\s*do\b)"_s);
    static const QRegularExpression sourced(uR"((?:^|[;&|]|\bthen)\s*(?:source|\.)\s+([^;&|\n]*))"_s,
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression setUp(uR"(activate|conda|profile|rc\b|env\b|modules?\b)"_s);
    QString code = codeOf(script);
    for (const QRegularExpressionMatch& match : sourced.globalMatch(code)) {
        if (!match.captured(1).contains(setUp)) { // that file sees the same arguments
            return true;
        }
    }
    // A function has arguments of its own, and a script that starts Python does not reach it by printing
    // them.
    static const QRegularExpression function(uR"(\w\s*\(\)\s*(\{(?:[^{}]++|(?1))*+\}))"_s);
    static const QRegularExpression printing(uR"(^\s*(?:echo|printf)\s[^\n;&|]*)"_s,
                                             QRegularExpression::MultilineOption);
    code.remove(function);
    return (runsPython(code) ? code.remove(printing) : code).contains(all);
}

/// Whether a command within `text` gives the flag a value that later arguments cannot replace.
bool fixesFlag(const QString& text, const QString& flag) {
    return text.contains(QRegularExpression(
        uR"(\s%1(?:=|\s++)(?!["']?\$|[^\n;&|]*\$\{?(?:[@*]|argv)))"_s.arg(QRegularExpression::escape(flag))));
}

/// Whether a script starts Python with a value of its own for the flag, and with nothing after it that could
/// hold the script's arguments.
bool overrulesFlag(const QString& script, const QString& flag) {
    static const QRegularExpression holder(uR"((\w+)\+?=[("]*\$\{?[@*1])"_s);
    static const QRegularExpression printing(uR"(\A\s*(?:echo|printf)\s)"_s);
    const QString code = codeOf(script);
    QStringList commands = commandsIn(code);
    for (const QRegularExpressionMatch& match : holder.globalMatch(code)) {
        commands.replaceInStrings(QRegularExpression(uR"(\$\{?%1\b)"_s.arg(match.captured(1))), u"$@"_s);
    }
    commands.removeIf(
        [](const QString& command) { return !runsPython(command) || command.contains(printing); });
    const auto fixes = [&flag](const QString& command) { return fixesFlag(command, flag); };
    // Another command may be the training, and that one a step before it.
    const auto passes = [&](const QString& command) {
        return !fixes(command) && (command.contains(flag) || readsAllArguments(command));
    };
    return std::ranges::any_of(commands, fixes) && std::ranges::none_of(commands, passes);
}

/// The flags that only their place at the end of the command, or after word `place`, would deliver.
QStringList flagsAfter(const RunFile& file, qsizetype place) {
    const QStringList words = file.command();
    const QStringList texts = words + file.value(run_fields::kEnvironment).texts();
    QStringList flags = sweptKeys(file);
    flags.removeIf([&](const QString& key) {
        return !key.startsWith(u'-') || !texts.filter(u'{' + key + u'}').isEmpty() ||
               placeOfValue(words, key).value_or(words.size()) < place;
    });
    return flags;
}

Problem unreached(const RunFile& file, const QString& flag, const QString& message) {
    return Problem::error(pathOfSweptKey(flag, file), message);
}

/// The command as it runs, with the sweep's flags in it.
QStringList sweptCommand(const RunFile& file) {
    return expandSweep(file, 1).front().command();
}

bool passesInlineScript(const QStringList& words, qsizetype script, const QString& flag) {
    const QString& text = words[script];
    if (namesArgument(text, placeOfValue(words, flag).value_or(words.size()) - script - 1)) {
        return true;
    }
    // The word after the script is $0, which "$@" leaves out.
    const bool isLeftOut = words.value(script + 1).section(u'=', 0, 0) == flag && !namesArgument(text, 0) &&
                           !text.contains("$argv"_L1);
    return !isLeftOut && readsAllArguments(text) && !fixesFlag(text, flag);
}

} // namespace

Problems checkReachOfFlags(const RunFile& file) {
    const QStringList words = file.command();
    const std::optional<ShellCall> shell = shellCallIn(words);
    const bool isInline = shell && shell->isInline;
    Problems problems;
    for (const QString& flag : flagsAfter(file, isInline ? shell->place : 0)) {
        const auto fixes = [&](const QString& word) { // a note that mentions the flag is no command
            return fixesFlag(word, flag) && (runsPython(word) || std::ranges::none_of(words, runsPython));
        };
        if (isInline ? !passesInlineScript(sweptCommand(file), shell->place, flag)
                     : !placeOfValue(words, flag) && std::ranges::any_of(words, fixes)) {
            problems << unreached(
                file, flag,
                Tr::tr("%1 would not reach the command in quotes. Name it %2 here, and write %1 {%2} there.")
                    .arg(flag, nameOfAxis(flag)));
        }
    }
    return problems;
}

QString shellScriptOf(const QStringList& command) {
    if (const std::optional<ShellCall> shell = shellCallIn(command)) {
        static const QRegularExpression handedOn(
            uR"((?<![^\s;&|])([\w./-]++)(?<=\.sh) [^\n;&|]*\$\{?[@*])"_s);
        return shell->isInline ? handedOn.match(command[shell->place]).captured(1) : command[shell->place];
    }
    if (command.value(0).contains(u'/')) {
        return command.first();
    }
    // Behind srun or the like. Beside Python, it is only an argument.
    static const QRegularExpression python(uR"((?:\A|/)python[\d.]*\z|\.py\z)"_s);
    static const QRegularExpression script(uR"(\A[^-].*\.(?:ba)?sh\z)"_s);
    return command.filter(python).isEmpty() ? command.filter(script).value(0) : QString();
}

Problems checkReachThroughScript(const RunFile& file, const QString& text) {
    static const QRegularExpression shebang(uR"(\A#!.*\b%1\b)"_s.arg(kShellName));
    const QStringList words = file.command();
    const QString script = shellScriptOf(words);
    const bool isForShell = shellCallIn(words) || text.contains(shebang) || script.endsWith(".sh"_L1);
    if (!isForShell) {
        return {};
    }
    Problems problems;
    const qsizetype place = words.indexOf(script);
    for (const QString& flag : flagsAfter(file, place)) {
        if (overrulesFlag(text, flag)) {
            problems << unreached(
                file, flag,
                Tr::tr("%1 would not reach the program, since %2 gives it a value of its own. Put "
                       "\"$@\" after that. Or name it %3 here, and give the script {%3} in a variable.")
                    .arg(flag, script, nameOfAxis(flag)));
            continue;
        }
        if (readsAllArguments(text) ||
            namesArgument(text, placeOfValue(sweptCommand(file), flag).value_or(place) - place)) {
            continue;
        }
        problems << unreached(
            file, flag,
            Tr::tr("%1 would not reach the program, since %2 does not read it. Pass the arguments "
                   "on there with \"$@\". Or name it %3 here, and give the script {%3} in a variable.")
                .arg(flag, script, nameOfAxis(flag)));
    }
    return problems;
}

} // namespace stepwatch
