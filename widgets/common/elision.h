#pragma once

#include <QFontMetrics>
#include <QStringList>

class QModelIndex;
class QStyleOptionViewItem;

namespace stepwatch {

/// Shortens `name` to `width` by leaving out first the words that it shares with the similar names among
/// `others`, since the runs of a sweep differ somewhere in the middle.
QString elideAmong(const QString& name, const QStringList& others, const QFontMetrics& metrics, int width);
/// The same for an item's text, among those of the rows around it.
QString elideAmongSiblings(const QModelIndex& index, const QFontMetrics& metrics, int width);
/// For the text of `option`, which must be that of `index`, in the room that its cell leaves.
void elideAmongSiblings(QStyleOptionViewItem& option, const QModelIndex& index);

} // namespace stepwatch
