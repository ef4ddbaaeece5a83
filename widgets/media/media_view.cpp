#include "widgets/media/media_view.h"

#include "models/base/name_filter.h"
#include "models/base/natural_order.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"
#include "widgets/media/card_grid.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QSlider>
#include <QSplitter>

namespace stepwatch {

MediaView::MediaView(QWidget* parent)
    : RunView(parent), m_filter(createFilterBox(tr("Filter tags"))), m_tags(new QListWidget),
      m_slider(new QSlider(Qt::Horizontal)), m_stepLabel(plainLabel()),
      m_showsSource(new QCheckBox(tr("S&ource"))), m_size(new QSlider(Qt::Horizontal)),
      m_grid(new CardGrid(m_steps)) {
    m_filter->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_tags->setObjectName("mediaTags");
    m_tags->setAccessibleName(tr("Tags"));
    m_tags->setFrameShape(QFrame::NoFrame);
    m_tags->setUniformItemSizes(true);
    theme::tintSelection(m_tags, QPalette::Base);
    m_tags->setTextElideMode(Qt::ElideMiddle);
    m_tags->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_slider->setObjectName("mediaStep");
    m_slider->setAccessibleName(tr("Step"));
    m_stepLabel->setObjectName("mediaStepLabel");
    m_stepLabel->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Step %1, the newest").arg(formatCount(100'000))));
    m_showsSource->setObjectName("mediaSource");
    m_showsSource->setToolTip(tr("Show text as it was logged, and not as Markdown"));
    m_catchUp.setSingleShot(true);
    m_catchUp.setInterval(500);
    m_size->setRange(140, 1200);
    m_size->setSingleStep(40);
    m_size->setPageStep(160);
    m_size->setFixedWidth(100);
    QLabel* sizeLabel = plainLabel(tr("&Size"));
    sizeLabel->setBuddy(m_size);
    controls()->addWidget(m_filter);
    controls()->addWidget(m_slider, 1);
    controls()->addWidget(m_stepLabel);
    controls()->addWidget(m_showsSource);
    controls()->addWidget(sizeLabel);
    controls()->addWidget(m_size);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tags);
    splitter->addWidget(m_grid);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({m_filter->width() + theme::kGap, 700});
    setContent(splitter);
    setFocusProxy(m_filter);

    connect(m_grid, &CardGrid::announced, this, &RunView::announced);
    connect(m_filter, &QLineEdit::textChanged, this, &MediaView::refresh);
    connect(&m_catchUp, &QTimer::timeout, this, [this] { setRuns(m_runs); });
    connect(m_showsSource, &QCheckBox::toggled, m_grid, &CardGrid::showSource);
    connect(m_size, &QSlider::valueChanged, m_grid, &CardGrid::setCardWidth);
    connect(m_tags, &QListWidget::currentTextChanged, this, [this](const QString& tag) {
        m_chosenTag = tag;
        m_grid->forgetShape();
        refresh();
    });
    connect(m_tags, &QListWidget::itemSelectionChanged, this, [this] {
        if (QListWidgetItem* shown = m_tags->currentItem()) { // a click between the rows selects none
            shown->setSelected(true);
        }
    });
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        m_chosenPosition =
            value < m_slider->maximum() ? std::optional(m_steps.positions()[value]) : std::nullopt;
        showPosition();
    });
    m_size->setValue(MediaSettings().cardWidth);
}

MediaView::~MediaView() {
    delete m_grid; // it reads the steps, which as a member go before the children would
}

void MediaView::setRuns(const std::vector<ListedRun>& runs) {
    const auto idOf = [](const ListedRun& listed) { return listed.run.id; };
    const bool onlyGrew = std::ranges::equal(m_runs, runs, {}, idOf, idOf);
    m_runs = runs;
    onlyGrew && m_grid->isInUse() ? m_catchUp.start() : refresh();
}

bool MediaView::isSettled() const {
    return m_grid->isSettled();
}

void MediaView::saveTo(Workspace& workspace) const {
    workspace.media = {m_chosenTag, m_size->value(), m_showsSource->isChecked()};
}

void MediaView::restoreFrom(const Workspace& workspace) {
    m_chosenTag = workspace.media.tag;
    m_size->setValue(workspace.media.cardWidth);
    m_showsSource->setChecked(workspace.media.showsSource);
    refresh();
}

void MediaView::listTags() {
    QSet<QString> all;
    for (const ListedRun& listed : m_runs) {
        for (const PayloadEntry& entry : listed.run.data->media) {
            all.insert(entry.key.tag);
        }
    }
    QStringList tags = all.values();
    tags.removeIf(
        [filter = NameFilter(m_filter->text())](const QString& tag) { return !filter.matches(tag); });
    std::ranges::sort(tags, naturallyBefore);
    const QSignalBlocker blocker(m_tags);
    const QString shown = tags.contains(m_chosenTag) ? m_chosenTag : m_listedTags.value(m_tags->currentRow());
    if (std::exchange(m_listedTags, tags) != tags) {
        const int scrolled = m_tags->verticalScrollBar()->value();
        m_tags->clear();
        for (const QString& tag : std::as_const(tags)) {
            (new QListWidgetItem(tag, m_tags))->setToolTip(plainToolTip(tag));
        }
        m_tags->verticalScrollBar()->setValue(scrolled);
    }
    if (const auto row = static_cast<int>(std::max<qsizetype>(tags.indexOf(shown), 0));
        row != m_tags->currentRow()) {
        m_tags->setCurrentRow(row);
    }
}

void MediaView::refresh() {
    listTags();
    m_steps.update(m_listedTags.isEmpty() ? std::vector<ListedRun>() : m_runs,
                   m_listedTags.value(m_tags->currentRow()));
    const std::vector<MediaSteps::Position>& positions = m_steps.positions();
    const QSignalBlocker blocker(m_slider);
    m_slider->setEnabled(positions.size() > 1);
    m_slider->setRange(0, std::max(static_cast<int>(positions.size()) - 1, 0));
    m_slider->setValue(
        m_chosenPosition
            ? static_cast<int>(std::ranges::upper_bound(positions, *m_chosenPosition) - positions.begin()) - 1
            : m_slider->maximum());
    showPosition();
    if (!positions.empty()) {
        showContent();
    } else if (!m_filter->text().isEmpty()) {
        showMessage(tr("No tag matches “%1”").arg(m_filter->text()), tr("Change or clear the filter."));
    } else {
        showMessage(tr("No media yet"),
                    tr("Images, text, audio, PR curves and tables appear as soon as a checked run logs some, "
                       "with SummaryWriter.add_image or wandb.Table for example."));
    }
}

void MediaView::showPosition() {
    const std::vector<MediaSteps::Position>& positions = m_steps.positions();
    const MediaSteps::Position position =
        positions.empty() ? MediaSteps::Position() : positions[m_slider->value()];
    const QString step =
        position.second == 0
            ? formatCount(position.first)
            : tr("%1 (entry %2)").arg(formatCount(position.first), formatCount(position.second + 1));
    m_stepLabel->setText(positions.empty()
                             ? QString()
                             : (m_chosenPosition ? tr("Step %1") : tr("Step %1, the newest")).arg(step));
    m_grid->setPosition(position);
    m_showsSource->setVisible(m_grid->hasSource());
}

namespace {

const ViewRegistration kMediaView({
    .name = "media",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Media"),
    .order = 50,
    .create = [](const ViewContext&) -> RunView* { return new MediaView; },
});

} // namespace
} // namespace stepwatch
