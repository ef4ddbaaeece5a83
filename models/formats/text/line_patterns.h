#pragma once

#include "models/base/result.h"
#include "models/formats/text/log_row.h"

#include <QCoreApplication>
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
    /// For each line in turn. One without a step counts for the last step seen; if no pattern has one, each
    /// name counts its own from 0. What a progress bar merely draws again gives nothing.
    std::vector<LogRow> read(QString line);

    /// One has given up on a line. From then on nothing is read.
    bool isTooSlow() const { return m_isTooSlow; }

private:
    struct Pattern {
        QRegularExpression expression;
        /// By group; empty for one without a name.
        QStringList names;
        qsizetype stepGroup = -1;
    };

    static Result<Pattern> compile(const QString& text);

    std::vector<Pattern> m_patterns;
    bool m_hasSteps = false;
    bool m_isTooSlow = false;
    std::optional<qint64> m_step;
    /// By name: the step, and the value as it was printed.
    QHash<QString, std::pair<qint64, QString>> m_last;
};

} // namespace stepwatch
