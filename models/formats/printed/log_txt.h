#pragma once

#include "models/formats/printed/printed_log.h"
#include "models/formats/shape/table_sink.h"

#include <QDate>

namespace stepwatch {

/// For a text whose lines may be JSON objects, those of the trainers that read a static_config.yaml, or
/// anything that a program printed.
class LogTxtDecoder : public PrintedLogDecoder {
public:
    LogTxtDecoder(const LogFile& file, RunBuilder& run);

    Progress decode(std::string_view bytes, qint64 offset) override;
    bool decodeRest(std::string_view bytes, qint64 offset) override;
    bool isForeign() const override;
    std::any hindsight() const override { return m_table.hindsight(); }
    std::shared_ptr<const FileReport> report() const override;

protected:
    bool isKnownLog() const override { return m_sink.hasPoints() || m_table.hasSteps(); }
    bool isWhole(const QString& line) const override;
    void addLine(const QString& line) override;
    /// At the end of each piece.
    virtual void handOn() { m_table.flush(); }

    TableSink& table() { return m_table; }
    const TableSink& table() const { return m_table; }

private:
    bool isJson(const QString& line) const { return m_readsJson && line.startsWith(u"{\""); }
    void addTrainerLine(const QString& line);
    double timeOf(QStringView line);

    RowSink m_sink;
    TableSink m_table;
    bool m_isTxt;
    bool m_readsJson;
    QDate m_lastDay;
    std::optional<qint64> m_update;
};

} // namespace stepwatch
