#include "models/base/name_filter.h"

namespace stepwatch {

NameFilter::NameFilter(const QString& typed)
    : m_pattern(typed.trimmed(), QRegularExpression::CaseInsensitiveOption) {}

bool NameFilter::matches(const QString& name) const {
    return name.contains(m_pattern.pattern(), Qt::CaseInsensitive) ||
           (m_pattern.isValid() && m_pattern.match(name).hasMatch());
}

} // namespace stepwatch
