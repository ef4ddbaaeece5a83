#pragma once

#include "models/formats/format.h"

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

    void addLine(const QString& line);

private:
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
    /// For rows without an index, which are numbered within their poll.
    qint64 m_previousMs = 0;
    int m_placeInPoll = 0;
    bool m_hasRows = false;
    bool m_hasNote = false;
};

} // namespace stepwatch
