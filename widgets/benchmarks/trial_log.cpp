#include "widgets/benchmarks/trial_log.h"

#include "models/formats/perfzero/execution.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace stepwatch {

TrialLog::TrialLog(QWidget* parent)
    : QPlainTextEdit(parent), m_task([this](const QString& text) {
          const int scrolled = verticalScrollBar()->value();
          setPlainText(text);
          verticalScrollBar()->setValue(scrolled);
      }) {
    setObjectName("benchmarkLog");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    hide();
}

void TrialLog::setSubject(const Subject& subject) {
    const Subject before = std::exchange(m_subject, subject);
    if (before == subject) {
        return;
    }
    if (!before.log || !subject.log || before.log->path != subject.log->path) { // else it has only grown
        clear();
    }
    setVisible(subject.log || !subject.problem.isEmpty());
    m_task.restart([subject] {
        const QString log =
            subject.source && subject.log ? readExecutionLog(*subject.source, *subject.log) : QString();
        return (subject.problem + u'\n' + log).trimmed();
    });
}

} // namespace stepwatch
