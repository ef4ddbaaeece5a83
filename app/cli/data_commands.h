#pragma once

#include "app/cli/command.h"
#include "models/formats/reading_hints.h"
#include "models/runs/run_choice.h"

class QJsonObject;

namespace stepwatch {
class RunCatalog;
}

namespace stepwatch::cli {

Command inspectCommand();
Command exportCommand();

/// What `inspect` prints, with `--json` and without.
QJsonObject inspectionAsJson(const RunCatalog& catalog, const RunChoices& notes = {});
QString inspectionAsText(const RunCatalog& catalog);

/// Loads the command's PATH as the window would and prints what went wrong. False if it cannot be read at
/// all.
bool loadPath(RunCatalog& catalog, const Arguments& arguments);
/// The same, for the roots that the catalog has been given. `path` names them in messages.
bool finishLoading(RunCatalog& catalog, const QString& path);
/// Adds what the command's options say about the logs to `hints`. False, having said why, if they are wrong.
bool applyHints(RunCatalog& catalog, const Arguments& arguments, ReadingHints hints = {});
Parameter pathParameter();
Parameter patternParameter();
Parameter columnsParameter();

} // namespace stepwatch::cli
