#include "widgets/profile/profile_view.h"

#include "models/performance/devices.h"
#include "models/runs/profile_request.h"
#include "models/text/numbers.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/labels.h"
#include "widgets/common/reading_bar.h"
#include "widgets/common/run_picker.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"
#include "widgets/profile/python_page.h"
#include "widgets/profile/timeline_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace stepwatch {

namespace {

bool isOfInterest(const ListedRun& listed) {
    const RunData& data = *listed.run.data;
    const auto isProfile = [](const Document& each) {
        return each.kind == Document::Kind::Trace || each.kind == Document::Kind::PythonProfile;
    };
    return std::ranges::any_of(data.documents, isProfile) || StepTimes::of(data).total ||
           (listed.run.launched && listed.run.launched->status.isActive());
}

bool hasOnlyPythonProfiles(const RunData& data) {
    return data.documentsOf(Document::Kind::Trace).empty() &&
           !data.documentsOf(Document::Kind::PythonProfile).empty();
}

} // namespace

ProfileView::ProfileView(QWidget* parent)
    : RunView(parent), m_picker(new RunPicker), m_tabs(new QTabBar), m_search(createFilterBox(tr("Search"))),
      m_stepCount(new QSpinBox), m_profileNow(new QPushButton(tr("&Profile now"))),
      m_problems(wrappingLabel()), m_pages(new QStackedWidget), m_timeline(new TimelinePage),
      m_steps(new StepsPage), m_python(new PythonPage), m_gpus(new GpuPage), m_nothing(new EmptyState),
      m_reading(new ReadingBar),
      m_task(std::bind_front(&ProfileView::showLoaded, this), {.rest = kRestWhileFollowing}) {
    m_tabs->setObjectName("profilePages");
    m_tabs->setAccessibleName(tr("What to show"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Timeline"), tr("Steps"), tr("Python"), tr("GPU time")}) {
        m_tabs->addTab(title);
    }
    m_search->setObjectName("profileSearch");
    m_search->setMaximumWidth(fontMetrics().averageCharWidth() * 40);
    m_stepCount->setRange(1, 1000);
    m_stepCount->setValue(ProfileRequest().steps);
    m_stepCount->setSuffix(tr(" steps"));
    m_stepCount->setAccessibleName(tr("Steps to profile"));
    m_reading->setObjectName("traceReading");
    m_profileNow->setObjectName("profileNow");
    m_problems->setObjectName("traceProblems");
    m_problems->setTextInteractionFlags(Qt::TextSelectableByMouse);
    controls()->addWidget(m_picker);
    controls()->addWidget(m_tabs);
    controls()->addWidget(m_search, 2);
    controls()->addStretch(1);
    controls()->addWidget(m_reading);
    controls()->addWidget(m_stepCount);
    controls()->addWidget(m_profileNow);
    for (QWidget* page : QWidgetList{m_timeline, m_steps, m_python, m_gpus, m_nothing}) {
        m_pages->addWidget(page);
    }
    addNotes(m_problems);
    setContent(m_pages);
    setFocusProxy(m_search);

    const auto find = [this] {
        (m_tabs->currentIndex() == PythonTab ? m_python->flames() : m_timeline->spans()).findNext();
    };
    const auto findNamed = [this, find](const QString& name) {
        m_search->setText(name);
        find();
    };
    connect(m_picker, &QComboBox::currentIndexChanged, this, &ProfileView::refresh);
    connect(m_tabs, &QTabBar::currentChanged, this, &ProfileView::showPage);
    connect(m_search, &QLineEdit::textChanged, this, &ProfileView::search);
    connect(m_search, &QLineEdit::returnPressed, this, find);
    connect(m_timeline, &TimelinePage::nameChosen, this, findNamed);
    connect(m_python, &PythonPage::nameChosen, this, findNamed);
    connect(m_gpus, &GpuPage::nameChosen, this, [this, findNamed](const QString& name) {
        m_tabs->setCurrentIndex(TimelineTab);
        findNamed(name);
    });
    connect(m_reading, &ReadingBar::readingWanted, this, [this] {
        m_task.cancel();
        m_data.reset();
        refresh();
    });
    connect(m_profileNow, &QPushButton::clicked, this, &ProfileView::profileNow);
    connect(&m_steps->grid(), &ChartGrid::pointedAt, this, &RunView::pointedAtStep);
    connect(&m_steps->grid(), &ChartGrid::announced, this, &RunView::announced);
    theme::follow(this, [this] {
        if (m_loaded) {
            m_steps->setContent(m_loaded->steps);
        }
    });
}

void ProfileView::setRuns(const std::vector<ListedRun>& runs) {
    std::vector<ListedRun> offered;
    std::ranges::copy_if(runs, std::back_inserter(offered), isOfInterest);
    m_picker->setRuns(std::move(offered));
    refresh();
}

void ProfileView::focusRun(const QString& runId) {
    const QSignalBlocker blocker(isVisible() ? nullptr : m_picker); // nothing is read out of sight
    m_picker->prefer(runId);
}

void ProfileView::pointAtStep(double step) {
    m_steps->grid().setPointer({step, {}});
}

bool ProfileView::isSettled() const {
    return !m_task.isBusy() && m_timeline->isSettled() && m_python->isSettled() &&
           m_steps->grid().isSettled();
}

void ProfileView::reveal(const QString& runId, const Finding::Place& place) {
    m_picker->prefer(runId);
    m_tabs->setCurrentIndex(StepsTab);
    pointAtStep(static_cast<double>(place.step));
}

void ProfileView::refresh() {
    const ListedRun* listed = m_picker->currentRun();
    const QString whyNot = whyNotProfilable(listed != nullptr ? listed->run : Run());
    m_profileNow->setEnabled(whyNot.isEmpty());
    m_stepCount->setEnabled(whyNot.isEmpty());
    m_profileNow->setToolTip(!whyNot.isEmpty() ? whyNot
                             : listed != nullptr && hasOwnHook(listed->run)
                                 ? tr("Traces the next steps, with their data loading and Python calls.")
                                 : tr("Turns smdebug's timelines on, and leaves them on. Python is not "
                                      "profiled, since smdebug would die of it."));
    if (std::exchange(m_path, m_picker->currentData().toString()) != m_picker->currentData()) {
        m_task.cancel();
        m_cache = std::make_shared<Shelf>();
        m_loaded.reset();
        m_endAtRequest.reset();
        m_data.reset();
        m_reading->finish();
        if (listed != nullptr && m_tabs->currentIndex() == TimelineTab &&
            hasOnlyPythonProfiles(*listed->run.data)) {
            m_tabs->setCurrentIndex(PythonTab);
        }
    }
    if (listed == nullptr) {
        m_problems->hide();
        showMessage(tr("Nothing has been profiled"),
                    tr("Launch a run with Record tensors and press Profile now, or open a folder with traces "
                       "of torch.profiler, TensorFlow or smdebug."));
        return;
    }
    if (!m_reading->isHeld() && std::exchange(m_data, listed->run.data) != listed->run.data) {
        m_task.update([cache = m_cache, run = listed->run,
                       counter = m_reading->counter()](const std::stop_token& stop) {
            Loaded& loaded = cache->last;
            if (const std::vector<Document> documents = run.data->documentsOf(Document::Kind::Trace);
                !loaded.timeline || documents != loaded.documents) {
                std::vector<TracePtr> traces =
                    cache->traces.read(*run.source, documents, stop, counter.get());
                if (stop.stop_requested()) {
                    return Loaded();
                }
                loaded = {documents, std::make_shared<const Timeline>(Timeline::of(std::move(traces)))};
                loaded.gpus =
                    std::make_shared<const GpuPage::Content>(GpuPage::Content::of(loaded.timeline->traces));
                loaded.steps.traced = StepTimes::of(loaded.timeline->traces);
            }
            loaded.steps = StepsPage::Content::of(loaded.steps.traced, StepTimes::of(*run.data));
            return loaded;
        });
        showLoad(listed->run);
    }
    showContent();
    showPage();
}

void ProfileView::showLoaded(const Loaded& loaded) {
    if (!m_loaded || m_loaded->timeline != loaded.timeline) {
        m_timeline->setTimeline(loaded.timeline, !m_loaded);
        m_gpus->setContent(loaded.gpus);
        showRequested(*loaded.timeline);
    }
    m_loaded = loaded;
    m_steps->setContent(loaded.steps);
    showPage();
}

void ProfileView::showRequested(const Timeline& timeline) {
    SpanView& spans = m_timeline->spans();
    if (m_followed && m_followed != spans.shownRange()) { // the user has taken over
        m_endAtRequest.reset();
    }
    m_followed = m_endAtRequest ? timeline.rangeAfter(*m_endAtRequest - timeline.originUs) : std::nullopt;
    if (m_followed) {
        spans.zoomTo(m_followed);
    }
}

void ProfileView::showLoad(const Run& run) {
    const auto devices = std::make_shared<const std::vector<Device>>(devicesOf(*run.data));
    const std::vector<const Device*> gpus = gpusOfRun(*devices);
    const auto meanLoad = [devices, gpus](qint64 timeMs) {
        double sum = 0;
        for (const Device* gpu : gpus) {
            sum += gpu->at(Reading::Load, timeMs);
        }
        return sum / static_cast<double>(gpus.size());
    };
    m_timeline->spans().setLoad(gpus.empty() ? SpanView::Load() : meanLoad);
}

void ProfileView::showPage() {
    constexpr qsizetype kMostProblems = 3;
    const ListedRun* listed = m_picker->currentRun();
    if (listed == nullptr) {
        return;
    }
    const int page = m_tabs->currentIndex();
    const std::vector<Document> profiles = listed->run.data->documentsOf(Document::Kind::PythonProfile);
    if (page == PythonTab) {
        m_python->setProfiles(listed->run.source, profiles);
    }
    qint64 unread = 0;
    for (const Document& trace :
         m_loaded ? std::vector<Document>() : listed->run.data->documentsOf(Document::Kind::Trace)) {
        unread += trace.size;
    }
    unread > 0 ? m_reading->follow(unread, [](qint64 rest) { return tr("%1 unread").arg(formatBytes(rest)); })
               : m_reading->finish();
    QStringList problems;
    for (const TracePtr& trace :
         m_loaded&& page != PythonTab ? m_loaded->timeline->traces : std::vector<TracePtr>()) {
        problems += trace->problem.isEmpty() ? QStringList() : QStringList{trace->problem};
    }
    showStatus(*m_problems,
               problems.mid(0, kMostProblems).join(u'\n') +
                   (problems.size() > kMostProblems
                        ? u'\n' + tr("and %1 more").arg(problems.size() - kMostProblems)
                        : QString()),
               {});
    m_problems->setVisible(!problems.isEmpty());
    m_search->setEnabled(page != StepsTab);
    const std::array titles{tr("No spans yet"), tr("No step times yet"), tr("No Python profile yet"),
                            tr("No work of a GPU has been traced")};
    const bool buttonHelps = m_profileNow->isEnabled() && (page != PythonTab || hasOwnHook(listed->run));
    m_nothing->setMessage(
        m_loaded || page == PythonTab ? titles.at(page) : m_reading->excuse(),
        !m_loaded && page != PythonTab ? QString()
        : buttonHelps ? tr("Press Profile now. What it records appears here as soon as it is written.")
                      : m_profileNow->toolTip());
    m_pages->setCurrentIndex(hasContent(*listed->run.data) ? page : m_pages->indexOf(m_nothing));
}

bool ProfileView::hasContent(const RunData& run) const {
    switch (m_tabs->currentIndex()) {
    case PythonTab:
        return !run.documentsOf(Document::Kind::PythonProfile).empty();
    case StepsTab:
        return m_loaded && (m_loaded->steps.traced.total || m_loaded->steps.logged.total);
    case GpuTab:
        return m_loaded && !m_loaded->gpus->isEmpty();
    default:
        return m_loaded && m_loaded->timeline->spanCount > 0;
    }
}

void ProfileView::search() {
    m_timeline->spans().setSearch(m_search->text());
    m_python->setSearch(m_search->text());
    m_gpus->setSearch(m_search->text());
}

void ProfileView::profileNow() {
    const ListedRun& listed = *m_picker->currentRun();
    const ProfileRequest request{m_stepCount->value()};
    const QString message = hasOwnHook(listed.run)
                                ? tr("“%1” was asked to profile its next %n step(s).", nullptr, request.steps)
                                : tr("“%1” was asked to turn smdebug's timelines on. They stay on.");
    m_followed.reset();
    const Timeline* shown = m_loaded ? m_loaded->timeline.get() : nullptr;
    m_endAtRequest = shown != nullptr && shown->spanCount > 0
                         ? std::optional(shown->originUs + shown->range.highest)
                         : std::nullopt;
    runInBackground(
        this, [run = listed.run, request] { return requestProfile(run, request); },
        [this, text = message.arg(listed.name)](const Result<>& asked) {
            if (asked) {
                emit announced(text);
            } else {
                createMessage(QMessageBox::Warning, tr("The run was not profiled"), asked.error().message,
                              this)
                    ->open();
            }
        });
}

namespace {

const ViewRegistration kProfileView({
    .name = "profile",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Profile"),
    .order = 40,
    .create = [](const ViewContext&) -> RunView* { return new ProfileView; },
    .evidence = Finding::Place::Kind::Profile,
    .opensFor =
        [](const RunData& data) {
            return data.shownDocumentCount() > 0 && data.documentsOf(Document::Kind::BenchmarkLog).empty();
        },
});

} // namespace
} // namespace stepwatch
