#pragma once

#include <QString>

#include <sqlite3.h>

namespace stepwatch::test {

/// Writes a database with the real SQLite. It never waits for a lock: any failure ends the test program.
class StoreWriter {
public:
    /// Small pages give a few hundred rows a tree of several levels.
    explicit StoreWriter(const QString& path, const QString& journalMode = "DELETE", int pageSize = 512) {
        sqlite3_open(qPrintable(path), &m_handle);
        run(QString("PRAGMA page_size = %1; PRAGMA synchronous = OFF; PRAGMA journal_mode = %2")
                .arg(pageSize)
                .arg(journalMode));
    }
    ~StoreWriter() { sqlite3_close(m_handle); }
    Q_DISABLE_COPY_MOVE(StoreWriter)

    void run(const QString& sql) const {
        if (sqlite3_exec(m_handle, qUtf8Printable(sql), nullptr, nullptr, nullptr) != SQLITE_OK) {
            qFatal("%s: %s", qUtf8Printable(sql), sqlite3_errmsg(m_handle));
        }
    }

    /// With the experiment 1, `shapes`.
    void createMlflow() const {
        run("BEGIN; CREATE TABLE experiments (experiment_id INTEGER PRIMARY KEY, name, lifecycle_stage);"
            "CREATE TABLE runs (run_uuid PRIMARY KEY, name, experiment_id, start_time, status, "
            "lifecycle_stage);"
            "CREATE TABLE tags (key, value, run_uuid); CREATE TABLE params (key, value, run_uuid);"
            "CREATE TABLE metrics (key, value FLOAT, timestamp, run_uuid, step, is_nan,"
            "    PRIMARY KEY (key, timestamp, step, run_uuid, value, is_nan));"
            "INSERT INTO experiments VALUES (1, 'shapes', 'active'); COMMIT");
    }

    void addMlflowRun(const QString& id, const QString& name, int start = 1) const {
        run(QString("INSERT INTO runs VALUES ('%1', '%2', 1, %3, 'RUNNING', 'active')")
                .arg(id, name)
                .arg(start));
    }

    /// One for each step in `[first, end)`, with a quarter of the step as its value.
    void addLosses(const QString& id, int first, int end) const {
        run(stepsFrom(first, end) +
            QString("INSERT INTO metrics SELECT 'loss', n / 4.0, 1700000000000 + n, '%1', n, 0 FROM steps")
                .arg(id));
    }

    void createTrackio() const {
        run("BEGIN; CREATE TABLE metrics (id INTEGER PRIMARY KEY AUTOINCREMENT, run_id, timestamp, run_name, "
            "step,"
            "    metrics, log_id);"
            "CREATE TABLE configs (run_id UNIQUE, run_name, config, created_at);"
            "CREATE TABLE system_metrics (run_id, timestamp, run_name, metrics, log_id); COMMIT");
    }

    /// The run's id is its name in capitals, and a row's `log_id` is the name and the step.
    void addTrackioRows(const QString& name, int first, int end,
                        const QString& json = R"({"loss":1})") const {
        run(stepsFrom(first, end) +
            QString(
                "INSERT INTO metrics SELECT NULL, upper('%1'), '2026-01-02T03:04:05.678901+00:00', '%1', n,"
                "    CAST('%2' AS BLOB), '%1' || n FROM steps")
                .arg(name, json));
    }

    void setTrackioConfig(const QString& name, const QString& json) const {
        run(QString("INSERT OR REPLACE INTO configs VALUES (upper('%1'), '%1', '%2', '')").arg(name, json));
    }

private:
    static QString stepsFrom(int first, int end) {
        return QString("WITH RECURSIVE steps(n) AS (SELECT %1 UNION ALL SELECT n + 1 FROM steps WHERE n + 1 "
                       "< %2) ")
            .arg(first)
            .arg(end);
    }

    sqlite3* m_handle = nullptr;
};

} // namespace stepwatch::test
