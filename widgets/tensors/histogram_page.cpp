#include "widgets/tensors/histogram_page.h"

#include "models/text/numbers.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kFigures = 6;

QString describeTensor(const TensorLayout& tensor) {
    const QString text = HistogramPage::tr("%1, shape %2, size %3")
                             .arg(tensor.type, formatShape(tensor.shape), formatCount(tensor.size));
    return tensor.type.startsWith(u"complex") ? HistogramPage::tr("%1, shown as magnitudes").arg(text) : text;
}

QString whyNoBars(const PayloadSummary& summary) {
    if (summary.tensor && !summary.tensor->isNumeric) {
        return HistogramPage::tr("This tensor holds no numbers. Values shows its text.");
    }
    return summary.tensor && summary.tensor->size > 0
               ? HistogramPage::tr("No value is finite at this step.")
               : HistogramPage::tr("There are no values at this step.");
}

std::optional<double> ifKnown(double figure) {
    return std::isnan(figure) ? std::nullopt : std::optional(figure);
}

} // namespace

HistogramPage::HistogramPage(QWidget* parent)
    : TensorPage(parent), m_description(mutedLabel()), m_alarm(plainLabel()), m_histogram(new HistogramChart),
      m_figures(new QGridLayout) {
    m_description->setObjectName("tensorDescription");
    m_description->setForegroundRole(QPalette::WindowText);
    m_description->setWordWrap(true);
    m_description->setSizePolicy(QSizePolicy::Ignored,
                                 QSizePolicy::Preferred); // the alarm beside it matters more
    m_alarm->setObjectName("tensorAlarm");
    m_alarm->setForegroundRole(QPalette::WindowText);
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
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(facts);
    layout->addWidget(m_histogram, 1);
    layout->addLayout(m_figures);

    m_patience.setSingleShot(true);
    m_patience.setInterval(kPatienceMs);
    connect(&m_patience, &QTimer::timeout, this, [this] { showOnly(tr("Reading…")); });
    connect(&m_loader, &PayloadLoader::loaded, this, &HistogramPage::showSummary);
    connect(&m_loader, &PayloadLoader::failed, this, &HistogramPage::showOnly);
}

void HistogramPage::present(const TensorScene& scene) {
    const TensorAddress& address = scene.query.address;
    const bool isOtherColor = std::exchange(m_color, scene.color) != scene.color;
    m_reductions = !scene.step.ref && !address.number ? std::optional(reductionsOf(scene)) : std::nullopt;
    if (!address.ref && !address.number) {
        rest();
        showOnly(m_reductions->figures.isFinite() || !scene.tensor->histograms
                     ? whyNoValues(scene)
                     : tr("No value is finite at this step."));
        describeReductions();
        const Figures& figures = m_reductions->figures;
        showFigures({ifKnown(figures.minimum), ifKnown(figures.maximum), ifKnown(figures.mean),
                     ifKnown(figures.deviation), ifKnown(figures.norm)},
                    ifKnown(figures.zeroShare));
    } else if (std::exchange(m_shown, scene.query.identity()) != scene.query.identity() || isOtherColor) {
        m_patience.start();
        m_loader.request(scene.query);
    } else if (m_reductions && isSettled()) { // they lie in another file, and may come after the histogram
        describeReductions();
    }
}

void HistogramPage::rest() {
    m_loader.cancel();
    m_patience.stop();
    m_shown.clear();
}

void HistogramPage::resizeEvent(QResizeEvent* /*event*/) {
    arrangeFigures();
}

void HistogramPage::arrangeFigures() {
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

void HistogramPage::showOnly(const QString& note) {
    m_patience.stop();
    m_description->clear();
    m_alarm->clear();
    m_histogram->setBuckets({}, m_color, note);
    showFigures({}, {});
}

void HistogramPage::showSummary(const PayloadSummary& summary) {
    m_patience.stop();
    const Distribution& distribution = summary.distribution;
    const auto& tensor = summary.tensor;
    m_description->setText(tensor ? describeTensor(*tensor)
                                  : tr("Logged histogram, size %1").arg(formatValue(distribution.count, 12)));
    const int bars =
        static_cast<int>(std::min<qsizetype>(std::ssize(distribution.buckets), kHistogramBuckets));
    m_histogram->setBuckets(tensor ? distribution.buckets : evenBuckets(distribution.buckets, bars), m_color,
                            whyNoBars(summary));
    const bool isAlarming = tensor && tensor->counts.notANumber + tensor->counts.infinite > 0;
    showStatus(*m_alarm,
               isAlarming
                   ? tr("%1 NaN, %2 infinite")
                         .arg(formatCount(tensor->counts.notANumber), formatCount(tensor->counts.infinite))
                   : QString(),
               {});
    const bool hasZeros = tensor && tensor->isNumeric && tensor->size > 0;
    showFigures(distribution.statistics,
                hasZeros ? std::optional(double(tensor->counts.zeros) / double(tensor->size)) : std::nullopt);
    if (m_reductions) {
        describeReductions();
    }
}

HistogramPage::Reductions HistogramPage::reductionsOf(const TensorScene& scene) {
    const SavedTensor& tensor = *scene.tensor;
    QStringList parts;
    if (const auto shape = tensor.shapes.constFind(scene.step.steps()); shape != tensor.shapes.cend()) {
        parts << tr("shape %1").arg(formatShape(*shape));
    } else if (tensor.shapes.isEmpty() && tensor.layout && !tensor.name.parameter.isEmpty()) {
        parts << tr("shape %1").arg(formatShape(tensor.layout->shape));
    }
    for (const auto& [operation, series] : tensor.reductions.asKeyValueRange()) {
        if (const std::optional<std::size_t> point = pointAt(*series, scene.step)) {
            parts << operation + u' ' + formatValue((*series)[*point].value, 5);
        }
    }
    const Figures* figures = tensor.figures.at(scene.step.steps());
    return {parts.join(u", "_s), figures != nullptr ? *figures : Figures()};
}

void HistogramPage::describeReductions() {
    const Figures& figures = m_reductions->figures;
    m_description->setText(m_reductions->description);
    showStatus(*m_alarm,
               figures.isFinite() ? QString()
               : figures.hasNan   ? tr("Holds NaN")
                                  : tr("Holds infinity"),
               {});
}

void HistogramPage::showFigures(const Statistics& statistics, std::optional<double> zeroShare) {
    const QString none = u"–"_s;
    const auto figure = [&](const std::optional<double>& value) {
        return value ? formatValue(*value, 5) : none;
    };
    const std::array<std::pair<QString, QString>, kFigures> figures{
        {{tr("Minimum"), figure(statistics.minimum)},
         {tr("Maximum"), figure(statistics.maximum)},
         {tr("Mean"), figure(statistics.mean)},
         {tr("Std. dev."), figure(statistics.standardDeviation)},
         {tr("L2 norm"), figure(statistics.l2Norm)},
         {tr("Zeros"), zeroShare ? tr("%1 %").arg(formatValue(100 * *zeroShare, 3)) : none}}};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        m_figureLabels[index].first->setText(figures.at(index).first);
        m_figureLabels[index].second->setText(figures.at(index).second);
    }
}

} // namespace stepwatch
