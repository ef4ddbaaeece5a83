#include "widgets/charts/grid_layout.h"

#include "widgets/common/theme.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

constexpr int kNarrowestChartInLines = 22;
constexpr double kHeightPerWidth = 0.62;
constexpr int kLowestChartInLines = 12;
constexpr double kBestHeightPerWidth = 0.45;

std::vector<GridCell> placeInColumns(const std::vector<GroupShape>& groups, int room, int columns, int height,
                                     int line) {
    std::vector<GridCell> cells;
    int top = theme::kGap;
    for (auto begin = groups.begin(); begin != groups.end();) {
        // A shelf is one group of any size, or several whole ones in a single row.
        auto end = begin + 1;
        int charts = begin->charts;
        while (charts > 0 && end != groups.end() && end->charts > 0 && charts + end->charts <= columns) {
            charts += (end++)->charts;
        }
        const int perRow = std::clamp(charts, 1, columns);
        const int chartWidth = room / perRow;
        const int headingHeight =
            std::any_of(begin, end, std::mem_fn(&GroupShape::hasHeading)) ? 2 * line : 0;
        std::vector<GridCell> shelfCharts;
        for (; begin != end; ++begin) {
            const auto number = static_cast<int>(begin - groups.begin());
            if (begin->hasHeading) {
                const int left = theme::kGap + static_cast<int>(shelfCharts.size()) * chartWidth;
                cells.push_back(
                    {{left, top, std::clamp(begin->charts, 1, perRow) * chartWidth, headingHeight}, number});
            }
            for (int chart = 0; chart < begin->charts; ++chart) {
                const auto place = static_cast<int>(shelfCharts.size());
                const QPoint corner(theme::kGap + place % perRow * chartWidth,
                                    top + headingHeight + place / perRow * (height + theme::kGap));
                shelfCharts.push_back({{corner, QSize(chartWidth, height)}, number, chart});
            }
        }
        cells.insert(cells.end(), shelfCharts.begin(), shelfCharts.end());
        top += headingHeight + (charts + perRow - 1) / perRow * (height + theme::kGap);
    }
    return cells;
}

} // namespace

std::vector<GridCell> layOutGrid(const std::vector<GroupShape>& groups, QSize viewport, int line) {
    const int room = viewport.width() - 2 * theme::kGap;
    int chartCount = 0;
    for (const GroupShape& group : groups) {
        chartCount += group.charts;
    }
    const int mostColumns = std::max(1, std::min(chartCount, room / (kNarrowestChartInLines * line)));
    const auto bottomAt = [&](int columns, int height) {
        return placeInColumns(groups, room, columns, height, line).back().rect.bottom() + 1;
    };
    int bestColumns = mostColumns;
    int bestHeight = std::clamp(static_cast<int>(room * kHeightPerWidth / mostColumns), 14 * line, 32 * line);
    double leastStretch = std::numeric_limits<double>::infinity();
    const bool mayAllFit =
        chartCount > 0 && chartCount <= mostColumns * viewport.height() / (kLowestChartInLines * line);
    for (int columns = 1; mayAllFit && columns <= mostColumns; ++columns) {
        const int rows = bottomAt(columns, 2) - bottomAt(columns, 1);
        const int height =
            std::min(1 + (viewport.height() - theme::kGap - bottomAt(columns, 1)) / rows, room / columns);
        const double stretch = std::abs(std::log(height * columns / (room * kBestHeightPerWidth)));
        if (height >= kLowestChartInLines * line && stretch < leastStretch) {
            std::tie(leastStretch, bestColumns, bestHeight) = std::tuple(stretch, columns, height);
        }
    }
    return placeInColumns(groups, room, bestColumns, bestHeight, line);
}

} // namespace stepwatch
