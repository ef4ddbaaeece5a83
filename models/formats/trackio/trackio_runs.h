#pragma once

#include "models/formats/format.h"
#include "models/formats/trackers/metric_sink.h"

#include <QJsonObject>

#include <unordered_set>

/// What Trackio's database and its fragments have in common.
namespace stepwatch::trackio {

/// Which run a row or a line is of.
struct RunName {
    /// The path of the project's database, which need not exist yet.
    QString database;
    /// Empty in the databases of early releases.
    QString id;
    QString name;
};

/// What one call has logged.
struct Logged {
    QJsonObject metrics;
    /// Nothing for readings of the machine.
    std::optional<qint64> step;
    /// A fragment and the row that it was imported as have the same. May be empty.
    QString logId;
    /// Where the entry lies, for its inline values: `file`, `offset`, `length` and `reader`.
    PayloadRef place;
};

/// The runs of one Trackio folder, which its databases and its fragments feed together. See
/// RunBuilder::shared.
class Runs {
public:
    class Run {
    public:
        void setConfig(const QByteArray& json);
        /// Returns whether it has an inline value.
        bool add(const Logged& logged, double time);

    private:
        friend class Runs;

        const MetricSink& sinkOf(const QString& tag, bool isReading);
        void addFile(const QString& tag, const PayloadKind& kind, const QString& relativePath,
                     const PayloadRef& when);

        RunBuilder* m_builder = nullptr;
        QString m_folderInRun;
        QString m_mediaFolder;
        QStringList m_configNames;
        std::map<std::pair<bool, QString>, MetricSink> m_sinks;
        std::unordered_set<std::size_t> m_logIds;
    };

    /// `time` is one at which the run existed. In a launched run, see furtherRunOf.
    Run& obtain(RunBuilder& folder, const LogFile& file, const RunName& name, double time);
    /// Unix seconds of an ISO time, or NaN.
    double timeOf(const QString& text);

private:
    std::map<std::pair<QString, QString>, Run> m_runs;
    /// The entries of one batch have the same time.
    std::pair<QString, double> m_lastTime{{}, qQNaN()};
};

} // namespace stepwatch::trackio
