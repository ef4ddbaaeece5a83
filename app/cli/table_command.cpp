#include "app/cli/table_command.h"

#include "app/cli/data_commands.h"
#include "app/cli/output.h"
#include "models/base/tr.h"
#include "models/runs/file_listing.h"
#include "models/sources/absolute_path.h"
#include "models/watch/run_catalog.h"
#include "models/workspace/table_choice_store.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

Result<TableChoice> choiceIn(const Arguments& arguments) {
    TableChoice choice{.countsRows = arguments.has(u"--count-rows"_s)};
    if (choice.countsRows && arguments.has(u"--step"_s)) {
        return failure(Tr::tr("Give either --step or --count-rows."));
    }
    for (const auto& [option, role] : {std::pair(u"--step"_s, ColumnRole::Step),
                                       {u"--runs"_s, ColumnRole::Runs},
                                       {u"--split"_s, ColumnRole::Split},
                                       {u"--names"_s, ColumnRole::Names},
                                       {u"--metric"_s, ColumnRole::Metric},
                                       {u"--leave-out"_s, ColumnRole::Unread}}) {
        for (const QString& name : arguments.values(option)) {
            if (choice.roles.value(name, role) != role) {
                return failure(Tr::tr("The column “%1” is given two uses.").arg(name));
            }
            choice.roles.insert(name, role);
        }
    }
    return choice;
}

/// A mistyped name would otherwise be remembered, and do nothing.
Result<> checkColumnNames(const TableChoice& choice, const FileReports& reports, const QString& path) {
    QStringList known;
    bool isWhole = true;
    for (const auto& report : reports) {
        std::ranges::transform(report->columns, std::back_inserter(known), &FileReport::Column::name);
        isWhole = isWhole && report->columns.size() < FileReport::kMostColumns / 2;
    }
    known.removeDuplicates();
    if (known.isEmpty()) {
        return failure(
            Tr::tr("There is no table with a header, and there are no JSON lines, at %1.").arg(path));
    }
    for (const QString& name : isWhole ? choice.roles.keys() : QStringList()) {
        if (!known.contains(name)) {
            return failure(Tr::tr("%1 has no column “%2”. It has: %3").arg(path, name, known.join(u", ")));
        }
    }
    return {};
}

int chooseTable(const Arguments& arguments) {
    const Result<TableChoice> choice = choiceIn(arguments);
    if (!choice) {
        return fail(choice.error().message, BadUsage);
    }
    if (arguments.value(u"PATH"_s).isEmpty()) {
        return fail(Tr::tr("The path is empty."));
    }
    const QString path = absolutePath(arguments.value(u"PATH"_s));
    const QString key = arguments.has(u"--namesakes"_s) ? keyOfNamesakes(path) : path;
    if (arguments.has(u"--forget"_s)) {
        const Result<TableChoices> before = loadTableChoices();
        if (before && !before->contains(key)) {
            return fail(Tr::tr("Nothing is remembered for %1.").arg(key));
        }
        const Result<TableChoices> stored = storeTableChoice(key, std::nullopt);
        return stored ? Success : fail(stored.error().message);
    }
    RunCatalog catalog;
    catalog.setHints({.tables = {{path, *choice}}});
    catalog.addRoot(path);
    if (!finishLoading(catalog, path)) {
        return BadInput;
    }
    // A root at `~` on another machine has its full name only now.
    const QString fullKey = key == path ? catalog.roots().value(0) : key;
    const Result<TableChoices> stored = checkColumnNames(*choice, catalog.reports(), path).and_then([&] {
        return storeTableChoice(fullKey, *choice);
    });
    if (!stored) {
        return fail(stored.error().message);
    }
    for (const ListedFiles& files : listFiles(catalog.reports())) {
        printLine(u"%1: %2"_s.arg(files.title(catalog.roots()), files.outcome()));
    }
    return Success;
}

} // namespace

Command tableCommand() {
    using enum Parameter::Kind;
    const QString column = u"COLUMN"_s;
    return {u"table"_s,
            Tr::tr("Read a table as a log from now on, and say what its columns are"),
            {{Positional, u"PATH"_s, Tr::tr("A table, a file of JSON lines, or a folder of those")},
             {Option, u"--step"_s, Tr::tr("The column with the step"), column},
             {Flag, u"--count-rows"_s, Tr::tr("Number the rows from 0 instead")},
             {OptionList, u"--runs"_s, Tr::tr("Make a run of each of its values"), column},
             {Option, u"--split"_s, Tr::tr("Put its words before the tags"), column},
             {Option, u"--names"_s, Tr::tr("It names the metric of each row"), column},
             {OptionList, u"--metric"_s, Tr::tr("It is a metric, whatever its name"), column},
             {OptionList, u"--leave-out"_s, Tr::tr("Do not read it"), column},
             {Flag, u"--namesakes"_s, Tr::tr("For every file of this name, wherever it lies")},
             {Flag, u"--forget"_s, Tr::tr("Let Stepwatch decide again")}},
            chooseTable};
}

} // namespace stepwatch::cli
