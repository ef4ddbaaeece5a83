#include "widgets/media/card_grid.h"

#include "models/store/payload_kind.h"
#include "widgets/common/theme.h"
#include "widgets/media/media_card.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScrollBar>

namespace stepwatch {

CardGrid::CardGrid(const MediaSteps& steps, QWidget* parent) : QAbstractScrollArea(parent), m_steps(steps) {
    setObjectName("mediaCards");
    setAccessibleName(tr("Media"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // else its coming and going would change the columns
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
}

void CardGrid::setPosition(const MediaSteps::Position& position) {
    m_position = position;
    arrange();
}

void CardGrid::setCardWidth(int width) {
    m_cardWidth = std::max(width, 1);
    arrange();
}

void CardGrid::forgetShape() {
    m_heightPerWidth = 0;
    m_leastWidth = 0;
}

void CardGrid::showSource(bool isShown) {
    m_showsSource = isShown;
    arrange();
}

bool CardGrid::hasSource() const {
    return std::ranges::any_of(
        m_cards, [](const MediaCard* card) { return card->pane() != nullptr && card->pane()->hasSource(); });
}

bool CardGrid::isInUse() const {
    return std::ranges::any_of(
        m_cards, [](const MediaCard* card) { return card->pane() != nullptr && card->pane()->isInUse(); });
}

bool CardGrid::isSettled() const {
    return std::ranges::all_of(m_cards, &MediaCard::isSettled);
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void CardGrid::scrollContentsBy(int /*dx*/, int /*dy*/) {
    arrange();
}

void CardGrid::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() != QContextMenuEvent::Keyboard) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (MediaCard* card : cardsInOrder()) {
        card->addItemMenus(*menu);
    }
    menu->isEmpty() ? menu->deleteLater() : menu->popup(event->globalPos());
}

QList<MediaCard*> CardGrid::cardsInOrder() const {
    QList<MediaCard*> cards = m_cards.values();
    std::ranges::sort(cards, {}, [](const MediaCard* card) { return std::pair(card->y(), card->x()); });
    return cards;
}

void CardGrid::fitShape(double heightPerWidth, int leastWidth) {
    if (const double wanted = std::clamp(heightPerWidth, 0.15, 2.0);
        wanted > m_heightPerWidth || leastWidth > m_leastWidth) {
        m_heightPerWidth = std::max(wanted, m_heightPerWidth);
        m_leastWidth = std::max(leastWidth, m_leastWidth);
        arrange();
    }
}

void CardGrid::arrange() {
    constexpr int kGap = theme::kLargeGap;
    const auto count = static_cast<int>(m_steps.lanes().size());
    const QSize room = (viewport()->size() - QSize(kGap, kGap)).expandedTo({100, 100});
    const int columns =
        std::clamp(room.width() / (std::max(m_cardWidth, m_leastWidth) + kGap), 1, std::max(count, 1));
    const int rows = (count + columns - 1) / columns;
    const int width = room.width() / columns;
    const int height = qRound((width - kGap) * (m_heightPerWidth > 0 ? m_heightPerWidth : 1)) +
                       fontMetrics().height() + theme::kGap + kGap;
    const QSize cell(width, rows == 1 ? room.height() : std::min(height, room.height()));
    QScrollBar* bar = verticalScrollBar();
    bar->setPageStep(room.height());
    bar->setRange(0, std::max(0, rows * cell.height() - room.height()));

    QHash<QString, MediaCard*> leaving = std::exchange(m_cards, {});
    for (int index = 0; index < count; ++index) {
        const QRect place(
            QPoint(kGap + index % columns * width, kGap / 2 + index / columns * cell.height() - bar->value()),
            cell - QSize(kGap, kGap));
        if (!place.intersects(viewport()->rect())) {
            continue;
        }
        const MediaSteps::Lane& lane = m_steps.lanes()[index];
        const QString name =
            lane.listed.run.id + u'\n' + lane.variant + u'\n' + QLatin1StringView(lane.kind->name);
        MediaCard* card = leaving.take(name);
        if (card == nullptr) {
            card = new MediaCard(*lane.kind, viewport());
            connect(card, &MediaCard::announced, this, &CardGrid::announced);
            connect(card, &MediaCard::shapeChanged, this, &CardGrid::fitShape);
        }
        m_cards.insert(name, card);
        card->setGeometry(place);
        card->setContent(lane, m_position);
        if (card->pane() != nullptr) {
            card->pane()->showSource(m_showsSource);
        }
        card->show();
    }
    for (MediaCard* card : std::as_const(leaving)) {
        card->hide();
        card->deleteLater(); // it may be the one that is asking for another shape
    }
}

} // namespace stepwatch
