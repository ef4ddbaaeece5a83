#pragma once

#include "models/text/row_writer.h"

#include <QRegularExpression>

#include <memory>

namespace stepwatch {

class RunCatalog;
struct ListedRun;
struct Run;

struct ExportOptions {
    RowWriter::Format format = RowWriter::Format::Csv;
    /// Searched for anywhere in the name.
    QRegularExpression run;
    QRegularExpression tag;
    RowWriter::Sink sink;
    /// Null for all.
    std::function<bool(const QString& runId)> isChosen;

    bool wants(const Run& candidate) const;
};

/// Writes one kind of row. It may read payloads, so it blocks.
class Exporter {
public:
    Exporter() = default;
    virtual ~Exporter() = default;
    Q_DISABLE_COPY_MOVE(Exporter)

    /// Writes the rows that no earlier call wrote, even if their file has been replaced in between, and
    /// flushes. Returns warnings about those that could not be read.
    virtual QStringList writeNewRows(const RunCatalog& catalog) = 0;
    /// After the last rows.
    virtual void finish() = 0;
};

/// The rows of `export`, with each run under the name that the window gives it.
void writeScalars(const std::vector<ListedRun>& runs, RowWriter::Format format, const RowWriter::Sink& sink);

QStringList exportKinds();
/// `kind` must be one of exportKinds().
std::unique_ptr<Exporter> createExporter(const QString& kind, ExportOptions options);

} // namespace stepwatch
