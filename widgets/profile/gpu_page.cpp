#include "widgets/profile/gpu_page.h"

#include "models/base/name_filter.h"
#include "models/base/natural_order.h"
#include "models/performance/gpu_time.h"
#include "models/performance/straggler.h"
#include "models/text/numbers.h"
#include "widgets/charts/legend.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

QString formatWholeCount(double count) {
    return formatCount(qRound64(count));
}

QString titleOfGpu(const Trace& trace, const GpuTime& time, bool namesWorker) {
    const QString gpu =
        time.device.startsWith(u"gpu") ? GpuPage::tr("GPU %1").arg(time.device.mid(3)) : time.device;
    const QString worker = trace.rank ? GpuPage::tr("Rank %1").arg(*trace.rank) : nodeOf(trace.document.path);
    return namesWorker ? worker + u" · "_s + gpu : gpu;
}

} // namespace

GpuPage::Content GpuPage::Content::of(const std::vector<TracePtr>& traces) {
    std::map<QString, GpuTime, decltype(&naturallyBefore)> byTitle(&naturallyBefore);
    StragglerSearch stragglers;
    GpuTime all;
    for (const TracePtr& trace : traces) {
        stragglers.add(*trace);
        for (const GpuTime& time : GpuTime::of(*trace)) {
            byTitle[titleOfGpu(*trace, time, traces.size() > 1)].add({.parts = time.parts});
            all.add(time);
        }
    }
    Content content{.straggler = stragglers.verdict()};
    for (const auto& [title, time] : byTitle) {
        content.gpus.push_back({title, {time.parts.begin(), time.parts.end()}});
    }
    for (const auto& [names, sum] : all.kernels) {
        content.kernels.push_back({names.first,
                                   names.first.left(500),
                                   {double(sum.count), sum.total, sum.total / all.total()},
                                   names.second});
    }
    for (const auto& [activity, sum] : all.gaps) {
        content.gaps.push_back(
            {activity, activity.left(500), {sum.total, sum.total / all.parts[GpuTime::Idle]}});
    }
    return content;
}

GpuPage::GpuPage(QWidget* parent)
    : QWidget(parent), m_straggler(wrappingLabel()), m_legend(new Legend), m_bars(new ShareBars),
      m_barArea(new QScrollArea), m_kernels(new ValueTable({{tr("Kernel, copy or fill")},
                                                            {tr("Count"), formatWholeCount},
                                                            {tr("Total"), formatMicroseconds},
                                                            {tr("Of the time"), formatShare},
                                                            {tr("Launched by")}},
                                                           2)),
      m_gaps(new ValueTable({{tr("While a GPU was idle, its host was in")},
                             {tr("Total"), formatMicroseconds},
                             {tr("Of the gaps"), formatShare}},
                            1)) {
    m_straggler->setObjectName("straggler");
    m_straggler->setContentsMargins(theme::kGap, 0, theme::kGap, 0);
    m_bars->setObjectName("gpuShares");
    m_bars->setAccessibleName(tr("Where each GPU's time goes"));
    m_barArea->setWidget(m_bars);
    m_barArea->setWidgetResizable(true);
    m_barArea->setFrameShape(QFrame::NoFrame);
    m_barArea->setAccessibleName(m_bars->accessibleName());
    m_kernels->setObjectName("topKernels");
    m_kernels->setAccessibleName(tr("Time by kernel"));
    m_kernels->setTextElideMode(Qt::ElideRight);
    m_kernels->header()->resizeSection(4, 50 * fontMetrics().averageCharWidth());
    m_gaps->setObjectName("gpuGaps");
    m_gaps->setAccessibleName(tr("Idle time by what the host was doing"));
    auto* tables = new QSplitter(Qt::Vertical);
    tables->addWidget(m_gaps);
    tables->addWidget(m_kernels);
    tables->setSizes({350, 650});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_straggler);
    layout->addWidget(m_legend);
    layout->addWidget(m_barArea);
    layout->addWidget(tables, 1);
    connect(m_kernels, &ValueTable::nameChosen, this, &GpuPage::nameChosen);
    connect(m_gaps, &ValueTable::nameChosen, this, &GpuPage::nameChosen);
    theme::follow(this, [this] { showBars(); });
}

void GpuPage::setContent(const std::shared_ptr<const Content>& content) {
    m_content = content;
    m_straggler->setText(content->straggler);
    m_straggler->setVisible(!content->straggler.isEmpty());
    showBars();
    showTables();
}

void GpuPage::setSearch(const QString& text) {
    m_search = text;
    showTables();
}

void GpuPage::showBars() {
    constexpr int kMostRowsInSight = 8;
    const std::vector<ShareBars::Part> parts{
        {tr("Compute"), theme::runColor(0, palette())},
        {tr("Communication not hidden by compute"), theme::runColor(1, palette())},
        {tr("Memory"), theme::runColor(2, palette())},
        {tr("Idle"), theme::blend(palette().color(QPalette::Base), theme::mutedText(palette()), 0.35F)}};
    std::vector<LegendEntry> entries;
    for (const auto& [name, color] : m_content->gpus.empty() ? std::vector<ShareBars::Part>() : parts) {
        entries.push_back({name, color});
    }
    m_legend->setEntries(entries);
    m_bars->setContent(parts, m_content->gpus);
    m_barArea->setFixedHeight(std::min(static_cast<int>(m_content->gpus.size()), kMostRowsInSight) *
                              m_bars->rowHeight());
}

void GpuPage::showTables() {
    const NameFilter filter(m_search);
    for (const auto& [table, all] : {std::pair(m_kernels, &m_content->kernels), {m_gaps, &m_content->gaps}}) {
        std::vector<ValueTable::Row> rows;
        std::ranges::copy_if(*all, std::back_inserter(rows), [&filter](const ValueTable::Row& row) {
            return filter.matches(row.name) || (!row.text.isEmpty() && filter.matches(row.text));
        });
        table->setRows(std::move(rows));
        table->setVisible(!all->empty());
    }
}

} // namespace stepwatch
