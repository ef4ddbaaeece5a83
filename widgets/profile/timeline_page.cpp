#include "widgets/profile/timeline_page.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>

namespace stepwatch {

namespace {

/// For the front of a row, since a kernel's name is cut off at its end.
QString sideLabel(const Timeline& timeline, bool isOnGpu) {
    if (std::ranges::none_of(timeline.lanes, &Timeline::Lane::isOnGpu)) {
        return {};
    }
    return QStringLiteral("%1 · ").arg(isOnGpu ? TimelinePage::tr("GPU") : TimelinePage::tr("CPU"));
}

} // namespace

TimelinePage::TimelinePage(QWidget* parent)
    : QWidget(parent), m_spans(new SpanView),
      m_totals(new ValueTable({{tr("Span")},
                               {tr("Count"), [](double count) { return formatCount(qRound64(count)); }},
                               {tr("Total"), formatMicroseconds},
                               {tr("Self"), formatMicroseconds}},
                              3)),
      m_range(mutedLabel()),
      m_totalling([this](const std::vector<ValueTable::Row>& rows) { m_totals->setRows(rows); }) {
    m_spans->setObjectName("timeline");
    m_spans->setAccessibleName(tr("Timeline"));
    m_totals->setObjectName("spanTotals");
    m_totals->setAccessibleName(tr("Time by span"));
    m_range->setContentsMargins(theme::kGap, 2, 0, 2);
    m_range->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* details = new QPlainTextEdit;
    details->setObjectName("spanDetails");
    details->setAccessibleName(tr("Details of the span"));
    details->setPlaceholderText(tr("Click a span for its details."));
    details->setReadOnly(true);
    details->setFrameShape(QFrame::NoFrame);
    auto* tables = new QSplitter;
    tables->addWidget(m_totals);
    tables->addWidget(details);
    tables->setSizes({700, 350});
    auto* below = new QWidget;
    auto* column = new QVBoxLayout(below);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_range);
    column->addWidget(tables, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_spans);
    splitter->addWidget(below);
    splitter->setSizes({650, 300});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    connect(m_spans, &SpanView::spanChosen, details, &QPlainTextEdit::setPlainText);
    connect(m_spans, &SpanView::rangeChanged, this, &TimelinePage::requestTotals);
    connect(m_totals, &ValueTable::nameChosen, this, [this](const QString& row) {
        const QString onGpu = sideLabel(*m_timeline, true);
        const QString onCpu = sideLabel(*m_timeline, false);
        emit nameChosen(row.mid((row.startsWith(onGpu) ? onGpu : onCpu).size()));
    });
}

void TimelinePage::setTimeline(const std::shared_ptr<const Timeline>& timeline, bool isOther) {
    m_timeline = timeline;
    m_spans->setTimeline(timeline, isOther);
}

void TimelinePage::requestTotals() {
    const ValueRange range = m_spans->chosenRange();
    m_range->setText((range == m_spans->shownRange()
                          ? tr("In the %1 that are shown. Shift+drag selects a range, and Ctrl+wheel zooms.")
                          : tr("In the %1 that are selected."))
                         .arg(formatMicroseconds(range.size())));
    m_totalling.restart([timeline = m_timeline, range] {
        std::vector<ValueTable::Row> rows;
        if (!timeline) {
            return rows;
        }
        const QString onGpu = sideLabel(*timeline, true);
        const QString onCpu = sideLabel(*timeline, false);
        for (const Timeline::Total& total : timeline->totalsIn(range)) {
            rows.push_back({(total.isOnGpu ? onGpu : onCpu) + timeline->names[total.name],
                            timeline->names[total.name].left(500),
                            {double(total.count), total.totalUs, total.selfUs}});
        }
        return rows;
    });
}

} // namespace stepwatch
