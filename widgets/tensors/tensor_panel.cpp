#include "widgets/tensors/tensor_panel.h"

#include "widgets/charts/histogram_chart.h"
#include "widgets/common/labels.h"
#include "widgets/common/numbers.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kFigures = 6;

QString describeTensor(const PayloadSummary::TensorFacts& tensor) {
    QStringList sizes;
    for (const qint64 size : tensor.shape) {
        sizes << QString::number(size);
    }
    const QString text = TensorPanel::tr("%1, shape [%2], size %3")
                             .arg(tensor.type, sizes.join(u", "_s), formatCount(tensor.size));
    return tensor.type.startsWith(u"complex") ? TensorPanel::tr("%1, shown as magnitudes").arg(text) : text;
}

QString whyNoBars(const PayloadSummary& summary) {
    if (summary.tensor && !summary.tensor->isNumeric) {
        return TensorPanel::tr("This tensor holds no numbers.");
    }
    return summary.tensor && summary.tensor->size > 0 ? TensorPanel::tr("No value is finite at this step.")
                                                      : TensorPanel::tr("There are no values at this step.");
}

} // namespace

TensorPanel::TensorPanel(QWidget* parent)
    : QWidget(parent), m_title(headingLabel()), m_description(mutedLabel()),
      m_slider(new QSlider(Qt::Horizontal)), m_step(plainLabel()),
      m_followsNewest(new QCheckBox(tr("Follow ne&west"))), m_histogram(new HistogramChart),
      m_figures(new QGridLayout), m_alarm(plainLabel()) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_description->setObjectName("tensorDescription");
    m_description->setForegroundRole(QPalette::WindowText);
    m_slider->setObjectName("tensorStep");
    m_slider->setAccessibleName(tr("Step"));
    m_description->setSizePolicy(QSizePolicy::Ignored,
                                 QSizePolicy::Fixed); // the alarm beside it matters more
    m_followsNewest->setChecked(true);
    QPalette alarming = m_alarm->palette();
    alarming.setColor(QPalette::Text, theme::errorColor(alarming));
    m_alarm->setPalette(alarming);
    for (int figure = 0; figure < kFigures; ++figure) {
        auto& [name, value] = m_figureLabels.emplace_back(mutedLabel(), plainLabel());
        name->setForegroundRole(QPalette::WindowText);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        // Equal columns whatever they hold, so that nothing shifts while the slider moves.
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_figures->setVerticalSpacing(2);
    arrangeFigures();

    auto* facts = new QHBoxLayout;
    facts->addWidget(m_description, 1);
    facts->addWidget(m_alarm);
    auto* steps = new QHBoxLayout;
    m_step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    steps->addWidget(m_step, 1);
    steps->addWidget(m_followsNewest);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::kLargeGap, theme::kLargeGap, theme::kLargeGap, theme::kLargeGap);
    layout->setSpacing(theme::kGap);
    layout->addWidget(m_title);
    layout->addLayout(facts);
    layout->addLayout(steps);
    layout->addWidget(m_slider);
    layout->addWidget(m_histogram, 1);
    layout->addLayout(m_figures);

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        m_followsNewest->setChecked(false);
        m_chosenStep = m_refs[position].step;
        showStep();
    });
    connect(m_followsNewest, &QCheckBox::clicked, this, [this](bool follows) {
        m_chosenStep = m_refs[m_slider->value()].step;
        if (follows) {
            const QSignalBlocker blocker(m_slider);
            m_slider->setValue(m_slider->maximum());
            showStep();
        }
    });
    connect(&m_loader, &PayloadLoader::loaded, this, &TensorPanel::showSummary);
    connect(&m_loader, &PayloadLoader::failed, this, [this](const QString& message) {
        showSummary({});
        m_description->clear();
        m_histogram->setBuckets({}, m_color, message);
    });
}

void TensorPanel::setTensor(const PayloadEntry& entry, const std::shared_ptr<const Source>& source,
                            const QColor& color) {
    if (entry.refs == m_entry.refs) {
        return;
    }
    const std::optional<PayloadRef> shown =
        m_refs.empty() ? std::nullopt : std::optional(m_refs[m_slider->value()]);
    m_entry = entry;
    m_source = source;
    m_color = color;
    m_refs = entry.sortedRefs();
    m_title->setText(entry.key.tag);

    auto position = m_refs.end() - 1;
    if (!m_followsNewest->isChecked()) {
        position = shown ? std::ranges::find(m_refs, *shown) : m_refs.end();
        if (position == m_refs.end()) {
            position = std::ranges::min_element(m_refs, {}, [this](const PayloadRef& ref) {
                return std::abs(static_cast<double>(ref.step) - static_cast<double>(m_chosenStep));
            });
        }
    }
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, static_cast<int>(m_refs.size()) - 1);
    m_slider->setValue(static_cast<int>(position - m_refs.begin()));
    showStep();
}

void TensorPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrangeFigures();
}

void TensorPanel::arrangeFigures() {
    const int fitting =
        (width() - 2 * theme::kLargeGap) / fontMetrics().horizontalAdvance(u"-0.00012345e "_s);
    const int columns = fitting >= kFigures ? kFigures : fitting >= 3 ? 3 : 2;
    for (int figure = 0; figure < kFigures; ++figure) {
        const auto [name, value] = m_figureLabels[figure];
        m_figures->removeWidget(name);
        m_figures->removeWidget(value);
        m_figures->addWidget(name, figure / columns * 2, figure % columns);
        m_figures->addWidget(value, figure / columns * 2 + 1, figure % columns);
        m_figures->setColumnStretch(figure, figure < columns ? 1 : 0);
    }
}

void TensorPanel::showStep() {
    const PayloadRef& ref = m_refs[m_slider->value()];
    m_step->setText(
        tr("Step %1 (%2 of %3)").arg(formatCount(ref.step)).arg(m_slider->value() + 1).arg(m_refs.size()));
    m_step->setToolTip(
        m_entry.key.mode == Mode::None
            ? QString()
            : tr("Step %1 of mode %2").arg(formatCount(ref.modeStep), modeName(m_entry.key.mode)));
    m_loader.request(m_source, ref, m_entry.kind);
}

void TensorPanel::showSummary(const PayloadSummary& summary) {
    const Distribution& distribution = summary.distribution;
    const auto& tensor = summary.tensor;
    m_description->setText(tensor ? describeTensor(*tensor)
                                  : tr("Logged histogram, size %1").arg(formatValue(distribution.count, 12)));
    const int bars =
        static_cast<int>(std::min<qsizetype>(std::ssize(distribution.buckets), kHistogramBuckets));
    m_histogram->setBuckets(tensor ? distribution.buckets : evenBuckets(distribution.buckets, bars), m_color,
                            whyNoBars(summary));
    const bool isAlarming = tensor && tensor->counts.notANumber + tensor->counts.infinite > 0;
    m_alarm->setText(
        isAlarming ? tr("%1 NaN, %2 infinite")
                         .arg(formatCount(tensor->counts.notANumber), formatCount(tensor->counts.infinite))
                   : QString());

    const QString none = u"–"_s;
    const auto figure = [&](const std::optional<double>& value) {
        return value ? formatValue(*value, 5) : none;
    };
    const Statistics& statistics = distribution.statistics;
    const bool hasZeros = tensor && tensor->isNumeric && tensor->size > 0;
    showFigures({{tr("Minimum"), figure(statistics.minimum)},
                 {tr("Maximum"), figure(statistics.maximum)},
                 {tr("Mean"), figure(statistics.mean)},
                 {tr("Std. dev."), figure(statistics.standardDeviation)},
                 {tr("L2 norm"), figure(statistics.l2Norm)},
                 {tr("Zeros"), hasZeros ? tr("%1 %").arg(formatValue(
                                              100 * double(tensor->counts.zeros) / double(tensor->size), 3))
                                        : none}});
}

void TensorPanel::showFigures(const QList<std::pair<QString, QString>>& figures) {
    for (int figure = 0; figure < kFigures; ++figure) {
        m_figureLabels[figure].first->setText(figures[figure].first);
        m_figureLabels[figure].second->setText(figures[figure].second);
    }
}

} // namespace stepwatch
