#include "models/formats/printed/printed_metrics.h"

#include "models/formats/printed/tokens.h"

namespace stepwatch {

PrintedMetrics::PrintedMetrics(const ReadingHints& hints, printed::TextKind kind)
    : m_patterns(LinePatterns::parse(hints.patterns).value_or(LinePatterns())),
      m_finder(std::in_place, kind, hints.corrections.step), m_corrections(hints.corrections) {}

std::vector<printed::Point> PrintedMetrics::read(const QString& line) {
    std::optional<std::vector<printed::Point>> matched = m_patterns.read(line);
    std::vector<printed::Point> points =
        m_finder ? m_finder->read(line, matched.has_value()) : std::vector<printed::Point>();
    // A name that a pattern has given is the pattern's alone.
    std::erase_if(points, [this](const printed::Point& point) { return m_patterns.hasGiven(point.name); });
    if (matched) {
        std::ranges::move(*matched, std::back_inserter(points));
    }
    std::erase_if(points,
                  [this](const printed::Point& point) { return m_corrections.dropped.contains(point.name); });
    for (printed::Point& point : points) {
        point.name = m_corrections.renamed.value(point.name, point.name);
    }
    return points;
}

bool PrintedMetrics::wouldUse(const QString& line) const {
    const printed::Line parsed = printed::parseLine(printed::withoutEscapes(line));
    // A row of a table gives no values by itself, and the rule under a box ends that box.
    return !parsed.values.empty() || parsed.hasCount() || line.endsWith(u"---") ||
           (!line.isEmpty() && line.back().isDigit()) || LinePatterns(m_patterns).read(line);
}

} // namespace stepwatch
