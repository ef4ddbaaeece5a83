#pragma once

#include "models/formats/format.h"
#include "models/formats/samples/sample_polls.h"

#include <QHash>

namespace stepwatch {

class SeriesBuilder;

/// From `timestamp, utilization.gpu [%]`, as a query or a header spells them.
QStringList columnNames(const QString& typed);

/// Rows of readings in the CSV of nvidia-smi or amd-smi, which our sampler also uses for the rest of the
/// machine.
class SampleTable {
public:
    enum class Origin {
        Sampler, ///< in UTC
        User,
    };

    SampleTable(QString host, const LogFile& file, RunBuilder& run, Origin origin);

    /// Whether a file of the user's with this first line is such a table.
    static bool beginsWith(const QString& line, const ReadingHints& hints);

    /// The first rows of a log that does not name its GPUs are held back, until they show how many there are.
    void addLine(const QString& line);
    /// Whether a last line without its end has a cell for each column.
    bool isWhole(const QString& line) const {
        return !m_columns.isEmpty() && line.count(u',') + 1 >= m_columns.size() &&
               !line.trimmed().endsWith(u',');
    }
    /// For when no more lines are at hand.
    void addHeldRows();

private:
    void addRow(const QStringList& cells, qint64 timeMs);
    QString deviceOf(const QStringList& cells, qint64 timeMs);
    void addCell(const QString& device, const QString& metric, const QString& cell, qint64 timeMs);
    void add(const QString& device, const QString& metric, std::optional<double> value, qint64 timeMs);
    void note(const QString& text);

    struct Series {
        SeriesBuilder* builder = nullptr;
        bool isInGap = false;
    };

    QString m_host;
    QString m_path;
    int m_fileNumber;
    RunBuilder& m_run;
    Origin m_origin;
    QStringList m_columns;
    QHash<std::pair<QString, QString>, Series> m_series;
    /// For rows without an index: GPUs are numbered by another id, or else within their poll.
    QHash<QString, qsizetype> m_numbersById;
    SamplePolls m_polls;
    std::vector<std::pair<QStringList, qint64>> m_heldRows;
    bool m_hasRows = false;
    bool m_hasNote = false;
};

} // namespace stepwatch
