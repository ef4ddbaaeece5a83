#include "widgets/benchmarks/benchmarks_view.h"

#include "models/config/benchmark/benchmark_fields.h"
#include "models/text/json.h"
#include "models/text/numbers.h"
#include "widgets/benchmarks/trial_log.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/reading_bar.h"
#include "widgets/common/saving.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

enum Column { Name, Outcome, Mean, Deviation, Bounds, Change, Before };

/// Keeps a text apart from the number before it.
constexpr QChar kSpacer = u'\u2002';
constexpr int kPlaceRole = Qt::UserRole;
constexpr int kLogRole = Qt::UserRole + 1;

const Json& benchmarkOf(const Run& run) {
    static const Json kNone;
    return run.runFile ? (*run.runFile)[u"benchmark"_s] : kNone;
}

class PaddedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(theme::kLargeGap, theme::kSmallGap);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == Change) {
            option->text.prepend(kSpacer);
        }
    }
};

TrialLog::Subject logOf(const ListedRun* listed, const Execution& execution) {
    return {listed != nullptr ? listed->run.source : nullptr, execution.log, execution.problem};
}

QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& name, const QString& identity) {
    auto* item = new QTreeWidgetItem(parent, {name});
    item->setData(Name, kPlaceRole, parent->data(Name, kPlaceRole).toString() + u'\n' + identity);
    item->setData(Name, kLogRole, parent->data(Name, kLogRole));
    item->setToolTip(Name, plainToolTip(name));
    for (const int column : {Mean, Deviation, Bounds, Before}) {
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    return item;
}

QFont emboldened(QFont font) {
    font.setBold(true);
    return font;
}

QString boundsOf(const std::optional<double>& lowest, const std::optional<double>& highest) {
    return lowest && highest ? BenchmarksView::tr("%1 to %2").arg(formatValue(*lowest), formatValue(*highest))
           : lowest          ? u"≥ "_s + formatValue(*lowest)
           : highest         ? u"≤ "_s + formatValue(*highest)
                             : QString();
}

QString textOf(const Measurement::Change& change) {
    const auto percent = [](double share) {
        return (share > 0 ? u"+"_s : QString()) + formatValue(100 * share, 3);
    };
    if (!change.interval) {
        return BenchmarksView::tr("%1 %; one trial cannot tell this from noise").arg(percent(change.share));
    }
    return (change.isBeyondNoise() ? BenchmarksView::tr("%1 % (%2 to %3)")
                                   : BenchmarksView::tr("%1 % (%2 to %3), within noise"))
        .arg(percent(change.share), percent(change.interval->lowest), percent(change.interval->highest));
}

} // namespace

BenchmarksView::BenchmarksView(QWidget* parent)
    : RunView(parent), m_baseline(new QComboBox), m_progress(wrappingLabel()),
      m_stop(new QPushButton(tr("Stop…"))), m_export(new QPushButton(tr("E&xport"))), m_tree(new QTreeWidget),
      m_log(new TrialLog), m_reading(new ReadingBar),
      m_task(
          [this](const std::vector<BenchmarkResults>& results) {
              m_results = results;
              m_reading->finish();
              showResults();
          },
          {.rest = kRestWhileFollowing}) {
    m_baseline->setObjectName("benchmarkBaseline");
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseline->setMinimumContentsLength(28);
    m_baseline->addItem(tr("none"));
    m_progress->setObjectName("benchmarkProgress");
    m_reading->setObjectName("benchmarkReading");
    m_stop->setObjectName("stopBenchmark");
    QLabel* label = plainLabel(tr("&Baseline"));
    label->setBuddy(m_baseline);
    m_export->setMenu(new QMenu(m_export));
    m_export->menu()->addAction(tr("As &CSV…"), this, [this] { exportAs(u"csv"_s, benchmarksAsCsv); });
    m_export->menu()
        ->addAction(tr("As &Markdown…"), this, [this] { exportAs(u"md"_s, benchmarksAsMarkdown); })
        ->setObjectName("exportMarkdown");
    controls()->addWidget(label);
    controls()->addWidget(m_baseline);
    controls()->addWidget(m_progress, 1);
    controls()->addWidget(m_reading);
    controls()->addWidget(m_stop);
    controls()->addWidget(m_export);

    m_tree->setObjectName("benchmarkResults");
    m_tree->setAccessibleName(tr("Results"));
    m_tree->setHeaderLabels({tr("Method"), tr("Result"), tr("Mean"), tr("Std. dev."), tr("Bounds"),
                             kSpacer + tr("Change, with its 95 % interval"), tr("Baseline")});
    m_tree->header()->moveSection(Before, Mean);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setItemDelegate(new PaddedDelegate(m_tree));
    connect(m_tree->header(), &QHeaderView::sectionResized, this, [this](int column, int old, int width) {
        if (!m_isFitting && old > 0 && width > 0) { // else it was hidden or shown
            m_chosenWidths.insert(column, width);
        }
    });
    m_tree->header()->setStretchLastSection(false);
    m_tree->viewport()->installEventFilter(this);
    for (const int column : {Mean, Deviation, Bounds, Before}) {
        m_tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    theme::tintSelection(m_tree, QPalette::Base);
    m_tree->setStatusTip(tr("Choose a trial to see its log."));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_tree);
    splitter->addWidget(m_log);
    splitter->setSizes({700, 220});
    setContent(splitter);

    connect(m_baseline, &QComboBox::activated, this, [this] {
        m_baselinePath = m_baseline->currentData().toString();
        showResults();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &BenchmarksView::showLog);
    connect(m_stop, &QPushButton::clicked, this,
            [this] { emit commandRequested(m_running, RunCommand::Stop); });
    connect(m_reading, &ReadingBar::readingWanted, this, [this] {
        m_task.cancel();
        read();
    });
    connect(&m_clock, &QTimer::timeout, this, &BenchmarksView::showProgress);
    for (const auto& [signal, isExpanded] :
         {std::pair(&QTreeWidget::itemExpanded, true), {&QTreeWidget::itemCollapsed, false}}) {
        connect(m_tree, signal, this, [this, state = isExpanded](const QTreeWidgetItem* item) {
            m_expanded.insert(item->data(Name, kPlaceRole).toString(), state);
            fitColumns();
        });
    }
    theme::follow(this, [this] { showResults(); });
}

void BenchmarksView::setRuns(const std::vector<ListedRun>& runs) {
    std::vector<ListedRun> chosen;
    std::ranges::copy_if(runs, std::back_inserter(chosen), [](const ListedRun& listed) {
        return benchmarkOf(listed.run).isObject() || !benchmarkFilesOf(*listed.run.data).empty();
    });
    const auto lookOf = [](const ListedRun& listed) {
        return std::tie(listed.run.id, listed.name, listed.run.launched, listed.run.data->documents);
    };
    if (std::ranges::equal(chosen, m_runs, {}, lookOf, lookOf)) {
        return;
    }
    const std::vector<ListedRun> before = std::exchange(m_runs, std::move(chosen));
    const auto hasLeft = [this](const QString& path) { return findRun(path) == nullptr; };
    if (std::ranges::any_of(before, [&](const ListedRun& old) { return hasLeft(old.run.id); })) {
        m_task.cancel(); // they go at once, however long the others take
        std::erase_if(m_results, [&](const BenchmarkResults& run) { return hasLeft(run.runId); });
        showResults();
    }
    read();
}

bool BenchmarksView::isSettled() const {
    return !m_task.isBusy() && m_log->isSettled();
}

void BenchmarksView::read() {
    m_runs.empty() ? m_reading->finish() : m_reading->follow(std::ssize(m_runs), [](qint64 rest) {
        return tr("%n run(s) to read", nullptr, static_cast<int>(rest));
    });
    if (m_results.empty()) {
        showResults();
    }
    if (m_reading->isHeld()) {
        return;
    }
    m_task.update(
        [runs = m_runs, cache = m_cache, counter = m_reading->counter()](const std::stop_token& stop) {
            std::vector<BenchmarkResults> results;
            for (auto listed = runs.begin(); listed != runs.end() && !stop.stop_requested(); ++listed) {
                const Run& run = listed->run;
                results.push_back(
                    {run.id, listed->name, cache->read(*run.source, run.location.toString(), *run.data)});
                *counter = std::ssize(results);
            }
            return results;
        });
}

void BenchmarksView::saveTo(Workspace& workspace) const {
    workspace.benchmarkBaseline = m_baselinePath;
}

void BenchmarksView::restoreFrom(const Workspace& workspace) {
    m_baselinePath = workspace.benchmarkBaseline;
    showResults();
}

void BenchmarksView::showResults() {
    const QVariant chosen = m_baselinePath;
    for (int row = 1; const BenchmarkResults& run : m_results) {
        if (m_baseline->itemData(row) != run.runId || m_baseline->itemText(row) != run.runName) {
            m_baseline->insertItem(row, run.runName, run.runId);
        }
        ++row;
    }
    while (m_baseline->count() > std::ssize(m_results) + 1) {
        m_baseline->removeItem(m_baseline->count() - 1);
    }
    m_baseline->setCurrentIndex(std::max(m_baseline->findData(chosen), 0));
    m_tree->setColumnHidden(Before, m_baseline->currentIndex() == 0);

    const int scrolled = m_tree->verticalScrollBar()->value();
    const QVariant current =
        m_tree->currentItem() != nullptr ? m_tree->currentItem()->data(Name, kPlaceRole) : QVariant();
    {
        const QSignalBlocker blocker(m_tree);
        m_tree->clear();
        for (BenchmarkResults& run : m_results) {
            run.compareWith(m_baseline->currentIndex() > 0 ? &m_results[m_baseline->currentIndex() - 1]
                                                           : nullptr);
            QTreeWidgetItem* item = addRow(m_tree->invisibleRootItem(), run.runName, run.runId);
            item->setFont(Name, emboldened(font()));
            item->setText(Change, run.runId == chosen ? tr("The baseline") : QString());
            item->setText(Outcome, run.methods.empty() ? tr("No results") : QString());
            for (const MethodResults& results : run.methods) {
                addMethod(item, run, results);
            }
        }
        for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item) {
            const bool isTrial = (*item)->parent() != nullptr && (*item)->parent()->parent() != nullptr;
            const QString place = (*item)->data(Name, kPlaceRole).toString();
            const bool isBaseline = m_results.size() > 1 &&
                                    place == u'\n' + m_baselinePath; // its figures stand beside the others'
            (*item)->setExpanded(m_expanded.value(place, !isTrial && !isBaseline));
            if ((*item)->data(Name, kPlaceRole) == current) {
                m_tree->setCurrentItem(*item);
            }
        }
    }
    m_tree->doItemsLayout();
    fitColumns();
    m_tree->verticalScrollBar()->setValue(scrolled);
    showLog();
    showProgress();
    m_export->setEnabled(!m_results.empty());
    if (!m_results.empty()) {
        showContent();
    } else if (!m_runs.empty()) {
        showMessage(m_reading->excuse(), {});
    } else {
        showMessage(tr("No benchmarks yet"),
                    tr("Fill in the Benchmark page of New run, or open the workspace of PerfZero."));
    }
}

void BenchmarksView::fitColumns() {
    QHeaderView& header = *m_tree->header();
    const QScopedValueRollback fitting(m_isFitting, true);
    header.resizeSections(QHeaderView::ResizeToContents);
    const int needed = header.sectionSize(Name);
    const int left = m_tree->viewport()->width() - (header.length() - needed);
    header.resizeSection(Name, std::min(needed, std::max(left, fontMetrics().averageCharWidth() * 30)));
    for (const auto& [column, width] : std::as_const(m_chosenWidths).asKeyValueRange()) {
        header.resizeSection(column, width);
    }
}

bool BenchmarksView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitColumns();
    }
    return false;
}

void BenchmarksView::addMethod(QTreeWidgetItem* parent, const BenchmarkResults& run,
                               const MethodResults& results) {
    const auto mark = [this](QTreeWidgetItem* row, const QString& text, bool isGood) {
        row->setText(Outcome, text);
        row->setIcon(Outcome, isGood ? glyphIcon(Glyph::Healthy, theme::successColor(palette()))
                                     : glyphIcon(Glyph::Error, theme::errorColor(palette())));
    };
    QTreeWidgetItem* method =
        addRow(parent, results.method.isEmpty() ? tr("Unknown method") : results.method, results.method);
    const ListedRun* listed = findRun(run.runId);
    method->setData(Name, kLogRole, QVariant::fromValue(logOf(listed, results.executions.back())));
    const int ended = static_cast<int>(results.executions.size()) -
                      (isUnderWay(run.runId, results.executions.back()) ? 1 : 0);
    if (ended > 0) {
        mark(method, tr("%1 of %2 passed").arg(results.passedCount()).arg(ended),
             results.passedCount() == ended);
    }
    for (const Measurement& each : results.measurements) {
        QTreeWidgetItem* row = addRow(method, each.name, each.name);
        row->setText(Mean, formatValue(each.mean(), 5));
        row->setText(Deviation, each.values.size() > 1 ? formatValue(each.deviation(), 2) : QString());
        row->setText(Bounds, boundsOf(each.lowest, each.highest));
        if (each.missedBounds > 0) {
            mark(row, tr("%1 of %2 out of bounds").arg(each.missedBounds).arg(each.values.size()), false);
        }
        row->setText(Before, each.baselineMean ? formatValue(*each.baselineMean, 5) : QString());
        if (each.change) {
            row->setText(Change, textOf(*each.change));
            each.change->isBeyondNoise() ? row->setFont(Change, emboldened(font()))
                                         : row->setForeground(Change, theme::mutedText(palette()));
        }
    }
    for (const Execution& execution : results.executions) {
        QTreeWidgetItem* trial = addRow(
            method, execution.trial ? tr("Trial %1").arg(*execution.trial) : execution.id, execution.id);
        trial->setToolTip(Name, plainToolTip(execution.folder));
        trial->setData(Name, kLogRole, QVariant::fromValue(logOf(listed, execution)));
        isUnderWay(run.runId, execution) ? trial->setText(Outcome, tr("Running"))
                                         : mark(trial, verdictOf(execution), execution.hasSucceeded);
        trial->setToolTip(Outcome, execution.hasSummary
                                       ? QString()
                                       : tr("The method reported nothing, reported NaN for a bounded metric, "
                                            "or its process died. See the log."));
        for (const MethodResults& own : BenchmarkResults::byMethod({execution})) {
            for (const Measurement& each : own.measurements) {
                addRow(trial, each.name, each.name)->setText(Mean, formatValue(each.mean(), 8));
            }
        }
    }
}

const ListedRun* BenchmarksView::findRun(const QString& path) const {
    const auto found = std::ranges::find(m_runs, path, [](const ListedRun& each) { return each.run.id; });
    return found != m_runs.end() ? &*found : nullptr;
}

bool BenchmarksView::isUnderWay(const QString& runId, const Execution& execution) const {
    const ListedRun* listed = findRun(runId);
    if (execution.hasSummary || listed == nullptr || !listed->run.launched ||
        !listed->run.launched->status.isActive()) {
        return false;
    }
    const std::vector<Document> logs = listed->run.data->documentsOf(Document::Kind::BenchmarkLog);
    return !logs.empty() && logs.back().path.startsWith(execution.folder + u'/');
}

void BenchmarksView::showProgress() {
    constexpr double kLongSilenceSeconds = 60;
    QString text;
    m_running.clear();
    for (const BenchmarkResults& run : m_results) {
        for (const MethodResults& results : run.methods) {
            if (const Execution& last = results.executions.back();
                m_running.isEmpty() && isUnderWay(run.runId, last)) {
                const ListedRun& listed = *findRun(run.runId);
                const qint64 trials = toInteger(benchmarkOf(listed.run)[perfzero::kTrials.key]).value_or(1);
                const qint64 loggedMs = last.log.value_or(Document()).modifiedNs / 1'000'000;
                const double seconds = double(QDateTime::currentMSecsSinceEpoch() - loggedMs) / 1000;
                m_running = run.runId;
                text = tr("Running %1, trial %2 of %3.")
                           .arg(results.method.section(u'.', -1), QString::number(results.executions.size()),
                                QString::number(std::max<qint64>(trials, std::ssize(results.executions))));
                text += seconds > kLongSilenceSeconds ? u' ' + tr("It has logged nothing for %1. If the "
                                                                  "method has died, PerfZero waits for ever.")
                                                                   .arg(formatDuration(seconds))
                                                      : QString();
            }
        }
    }
    m_progress->setText(text);
    m_stop->setVisible(!m_running.isEmpty());
    m_running.isEmpty() ? m_clock.stop() : m_clock.start(1000);
}

void BenchmarksView::showLog() {
    const QTreeWidgetItem* item = m_tree->currentItem();
    m_log->setSubject(item != nullptr ? item->data(Name, kLogRole).value<TrialLog::Subject>()
                                      : TrialLog::Subject());
}

void BenchmarksView::exportAs(const QString& suffix,
                              QByteArray (*format)(const std::vector<BenchmarkResults>&)) {
    saveAs(this, u"benchmarks"_s, suffix, writerOf(format(m_results)),
           [this](const Announcement& message) { emit announced(message); });
}

namespace {

const ViewRegistration kBenchmarksView({
    .name = "benchmarks",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Benchmarks"),
    .order = 60,
    .create = [](const ViewContext&) -> RunView* { return new BenchmarksView; },
    .evidence = Finding::Place::Kind::Benchmark,
    .opensFor = [](const RunData& data) { return !data.documentsOf(Document::Kind::BenchmarkLog).empty(); },
});

} // namespace
} // namespace stepwatch
