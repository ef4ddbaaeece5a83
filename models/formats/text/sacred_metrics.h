#pragma once

#include "models/formats/text/log_row.h"

#include <QCoreApplication>

namespace stepwatch {

/// Sacred's `metrics.json`: one object, with the `steps`, `values` and `timestamps` of each metric. It is
/// written anew at each change.
class SacredMetrics {
    Q_DECLARE_TR_FUNCTIONS(SacredMetrics)

public:
    /// Nothing while there are too few bytes to tell.
    static std::optional<bool> beginsWith(std::string_view bytes);

    SacredMetrics(const LogFile& file, RunBuilder& run) : m_sink(file, run) {}

    /// The next bytes of the file. Its points come once it is whole. An error is a cause without a place.
    Result<> add(std::string_view bytes);
    bool hasPoints() const { return m_sink.hasPoints(); }

private:
    RowSink m_sink;
    std::string m_text;
    qint64 m_size = 0;
};

} // namespace stepwatch
