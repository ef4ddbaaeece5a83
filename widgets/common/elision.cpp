#include "widgets/common/elision.h"

#include <QModelIndex>
#include <QRegularExpression>
#include <QStyleOptionViewItem>
#include <QWidget>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kLongestName = 1000;

/// Words and the separators between them, by turns. `1e-4`, `0.1` and `lora_A` are one word each.
QStringList piecesOf(const QString& name) {
    static const QRegularExpression boundary(uR"((?!_[A-Z]\.)[_/, ]+|(?<!\de)-|\.(?!\d))"_s);
    QStringList pieces;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : boundary.globalMatch(name)) {
        pieces << name.sliced(start, match.capturedStart() - start) << match.captured();
        start = match.capturedEnd();
    }
    return pieces << name.sliced(start);
}

} // namespace

QString elideAmong(const QString& name, const QStringList& others, const QFontMetrics& metrics, int width) {
    if (metrics.horizontalAdvance(name) <= width) {
        return name;
    }
    QStringList pieces = piecesOf(name);
    QList<QStringList> similar;
    for (const QString& other : others) {
        const QStringList theirs = piecesOf(other);
        const auto shared =
            std::ranges::count_if(pieces, [&](const QString& piece) { return theirs.contains(piece); });
        if (other != name && 4 * shared >= 3 * pieces.size()) {
            similar << theirs;
        }
    }
    static const QRegularExpression gap(u"[-_/,. ]*…[-_/,. …]*"_s);
    QString shown = name;
    for (qsizetype i = 0; i < pieces.size() && !similar.isEmpty() && metrics.horizontalAdvance(shown) > width;
         i += 2) {
        if (std::ranges::all_of(similar,
                                [&](const QStringList& theirs) { return theirs.contains(pieces[i]); })) {
            pieces[i] = u"…"_s;
            shown = pieces.join(QString()).replace(gap, u"…"_s);
        }
    }
    return metrics.elidedText(shown, Qt::ElideMiddle, width);
}

QString elideAmongSiblings(const QModelIndex& index, const QFontMetrics& metrics, int width) {
    constexpr int kReach = 12;
    const QString name = index.data().toString().left(kLongestName);
    const bool fits = metrics.horizontalAdvance(name) <= width;
    QStringList others;
    for (int row = index.row() - kReach; !fits && row <= index.row() + kReach; ++row) {
        others << index.siblingAtRow(row).data().toString().left(kLongestName);
    }
    return elideAmong(name, others, metrics, width);
}

void elideAmongSiblings(QStyleOptionViewItem& option, const QModelIndex& index) {
    const QStyle* style = option.widget->style();
    const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, &option, option.widget) + 1;
    const int room =
        style->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget).width() - 2 * margin;
    option.text = elideAmongSiblings(index, QFontMetrics(option.font), room);
}

} // namespace stepwatch
