#include "models/config/machine/machine_check.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/machine/machine_fields.h"
#include "models/config/machine/references.h"
#include "models/config/run_fields.h"
#include "models/sources/home_path.h"
#include "models/text/json_text.h"
#include "models/text/yaml_tree.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace machine_fields;

constexpr QLatin1StringView kTemplateKey("template");
constexpr QLatin1StringView kUnfilled("???");
constexpr qint64 kFirstFreePort = 1024;
constexpr qint64 kLastPort = 65535;

/// The trainer drops a key whose value is null.
bool isMissing(const Json& value) {
    return value.isAbsent() || value.isNull();
}

bool isUnknowable(const Json& value) {
    return isOpen(value) || value.text() == kUnfilled;
}

bool isOn(const Json& config, const Field& field) {
    return (isMissing(config[field.key]) ? field.fallback : config[field.key].text()) == "true"_L1;
}

Problems checkWriting(const Json& value, const JsonPath& path) {
    static const QRegularExpression placeholder(u"<[A-Z][A-Z_]+>"_s);
    static const QRegularExpression shellVariable(uR"(\$([A-Z_][A-Z0-9_]+))"_s);
    const QString& text = value.text();
    Problems problems;
    if (text == kUnfilled) {
        problems << Problem::error(
            path,
            Tr::tr("%1 is still ???, which stops the trainer even if nothing uses it.").arg(path.last()));
    } else if (const QRegularExpressionMatch unfilled = placeholder.match(text); unfilled.hasMatch()) {
        problems << Problem::warning(path,
                                     Tr::tr("%1 looks like a gap to fill in. The trainer takes it as it is.")
                                         .arg(unfilled.captured()));
    } else if (const QRegularExpressionMatch variable = shellVariable.match(text); variable.hasMatch()) {
        problems << Problem::warning(path, Tr::tr("%1 is not expanded.").arg(variable.captured()))
                        .fixedBy(Tr::tr("Use ${env:%1}").arg(variable.captured(1)),
                                 QString(text).replace(shellVariable, uR"(${env:\1})"_s));
    }
    for (qsizetype i = 0; i < std::ssize(value.items()); ++i) {
        problems += checkWriting(value.items()[i],
                                 path + JsonPath{value.isObject() ? value.keys()[i] : QString::number(i)});
    }
    return problems;
}

Problems checkPort(const Json& value) {
    const auto isWhole = [](const Json& number) { return number.isNumber() && toInteger(number.text()); };
    const std::vector<Json> ports = value.isArray() ? value.items() : std::vector<Json>{value, value};
    if (std::ranges::any_of(ports, isUnknowable)) {
        return {};
    }
    if (ports.size() != 2 || !std::ranges::all_of(ports, isWhole)) {
        const Problem problem = Problem::error(
            {}, Tr::tr("Expected a port such as 43895, or a range, not %1.").arg(excerpt(value)));
        const Json meant = parsePort(value.text());
        return {meant.isString() ? problem : problem.fixedByUsing(meant)};
    }
    const qint64 first = *toInteger(ports.front());
    const qint64 last = *toInteger(ports.back());
    if (first > last) {
        return {Problem::error({}, Tr::tr("The range ends before it begins."))
                    .fixedBy(Tr::tr("Swap its ends"), parsePort(u"%1-%2"_s.arg(last).arg(first)))};
    }
    if (first < 0 || last > kLastPort) {
        return {Problem::error({}, Tr::tr("Ports go up to %1.").arg(kLastPort))};
    }
    return first < kFirstFreePort
               ? Problems{Problem::warning(
                     {}, Tr::tr("Only root may listen on a port below %1.").arg(kFirstFreePort))}
               : Problems();
}

Problems checkField(const Field& field, const Json& value) {
    static const QRegularExpression onlyVariable(uR"(\A\$\{env:\w+\}\z)"_s);
    const bool refusesText = field.type == Field::Type::Boolean || field.key == kMasterPort.key;
    if (refusesText && value.text().contains(onlyVariable)) {
        return {Problem::error({}, Tr::tr("A variable always gives text, which the trainer refuses here."))};
    }
    if (isMissing(value) || isUnknowable(value) || field.key == kVariables.key) {
        return {};
    }
    if (field.key == kWandbMode.key && value == Json::boolean(false)) {
        return {Problem::error({}, Tr::tr("YAML reads this as false, which is no mode."))
                    .fixedByUsing(field.fallback)};
    }
    if (field.type == Field::Type::Object && !value.isObject()) {
        return {Problem::error(
            {}, Tr::tr("Expected indented lines of the form “name: value”, not %1.").arg(excerpt(value)))};
    }
    const bool takesAnything = field.type == Field::Type::Text && field.key != kMasterPort.key;
    return takesAnything                  ? Problems()
           : field.key == kMasterPort.key ? checkPort(value)
                                          : checkValue(field, value);
}

template <class Check>
Problems checkEntries(const Json& config, const Field& field, Check check) {
    const Json& entries = config[field.key];
    Problems problems;
    for (qsizetype i = 0; i < entries.keys().size(); ++i) {
        if (const Json& value = entries.items()[i]; !value.isNull() && !isUnknowable(value)) {
            problems += under({field.key, entries.keys()[i]}, check(entries.keys()[i], value));
        }
    }
    return problems;
}

Problems checkVariable(const QString& name, const Json& value) {
    if (value.text().startsWith(u'~')) {
        const Problem problem =
            Problem::warning({}, Tr::tr("The ~ in %1 is not expanded here, unlike in paths.").arg(name));
        return {startsAtHome(value.text())
                    ? problem.fixedBy(Tr::tr("Use ${env:HOME}"), withHomeAs(value.text(), u"${env:HOME}"_s))
                    : problem};
    }
    if (value.isBoolean() || !value.items().empty()) {
        return {Problem::warning(
            {},
            value.isBoolean()
                ? Tr::tr("%1 is exported as True or False. Put it in quotes to keep its spelling.").arg(name)
                : Tr::tr("%1 is exported as Python would print it, brackets included.").arg(name))};
    }
    return {};
}

Problems checkSlices(const QString& host, const Json& devices) {
    const bool isValid = devices.isObject() && std::ranges::all_of(devices.items(), &Json::isString) &&
                         std::ranges::all_of(devices.keys(), [](const QString& device) {
                             return QString::number(device.toUInt()) == device;
                         });
    return isValid ? Problems()
                   : Problems{Problem::error(
                         {}, Tr::tr("Each slice of %1 needs a device number and an id such as MIG-1a2b….")
                                 .arg(host))};
}

Problems checkData(const Json& config) {
    const QStringList& datasets = config[kDatasets.key].keys();
    return checkEntries(config, kDatasets,
                        [](const QString&, const Json& path) { return checkValue(kOutputPath, path); }) +
           checkEntries(config, kSourceModes, [&](const QString& name, const Json& mode) {
               Problems problems =
                   checkValue({.type = Field::Type::Choice, .choices = {u"global"_s, u"local"_s}}, mode);
               if (!datasets.contains(name) && !isOpen(config[kDatasets.key])) {
                   problems << Problem::warning({}, Tr::tr("%1 is not among the datasets.").arg(name) +
                                                        suggestion(name, datasets));
               } else if (mode.text() == "local"_L1 && isMissing(config[kLocalDatasets.key])) {
                   problems << Problem::warning(
                       {}, Tr::tr("%1 cannot be local without a local folder.").arg(name));
               }
               return problems;
           });
}

Problems checkValues(const Json& config) {
    Problems problems;
    for (const QString& key : config.keys()) {
        if (const auto field = std::ranges::find(all(), key, &Field::key); field != all().end()) {
            problems += under({key}, checkField(*field, config[key]));
        } else if (key != kTemplateKey) {
            problems << unknownKey(key, keysOf(all()), config);
        }
    }
    if (config[kOutputPath.key].text().isEmpty() && config[kOutputPath.key].items().empty() &&
        config[kTemplateKey].isAbsent()) {
        problems << Problem::error({kOutputPath.key}, Tr::tr("The trainer needs a folder for its output."));
    }
    if (isOn(config, kCudnnBenchmark) && isOn(config, kCudnnDeterministic)) {
        problems << Problem::error({kCudnnDeterministic.key},
                                   Tr::tr("On a GPU, the trainer stops unless %1 is false as well.")
                                       .arg(kCudnnBenchmark.key))
                        .fixedAt({kCudnnBenchmark.key}, Tr::tr("Turn that off"), Json::boolean(false));
    }
    return problems + checkData(config) + checkEntries(config, kEnvironment, checkVariable) +
           checkEntries(config, kMig, checkSlices);
}

Problems checkNode(const yaml::Node& node, const QString& text, const JsonPath& path) {
    static const QRegularExpression looksDecimal(uR"(\A[-+]?(0\d+|\d+(:\d+)+)\z)"_s);
    Problems problems;
    if (const QString written =
            node.scalar.isNumber() ? text.sliced(node.begin, node.end - node.begin) : QString();
        written.contains(looksDecimal)) {
        problems << Problem::warning(
            path, Tr::tr("YAML reads %1 as the number %2.").arg(written, node.scalar.text()));
    }
    for (qsizetype index = 0; const yaml::Node* item : node.items) {
        problems += checkNode(*item, text, path + JsonPath{QString::number(index++)});
    }
    QSet<QString> seen;
    for (const yaml::Node::Entry& entry : node.entries) {
        const JsonPath inner = path + JsonPath{entry.name()};
        if (seen.contains(entry.name()) && !entry.isMerge()) {
            problems << Problem::repeatedKey(inner);
        }
        seen << entry.name();
        problems += checkNode(*entry.value, text, inner);
    }
    return problems;
}

} // namespace

Problems checkMachine(const Json& config) {
    if (!config.isObject()) {
        return {Problem::error({}, Tr::tr("A machine config is made of lines of the form “key: value”."))};
    }
    const References references = followReferences(config);
    Problems problems = checkValues(references.config);
    for (Problem& problem : problems) {
        if (problem.fix && !problem.fix->value.isAbsent() &&
            config.at(problem.fix->path) != references.config.at(problem.fix->path)) {
            problem.fix.reset(); // it would write over a reference
        }
    }
    return checkWriting(config, {}) + references.problems + problems;
}

Problems checkMachineText(const QString& text) {
    const Parsed<yaml::Tree> tree = yaml::Tree::parse(text);
    return tree && tree->root() != nullptr ? checkNode(*tree->root(), text, {}) : Problems();
}

Problems checkMachineOnDisk(const Json& config, const CheckOptions& options) {
    const References references = followReferences(config);
    Problems problems;
    for (const auto& [name, path] : references.variables) {
        if (options.run[run_fields::kEnvironment.key][name].isAbsent() && !name.startsWith("STEPWATCH_"_L1) &&
            !qEnvironmentVariableIsSet(qPrintable(name))) {
            problems << Problem::error(path, Tr::tr("The variable %1 is not set on this machine.").arg(name));
        }
    }
    for (const Field& field : {kOutputPath, kModelPath, kLocalDatasets}) {
        const Json& value = references.config[field.key];
        const bool isMadeAtLaunch =
            !options.run.isAbsent() && field.key != kModelPath.key && value.text().startsWith(kRunDirWord);
        if (!value.isString() || isUnknowable(value) || isMadeAtLaunch || value.text().contains(u'<')) {
            continue;
        }
        const QString path = absoluteFolder(value.text(), options.folder);
        if (const QString needed = field.key == kLocalDatasets.key ? QFileInfo(path).path() : path;
            !QFileInfo(needed).isDir()) {
            problems << Problem::error({field.key},
                                       Tr::tr("There is no folder at %1 on this machine.").arg(needed));
        }
    }
    if (options.run.isAbsent()) { // the file may be for another machine
        return asWarnings(problems);
    }
    const QDir workdir(options.folder);
    if (const QString& mode = references.config[kWandbMode.key].text();
        kWandbMode.choices.indexOf(mode) > 0 && !workdir.exists(u"wandb_config.yaml"_s)) {
        problems << Problem::warning(
            {kWandbMode.key}, Tr::tr("This needs a wandb_config.yaml, and %1 has none.").arg(workdir.path()));
    }
    if (workdir.exists(u"static_config.yaml"_s)) {
        problems << Problem::warning(
            {},
            Tr::tr("An older trainer ignores this config, and reads the static_config.yaml in %1 instead.")
                .arg(workdir.path()));
    }
    return problems;
}

} // namespace stepwatch
