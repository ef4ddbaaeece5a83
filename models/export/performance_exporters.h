#pragma once

#include "models/export/exporter.h"

namespace stepwatch {

/// Of what tells how a run performed: `system`, `traces`, `functions` and `benchmarks`.
QStringList performanceKinds();
/// Null for any other kind.
std::unique_ptr<Exporter> createPerformanceExporter(const QString& kind, const ExportOptions& options);

} // namespace stepwatch
