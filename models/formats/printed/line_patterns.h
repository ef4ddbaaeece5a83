#pragma once

#include "models/base/result.h"
#include "models/formats/printed/printed_point.h"
#include "models/formats/printed/step_axis.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace stepwatch {

/// Turns printed lines into metrics. A pattern is a piece of a line with `{name}` for each number and `*` for
/// anything, or a regular expression with named groups. A copy goes on from where the original stood.
class LinePatterns {
    Q_DECLARE_TR_FUNCTIONS(LinePatterns)

public:
    /// Blank ones are passed over.
    static Result<LinePatterns> parse(const QStringList& texts);

    bool isEmpty() const { return m_patterns.empty(); }
    /// For each line in turn. Nothing if no pattern matches it. A pattern without a step takes ImpliedSteps.
    /// What a progress bar merely draws again gives no point.
    std::optional<std::vector<printed::Point>> read(const QString& line);
    bool hasGiven(const QString& name) const { return m_last.contains(name); }

    /// One has given up on a line. From then on nothing is read.
    bool isTooSlow() const { return m_isTooSlow; }

private:
    struct Pattern {
        QRegularExpression expression;
        /// By group; empty for one without a name.
        QStringList names;
        qsizetype stepGroup = -1;
    };

    struct LastPoint {
        printed::ImpliedSteps steps;
        /// As it was printed.
        QString value;
    };

    static Result<Pattern> compile(const QString& text);

    std::vector<Pattern> m_patterns;
    bool m_hasSteps = false;
    bool m_isTooSlow = false;
    /// The last one that was printed.
    qint64 m_step = 0;
    /// By name.
    QHash<QString, LastPoint> m_last;
};

} // namespace stepwatch
