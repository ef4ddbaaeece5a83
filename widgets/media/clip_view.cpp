#include "widgets/media/clip_view.h"

#include "models/text/numbers.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <span>

using namespace Qt::StringLiterals;

namespace stepwatch {

ClipView::ClipView(ShownClip clip, QWidget* parent)
    : QWidget(parent), m_clip(std::move(clip)), m_player(m_clip.bytes), m_button(new QToolButton(this)) {
    const QString format =
        tr("%1 Hz, %n channel(s)", nullptr, m_clip.channels).arg(formatCount(m_clip.sampleRate));
    setAccessibleName(m_clip.caption.isEmpty() ? tr("Audio") : m_clip.caption);
    setToolTip(plainToolTip(QString(m_clip.caption + u'\n' + format).trimmed()));
    setFocusPolicy(Qt::StrongFocus);
    m_button->setObjectName("playClip");
    m_button->setFocusPolicy(Qt::NoFocus);
    m_button->setAutoRaise(true);
    m_button->setGeometry(
        {QPoint(theme::kSmallGap, theme::kSmallGap), QSize(3, 3) * fontMetrics().height() / 2});
    setMinimumHeight(m_button->height() + 3 * fontMetrics().height());
    setMaximumHeight(m_button->height() + 12 * fontMetrics().height());
    connect(m_button, &QToolButton::clicked, this, &ClipView::toggle);
    connect(&m_player, &ClipPlayer::changed, this, &ClipView::showState);
    connect(&m_player, &ClipPlayer::failed, this, [this](const QString& message) { m_problem = message; });
    showState();
}

void ClipView::toggle() {
    m_problem.clear();
    m_player.isPlaying() ? m_player.pause() : m_player.play();
}

void ClipView::showState() {
    if (const QString action = m_player.isPlaying() ? tr("Pause") : tr("Play"); action != m_button->text()) {
        m_button->setText(action);
        m_button->setToolTip(action);
        m_button->setIcon(glyphIcon(m_player.isPlaying() ? Glyph::Pause : Glyph::Play));
    }
    update();
}

QRect ClipView::waveArea() const {
    return rect().adjusted(theme::kSmallGap, m_button->geometry().bottom() + theme::kSmallGap,
                           -theme::kSmallGap, -theme::kSmallGap);
}

void ClipView::paintWave(QPainter& painter) const {
    const QRect area = waveArea();
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = palette().color(QPalette::Highlight);
    painter.fillRect(area, theme::blend(base, palette().color(QPalette::Text), 0.05F));
    const std::size_t parts = m_clip.waveform.size();
    if (parts == 0 || area.isEmpty()) {
        return;
    }
    const double playedWidth = m_player.position() / m_clip.seconds * area.width();
    const double halfHeight = area.height() / 2.0;
    for (int x = 0; x < area.width(); ++x) {
        const std::size_t first = parts * x / area.width();
        const auto own =
            std::span(m_clip.waveform)
                .subspan(first, std::max<std::size_t>(parts * (x + 1) / area.width() - first, 1));
        const double highest = std::ranges::max(own, {}, &ValueRange::highest).highest;
        const double lowest = std::ranges::min(own, {}, &ValueRange::lowest).lowest;
        painter.fillRect(QRectF(area.left() + x, area.top() + (1 - highest) * halfHeight, 1,
                                std::max((highest - lowest) * halfHeight, 1.0)),
                         x < playedWidth ? accent : theme::blend(base, accent, 0.55F));
    }
    if (playedWidth > 0) {
        painter.fillRect(QRectF(area.left() + playedWidth, area.top(), 1, area.height()), palette().text());
    }
}

void ClipView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto spelt = [](double seconds) { return QLocale().toString(seconds, 'f', 1); };
    const QString time = tr("%1 / %2 s").arg(spelt(m_player.position()), spelt(m_clip.seconds));
    QRect line = m_button->geometry();
    line.setCoords(line.right() + theme::kGap, line.top(), waveArea().right(), line.bottom());
    painter.setPen(theme::mutedText(palette()));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, time);
    line.setRight(line.right() - fontMetrics().horizontalAdvance(time) - theme::kGap);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_clip.caption.simplified(), Qt::ElideRight, line.width()));
    if (m_problem.isEmpty()) {
        paintWave(painter);
    } else {
        painter.setPen(theme::errorColor(palette()));
        painter.drawText(waveArea(), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
    }
    theme::paintFocus(painter, *this, rect());
}

void ClipView::mousePressEvent(QMouseEvent* event) {
    if (const QRect area = waveArea();
        event->button() == Qt::LeftButton && area.contains(event->position().toPoint())) {
        m_problem.clear();
        m_player.seek((event->position().x() - area.left()) / area.width() * m_clip.seconds);
    }
}

void ClipView::keyPressEvent(QKeyEvent* event) {
    const double stride = m_clip.seconds / 20;
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
        toggle();
        break;
    case Qt::Key_Left:
        m_player.seek(std::max(m_player.position() - stride, 0.0));
        break;
    case Qt::Key_Right:
        m_player.seek(std::min(m_player.position() + stride, m_clip.seconds));
        break;
    case Qt::Key_Home:
        m_player.seek(0);
        break;
    default:
        event->ignore();
    }
}

void ClipView::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) { // it goes on while the window is minimised
        m_player.pause();
    }
}

} // namespace stepwatch
