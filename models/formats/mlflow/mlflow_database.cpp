#include "models/base/paths.h"
#include "models/formats/mlflow/mlflow_run.h"
#include "models/formats/sqlite/store_kind.h"
#include "models/formats/trackers/metric_sink.h"

#include <limits>
#include <unordered_map>

using namespace Qt::StringLiterals;

namespace stepwatch::mlflow {
namespace {

class DatabaseDecoder : public StoreDecoder {
public:
    // The tables and their columns, in the order of `tables()`.
    enum Table { Experiments, Runs, Tags, Params, Metrics };
    enum ExperimentColumn { ExperimentId, ExperimentName, ExperimentStage };
    enum RunColumn { RunId, RunName, RunExperiment, RunStart, RunStatus, RunStage, RunArtifacts };
    enum KeyedColumn { Owner, Key, Value, Timestamp, Step, IsNan };

    static std::vector<TableSpec> tables() {
        using enum TableSpec::Change;
        return {{"experiments", Anyhow, {"experiment_id", "name", "lifecycle_stage"}},
                {"runs",
                 Anyhow,
                 {"run_uuid", "name", "experiment_id", "start_time", "status", "lifecycle_stage"},
                 {"artifact_uri"}},
                {"tags", Anyhow, {"run_uuid", "key", "value"}, {}, true},
                {"params", Grows, {"run_uuid", "key", "value"}, {}, true},
                {"metrics", Grows, {"run_uuid", "key", "value", "timestamp", "step", "is_nan"}}};
    }

    DatabaseDecoder(LogFile file, RunBuilder& folder) : m_file(std::move(file)), m_folder(folder) {}

    bool setRows(std::size_t table, const Rows& rows) override {
        if (table == Tags) {
            setTags(rows);
        } else {
            (table == Experiments ? m_experimentRows : m_runRows) = rows;
        }
        listRuns();
        return true;
    }

    bool addRow(std::size_t table, const Rows::Row& row) override {
        if (table == Params) {
            runOf(row.text(Owner)).builder->setHparam(row.text(Key), valueOfParam(row.text(Value)));
            return true;
        }
        if (!row.isNumber(Value) || !row.isNumber(Step)) {
            return false;
        }
        sinkOf(row).add({row.integer(Step), row.real(Timestamp) / 1000, valueOf(row)}, m_file.number);
        return true;
    }

    /// Images are files in the run's artifacts, and the database only has a tag that says so.
    bool lookBeside() override {
        std::vector<KnownRun*> runs;
        QStringList folders;
        for (auto& [id, run] : m_runs) {
            if (run.hasImages && !run.imageFolder.isEmpty()) {
                runs.push_back(&run);
                folders << run.imageFolder;
            }
        }
        if (runs.empty()) {
            return false;
        }
        bool hasNews = false;
        for (std::size_t index = 0; const Result<Listing>& listing : m_file.source->list(folders)) {
            KnownRun& run = *runs[index++];
            for (const Entry& entry : listing.value_or(Listing())) {
                if (!run.images.contains(entry.name)) {
                    run.images.insert(entry.name);
                    addImage(*run.builder, paths::join(run.imageFolder, entry.name));
                    hasNews = true;
                }
            }
        }
        return hasNews;
    }

private:
    struct KnownRun {
        RunBuilder* builder = nullptr;
        QString nameInTag;
        bool hasImages = false;
        /// Empty while the run is hidden.
        QString imageFolder;
        QSet<QString> images;
    };

    /// SQL has no NaN, and MLflow stores an infinity as the largest number.
    static double valueOf(const Rows::Row& row) {
        using Limits = std::numeric_limits<double>;
        const double value = row.real(Value);
        return row.integer(IsNan) != 0        ? Limits::quiet_NaN()
               : qAbs(value) == Limits::max() ? value * Limits::infinity()
                                              : value;
    }

    static TrackerFacts::End endOf(std::string_view status) {
        return status == "FINISHED" ? TrackerFacts::End::Finished
               : status == "FAILED" ? TrackerFacts::End::Failed
               : status == "KILLED" ? TrackerFacts::End::Killed
                                    : TrackerFacts::End::None;
    }

    /// Its rows may be read before its entry in `runs`, so it is hidden until then.
    KnownRun& runOf(const QString& id) {
        KnownRun& run = m_runs[id];
        if (run.builder == nullptr) {
            run.builder = &m_folder.namedRun(m_file.path, id);
            run.builder->addTrackerId(id);
            run.builder->setHidden(true);
        }
        return run;
    }

    const MetricSink& sinkOf(const Rows::Row& row) {
        m_sinkName.assign(row.bytes(Owner)).append(1, '\0').append(row.bytes(Key));
        auto found = m_sinks.find(m_sinkName);
        if (found == m_sinks.end()) {
            found =
                m_sinks
                    .emplace(m_sinkName, MetricSink::ofKey(*runOf(row.text(Owner)).builder, {row.text(Key)}))
                    .first;
        }
        return found->second;
    }

    void setTags(const Rows& rows) {
        for (const auto& [id, run] : m_runs) {
            run.builder->tracked().tags.clear();
        }
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Rows::Row row = rows[index];
            KnownRun& run = runOf(row.text(Owner));
            setTag(run.builder->tracked(), row.text(Key), row.text(Value));
            run.hasImages = run.hasImages || row.bytes(Key) == "mlflow.loggedImages";
            if (row.bytes(Key) == "mlflow.runName") {
                run.nameInTag = row.text(Value);
            }
        }
    }

    void listRuns() {
        std::map<qint64, Rows::Row> experiments;
        for (std::size_t index = 0; index < m_experimentRows.size(); ++index) {
            experiments.emplace(m_experimentRows[index].integer(ExperimentId), m_experimentRows[index]);
        }
        for (auto& [id, run] : m_runs) {
            run.builder->setHidden(true);
            run.builder->setPlace(std::nullopt);
            run.imageFolder.clear();
        }
        for (std::size_t index = 0; index < m_runRows.size(); ++index) {
            const auto experiment = experiments.find(m_runRows[index].integer(RunExperiment));
            listRun(m_runRows[index], experiment == experiments.end() ? nullptr : &experiment->second);
        }
    }

    /// `experiment` is null if its row is lost.
    void listRun(const Rows::Row& row, const Rows::Row* experiment) {
        const QString id = row.text(RunId);
        KnownRun& run = runOf(id);
        const QString experimentId = QString::number(row.integer(RunExperiment));
        TrackerFacts& facts = run.builder->tracked();
        facts.tracker = kTracker;
        facts.project = experiment != nullptr ? experiment->text(ExperimentName) : experimentId;
        facts.end = endOf(row.bytes(RunStatus));
        // Before 1.29, only the tag had the name.
        const QString name = row.bytes(RunName).empty() ? run.nameInTag : row.text(RunName);
        run.builder->setPlace(
            RunPlace{m_file.path, facts.project, name.isEmpty() ? id : name, row.real(RunStart) / 1000});
        const bool isDeleted = row.bytes(RunStage) == "deleted" ||
                               (experiment != nullptr && experiment->bytes(ExperimentStage) == "deleted");
        run.builder->setHidden(isDeleted);
        // Only the usual places count: the path in the row may be another machine's, or lead anywhere.
        if (!isDeleted && isRunId(id)) {
            const bool isServed = row.bytes(RunArtifacts).starts_with("mlflow-artifacts:");
            run.imageFolder = paths::join(paths::parent(m_file.path),
                                          u"%1/%2/%3/artifacts/images"_s.arg(
                                              isServed ? u"mlartifacts"_s : u"mlruns"_s, experimentId, id));
        }
    }

    LogFile m_file;
    RunBuilder& m_folder;
    Rows m_experimentRows;
    Rows m_runRows;
    std::map<QString, KnownRun> m_runs;
    /// By run and key, as the rows spell them, which spares each row a conversion.
    std::unordered_map<std::string, MetricSink> m_sinks;
    std::string m_sinkName;
};

std::unique_ptr<StoreDecoder> createDatabaseDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<DatabaseDecoder>(file, run);
}

const StoreKindRegistration kDatabase({DatabaseDecoder::tables(), createDatabaseDecoder});

} // namespace
} // namespace stepwatch::mlflow
