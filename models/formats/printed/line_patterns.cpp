#include "models/formats/printed/line_patterns.h"

#include "models/base/regex.h"
#include "models/formats/printed/tokens.h"
#include "models/formats/text/log_row.h"
#include "models/text/regex_error.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString literally(const QString& text) {
    static const QRegularExpression pieces(uR"(\s*\*\s*|\s+|[^\s*]+)"_s);
    QString expression;
    for (const QRegularExpressionMatch& match : pieces.globalMatch(text)) {
        const QString piece = match.captured().trimmed();
        if (piece == u"*") {
            expression += match.captured().back().isSpace() ? uR"(.*?(?<!\w))"_s : u".*?"_s;
        } else {
            expression += piece.isEmpty() ? uR"(\s*)"_s : QRegularExpression::escape(piece);
        }
    }
    return expression;
}

/// The number in `val loss 2` belongs to `val loss {x}`, although `loss {y}` finds it too.
bool isTakenByALongerMatch(const QRegularExpressionMatch& match, int group,
                           const std::vector<QRegularExpressionMatch>& all) {
    return std::ranges::any_of(all, [&](const QRegularExpressionMatch& other) {
        for (int own = 1; own <= other.lastCapturedIndex() && other.capturedLength() > match.capturedLength();
             ++own) {
            if (other.capturedStart(own) == match.capturedStart(group)) {
                return true;
            }
        }
        return false;
    });
}

} // namespace

Result<LinePatterns::Pattern> LinePatterns::compile(const QString& text) {
    static const QRegularExpression namedGroup(uR"(\(\?P?<\w)"_s);
    static const QRegularExpression place(uR"(\{([^{}]+)\})"_s);
    Pattern pattern{QRegularExpression(text)};
    if (text.contains(namedGroup)) {
        pattern.names = pattern.expression.namedCaptureGroups();
    } else {
        QString expression =
            text.front().isLetterOrNumber() ? uR"((?<!\w))"_s : QString(); // `loss` is not `val_loss`
        pattern.names << QString();
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
            expression +=
                literally(text.mid(done, match.capturedStart() - done)) +
                uR"(\s*([-+]?(?:(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+,\d+|\d*\.\d+|\d+)(?:[eE][-+]?\d+)?(?!\d|\.\d|[eE][-+]?\d)|(?i:nan|inf(?:inity)?)\b)))"_s;
            pattern.names << match.captured(1).trimmed();
            done = match.capturedEnd();
        }
        pattern.expression.setPattern(expression + literally(text.mid(done)));
    }
    if (!pattern.expression.isValid()) {
        return failure(regexError(text, pattern.expression));
    }
    if (pattern.names.join(QString()).isEmpty()) {
        return failure(
            tr("“%1” names no number. Put a name in braces where one stands, as in “loss: {loss}”.")
                .arg(text));
    }
    pattern.expression = withMatchLimit(pattern.expression);
    return pattern;
}

Result<LinePatterns> LinePatterns::parse(const QStringList& texts) {
    LinePatterns parsed;
    QStringList names;
    for (const QString& text : texts) {
        if (text.trimmed().isEmpty()) {
            continue;
        }
        const Result<Pattern> pattern = compile(text.trimmed());
        if (!pattern) {
            return failure(pattern.error());
        }
        parsed.m_patterns.push_back(*pattern);
        names += pattern->names;
    }
    // One name is the step for all, or lines that give the epoch would mix with those that give the step.
    if (const qsizetype step = indexOfStep(names); step >= 0) {
        parsed.m_hasSteps = true;
        for (Pattern& pattern : parsed.m_patterns) {
            pattern.stepGroup = pattern.names.indexOf(names[step]);
        }
    }
    return parsed;
}

std::optional<std::vector<printed::Point>> LinePatterns::read(const QString& line) {
    if (isEmpty()) {
        return std::nullopt;
    }
    const QString plain = printed::withoutEscapes(line);
    std::vector<QRegularExpressionMatch> matches;
    matches.reserve(m_patterns.size());
    for (const Pattern& pattern : m_patterns) {
        m_isTooSlow = m_isTooSlow || !matches.emplace_back(pattern.expression.match(plain)).isValid();
    }
    std::vector<printed::Point> points;
    if (m_isTooSlow) {
        return points;
    }
    if (std::ranges::none_of(matches, &QRegularExpressionMatch::hasMatch)) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const Pattern& pattern = m_patterns[index];
        const QRegularExpressionMatch& match = matches[index];
        const std::optional<qint64> step =
            toStep(printed::printedNumber(match.capturedView(static_cast<int>(pattern.stepGroup)))
                       .value_or(qQNaN()));
        m_step = step.value_or(m_step);
        for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
            const QString& name = pattern.names[group];
            const std::optional<double> value = printed::printedNumber(match.capturedView(group));
            if (!value || name.isEmpty() || group == pattern.stepGroup ||
                isTakenByALongerMatch(match, group, matches)) {
                continue;
            }
            LastPoint& last = m_last[name];
            if (!m_hasSteps || !last.steps.isStillAt(m_step) || last.value != match.capturedView(group)) {
                points.push_back({name, step.value_or(last.steps.next(m_step)), *value, true});
                last.steps.note(points.back().step, m_step);
                last.value = match.captured(group);
            }
        }
    }
    return points;
}

} // namespace stepwatch
