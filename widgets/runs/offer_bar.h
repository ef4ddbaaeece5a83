#pragma once

#include "models/launch/job_logs.h"
#include "widgets/common/notice_bar.h"

namespace stepwatch {

class RunSet;

/// Asks whether files that a shown run may have written are its logs, a folder at a time. Hidden while there
/// are none.
class OfferBar : public NoticeBar {
    Q_OBJECT

public:
    explicit OfferBar(const RunSet& runs, QWidget* parent = nullptr);

private:
    void refresh();
    void ask(const QString& runName, const std::vector<JobLog>& logs);
    void answer(const std::vector<JobLog>& logs, JobLog::State state);

    const RunSet& m_runs;
    /// What the bar asks about.
    std::vector<JobLog> m_asked;
    /// They stay offered until the answer has been read back from the run's folder.
    std::vector<JobLog> m_answered;
};

} // namespace stepwatch
