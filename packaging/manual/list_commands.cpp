// Prints the table of commands as JSON, for write_manual.py.

#include "app/cli/command_line.h"
#include "app/cli/output.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;
using namespace stepwatch::cli;

namespace {

QJsonObject describe(const Parameter& parameter) {
    using Kind = Parameter::Kind;
    const Kind kind = parameter.kind;
    return {{u"name"_s, parameter.name},
            {u"help"_s, parameter.help},
            {u"value_name"_s, parameter.valueName},
            {u"choices"_s, QJsonArray::fromStringList(parameter.choices)},
            {u"fallback"_s, parameter.fallback},
            {u"positional"_s, kind != Kind::Option && kind != Kind::OptionList && kind != Kind::Flag},
            {u"follows_dashes"_s, kind == Kind::Rest},
            {u"flag"_s, kind == Kind::Flag},
            {u"repeats"_s, kind == Kind::PositionalList || kind == Kind::OptionList || kind == Kind::Rest},
            {u"required"_s, parameter.required || kind == Kind::Positional}};
}

} // namespace

int main() {
    QJsonArray commands;
    for (const Command& command : allCommands(stepwatchScreen())) {
        QJsonArray parameters;
        for (const Parameter& parameter : command.parameters) {
            parameters << describe(parameter);
        }
        commands << QJsonObject{
            {u"name"_s, command.name}, {u"summary"_s, command.summary}, {u"parameters"_s, parameters}};
    }
    print(QJsonDocument(commands).toJson().toStdString());
    return outputIsIntact() ? Success : BadInput;
}
