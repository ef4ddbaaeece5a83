#include "widgets/findings/finding_style.h"

#include "models/rules/rule.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/theme.h"

namespace stepwatch {

QColor colorOf(Severity severity, const QPalette& palette) {
    return severity == Severity::Serious ? theme::errorColor(palette) : theme::warningColor(palette);
}

QIcon iconOf(Severity severity, const QPalette& palette) {
    return glyphIcon(severity == Severity::Serious ? Glyph::Error : Glyph::Warning,
                     colorOf(severity, palette));
}

std::vector<ChartMark> marksOf(const std::vector<Finding>& findings, const QString& tag,
                               const QPalette& palette) {
    std::vector<ChartMark> marks;
    if (findings.empty()) {
        return marks;
    }
    const QString name = parseReductionName(tag).value_or(ReductionName{{}, tag}).tensor;
    const bool isLossOfTrial = TensorName::parse(name).role == TensorRole::Loss;
    for (const Finding& finding : findings) {
        const auto other = std::ranges::find(finding.others, name,
                                             [](const Finding::Place& place) { return place.key.tag; });
        const bool isOwn = finding.evidence.key.tag == name;
        if (isOwn || other != finding.others.end() || (isLossOfTrial && finding.evidence.isTensor())) {
            marks.push_back({!isOwn && other != finding.others.end() ? other->step : finding.evidence.step,
                             titleOfRule(finding.rule), colorOf(finding.severity, palette)});
        }
    }
    return marks;
}

} // namespace stepwatch
