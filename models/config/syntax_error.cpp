#include "models/config/syntax_error.h"

#include <QCoreApplication>

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SyntaxError)
};

} // namespace

tl::unexpected<SyntaxError> syntaxErrorAt(QStringView text, qsizetype offset, const QString& cause) {
    const QStringView before = text.left(offset);
    return tl::unexpected(SyntaxError{Text::tr("line %1, column %2: %3")
                                          .arg(before.count(u'\n') + 1)
                                          .arg(before.size() - before.lastIndexOf(u'\n'))
                                          .arg(cause),
                                      before.size()});
}

tl::unexpected<SyntaxError> nestedTooDeeply() {
    return tl::unexpected(
        SyntaxError{Text::tr("it is nested more than %1 levels deep").arg(kDeepestNesting)});
}

} // namespace stepwatch
