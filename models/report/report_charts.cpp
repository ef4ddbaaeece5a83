#include "models/report/report_charts.h"

#include "models/curves/curve_words.h"
#include "models/curves/curve_worker.h"
#include "models/runs/run_hues.h"
#include "models/store/envelope.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostColumns = 4000;
constexpr int kFewestColumns = 8;

struct ReportCurve {
    std::size_t group = 0;
    QString variant;
    CurvePoints points;
    SeriesPtr smoothed;
};

struct ReportChart {
    PlannedChart chart;
    bool isLogarithmic = false;
    std::vector<ReportCurve> curves;
};

/// A double's shortest spelling is that of its six digits.
double withSixDigits(double value) {
    const double rounded = QString::number(value, 'g', 6).toDouble();
    return rounded == 0 ? value : rounded; // or it has overflowed
}

/// Writes envelopes as `[dx, y, dx, y, …]` with `null` between stretches. Steps are differences, which are
/// short.
class LineWriter {
public:
    LineWriter(const ScalarSeries& series, const MetricsSettings& settings, int columns)
        : m_keepsAll(series.size() <= 2 * static_cast<std::size_t>(columns)) {
        const KeyScale scale{settings.xAxis == XAxis::Metric};
        const double left = scale.positionOf(series.lowestStep());
        const double right = scale.positionOf(series.highestStep());
        const bool isLog =
            settings.logX && settings.xAxis != XAxis::WallTime && (left > 0 || !scale.isReal) && right > 1;
        m_view = {isLog && left <= 0 ? 1 : left,
                  right > left ? right : left + 1,
                  m_keepsAll ? 8 * columns : columns,
                  false,
                  scale,
                  isLog};
    }

    Envelope envelopeOf(const ScalarSeries& series, const Pieces& pieces) const {
        return stepwatch::envelopeOf(series, pieces, m_view);
    }
    Envelope envelopeOf(const ScalarSeries& series) const { return stepwatch::envelopeOf(series, m_view); }

    QJsonArray linesOf(const Envelope& envelope) const {
        QJsonArray numbers;
        double previous = 0;
        for (const auto& line : envelope.lines) {
            if (!numbers.isEmpty()) {
                numbers << QJsonValue() << QJsonValue();
            }
            for (const Envelope::Vertex& vertex : extremesOf(line)) {
                const double x = m_view.scale.positionOf(vertex.step);
                numbers << (m_view.scale.isReal ? x : x - std::exchange(previous, x))
                        << withSixDigits(vertex.value);
            }
        }
        return numbers;
    }

    /// `[x, "NaN", …]`, for an even share of very many.
    QJsonArray marksOf(const Envelope& envelope) const {
        constexpr std::size_t kMostMarks = 40;
        QJsonArray marks;
        for (std::size_t index = 0; index < envelope.offScale.size();
             index += envelope.offScale.size() / kMostMarks + 1) {
            const auto& [step, value] = envelope.offScale[index];
            marks << m_view.scale.positionOf(step)
                  << (std::isnan(value) ? u"NaN"_s
                      : value > 0       ? u"Infinity"_s
                                        : u"-Infinity"_s);
        }
        return marks;
    }

private:
    double columnOf(const Envelope::Vertex& vertex) const {
        const auto warp = [this](double x) {
            return m_view.hasLogarithmicX ? std::log(std::max(x, m_view.left / 2)) : x;
        };
        return std::floor((warp(m_view.scale.positionOf(vertex.step)) - warp(m_view.left)) /
                          (warp(m_view.right) - warp(m_view.left)) * m_view.columns);
    }

    /// An envelope also has the first and the last point of each column, which would double the size.
    std::vector<Envelope::Vertex> extremesOf(const std::vector<Envelope::Vertex>& line) const {
        if (m_keepsAll) {
            return line;
        }
        std::vector<Envelope::Vertex> kept;
        for (auto begin = line.begin(); begin != line.end();) {
            const auto end = std::find_if(begin + 1, line.end(), [&](const Envelope::Vertex& vertex) {
                return columnOf(vertex) != columnOf(*begin);
            });
            const auto [lowest, highest] =
                std::ranges::minmax_element(begin, end, {}, &Envelope::Vertex::value);
            for (; begin != end; ++begin) {
                if (begin == lowest || begin == highest || begin == line.begin() || begin + 1 == line.end()) {
                    kept.push_back(*begin);
                }
            }
        }
        return kept;
    }

    bool m_keepsAll;
    Viewport m_view;
};

std::optional<CurveRange> usualRangeOf(const Envelope& envelope, bool isLogarithmic) {
    std::vector<double> values;
    for (const auto& line : envelope.lines) {
        for (const Envelope::Vertex& vertex : line) {
            if (!isLogarithmic || vertex.value > 0) {
                values.push_back(isLogarithmic ? std::log10(vertex.value) : vertex.value);
            }
        }
    }
    const std::optional<ValueRange> range = rangeWithoutOutliers(values);
    return range ? std::optional(CurveRange{values.front(), *range}) : std::nullopt;
}

QJsonObject chartAsJson(const ReportChart& chart, const MetricsSettings& settings, int columns,
                        const std::function<QString(const QString&)>& masked) {
    QJsonArray curves;
    std::vector<CurveRange> ranges;
    for (const auto& [group, variant, points, smoothed] : chart.curves) {
        const ScalarSeries& series = *points.track.series;
        const LineWriter writer(series, settings, columns);
        const Pieces current = joinedAtResumes(series, points.track.select(false));
        const Envelope raw = writer.envelopeOf(series, current);
        QJsonObject curve{{u"group"_s, static_cast<qint64>(group)},
                          {u"variant"_s, masked(variant)},
                          {u"line"_s, writer.linesOf(raw)},
                          {u"marks"_s, writer.marksOf(raw)}};
        std::vector<Envelope> shown{raw};
        if (smoothed) {
            curve.insert(u"smoothed"_s, writer.linesOf(writer.envelopeOf(*smoothed, current)));
        }
        if (points.lower) {
            curve.insert(u"lower"_s, writer.linesOf(shown.emplace_back(writer.envelopeOf(*points.lower))));
            curve.insert(u"upper"_s, writer.linesOf(shown.emplace_back(writer.envelopeOf(*points.upper))));
        }
        for (const Envelope& envelope : shown) {
            if (const std::optional<CurveRange> range = usualRangeOf(envelope, chart.isLogarithmic)) {
                ranges.push_back(*range);
            }
        }
        curves << curve;
    }
    QJsonObject json{
        {u"title"_s, masked(chart.chart.title)}, {u"logY"_s, chart.isLogarithmic}, {u"curves"_s, curves}};
    if (const std::optional<ValueRange> usual =
            settings.ignoreOutliers ? rangeWithoutRunaways(ranges) : std::nullopt) {
        const auto unwarp = [&chart](double value) {
            return chart.isLogarithmic ? std::pow(10, value) : value;
        };
        json.insert(u"usual"_s, QJsonArray{unwarp(usual->lowest), unwarp(usual->highest)});
    }
    return json;
}

ReportChart prepareChart(const ChartPlan& plan, const QString& id) {
    const MetricsSettings& settings = plan.settings();
    ReportChart chart{plan.chart(id), settings.logY != plan.currentIds(settings.otherScale).contains(id)};
    for (const PlannedCurve& planned : plan.curvesOf(chart.chart)) {
        PreparedCurve prepared;
        prepared.update(planned.recipe, settings.smoothing());
        if (!prepared.points().track.isEmpty()) {
            chart.curves.push_back({planned.group, planned.variant, prepared.points(), prepared.smoothed()});
        }
    }
    return chart;
}

} // namespace

QByteArray chartsAsJson(const ChartPlan& plan, const QStringList& chartIds, qsizetype mostBytes,
                        const std::function<QString(const QString&)>& masked) {
    const MetricsSettings& settings = plan.settings();
    QJsonArray groups;
    const std::vector<RunChoice> colors = colorsOfGroups(plan.groups(), plan.runs());
    for (const RunGroup& group : plan.groups()) {
        groups << QJsonObject{{u"name"_s, masked(group.name)},
                              {u"color"_s, hueNameOf(colors[static_cast<std::size_t>(groups.size())])}};
    }

    // One chart at a time, since smoothed curves are as large as their logs. What one leaves over, the next
    // may use.
    QJsonArray charts;
    for (const QString& id : chartIds) {
        const ReportChart chart = prepareChart(plan, id);
        const qsizetype share = std::max<qsizetype>(mostBytes, 0) / (chartIds.size() - charts.size());
        QJsonObject json;
        qsizetype bytes = 0;
        constexpr qsizetype kFewestBytesOfColumn = 8;
        for (qsizetype columns =
                 share / (kFewestBytesOfColumn * std::max<qsizetype>(std::ssize(chart.curves), 1));
             ; columns = columns * share / bytes * 19 / 20) {
            columns = std::clamp<qsizetype>(columns, kFewestColumns, kMostColumns);
            json = chartAsJson(chart, settings, static_cast<int>(columns), masked);
            bytes = QJsonDocument(json).toJson(QJsonDocument::Compact).size();
            if (bytes <= share || columns == kFewestColumns) {
                break;
            }
        }
        mostBytes -= bytes;
        charts << json;
    }
    const QStringList axes{u"step"_s, u"elapsed"_s, u"clock"_s, u"metric"_s};
    return QJsonDocument(QJsonObject{{u"x"_s, axes.at(static_cast<int>(settings.xAxis))},
                                     {u"xTitle"_s, masked(titleOfXAxis(settings.xAxis, settings.xMetric))},
                                     {u"logX"_s, settings.logX && settings.xAxis != XAxis::WallTime},
                                     {u"groups"_s, groups},
                                     {u"charts"_s, charts}})
        .toJson(QJsonDocument::Compact);
}

} // namespace stepwatch
