#include "widgets/tensors/tensors_view.h"

#include "models/formats/events/step_index.h"
#include "models/rules/diagnoser.h"
#include "models/rules/story.h"
#include "models/tensors/model_map.h"
#include "models/text/numbers.h"
#include "widgets/common/reading_bar.h"
#include "widgets/common/run_picker.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"
#include "widgets/tensors/tensor_panel.h"
#include "widgets/tensors/tensor_tree.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>
#include <QTimer>

namespace stepwatch {

namespace {

bool hasTensors(const ListedRun& listed) {
    const RunData& data = *listed.run.data;
    return !data.payloads.empty() || std::ranges::any_of(data.scalars, [](const ScalarEntry& entry) {
        return entry.key.mode != Mode::None;
    });
}

} // namespace

TensorsView::TensorsView(Diagnoser& diagnoser, QWidget* parent)
    : RunView(parent), m_diagnoser(diagnoser), m_picker(new RunPicker),
      m_filter(createFilterBox(tr("Filter tensors"))), m_reading(new ReadingBar), m_tree(new TensorTree),
      m_panel(new TensorPanel) {
    m_filter->setObjectName("tensorFilter");
    m_filter->setMaximumWidth(fontMetrics().averageCharWidth() * 48);
    m_reading->setObjectName("tensorReading");
    controls()->addWidget(m_picker);
    controls()->addWidget(m_filter, 2);
    addSelector("tensorMode", tr("Mode"),
                {nullptr, [](const SeriesKey& key) { return modeName(key.mode); },
                 [](SeriesKey& key, const QString& text) { key.mode = modeNamed(text); }});
    addSelector(
        "tensorWorker", tr("Worker"),
        {nullptr, &SeriesKey::worker, [](SeriesKey& key, const QString& text) { key.worker = text; }});
    addSelector(
        "tensorFolder", tr("Subfolder"),
        {nullptr, &SeriesKey::folder, [](SeriesKey& key, const QString& text) { key.folder = text; }});
    controls()->addStretch(1);
    controls()->addWidget(m_reading);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tree);
    splitter->addWidget(m_panel);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({390, 700});
    setContent(splitter);
    setFocusProxy(m_filter);

    connect(&diagnoser, &Diagnoser::changed, this, [this] {
        if (m_diagnoser.of(m_picker->currentData().toString()) != m_shown ||
            m_comparable != comparableCount()) {
            refresh();
        }
    });
    connect(m_picker, &QComboBox::currentIndexChanged, this, &TensorsView::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &TensorsView::refresh);
    connect(m_tree, &TensorTree::tensorChosen, this, [this](const QString& name) {
        m_chosen.tag = name;
        m_panel->showTensor();
        refresh();
    });
    const auto open = [this](const QTreeWidgetItem* item) {
        if (item->childCount() == 0) {
            m_panel->showTensor();
        }
    };
    connect(m_tree, &QTreeWidget::itemClicked, this, open);
    connect(m_tree, &QTreeWidget::itemActivated, this, open);
    connect(m_panel, &TensorPanel::announced, this, &RunView::announced);
    connect(m_panel, &TensorPanel::pinToggled, this, &RunView::pinToggled);
    connect(m_panel, &TensorPanel::tensorChosen, this, [this](const SeriesKey& key, qint64 step) {
        reveal(m_picker->currentRun()->run.id, {key, step});
    });
    connect(m_reading, &ReadingBar::readingWanted, this, [this](bool isWanted) {
        m_diagnoser.setReading(m_picker->currentRun()->run.id,
                               isWanted ? Diagnoser::Reading::All : Diagnoser::Reading::None);
    });
    theme::follow(this, [this] { refresh(); });
}

void TensorsView::addSelector(const char* name, const QString& title, Selector selector) {
    QComboBox* box = selector.box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(fontMetrics().averageCharWidth() * 10);
    box->setMaximumWidth(fontMetrics().averageCharWidth() * 33);
    controls()->addWidget(box);
    box->hide();
    connect(box, &QComboBox::textActivated, this, [this, choose = selector.choose](const QString& text) {
        choose(m_chosen, text);
        refresh();
    });
    m_selectors.push_back(std::move(selector));
}

void TensorsView::setRuns(const std::vector<ListedRun>& runs) {
    m_runs.clear();
    std::ranges::copy_if(runs, std::back_inserter(m_runs), hasTensors);
    const auto lookOf = [this] {
        const ListedRun* listed = m_picker->currentRun();
        return listed != nullptr ? std::tuple(listed->run.id, listed->choice, m_picker->count())
                                 : std::tuple(QString(), RunChoice(), 0);
    };
    const auto before = lookOf();
    m_picker->setRuns(m_runs);
    if (lookOf() != before) { // new data shows once the diagnoser has listed it
        refresh();
    }
}

void TensorsView::focusRun(const QString& runId) {
    m_picker->prefer(runId);
    m_focused = runId;
}

bool TensorsView::isSettled() const {
    return m_diagnoser.isSettled() && m_panel->isSettled();
}

void TensorsView::reveal(const QString& runId, const Finding::Place& place) {
    m_chosen = place.key;
    if (!NameFilter(m_filter->text()).matches(place.key.tag)) {
        m_filter->clear();
    }
    m_picker->prefer(QString(runId));
    m_panel->goTo(place.step);
    refresh();
    m_panel->showTensor();
}

void TensorsView::setPins(const QStringList& chartIds) {
    m_panel->setPins(chartIds);
}

void TensorsView::showEvent(QShowEvent* /*event*/) {
    refresh();
    QTimer::singleShot(0, this, [this] { // once it has been given the runs
        const ListedRun* shown = m_picker->currentRun();
        if (shown != nullptr && !m_focused.isEmpty() && m_picker->findData(m_focused) < 0) {
            emit announced(
                tr("The selected run has no tensors to show. These are those of “%1”.").arg(shown->name));
        }
    });
}

void TensorsView::hideEvent(QHideEvent* /*event*/) {
    m_diagnoser.setViewed({});
    m_panel->rest();
}

void TensorsView::refresh() {
    if (!isVisible()) {
        return;
    }
    const ListedRun* listed = m_picker->currentRun();
    const QString path = listed != nullptr ? listed->run.id : QString();
    m_diagnoser.setViewed(path);
    m_comparable = comparableCount();
    TensorScene scene{m_shown = m_diagnoser.of(path)};
    const TensorSet& set = *scene.diagnosis.tensors;
    m_reading->setProgress(double(set.bytesRead), double(set.bytesUnread), set.isHeld,
                           tr("%1 unread").arg(formatBytes(set.bytesUnread)));
    scene.listed = oneOfEachName(set, m_chosen, NameFilter(m_filter->text()));
    m_tree->setTensors(scene.listed, withSymptoms(scene.diagnosis.findings));
    if (scene.listed.empty()) {
        fillSelectors({}, {});
        m_panel->rest();
        explainEmptiness(listed, set);
        return;
    }
    const auto chosen = std::ranges::find(scene.listed, m_chosen.tag,
                                          [](const SavedTensor* tensor) { return tensor->key.tag; });
    const SavedTensor& tensor = chosen != scene.listed.end() ? **chosen : *scene.listed.front();
    scene.tensor = &tensor;
    scene.color = colorOfRun(*listed, palette());
    m_tree->select(tensor.key.tag);
    fillSelectors(set, tensor.key);
    showContent();
    m_panel->setScene(listed->run, std::move(scene), counterpartsOf(*listed, tensor));
}

qsizetype TensorsView::comparableCount() const {
    return std::ranges::count_if(m_runs, [this](const ListedRun& listed) {
        return !m_diagnoser.of(listed.run.id).tensors->tensors.empty();
    });
}

void TensorsView::explainEmptiness(const ListedRun* listed, const TensorSet& set) {
    if (listed == nullptr) {
        showMessage(tr("No tensors yet"),
                    tr("Turn on Record tensors in New run, open an smdebug trial, or log histograms."));
    } else if (set.tensors.empty()) {
        showMessage(tr("Listing the tensors…"), {});
    } else {
        showMessage(tr("No tensor matches “%1”").arg(m_filter->text()), tr("Change or clear the filter."));
    }
}

void TensorsView::fillSelectors(const TensorSet& set, const SeriesKey& shown) {
    for (const auto& [box, textOf, choose] : m_selectors) {
        QStringList texts;
        for (const SavedTensor& tensor : set.tensors) {
            if (tensor.key.tag == shown.tag && !texts.contains(textOf(tensor.key))) {
                texts << textOf(tensor.key);
            }
        }
        bool isListed = box->count() == texts.size();
        for (int index = 0; isListed && index < box->count(); ++index) {
            isListed = box->itemText(index) == texts[index];
        }
        if (!isListed) { // refilling would disturb an open list
            box->clear();
            box->addItems(texts);
        }
        box->setCurrentIndex(static_cast<int>(texts.indexOf(textOf(shown))));
        box->setVisible(texts.size() > 1);
    }
}

std::vector<ComparisonPicker::Counterpart> TensorsView::counterpartsOf(const ListedRun& listed,
                                                                       const SavedTensor& tensor) const {
    constexpr std::size_t kMost = 64;
    std::vector<ComparisonPicker::Counterpart> counterparts;
    for (const SavedTensor& other : m_diagnoser.of(listed.run.id).tensors->tensors) {
        if (other.key.worker != tensor.key.worker && other.key.tag == tensor.key.tag &&
            other.key.mode == tensor.key.mode) {
            counterparts.push_back({other.key.worker, listed.run, other});
        }
    }
    for (auto run = m_runs.begin(); run != m_runs.end() && counterparts.size() < kMost; ++run) {
        const SavedTensor* like = nullptr;
        for (const SavedTensor& other : m_diagnoser.of(run->run.id).tensors->tensors) {
            if (other.key.tag == tensor.key.tag && other.key.mode == tensor.key.mode &&
                (like == nullptr || other.key.worker == tensor.key.worker)) {
                like = &other;
            }
        }
        if (like != nullptr && run->run.id != listed.run.id) {
            counterparts.push_back({tr("run “%1”").arg(run->name), run->run, *like});
        }
    }
    return counterparts;
}

namespace {

const ViewRegistration kTensorsView({
    .name = "tensors",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Tensors"),
    .order = 20,
    .create = [](const ViewContext& context) -> RunView* { return new TensorsView(context.diagnoser); },
    .evidence = Finding::Place::Kind::Tensor,
});

} // namespace
} // namespace stepwatch
