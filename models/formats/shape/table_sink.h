#pragma once

#include "models/formats/shape/table_points.h"

namespace stepwatch {

/// Takes the rows of a table or of JSON lines, for a decoder. If later rows change the table's shape, as a
/// second seed does, it asks for the file to be read again.
class TableSink {
public:
    TableSink(const LogFile& file, RunBuilder& run);
    ~TableSink() = default;
    Q_DISABLE_COPY_MOVE(TableSink)

    /// Holds it until the next flush, so that all of a piece counts towards the shape.
    void add(TableRow row);
    /// The same for a pattern whose first row was added. Both must last until the flush.
    void add(RowPattern& pattern, const PlainNumber* numbers);
    void flush();

    /// These three are a Decoder's.
    Decoder::Caching caching() const;
    std::optional<QByteArray> savedState() const;
    void restoreState(const QByteArray& state);

    const TableSurvey& survey() const { return m_survey; }
    /// Whether any row so far, flushed or not, has had a number under a name such as `step`.
    bool hasSteps() const { return m_hasSteps; }
    bool hasStep(const TableRow& row) const;
    bool hasPoints() const { return m_points.hasPoints(); }
    /// See Decoder::isForeign.
    bool isForeign() const { return m_survey.isRefusedForGood() && !hasPoints(); }
    /// See Decoder::hindsight.
    std::any hindsight() const;
    /// Null until it has had a row.
    const std::shared_ptr<const FileReport>& report() const { return m_report; }

private:
    void renewReport();

    QString m_path;
    /// How often the file has been read again.
    int m_readings = 0;
    TableSurvey m_survey;
    TablePoints m_points;
    std::vector<HeldRow> m_held;
    qint64 m_rowCount = 0;
    bool m_hasSteps = false;
    bool m_mustStartOver = false;
    bool m_isRestored = false;
    std::shared_ptr<const FileReport> m_report;
};

} // namespace stepwatch
