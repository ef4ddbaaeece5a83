#include "widgets/runs/run_delegate.h"

#include "models/base/paths.h"
#include "models/launch/sweep_code.h"
#include "models/overview/progress.h"
#include "models/runs/run_tree_model.h"
#include "models/runs/tracked_run.h"
#include "models/text/numbers.h"
#include "widgets/common/elision.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kIconSize = 10;

/// In a square of kIconSize at the origin.
void paintStateIcon(QPainter& painter, RunState state, const QColor& color) {
    const bool isFilled = state == RunState::Running || state == RunState::Stopped;
    painter.setPen(isFilled ? QPen(Qt::NoPen) : QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(isFilled ? QBrush(color) : QBrush());
    switch (state) {
    case RunState::Running:
        painter.drawPolygon(QPolygonF({{1.5, 0.5}, {9.5, 5}, {1.5, 9.5}}));
        break;
    case RunState::Stopped:
        painter.drawRect(QRectF(1, 1, 8, 8));
        break;
    case RunState::Finished:
        painter.drawPolyline(QPolygonF({{1, 5.5}, {4, 8.5}, {9, 2}}));
        break;
    case RunState::Failed:
        painter.drawLines(QList<QLineF>{{1.5, 1.5, 8.5, 8.5}, {1.5, 8.5, 8.5, 1.5}});
        break;
    case RunState::Queued:
    case RunState::Unknown:
        painter.drawEllipse(QRectF(1, 1, 8, 8));
        break;
    }
}

/// From the right of `line`. Where `room` is too little, it only counts them. Returns the width that they
/// take.
int paintTags(QPainter& painter, const QStyleOptionViewItem& option, const QRect& line, int room,
              const QStringList& tags) {
    painter.save();
    painter.setFont(theme::font(theme::Type::Small));
    painter.setRenderHint(QPainter::Antialiasing);
    int used = 0;
    if (!tags.isEmpty()) {
        const QString more = tags.size() > 1 ? u" +%1"_s.arg(tags.size() - 1) : QString();
        const QFontMetrics metrics = painter.fontMetrics();
        const int forFirst = room - metrics.horizontalAdvance(more) - theme::kGap - 2 * theme::kSmallGap;
        const bool hasRoom =
            forFirst >= std::min(metrics.horizontalAdvance(tags.front()), 5 * metrics.averageCharWidth());
        const QString text = hasRoom ? metrics.elidedText(tags.front(), Qt::ElideRight, forFirst) + more
                                     : u"+%1"_s.arg(tags.size());
        QRect chip = line;
        chip.setLeft(line.right() - metrics.horizontalAdvance(text) - theme::kGap);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::hairline(option.palette));
        painter.drawRoundedRect(chip, theme::kRadius, theme::kRadius);
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(chip, Qt::AlignCenter, text);
        used = chip.width() + theme::kSmallGap;
    }
    painter.restore();
    return used;
}

/// For a run without scalars.
QString otherContentOf(const RunData& data) {
    if (!data.payloads.empty()) {
        return RunDelegate::tr("%n tensor(s)", nullptr, static_cast<int>(data.payloads.size()));
    }
    if (data.shownDocumentCount() > 0) {
        return data.documentsOf(Document::Kind::BenchmarkLog).empty()
                   ? RunDelegate::tr("%n profile(s)", nullptr, static_cast<int>(data.shownDocumentCount()))
                   : RunDelegate::tr("benchmark results");
    }
    return data.samples.empty() ? QString() : RunDelegate::tr("machine readings");
}

/// Only for a run that is going or has been cut short.
QString progressInList(const ListedRun& listed) {
    const auto now = clockNow();
    if (!isGoing(listed, now) && !statusOf(listed.run).value_or(RunStatus()).canResume()) {
        return {};
    }
    const RunProgress progress = progressOf(listed, now);
    return progress.secondsTooLong ? RunDelegate::tr("%1, past its time limit").arg(describeBriefly(progress))
                                   : describeBriefly(progress);
}

QString summaryOf(const ListedRun& listed) {
    const Run& run = listed.run;
    QStringList parts;
    if (const std::optional<RunStatus> status = statusOf(run)) {
        parts << describe(*status);
    }
    if (const QString progress = progressInList(listed); !progress.isEmpty()) {
        parts << progress;
    }
    if (run.launched) {
        if (run.launched->status.state == RunState::Queued && !run.launched->status.detail.isEmpty()) {
            return parts.front() + u" · "_s + run.launched->status.detail;
        }
        if (listed.codeVersion.differs()) {
            parts << RunDelegate::tr("code version %1 of %2")
                         .arg(listed.codeVersion.number)
                         .arg(listed.codeVersion.count);
        }
        if (const CopyNotes& notes = run.launched->copyNotes;
            !notes.secrets.isEmpty() || !notes.kept.isEmpty()) {
            parts << RunDelegate::tr("%1 not copied")
                         .arg((notes.kept + notes.secrets).join(u", "_s).simplified());
        }
        if (const QString host = run.location.host(); !host.isEmpty()) {
            parts << host;
        }
    }
    if (!run.problems.isEmpty()) {
        parts << RunDelegate::tr("%n problem(s)", nullptr, static_cast<int>(run.problems.size()));
    }
    const auto points = static_cast<qint64>(run.data->pointCount());
    const std::optional<double> lastActivity = listed.lastActivity();
    if (lastActivity) {
        parts << formatAge(*lastActivity);
    }
    if (!run.data->tracked.tags.isEmpty()) {
        parts << run.data->tracked.tags.join(u", "_s).simplified();
    }
    if (listed.isArchived()) {
        parts.prepend(RunDelegate::tr("Archived"));
    }
    if (!listed.choice.note.isEmpty()) {
        parts << listed.choice.note.simplified();
    } else if (run.launched && !lastActivity) {
        const QDateTime started = run.launched->created.toLocalTime();
        parts << RunDelegate::tr("launched %1")
                     .arg(started.date() == QDate::currentDate() ? started.toString(u"hh:mm")
                                                                 : started.date().toString(Qt::ISODate));
    } else if (points == 0 && run.bytesDone < run.bytesTotal) {
        parts << RunDelegate::tr("Loading…");
    } else if (const QString other = points == 0 ? otherContentOf(*run.data) : QString(); !other.isEmpty()) {
        parts << other;
    } else {
        parts << RunDelegate::tr("%1 point(s)", nullptr, static_cast<int>(std::min<qint64>(points, INT_MAX)))
                     .arg(formatCount(points));
    }
    return parts.join(u" · "_s);
}

} // namespace

RunDelegate::RunDelegate(const RunTreeModel& model, QObject* parent)
    : QStyledItemDelegate(parent), m_model(model) {}

void RunDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    if (const SweepSummary* sweep = m_model.sweepAt(index)) {
        paintSweep(*painter, option, index, *sweep);
        return;
    }
    if (m_model.runAt(index) == nullptr) {
        paintFolder(painter, option, index);
        return;
    }
    const ListedRun& listed = *m_model.runAt(index);
    const QPalette& palette = option.palette;
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.text.clear();
    if (m_highlighted.contains(listed.run.id)) {
        item.backgroundBrush = palette.highlight();
    }
    QStyle* style = option.widget->style();
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);

    const int line = option.fontMetrics.height();
    const int left =
        style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &item, option.widget).right() +
        theme::kGap;
    const QRect first(left + kIconSize + 6, option.rect.center().y() - line,
                      option.rect.right() - left - kIconSize - 6 - theme::kSmallGap, line);
    const QRect second = first.translated(0, line + 2);
    const auto drawText = [&](const QRect& rect, const QString& text, const QColor& color) {
        painter->setPen(color);
        painter->drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine, text);
    };
    const std::optional<RunStatus> status = statusOf(listed.run);
    const QColor stateColor = !listed.run.launched && !listed.run.problems.isEmpty()
                                  ? theme::warningColor(palette)
                              : status ? colorOfState(status->state, palette)
                                       : theme::mutedText(palette);

    painter->save();
    // The name comes first, since it tells the runs apart.
    const int wanted = option.fontMetrics.horizontalAdvance(nameIn(index, option.fontMetrics, first.width()));
    const int nameWidth =
        first.width() - paintTags(*painter, option, first, first.width() - wanted, listed.choice.tags);
    drawText(first, nameIn(index, option.fontMetrics, nameWidth), palette.color(QPalette::Text));
    painter->setFont(theme::font(theme::Type::Small));
    drawText(second, painter->fontMetrics().elidedText(summaryOf(listed), Qt::ElideRight, second.width()),
             listed.codeVersion.differs() ? theme::warningColor(palette) : stateColor);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(listed.isChecked()
                          ? m_viewColors.value(listed.run.id, colorOfRun(listed, palette))
                          : theme::blend(theme::hairline(palette), theme::mutedText(palette), 0.2F));
    painter->drawEllipse(QRectF(left, first.top() + (line - kIconSize) / 2.0, kIconSize, kIconSize));
    if (status) {
        painter->translate(left, second.top() + (line - kIconSize) / 2.0);
        paintStateIcon(*painter, status->state, stateColor);
    }
    painter->restore();
}

QString RunDelegate::nameIn(const QModelIndex& index, const QFontMetrics& metrics, int width) const {
    const ListedRun& listed = *m_model.runAt(index);
    const SweepSummary* sweep = m_model.sweepAt(index.parent());
    if (sweep == nullptr || !listed.choice.alias.isEmpty() || sweep->keys.isEmpty()) {
        return elideAmongSiblings(index, metrics, width);
    }
    // The row above names the keys.
    return metrics.elidedText(sweep->settingsIn(listed.run.label(), sweep->keys.size() == 1), Qt::ElideMiddle,
                              width);
}

void RunDelegate::paintFolder(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.font.setBold(true);
    item.text = tr("%1 (%2)").arg(item.text.simplified(), formatCount(std::ssize(m_model.runsUnder(index))));
    item.textElideMode = Qt::ElideMiddle;
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
}

void RunDelegate::paintSweep(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
                             const SweepSummary& sweep) const {
    constexpr int kBarHeight = 3;
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString name = std::exchange(item.text, {}).simplified();
    const QStyle* style = option.widget->style();
    style->drawControl(QStyle::CE_ItemViewItem, &item, &painter, option.widget);

    const int line = option.fontMetrics.height();
    const int left =
        style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &item, option.widget).right() +
        theme::kGap;
    const QRect first(left, option.rect.top() + 2, option.rect.right() - left - theme::kSmallGap, line);
    const QPalette& palette = option.palette;
    painter.save();
    painter.setFont(theme::font(theme::Type::Strong));
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(first, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(
                         (sweep.keys.isEmpty() ? name : tr("%1: %2").arg(name, sweep.keys.join(u" · "_s))),
                         Qt::ElideMiddle, first.width()));
    painter.setFont(theme::font(theme::Type::Small));
    painter.setPen(theme::mutedText(palette));
    painter.drawText(first.translated(0, line), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(sweep.describe(), Qt::ElideRight, first.width()));

    QRectF bar(left, first.bottom() + line + 2, first.width(), kBarHeight);
    painter.fillRect(bar, theme::hairline(palette));
    for (const auto& [count, color] : {std::pair(sweep.finished, theme::accent(palette)),
                                       {sweep.failed, theme::errorColor(palette)},
                                       {sweep.stopped, theme::mutedText(palette)}}) {
        bar.setWidth(1.0 * first.width() * count / sweep.total);
        painter.fillRect(bar, color);
        bar.translate(bar.width(), 0);
    }
    painter.restore();
}

QSize RunDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {100, (m_model.runAt(index) != nullptr || m_model.sweepAt(index) != nullptr ? 2 : 1) *
                         option.fontMetrics.height() +
                     12};
}

bool RunDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                            const QStyleOptionViewItem& /*option*/, const QModelIndex& index) {
    if (!index.isValid()) {
        return false;
    }
    const SweepSummary* sweep = m_model.sweepAt(index);
    QStringList lines{sweep != nullptr ? sweep->describe() : m_model.pathAt(index)};
    if (const ListedRun* listed = m_model.runAt(index)) {
        lines = {listed->name, listed->choice.tags.join(u", "_s), listed->choice.note,
                 listed->run.launched ? listed->run.launched->status.detail : QString(), listed->run.id};
        if (listed->run.launched) {
            lines << describeCode(listed->codeVersion) << describeCopy(listed->run.launched->copyNotes);
        }
        lines += describe(listed->run.data->tracked);
        if (const std::optional<double> time = listed->lastActivity()) {
            lines << tr("Last point: %1").arg(formatClockTime(*time));
        }
        if (!listed->merged.isEmpty()) {
            lines << tr("Includes %n subfolder(s)", nullptr, static_cast<int>(listed->merged.size()));
        }
    }
    lines.removeAll(QString());
    QToolTip::showText(event->globalPos(), plainToolTip(lines.join(u'\n')), view);
    return true;
}

} // namespace stepwatch
