#include "app/cli/command_line.h"

#include "app/cli/application.h"
#include "app/cli/check_command.h"
#include "app/cli/data_commands.h"
#include "app/cli/diagnose_command.h"
#include "app/cli/job_logs_command.h"
#include "app/cli/menu_entry_command.h"
#include "app/cli/note_commands.h"
#include "app/cli/output.h"
#include "app/cli/report_command.h"
#include "app/cli/run_commands.h"
#include "app/cli/table_command.h"
#include "app/cli/webhook_command.h"
#include "models/base/home.h"
#include "models/base/tr.h"
#include "models/hosts/ssh_route.h"
#include "models/platform/logging.h"

#include <CLI/CLI.hpp>

#include <span>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

void declare(CLI::App& parser, const Parameter& parameter) {
    using Kind = Parameter::Kind;
    const std::string name = parameter.name.toStdString();
    const std::string help = parameter.help.toStdString();
    if (parameter.kind == Kind::Flag) {
        parser.add_flag(name, help);
        return;
    }
    if (parameter.kind == Kind::Rest) {
        parser.footer("After --:\n  " + name + "  " + help);
        return;
    }
    CLI::Option* option = parser.add_option(name, CLI::callback_t{}, help);
    option->type_name(parameter.valueName.toStdString());
    option->required(parameter.required || parameter.kind == Kind::Positional);
    option->default_str(parameter.fallback.toStdString());
    if (parameter.kind == Kind::PositionalList) {
        option->expected(0, -1)->allow_extra_args();
    } else if (parameter.kind == Kind::OptionList) {
        option->take_all();
    }
    if (!parameter.choices.isEmpty()) {
        std::vector<std::string> choices;
        std::ranges::transform(parameter.choices, std::back_inserter(choices), &QString::toStdString);
        option->check(CLI::IsMember(choices));
    }
}

Arguments collect(const CLI::App& parser, const Command& command, const std::vector<std::string>& rest) {
    Arguments arguments;
    for (const Parameter& parameter : command.parameters) {
        QStringList values;
        for (const std::string& value : parameter.kind == Parameter::Kind::Rest
                                            ? rest
                                            : parser.get_option(parameter.name.toStdString())->results()) {
            values << QString::fromStdString(value);
        }
        if (values.isEmpty() && !parameter.fallback.isEmpty()) {
            values << parameter.fallback;
        }
        if (!values.isEmpty()) {
            arguments.set(parameter.name, values);
        }
    }
    return arguments;
}

/// How many of the words the parser gets. It must not see those of a Rest, since it would take `[a,b]` for a
/// list.
int wordsToParse(std::span<char*> words, const std::vector<Command>& commands) {
    const auto command = std::ranges::find(
        commands, words.size() > 1 ? QString::fromUtf8(words[1]) : QString(), &Command::name);
    const bool hasRest = command != commands.end() &&
                         std::ranges::count(command->parameters, Parameter::Kind::Rest, &Parameter::kind) > 0;
    return static_cast<int>((hasRest ? std::ranges::find(words, std::string_view("--")) : words.end()) -
                            words.begin());
}

QString subcommandsWithoutDisplay(const std::vector<Command>& commands) {
    QStringList lines;
    for (const Command& command : commands) {
        if (command.needs != Command::Needs::Display) {
            lines << u"  stepwatch %1 %2"_s.arg(command.name.leftJustified(11), command.summary);
        }
    }
    return lines.join(u'\n');
}

int execute(const Command& command, const Arguments& arguments, char** argv, const Screen* screen) {
    const FileLogging logging(home::logFile());
    qInfo("Stepwatch %s %s", STEPWATCH_VERSION, qUtf8Printable(command.name));
    std::unique_ptr<QCoreApplication> application;
    if (command.needs == Command::Needs::NoScreen) {
        static int argumentCount = 1;
        application = std::make_unique<QCoreApplication>(argumentCount, argv);
        prepareApplication(command.needs);
    } else {
        application = screen->createApplication(
            command.needs, argv,
            Tr::tr("There is no display to open the window on. These subcommands need none:") + u'\n' +
                subcommandsWithoutDisplay(allCommands(screen)));
    }
    const int status = command.run(arguments);
    return outputIsIntact() ? status : fail(Tr::tr("Could not write the output."));
}

} // namespace

std::vector<Command> allCommands(const Screen* screen) {
    std::vector<Command> commands{
        screen != nullptr ? screen->windowCommand() : Command{.needs = Command::Needs::Display},
        inspectCommand(),
        exportCommand(),
        diagnoseCommand(),
        reportCommand(),
        tagCommand(),
        noteCommand(),
    };
    std::ranges::move(runCommands(), std::back_inserter(commands));
    commands.push_back(webhookCommand());
    commands.push_back(jobLogsCommand());
    commands.push_back(tableCommand());
    commands.push_back(checkCommand());
    commands.push_back(menuEntryCommand());
    if (screen != nullptr) {
        commands.push_back(screen->screenshotCommand());
    }
    return commands;
}

int run(int argc, char** argv) {
    const bool wasStartedBySsh = !qEnvironmentVariableIsEmpty(SshRoute::kAskingVariable);
    const QString first = argc > 1 ? QString::fromUtf8(argv[1]) : QString();
    std::vector<Command> commands = allCommands(nullptr);
    const Screen* screen = nullptr;
    if (wasStartedBySsh || first.isEmpty() ||
        (first != u"--version" && std::ranges::count(commands, first, &Command::name) == 0)) {
        if (const Result<const Screen*> loaded = loadScreen()) {
            screen = *loaded;
            commands = allCommands(screen);
        } else if (first != u"--help" && first != u"-h") {
            return fail(loaded.error().message + u'\n' + Tr::tr("These subcommands work without it:") +
                        u'\n' + subcommandsWithoutDisplay(commands));
        }
    }
    if (wasStartedBySsh && screen != nullptr) {
        return screen->answerSsh(argc, argv);
    }
    CLI::App root(commands.front().summary.toStdString(), "stepwatch");
    root.set_version_flag("--version", "stepwatch " STEPWATCH_VERSION);
    root.require_subcommand(0, 1);
    std::vector<CLI::App*> parsers;
    for (const Command& command : commands) {
        parsers.push_back(command.name.isEmpty() ? &root
                                                 : root.add_subcommand(command.name.toStdString(),
                                                                       command.summary.toStdString()));
        for (const Parameter& parameter : command.parameters) {
            declare(*parsers.back(), parameter);
        }
    }
    const int parsedCount = wordsToParse({argv, argv + argc}, commands);
    const std::vector<std::string> rest(argv + std::min(parsedCount + 1, argc), argv + argc);
    for (const std::string& word : rest) {
        if (!QByteArrayView(word).isValidUtf8()) {
            return fail(Tr::tr("“%1” is not UTF-8, so it cannot be passed on unchanged.")
                            .arg(QString::fromStdString(word)),
                        BadUsage);
        }
    }
    try {
        root.parse(parsedCount, argv);
    } catch (const CLI::ParseError& error) {
        return root.exit(error) == 0 ? Success : BadUsage;
    }
    std::size_t chosen = commands.size() - 1;
    while (chosen > 0 && !parsers[chosen]->parsed()) {
        --chosen;
    }
    return execute(commands[chosen], collect(*parsers[chosen], commands[chosen], rest), argv, screen);
}

} // namespace stepwatch::cli
