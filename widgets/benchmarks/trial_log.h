#pragma once

#include "models/base/background_task.h"
#include "models/store/run_data.h"

#include <QPlainTextEdit>

namespace stepwatch {

class Source;

/// The end of one trial's log, read when it is chosen. Hidden while there is none.
class TrialLog : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Subject {
        std::shared_ptr<const Source> source;
        std::optional<Document> log;
        /// Stands above the log.
        QString problem;

        bool operator==(const Subject&) const = default;
    };

    explicit TrialLog(QWidget* parent = nullptr);

    void setSubject(const Subject& subject);
    bool isSettled() const { return !m_task.isBusy(); }

private:
    BackgroundTask<QString> m_task;
    Subject m_subject;
};

} // namespace stepwatch
