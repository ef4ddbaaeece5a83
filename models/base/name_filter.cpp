#include "models/base/name_filter.h"

#include "models/base/regex.h"

namespace stepwatch {

NameFilter::NameFilter(const QString& typed) : m_text(typed.trimmed(), Qt::CaseInsensitive) {
    const QString text = typed.trimmed();
    if (std::ranges::any_of(
            text, [](QChar letter) { return QStringView(uR"(\^$.|?*+()[]{})").contains(letter); })) {
        m_pattern = withMatchLimit(QRegularExpression(text, QRegularExpression::CaseInsensitiveOption));
    }
}

bool NameFilter::matches(const QString& name) const {
    if (m_text.indexIn(name) >= 0) {
        return true;
    }
    if (!m_pattern || !m_pattern->isValid()) {
        return false;
    }
    const QRegularExpressionMatch match = m_pattern->match(name);
    if (!match.isValid()) { // it would be as slow for every other name
        m_pattern.reset();
    }
    return match.hasMatch();
}

} // namespace stepwatch
