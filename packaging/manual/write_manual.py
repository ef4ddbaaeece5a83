"""Write the man page and the shell completions from the table that the command line is parsed with.

Usage: write_manual.py LIST_COMMANDS FOLDER. The folder holds stepwatch.1.in, and gets the results.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from shlex import quote
from string import Template


@dataclass
class Parameter:
    name: str
    help: str
    value_name: str = ""
    choices: list[str] = field(default_factory=list)
    fallback: str = ""
    positional: bool = False
    follows_dashes: bool = False
    flag: bool = False
    repeats: bool = False
    required: bool = False

    @property
    def placeholder(self) -> str:
        return self.name if self.positional else self.value_name

    @property
    def takes_file(self) -> bool:
        return self.placeholder.endswith(("PATH", "FILE", "DIR", "FOLDER"))

    @property
    def takes_host(self) -> bool:
        return self.placeholder == "HOST"


@dataclass
class Command:
    name: str
    summary: str
    parameters: list[Parameter]

    @property
    def options(self) -> list[Parameter]:
        """With those that the parser adds by itself."""
        added = [HELP] if self.name else [HELP, VERSION]
        return [parameter for parameter in self.parameters if not parameter.positional] + added

    @property
    def positionals(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.positional]


HELP = Parameter("--help", "Print the usage", flag=True)
VERSION = Parameter("--version", "Print the version", flag=True)


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace('"', r"\(dq").replace("'", r"\(aq")
    text = re.sub(r"[^ -~]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return rf"\&{text}" if text.startswith(".") else text


def man_term(parameter: Parameter) -> str:
    name, value = rf"\fB{roff(parameter.name)}\fR", rf"\fI{roff(parameter.placeholder)}\fR"
    if parameter.follows_dashes:
        return rf"\fB\-\-\fR\ {value}"
    return value if parameter.positional else name if parameter.flag else rf"{name}\ {value}"


def man_synopsis(command: Command) -> str:
    words = [
        (man_term(each) if each.required else f"[{man_term(each)}]") + ("..." if each.repeats else "")
        for each in command.parameters
    ]
    title = f"stepwatch {command.name}".strip()
    return "\n".join([f'.SY "{roff(title)}"', *words])


def man_entries(parameters: list[Parameter]) -> list[str]:
    lines = []
    for parameter in parameters:
        lines += [".TP", man_term(parameter), f"{roff(parameter.help)}."]
        if parameter.choices:
            lines.append("One of " + ", ".join(rf"\fB{roff(each)}\fR" for each in parameter.choices) + ".")
        if parameter.fallback:
            lines.append(rf"The default is \fB{roff(parameter.fallback)}\fR.")
        if parameter.repeats and not parameter.positional:
            lines.append("May be repeated.")
    return lines


def man_page(template: str, window: Command, subcommands: list[Command]) -> str:
    sections = []
    for command in subcommands:
        sections += [f".SS {roff(command.name)}", f"{roff(command.summary)}."]
        sections += man_entries(command.parameters)
    return Template(template).substitute(
        synopsis="\n".join([*map(man_synopsis, [window, *subcommands]), ".YS"]),
        options="\n".join(man_entries(window.positionals + window.options)),
        subcommands="\n".join(sections),
    )


BASH = """\
# shellcheck shell=bash

_stepwatch_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_stepwatch() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split command=''
    _init_completion -s || return
    if ((cword > 1)); then
        case ${words[1]} in
            %(names)s) command=${words[1]} ;;
        esac
    fi
    case $command:$prev in
%(values)s
        *)
            case $command:$cur in
%(words)s
            esac
            ;;
    esac
}

complete -F _stepwatch stepwatch
"""


def bash_action(parameter: Parameter) -> str:
    if parameter.choices:
        return f"_stepwatch_offer {quote(' '.join(parameter.choices))}"
    return (
        "_filedir"
        if parameter.takes_file
        else '_known_hosts_real -a -- "$cur"'
        if parameter.takes_host
        else ":"
    )


def bash(window: Command, subcommands: list[Command]) -> str:
    names = [command.name for command in subcommands]
    values, words = [], []
    for command in (window, *subcommands):
        values += [
            f"{command.name}:{each.name}) {bash_action(each)}" for each in command.options if not each.flag
        ]
        options = " ".join(each.name for each in command.options)
        words.append(f"{command.name}:-*) _stepwatch_offer {quote(options)}")
        actions = [bash_action(each) for each in command.positionals]
        if command is window:
            actions.append(f"((cword > 1)) || _stepwatch_offer {quote(' '.join(names))}")
        words.append(f"{command.name}:*) {'; '.join(actions)}")
    return BASH % {
        "names": " | ".join(names),
        "values": "\n".join(f"{'':8}{line} ;;" for line in values),
        "words": "\n".join(f"{'':16}{line} ;;" for line in words),
    }


ZSH = """\
#compdef stepwatch

local -a subcommands=(
%(subcommands)s
)
local subcommand= found=1
(( CURRENT == 2 )) || subcommand=$words[2]

case $subcommand in
%(cases)s
    *)
        if (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then
            _describe subcommand subcommands && found=0
        fi
        %(window)s && found=0
        ;;
esac
return found
"""


def zsh_arguments(command: Command) -> str:
    specs = []
    for each in command.options + command.positionals:
        action = "_files" if each.takes_file else "_hosts" if each.takes_host else " "
        value = f":{each.placeholder}:" + (f"({' '.join(each.choices)})" if each.choices else action)
        explanation = re.sub(r"[][\\:]", r"\\\g<0>", each.help)
        if each.positional:
            spec = value
        else:
            spec = f"{each.name}[{explanation}]" if each.flag else f"{each.name}=[{explanation}]{value}"
        specs.append(quote(f"*{spec}" if each.repeats else spec))
    return f" \\\n{'':12}".join(["_arguments", *specs])


def zsh(window: Command, subcommands: list[Command]) -> str:
    case = "    {})\n        shift words\n        (( CURRENT-- ))\n        {} && found=0\n        ;;"
    return ZSH % {
        "subcommands": "\n".join("    " + quote(f"{each.name}:{each.summary}") for each in subcommands),
        "cases": "\n".join(case.format(each.name, zsh_arguments(each)) for each in subcommands),
        "window": zsh_arguments(window),
    }


FISH = """\
# Whether the subcommand is the one given. That of the window is ''.
function __stepwatch_in
    set -l words (commandline -opc)
    contains -- "$words[2]" %(names)s; or set words[2] ''
    test "$words[2]" = "$argv[1]"
end

complete -c stepwatch -f
%(rules)s
"""


def fish_quote(text: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"


def fish_rule(command: Command, parameter: Parameter) -> str:
    words = [f"-n '__stepwatch_in {command.name}'"]
    if not parameter.positional:
        words += ["-l", parameter.name[2:], "-d", fish_quote(parameter.help)]
        if not parameter.flag:
            words.append("-r" if parameter.takes_file else "-x")
    if parameter.choices:
        words += ["-a", fish_quote(" ".join(parameter.choices))]
    elif parameter.takes_file:
        words.append("-F")
    elif parameter.takes_host:
        words.append("-a '(__fish_print_hostnames)'")
    return " ".join(words)


def fish(window: Command, subcommands: list[Command]) -> str:
    rules = [
        f"-n 'test (count (commandline -opc)) = 1' -a {each.name} -d {fish_quote(each.summary)}"
        for each in subcommands
    ]
    for command in (window, *subcommands):
        rules += [fish_rule(command, each) for each in command.options + command.positionals]
    return FISH % {
        "names": " ".join(each.name for each in subcommands),
        "rules": "\n".join(f"complete -c stepwatch {rule}" for rule in rules),
    }


def main(lister: str, folder: Path) -> None:
    window, *subcommands = (
        Command(entry["name"], entry["summary"], [Parameter(**each) for each in entry["parameters"]])
        for entry in json.loads(subprocess.check_output([lister]))
    )
    texts = {
        "1": man_page((folder / "stepwatch.1.in").read_text(encoding="utf-8"), window, subcommands),
        "bash": bash(window, subcommands),
        "zsh": zsh(window, subcommands),
        "fish": fish(window, subcommands),
    }
    for suffix, text in texts.items():
        (folder / f"stepwatch.{suffix}").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
