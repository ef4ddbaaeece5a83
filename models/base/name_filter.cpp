#include "models/base/name_filter.h"

namespace stepwatch {

NameFilter::NameFilter(const QString& typed) : m_text(typed.trimmed(), Qt::CaseInsensitive) {
    const QString text = typed.trimmed();
    if (std::ranges::any_of(
            text, [](QChar letter) { return QStringView(uR"(\^$.|?*+()[]{})").contains(letter); })) {
        m_pattern.emplace(text, QRegularExpression::CaseInsensitiveOption);
    }
}

bool NameFilter::matches(const QString& name) const {
    return m_text.indexIn(name) >= 0 ||
           (m_pattern && m_pattern->isValid() && m_pattern->match(name).hasMatch());
}

} // namespace stepwatch
