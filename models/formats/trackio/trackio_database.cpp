#include "models/formats/payload_reader.h"
#include "models/formats/sqlite/store_kind.h"
#include "models/formats/trackio/inline_values.h"
#include "models/formats/trackio/trackio_runs.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace stepwatch::trackio {
namespace {

// The tables and their columns, in the order of `databaseTables()`.
enum Table { Configs, Metrics, SystemMetrics };
enum Column { Name, Time, Content };
enum ConfigColumn { ConfigRunId = 3 };
enum MetricsColumn { Step = 3, MetricsRunId, MetricsLogId };
enum SystemColumn { SystemRunId = 3, SystemLogId };

std::vector<TableSpec> databaseTables() {
    using enum TableSpec::Change;
    return {{"configs", Anyhow, {"run_name", "created_at", "config"}, {"run_id"}, true},
            {"metrics", Grows, {"run_name", "timestamp", "metrics", "step"}, {"run_id", "log_id"}},
            {"system_metrics", Grows, {"run_name", "timestamp", "metrics"}, {"run_id", "log_id"}, true}};
}

QByteArray contentOf(const Rows::Row& row) {
    return QByteArrayView(row.bytes(Content)).toByteArray();
}

/// Histograms are mostly read in order, and finding one row costs about as much as reading some hundred.
class RecentRows {
public:
    Result<StoredEntry> entryAt(const Source& source, const PayloadRef& ref) {
        if (std::exchange(m_file, ref.file) != ref.file) {
            m_pages.emplace(ref.file);
            m_rows = Rows();
        }
        QByteArray metrics = m_staleAt.hasExpired() ? QByteArray() : find(ref);
        for (int tries = 0; metrics.isEmpty() && tries < kTries; ++tries) {
            if (const Result<> read = readFrom(source, ref.offset); !read) {
                return failure(read.error());
            }
            metrics = find(ref);
        }
        return StoredEntry{metrics};
    }

private:
    /// A commit can get in the way of a read.
    static constexpr int kTries = 3;
    static constexpr qint64 kBytesAtOnce = qint64{256} << 10;

    /// Empty if the row is not among them.
    QByteArray find(const PayloadRef& ref) const {
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            if (m_rows[index].id() == ref.offset && m_rows[index].integer(Step) == ref.step) {
                return contentOf(m_rows[index]);
            }
        }
        return {};
    }

    Result<> readFrom(const Source& source, qint64 id) {
        m_rows = Rows();
        m_staleAt.setRemainingTime(std::chrono::seconds(5));
        return m_pages->begin(source).and_then([&](bool isDatabase) -> Result<> {
            if (isDatabase) {
                m_rows = TableQueries(*m_pages).read(databaseTables()[Metrics], id, kBytesAtOnce).rows;
            }
            return m_pages->end().map([](bool /*isSound*/) {});
        });
    }

    QString m_file;
    std::optional<DatabasePages> m_pages;
    Rows m_rows;
    QDeadlineTimer m_staleAt;
};

Result<StoredEntry> readEntryOfRow(const Source& source, const PayloadRef& ref) {
    thread_local RecentRows recent;
    return recent.entryAt(source, ref);
}

Result<Media> readRowMedia(const Source& source, const PayloadRef& ref, const PayloadKind& kind) {
    return readEntryOfRow(source, ref).and_then([&](const StoredEntry& entry) {
        return mediaIn(entry, ref, kind);
    });
}

Result<Distribution> readRowHistogram(const Source& source, const PayloadRef& ref,
                                      const QByteArray& /*start*/) {
    return readEntryOfRow(source, ref).and_then([&ref](const StoredEntry& entry) {
        return histogramIn(entry, ref);
    });
}

const PayloadReaderRegistration kRowReader({.readMedia = readRowMedia, .readHistogram = readRowHistogram});

class DatabaseDecoder : public StoreDecoder {
public:
    DatabaseDecoder(LogFile file, RunBuilder& folder)
        : m_file(std::move(file)), m_folder(folder), m_runs(folder.shared<Runs>()) {}

    bool setRows(std::size_t /*table*/, const Rows& rows) override {
        QSet<std::pair<QString, QString>> names;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Rows::Row row = rows[index];
            const RunName name{m_file.path, row.text(ConfigRunId), row.text(Name)};
            names.insert({name.id, name.name});
            m_runs.obtain(m_folder, m_file, name, m_runs.timeOf(row.text(Time))).setConfig(contentOf(row));
        }
        // Deleting a run removes its rows, and renaming it changes the paths of its images.
        return names.contains(std::exchange(m_names, names));
    }

    bool addRow(std::size_t table, const Rows::Row& row) override {
        const QJsonDocument content = QJsonDocument::fromJson(contentOf(row));
        const bool hasStep = table == Metrics;
        if (!content.isObject() || (hasStep && !row.isNumber(Step))) {
            return false;
        }
        const double time = m_runs.timeOf(row.text(Time));
        const QString runId = hasStep ? row.text(MetricsRunId) : row.text(SystemRunId);
        m_runs.obtain(m_folder, m_file, {m_file.path, runId, row.text(Name)}, time)
            .add({content.object(),
                  hasStep ? std::optional(row.integer(Step)) : std::nullopt,
                  hasStep ? row.text(MetricsLogId) : row.text(SystemLogId),
                  {.file = m_file.path, .offset = row.id(), .reader = kRowReader.id()}},
                 time);
        return true;
    }

private:
    LogFile m_file;
    RunBuilder& m_folder;
    Runs& m_runs;
    /// The id and the name of each run with a config.
    QSet<std::pair<QString, QString>> m_names;
};

std::unique_ptr<StoreDecoder> createDatabaseDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<DatabaseDecoder>(file, run);
}

const StoreKindRegistration kDatabase({databaseTables(), createDatabaseDecoder});

} // namespace
} // namespace stepwatch::trackio
