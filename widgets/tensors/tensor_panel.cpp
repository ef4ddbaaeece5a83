#include "widgets/tensors/tensor_panel.h"

#include "models/formats/tensors/npy.h"
#include "widgets/common/labels.h"
#include "widgets/common/saving.h"
#include "widgets/common/theme.h"
#include "widgets/tensors/distribution_page.h"
#include "widgets/tensors/histogram_page.h"
#include "widgets/tensors/map_page.h"
#include "widgets/tensors/slice_controls.h"
#include "widgets/tensors/slice_page.h"
#include "widgets/tensors/statistics_page.h"
#include "widgets/tensors/step_bar.h"
#include "widgets/tensors/values_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace stepwatch {

using namespace Qt::StringLiterals;

TensorPanel::TensorPanel(QWidget* parent)
    : QWidget(parent), m_title(headingLabel()), m_pin(new QPushButton),
      m_save(new QPushButton(tr("Save as .np&y…"))), m_steps(new StepBar([this] { return isSettled(); })),
      m_tabs(new QTabBar), m_comparison(new ComparisonPicker), m_slice(new SliceControls),
      m_pages(new QStackedWidget) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_title->setObjectName("tensorTitle");
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_pin->setObjectName("pinToMetrics");
    m_pin->setToolTip(tr("Show a statistic of this tensor at the top of Metrics"));
    m_pin->setMenu(new QMenu(m_pin));
    m_save->setObjectName("saveNpy");
    m_tabs->setObjectName("tensorPages");
    m_tabs->setAccessibleName(tr("What to show"));
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);

    auto* map = new MapPage;
    auto* slice = new SlicePage;
    auto* values = new ValuesPage;
    addPage(map, tr("Model map"));
    addPage(new HistogramPage, tr("Histogram"));
    addPage(new StatisticsPage(m_history), tr("Over time"));
    addPage(new DistributionPage(m_history), tr("Distribution"));
    addPage(slice, tr("Heat map"));
    addPage(values, tr("Values"));

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_pin);
    top->addWidget(m_save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kLargeGap, theme::kGap);
    layout->setSpacing(theme::kGap);
    layout->addLayout(top);
    for (QWidget* part : QWidgetList{m_steps, m_tabs, m_comparison, m_slice}) {
        layout->addWidget(part);
    }
    layout->addWidget(m_pages, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        currentPage()->rest();
        m_pages->setCurrentIndex(index);
        m_lastDetail = static_cast<Page>(index) == Page::Map ? m_lastDetail : static_cast<Page>(index);
        present();
    });
    connect(m_steps, &StepBar::moved, this, &TensorPanel::present);
    connect(m_comparison, &ComparisonPicker::changed, this, &TensorPanel::present);
    connect(m_slice, &SliceControls::changed, this, &TensorPanel::present);
    connect(m_pin->menu(), &QMenu::aboutToShow, this, &TensorPanel::fillPinMenu);
    connect(m_save, &QPushButton::clicked, this, &TensorPanel::saveNpy);
    connect(map, &MapPage::tensorChosen, this, &TensorPanel::tensorChosen);
    connect(slice, &SlicePage::entryChosen, this, [this, values](qint64 row, qint64 column) {
        showPage(Page::Values);
        values->reveal(row, column);
    });
}

TensorPanel::~TensorPanel() {
    delete m_pages; // they refer to the history, which as a member goes before the children would
}

void TensorPanel::addPage(TensorPage* page, const QString& title) {
    m_tabs->addTab(title);
    m_pages->addWidget(page);
    connect(page, &TensorPage::shapeSeen, m_slice, &SliceControls::setShape);
    connect(page, &TensorPage::stepChosen, this, &TensorPanel::goTo);
}

TensorPage* TensorPanel::currentPage() const {
    return static_cast<TensorPage*>(m_pages->currentWidget());
}

void TensorPanel::setScene(const Run& run, TensorScene scene,
                           std::vector<ComparisonPicker::Counterpart> counterparts) {
    const SavedTensor& tensor = *scene.tensor;
    const bool isFirst = m_scene.tensor == nullptr;
    if (isFirst || scene.tensor != m_scene.tensor) {
        std::vector<SavedStep> steps = tensor.steps();
        m_steps->setSteps(steps.empty() ? std::vector<SavedStep>(1) : std::move(steps), tensor.key.mode);
    }
    if (isFirst || m_scene.tensor->key != tensor.key || m_run.id != run.id ||
        m_scene.tensor->layout.has_value() != tensor.layout.has_value()) {
        m_slice->setShape(tensor.layout.value_or(TensorLayout()).shape);
    }
    m_run = run;
    m_scene = std::move(scene);
    m_counterparts = std::move(counterparts);
    m_pin->setVisible(tensor.number || !tensor.reductions.isEmpty());
    showTitle();
    m_title->setToolTip(plainToolTip(tensor.key.tag));
    present();
}

void TensorPanel::resizeEvent(QResizeEvent* /*event*/) {
    showTitle();
}

void TensorPanel::showTitle() {
    if (m_scene.tensor != nullptr) {
        const bool isWide = width() > 90 * fontMetrics().averageCharWidth();
        m_pin->setText(isWide ? tr("Pin to &Metrics") : tr("Pin"));
        const int room = width() - m_save->sizeHint().width() - 3 * theme::kLargeGap -
                         (m_pin->isHidden() ? 0 : m_pin->sizeHint().width() + theme::kGap);
        const QString& name = m_scene.tensor->key.tag;
        // Long names begin alike, with the model and its wrappers.
        const QString kind = name.startsWith("gradient/"_L1) ? u"gradient/"_s : QString();
        const QFontMetrics metrics = m_title->fontMetrics();
        m_title->setText(kind + metrics.elidedText(plainLossName(name).value_or(name.sliced(kind.size())),
                                                   Qt::ElideLeft, room - metrics.horizontalAdvance(kind)));
    }
}

void TensorPanel::fillPinMenu() {
    m_pin->menu()->clear();
    const auto add = [this](const QString& text, const QString& chartId) {
        QAction* action = m_pin->menu()->addAction(text, this, [this, chartId](bool isPinned) {
            emit pinToggled(chartId);
            emit announced({isPinned ? tr("The chart is now at the top of Metrics.")
                                     : tr("The chart is no longer pinned.")});
        });
        action->setCheckable(true);
        action->setChecked(m_pins.contains(chartId));
    };
    if (m_scene.tensor == nullptr) {
        return;
    }
    const QString& name = m_scene.tensor->key.tag;
    if (m_scene.tensor->number) {
        add(tr("Value"), name);
    }
    for (const QString& operation : m_scene.tensor->reductions.keys()) {
        add(plainReductionName(operation), ReductionName{operation, name}.tag());
    }
}

void TensorPanel::rest() {
    currentPage()->rest();
    m_steps->stopPlaying();
    m_scene = {};
}

void TensorPanel::goTo(qint64 step) {
    m_steps->stopPlaying();
    m_steps->goTo(step);
    present();
}

void TensorPanel::showTensor() {
    showPage(m_lastDetail);
}

void TensorPanel::showPage(Page page) {
    m_tabs->setCurrentIndex(static_cast<int>(page));
}

bool TensorPanel::isSettled() const {
    return currentPage()->isSettled();
}

void TensorPanel::present() {
    if (m_scene.tensor == nullptr) {
        return;
    }
    const TensorPage::Uses uses = currentPage()->uses();
    m_comparison->setVisible(uses != TensorPage::Uses::Nothing);
    m_slice->setVisible(uses == TensorPage::Uses::ComparisonAndSlice);
    m_scene.step = m_steps->current();
    m_scene.slice = m_slice->slice();
    m_scene.query = {TensorAddress::of(m_run, *m_scene.tensor, m_scene.step)};
    if (uses != TensorPage::Uses::Nothing) {
        m_scene.query.other = m_comparison->resolve(m_run, *m_scene.tensor, m_steps->steps(),
                                                    m_scene.step.step, m_counterparts);
    }
    m_save->setEnabled(m_scene.query.address.hasValues());
    m_save->setToolTip(m_scene.query.other ? tr("The whole difference at this step")
                                           : tr("The whole tensor at this step"));
    currentPage()->present(m_scene);
}

void TensorPanel::saveNpy() {
    const QString name =
        u"%1_step_%2%3"_s.arg(m_scene.tensor->key.tag.right(50), QString::number(m_scene.step.step),
                              m_scene.query.other ? u"_difference"_s : QString());
    chooseFileNamedAfter(this, name, u"npy"_s, [this, query = m_scene.query](const QString& path) {
        const auto write = [query](const ByteSink& sink) {
            return query.open().and_then(
                [&sink](const TensorValues& values) { return writeNpy(values, sink); });
        };
        saveUnlessFailed(this, path, write, [this](const Announcement& message) { emit announced(message); });
    });
}

} // namespace stepwatch
