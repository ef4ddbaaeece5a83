#include "widgets/overview/run_health.h"

#include "models/launch/backend.h"
#include "models/overview/last_lines.h"
#include "models/performance/devices.h"
#include "models/rules/diagnosis.h"
#include "models/runs/run_duration.h"
#include "models/runs/tracked_run.h"
#include "models/text/numbers.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/findings/finding_style.h"
#include "widgets/overview/metric_rows.h"
#include "widgets/overview/run_words.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QProgressBar>
#include <QPushButton>

#include <ranges>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString joinedFacts(QStringList facts) {
    facts.removeAll(QString());
    return facts.join(u" · "_s);
}

QString describeGpu(const Device& gpu, bool namesHost) {
    const auto latest = [&gpu](Reading reading) {
        const SeriesPtr series = gpu[reading];
        return series ? (*series)[series->size() - 1].value : NAN;
    };
    const auto said = [](const QString& words, double value) {
        return std::isfinite(value) ? words.arg(formatValue(std::round(value))) : QString();
    };
    const double memory = latest(Reading::Memory) / 1024;
    const double total = latest(Reading::MemoryTotal) / 1024;
    return joinedFacts(
        {(namesHost ? gpu.host + u' ' : QString()) + RunHealth::tr("GPU %1").arg(gpu.name.mid(3)),
         gpu.product, said(RunHealth::tr("%1 % busy"), latest(Reading::Load)),
         std::isfinite(memory + total)
             ? RunHealth::tr("%1 of %2 GiB").arg(formatValue(memory, 3), formatValue(total, 3))
             : QString(),
         said(RunHealth::tr("%1 °C"), latest(Reading::Temperature)),
         said(RunHealth::tr("%1 W"), latest(Reading::Power))});
}

void setTextOrHide(QLabel& label, const QString& text) {
    if (label.text() != text) { // which would end a selection
        label.setText(text);
    }
    label.setVisible(!text.isEmpty());
}

void setTextColor(QWidget& widget, const QColor& color) {
    QPalette palette = widget.palette();
    palette.setColor(QPalette::WindowText, color);
    widget.setPalette(palette);
}

} // namespace

RunHealth::RunHealth(QWidget* parent)
    : QWidget(parent), m_tags([this] { showMetrics(); }), m_dot(plainLabel()), m_name(headingLabel()),
      m_state(wrappingLabel()), m_bar(new QProgressBar), m_progress(wrappingLabel()),
      m_overrun(wrappingLabel()), m_troubleIcon(plainLabel()), m_troubleText(wrappingLabel()),
      m_advice(mutedLabel()), m_trouble(createTrouble()), m_metrics(new MetricRows),
      m_gpuHeading(headingLabel(tr("GPUs"))), m_gpus(wrappingLabel()), m_lastLines(plainLabel()),
      m_console(createConsole()),
      m_reading([this](const Readings& readings) { showReadings(readings); }, {.rest = kRestWhileFollowing}) {
    m_state->setObjectName("overviewState");
    m_progress->setObjectName("overviewProgress");
    m_overrun->setObjectName("overviewOverrun");
    m_gpus->setObjectName("overviewGpus");
    m_metrics->setObjectName("overviewMetrics");
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(theme::kGap);
    m_bar->setAccessibleName(tr("Progress"));
    auto* total = m_buttons[RunCommand::Details] = linkButton(tr("Give a total…"));
    connect(total, &QPushButton::clicked, this, [this] { emit commandRequested(RunCommand::Details); });
    auto* progress = new QHBoxLayout;
    progress->addWidget(m_progress, 1);
    progress->addWidget(total);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kGap);
    layout->addLayout(createHeader());
    layout->addWidget(m_state);
    layout->addWidget(m_bar);
    layout->addLayout(progress);
    for (QWidget* part :
         std::array<QWidget*, 6>{m_overrun, m_trouble, m_metrics, m_gpuHeading, m_gpus, m_console}) {
        layout->addWidget(part);
    }
    m_metrics->setContentsMargins(0, theme::kGap, 0, 0);
    m_gpuHeading->setContentsMargins(0, theme::kGap, 0, 0);
    connect(m_metrics, &MetricRows::chosen, this,
            [this](const SeriesKey& key, qint64 step) { emit placeChosen({key, step}); });
}

QLayout* RunHealth::createHeader() {
    m_name->setFont(theme::font(theme::Type::Title));
    m_name->setObjectName("overviewName");
    m_name->setWordWrap(true);
    m_name->setMinimumWidth(1);
    auto* row = new QHBoxLayout;
    row->addWidget(m_dot);
    row->addWidget(m_name, 1);
    for (const auto& [command, name, text] : {std::tuple(RunCommand::Resume, "overviewResume", tr("Resume…")),
                                              {RunCommand::Stop, "overviewStop", tr("Stop…")},
                                              {RunCommand::Kill, "overviewKill", tr("Kill now…")},
                                              {RunCommand::RunAgain, "overviewRunAgain", tr("Run again")},
                                              {RunCommand::Clone, "overviewClone", tr("Clone and edit…")}}) {
        QPushButton* button = m_buttons[command] = new QPushButton(text);
        button->setObjectName(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, wanted = command] { emit commandRequested(wanted); });
    }
    theme::makePrimary(m_buttons[RunCommand::Resume]);
    return row;
}

QWidget* RunHealth::createTrouble() {
    auto* box = new QWidget;
    box->setAutoFillBackground(true);
    m_troubleText->setObjectName("overviewTrouble");
    m_troubleText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_advice->setWordWrap(true);
    m_advice->setMinimumWidth(1);
    auto* show = new QPushButton(tr("Show where"));
    connect(show, &QPushButton::clicked, this, [this] { emit placeChosen(m_troublePlace); });
    auto* grid = new QGridLayout(box);
    grid->addWidget(m_troubleIcon, 0, 0, Qt::AlignTop);
    grid->addWidget(m_troubleText, 0, 1);
    grid->addWidget(m_advice, 1, 1);
    grid->addWidget(show, 0, 2, 2, 1, Qt::AlignTop);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    return box;
}

QWidget* RunHealth::createConsole() {
    auto* box = new QWidget;
    m_lastLines->setObjectName("overviewConsole");
    m_lastLines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_lastLines->setMinimumWidth(1);
    m_lastLines->setMargin(theme::kGap);
    m_lastLines->setAutoFillBackground(true);
    m_lastLines->setBackgroundRole(QPalette::Window);
    m_lastLines->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* open = linkButton(tr("Show all"));
    connect(open, &QPushButton::clicked, this,
            [this] { emit placeChosen({.kind = Finding::Place::Kind::Console, .offset = -1}); });
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(0, theme::kGap, 0, 0);
    grid->setVerticalSpacing(theme::kSmallGap);
    grid->addWidget(headingLabel(tr("Console")), 0, 0);
    grid->addWidget(open, 0, 1);
    grid->addWidget(m_lastLines, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return box;
}

void RunHealth::setRun(const ListedRun& listed, const std::vector<Finding>& findings) {
    if (std::exchange(m_listed, listed).run.id != listed.run.id) {
        m_reading.cancel();
        showReadings({});
    }
    m_reading.update([run = listed.run] { return read(run); });
    showState();
    showProgress();
    showTrouble(findings);
    showMetrics();
}

RunHealth::Readings RunHealth::read(const Run& run) {
    constexpr qsizetype kLines = 8;
    constexpr std::size_t kMostGpus = 8;
    Readings readings{readLastLines(run, kLines)};
    const std::vector<Device> devices = devicesOf(*run.data);
    const std::vector<const Device*> gpus = gpusOfRun(devices);
    for (const Device* gpu : gpus | std::views::take(kMostGpus)) {
        readings.gpus << describeGpu(*gpu, gpus.front()->host != gpus.back()->host);
    }
    if (gpus.size() > kMostGpus) {
        readings.gpus << tr("and %1 more").arg(gpus.size() - kMostGpus);
    }
    return readings;
}

void RunHealth::showState() {
    const Run& run = m_listed.run;
    const std::optional<RunStatus> status = statusOf(run);
    const std::optional<double> duration = durationOf(run);
    const int attempt = run.launched ? run.launched->attempt : 1;
    m_dot->setPixmap(glyphIcon(Glyph::Dot, colorOfRun(m_listed, palette()))
                         .pixmap(QSize(1, 1) * m_name->fontMetrics().height(), devicePixelRatioF()));
    m_name->setText(m_listed.name.simplified());
    setTextOrHide(*m_state, joinedFacts({stateInWords(m_listed),
                                         attempt > 1 ? tr("attempt %1").arg(attempt) : QString(),
                                         duration ? describeSeconds(*duration) : QString(),
                                         run.location.host() == run.label() ? QString() : run.location.host(),
                                         status ? status->detail : QString()}));
    setTextColor(*m_state, status ? colorOfState(status->state, palette()) : theme::mutedText(palette()));
    const RunStatus own = run.launched ? run.launched->status : RunStatus();
    m_buttons[RunCommand::Resume]->setVisible(own.canResume());
    m_buttons[RunCommand::Stop]->setVisible(own.mayGoOn() && !own.isStopping);
    m_buttons[RunCommand::Kill]->setVisible(own.isStopping);
    m_buttons[RunCommand::RunAgain]->setVisible(run.launched && !own.mayGoOn());
    m_buttons[RunCommand::Clone]->setVisible(static_cast<bool>(run.launched));
}

void RunHealth::showProgress() {
    const double now = clockNow();
    const RunProgress progress = progressOf(m_listed, now);
    m_bar->setVisible(progress.share.has_value());
    m_bar->setValue(static_cast<int>(progress.share.value_or(0) * m_bar->maximum()));
    QPalette colors = palette();
    colors.setColor(QPalette::Highlight, colorOfRun(m_listed, palette()));
    m_bar->setPalette(colors);
    const QString end = progress.secondsLeft
                            ? tr("ends at about %1")
                                  .arg(QLocale().toString(
                                      QDateTime::fromSecsSinceEpoch(
                                          static_cast<qint64>(now + std::min(*progress.secondsLeft, 1e10))),
                                      *progress.secondsLeft < 12 * 3600 ? u"hh:mm"_s : u"ddd d MMM hh:mm"_s))
                            : QString();
    setTextOrHide(*m_progress, joinedFacts({describeBriefly(progress), end, placeInWords(progress),
                                            speedInWords(progress)}));
    m_buttons[RunCommand::Details]->setVisible(progress.step && !progress.share && isGoing(m_listed, now));
    setTextOrHide(*m_overrun, describeOverrun(progress));
    setTextColor(*m_overrun, theme::warningColor(palette()));
}

void RunHealth::showTrouble(const std::vector<Finding>& findings) {
    m_trouble->setVisible(!findings.empty());
    if (findings.empty()) {
        return;
    }
    const auto end = std::ranges::find(findings, Finding::Place::Kind::Console,
                                       [](const Finding& each) { return each.evidence.kind; });
    const Finding& first = end != findings.end() ? *end : findings.front();
    // What has led to its end, if a rule knows.
    const QString before =
        end != findings.end() && end != findings.begin() ? statementOf(findings.front()) : QString();
    m_troublePlace = first.evidence;
    m_troubleIcon->setPixmap(
        iconOf(first.severity, palette()).pixmap(QSize(1, 1) * fontMetrics().height(), devicePixelRatioF()));
    setTextOrHide(*m_troubleText, (statementOf(first) + u'\n' + before).trimmed());
    setTextOrHide(*m_advice, first.advice.isEmpty() ? findings.front().advice : first.advice);
    QPalette tinted = palette();
    tinted.setColor(QPalette::Base,
                    theme::blend(tinted.color(QPalette::Base), colorOf(first.severity, tinted), 0.1F));
    m_trouble->setBackgroundRole(QPalette::Base);
    m_trouble->setPalette(tinted);
}

void RunHealth::showMetrics() {
    m_tags.update({m_listed});
    m_metrics->setMetrics(mainMetricsOf(m_tags, MetricRows::kMostRows), colorOfRun(m_listed, palette()));
}

void RunHealth::showReadings(const Readings& readings) {
    constexpr qsizetype kLongestLine = 300;
    QStringList lines;
    for (const QString& line : readings.lastLines) {
        lines << line.left(kLongestLine);
    }
    setTextOrHide(*m_lastLines, lines.join(u'\n'));
    m_console->setVisible(!lines.isEmpty());
    setTextOrHide(*m_gpus, readings.gpus.join(u'\n'));
    m_gpuHeading->setVisible(!readings.gpus.isEmpty());
}

} // namespace stepwatch
