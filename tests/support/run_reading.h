#pragma once

#include "models/watch/run_reader.h"

/// For tests that drive one run's reader themselves.
namespace stepwatch::test {

/// Tells the reader of these files as they are now, and visits until it has read them, a piece at a time.
/// Returns the last snapshot and reports, if there were any.
RunReader::Visit readFiles(RunReader& reader, const Source& source, const QStringList& paths);

/// Every bit of every point, in order of arrival, with branches, payloads, settings, named runs, problems and
/// reports. Long series are spelled by their checksums.
QStringList spelledOut(const RunReader::Visit& visit);

} // namespace stepwatch::test
