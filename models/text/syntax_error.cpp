#include "models/text/syntax_error.h"

#include "models/base/tr.h"

namespace stepwatch {

tl::unexpected<SyntaxError> syntaxErrorAt(QStringView text, qsizetype offset, const QString& cause) {
    const QStringView before = text.left(offset);
    return tl::unexpected(SyntaxError{Tr::tr("line %1, column %2: %3")
                                          .arg(before.count(u'\n') + 1)
                                          .arg(before.size() - before.lastIndexOf(u'\n'))
                                          .arg(cause),
                                      before.size()});
}

tl::unexpected<SyntaxError> nestedTooDeeply() {
    return tl::unexpected(SyntaxError{Tr::tr("it is nested more than %1 levels deep").arg(kDeepestNesting)});
}

} // namespace stepwatch
