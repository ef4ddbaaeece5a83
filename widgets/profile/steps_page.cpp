#include "widgets/profile/steps_page.h"

#include "models/text/numbers.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/legend.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

double meanOf(const SeriesPtr& series) {
    constexpr std::size_t kMostPoints = 10'000;
    double sum = 0;
    double count = 0;
    for (std::size_t index = 0; series && index < series->size(); index += series->size() / kMostPoints + 1) {
        sum += (*series)[index].value;
        ++count;
    }
    return sum / count;
}

/// So that no line crosses the steps between two profiles.
SeriesPtr withGaps(const SeriesPtr& series) {
    if (!series) {
        return nullptr;
    }
    auto parted = std::make_shared<ScalarSeries>(*series);
    parted->noteRepeatingSteps(); // no stretch supersedes another
    for (std::size_t index = 1, branch = 0; index < series->size(); ++index) {
        if ((*series)[index].step - 1 > (*series)[index - 1].step) {
            parted->switchBranch(index, ++branch);
        }
    }
    return parted;
}

} // namespace

StepsPage::Content StepsPage::Content::of(const StepTimes& traced, const StepTimes& logged) {
    Content content{traced, logged};
    const StepTimes& fullest = content.traced.total ? content.traced : content.logged;
    std::ranges::transform(fullest.parts, content.means.begin(), meanOf);
    content.means.back() = meanOf(fullest.total);
    content.parted = {withGaps(traced.total)};
    std::ranges::transform(traced.parts, content.parted.parts.begin(), withGaps);
    return content;
}

StepsPage::StepsPage(QWidget* parent) : QWidget(parent), m_legend(new Legend), m_grid(new ChartGrid) {
    m_legend->setObjectName("stepParts");
    m_grid->setObjectName("stepCharts");
    m_grid->setOptions({.ignoreOutliers = true});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_legend);
    layout->addWidget(m_grid, 1);
}

void StepsPage::setContent(const Content& content) {
    const std::array names{tr("Data"),      tr("Forward"),  tr("Backward"),
                           tr("Optimiser"), tr("The rest"), tr("Whole step")};
    const auto colorOf = [this](std::size_t part) {
        return part == StepTimes::PartCount ? palette().color(QPalette::Text)
                                            : theme::runColor(static_cast<int>(part), palette());
    };
    std::vector<ChartGroup> groups;
    for (const auto& [times, id, title] : {std::tuple(&content.parted, u"traced"_s, tr("Profiled steps")),
                                           {&content.logged, u"logged"_s, tr("All steps")}}) {
        ChartSpec chart{.id = id, .title = tr("Step time (s)"), .unit = u"s"_s};
        for (std::size_t part = 0; part < names.size(); ++part) {
            if (const SeriesPtr& series = part < times->parts.size() ? times->parts.at(part) : times->total) {
                chart.curves.push_back({series, names.at(part), {}, colorOf(part)});
            }
        }
        if (times->total) {
            groups.push_back({title, {chart}});
        }
    }
    m_grid->setGroups(std::move(groups));
    std::vector<LegendEntry> entries;
    for (std::size_t part = 0; part < names.size(); ++part) {
        if (const double mean = content.means.at(part); !std::isnan(mean)) {
            const QString text = names.at(part) + u' ' + formatMicroseconds(mean * 1e6);
            entries.push_back(
                {part == StepTimes::PartCount
                     ? text
                     : tr("%1 (%2 %)")
                           .arg(text, QLocale().toString(100 * mean / content.means.back(), 'f', 1)),
                 colorOf(part)});
        }
    }
    m_legend->setEntries(std::move(entries));
}

} // namespace stepwatch
