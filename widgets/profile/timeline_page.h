#pragma once

#include "models/base/background_task.h"
#include "widgets/common/value_table.h"
#include "widgets/profile/span_view.h"

class QLabel;

namespace stepwatch {

/// The timeline, the totals of its chosen range, and the details of one span.
class TimelinePage : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePage(QWidget* parent = nullptr);

    void setTimeline(const std::shared_ptr<const Timeline>& timeline, bool isOther);
    SpanView& spans() const { return *m_spans; }
    bool isSettled() const { return !m_totalling.isBusy(); }

signals:
    void nameChosen(const QString& name);

private:
    void requestTotals();

    SpanView* m_spans;
    ValueTable* m_totals;
    QLabel* m_range;
    BackgroundTask<std::vector<ValueTable::Row>> m_totalling;
    std::shared_ptr<const Timeline> m_timeline;
};

} // namespace stepwatch
