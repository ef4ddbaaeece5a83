#include "models/compare/logged_charts.h"

#include "models/base/regex.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// TensorBoard matches from the start of a tag. Scripts also pass tags such as `acc (top-1)` as they are.
QStringList tagsMatching(const QString& pattern, const QStringList& tags) {
    static const QRegularExpression special(uR"([\\^$.|?*+()[\]{}])"_s);
    const bool isPlain = !pattern.contains(special);
    const QRegularExpression expression =
        isPlain ? QRegularExpression() : withMatchLimit(QRegularExpression(pattern));
    bool isUsable = !isPlain && expression.isValid();
    QStringList matching;
    for (const QString& tag : tags) {
        if (tag.startsWith(pattern)) {
            matching << tag;
        } else if (isUsable) {
            const QRegularExpressionMatch match = expression.match(
                tag, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
            isUsable = match.isValid();
            if (match.hasMatch()) {
                matching << tag;
            }
        }
    }
    return matching;
}

} // namespace

QList<LoggedChart> loggedChartsOf(const std::vector<ListedRun>& runs) {
    QList<LoggedChart> all;
    QSet<std::pair<QString, QString>> names;
    for (const ListedRun& listed : runs) {
        for (const LoggedChart& chart : listed.run.data->charts) {
            if (!names.contains({chart.section, chart.title})) {
                names.insert({chart.section, chart.title});
                all << chart;
            }
        }
    }
    return all;
}

QStringList tagsOnChart(const LoggedChart& chart, const QStringList& tags) {
    constexpr qsizetype kMostLines = 100;
    QStringList lines;
    for (const QString& pattern : chart.patterns) {
        lines += tagsMatching(pattern, tags);
    }
    for (const LoggedChart::Margins& margins : chart.margins) {
        if (tags.contains(margins.value)) {
            lines << margins.value;
        }
    }
    lines.removeDuplicates();
    return lines.mid(0, kMostLines);
}

} // namespace stepwatch
