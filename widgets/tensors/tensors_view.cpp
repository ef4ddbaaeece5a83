#include "widgets/tensors/tensors_view.h"

#include "models/base/name_filter.h"
#include "models/store/series_names.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_picker.h"
#include "widgets/common/theme.h"
#include "widgets/tensors/tensor_panel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>

#include <algorithm>

namespace stepwatch {

TensorsView::TensorsView(QWidget* parent)
    : RunView(parent), m_picker(new RunPicker), m_filter(createFilterBox(tr("Filter tensors"))),
      m_variants(new QComboBox), m_list(new QListWidget), m_panel(new TensorPanel) {
    m_filter->setMaximumWidth(320);
    m_variants->setAccessibleName(tr("Mode and worker"));
    m_variants->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_list->setObjectName("tensorList");
    m_list->setAccessibleName(tr("Tensors"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(2);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    controls()->addWidget(m_picker);
    controls()->addWidget(m_filter, 2);
    controls()->addWidget(m_variants);
    controls()->addStretch(1);
    m_variants->hide();

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_panel);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({230, 700});
    setContent(splitter);
    setFocusProxy(m_filter);

    connect(m_picker, &QComboBox::currentIndexChanged, this, &TensorsView::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &TensorsView::refresh);
    connect(m_list, &QListWidget::currentTextChanged, this, [this](const QString& tag) {
        m_chosenTag = tag;
        refresh();
    });
    connect(m_variants, &QComboBox::textActivated, this, [this](const QString& variant) {
        m_chosenVariant = variant;
        refresh();
    });
}

void TensorsView::setRuns(const std::vector<ListedRun>& runs) {
    std::vector<ListedRun> withTensors;
    std::ranges::copy_if(runs, std::back_inserter(withTensors),
                         [](const ListedRun& listed) { return !listed.run.data->payloads.empty(); });
    m_picker->setRuns(std::move(withTensors));
    refresh();
}

void TensorsView::focusRun(const QString& path) {
    m_picker->prefer(path);
}

bool TensorsView::isSettled() const {
    return m_panel->isSettled();
}

void TensorsView::refresh() {
    const ListedRun* listed = m_picker->currentRun();
    listTags(listed != nullptr ? *listed->run.data : RunData());
    if (listed == nullptr || m_listedTags.isEmpty()) {
        m_variants->hide();
        if (listed != nullptr) {
            showMessage(tr("No tensor matches “%1”").arg(m_filter->text()),
                        tr("Change or clear the filter."));
        } else {
            showMessage(tr("No tensors yet"),
                        tr("Turn on Record tensors in New run and keep whole tensors on its Hook page, open "
                           "an smdebug trial, or log histograms. A tensor saved only as reductions is "
                           "plotted under Metrics."));
        }
        return;
    }
    const PayloadEntry& entry = chooseVariant(*listed->run.data, m_listedTags[m_list->currentRow()]);
    m_panel->setTensor(entry, listed->run.source, colorOfRun(*listed, palette()));
    showContent();
}

void TensorsView::listTags(const RunData& runData) {
    const NameFilter filter(m_filter->text());
    QStringList tags;
    for (const PayloadEntry& entry : runData.payloads) {
        if (filter.matches(entry.key.tag)) {
            tags << entry.key.tag;
        }
    }
    tags.removeDuplicates();
    if (tags == m_listedTags) {
        return;
    }
    const QSignalBlocker blocker(m_list);
    // New tensors come last, and adding them leaves the scroll position alone.
    if (tags.mid(0, m_listedTags.size()) != m_listedTags) {
        m_list->clear();
    }
    for (const QString& tag : tags.mid(m_list->count())) {
        (new QListWidgetItem(tag, m_list))->setToolTip(plainToolTip(tag));
    }
    m_listedTags = tags;
    if (const auto row = static_cast<int>(std::max<qsizetype>(tags.indexOf(m_chosenTag), 0));
        row != m_list->currentRow()) {
        m_list->setCurrentRow(row);
    }
}

const PayloadEntry& TensorsView::chooseVariant(const RunData& runData, const QString& tag) {
    std::vector<const PayloadEntry*> entries;
    std::vector<const SeriesKey*> keys;
    for (const PayloadEntry& entry : runData.payloads) {
        if (entry.key.tag == tag) {
            entries.push_back(&entry);
            keys.push_back(&entry.key);
        }
    }
    const QStringList names = variantNames(keys);
    bool isListed = m_variants->count() == names.size();
    for (int index = 0; isListed && index < m_variants->count(); ++index) {
        isListed = m_variants->itemText(index) == names[index];
    }
    if (!isListed) {
        m_variants->clear();
        m_variants->addItems(names);
        m_variants->setCurrentIndex(static_cast<int>(std::max<qsizetype>(names.indexOf(m_chosenVariant), 0)));
    }
    m_variants->setVisible(names.size() > 1);
    return *entries[m_variants->currentIndex()];
}

} // namespace stepwatch
