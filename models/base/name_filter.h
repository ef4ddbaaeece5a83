#pragma once

#include <QRegularExpression>
#include <QStringMatcher>

#include <optional>

namespace stepwatch {

/// What a filter box means: the text as typed or, if it is one, as a regular expression, in any letter case.
/// Names such as `lr=1e+0 [2]` can thus be pasted, and a half-typed pattern is no error.
class NameFilter {
public:
    explicit NameFilter(const QString& typed = {});

    bool matches(const QString& name) const;

private:
    QStringMatcher m_text;
    /// Absent if it would mean the same as the text, and once it has proved too slow.
    mutable std::optional<QRegularExpression> m_pattern;
};

} // namespace stepwatch
