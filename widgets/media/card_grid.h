#pragma once

#include "models/compare/media_steps.h"
#include "widgets/common/announcement.h"

#include <QAbstractScrollArea>

namespace stepwatch {

class MediaCard;

/// A card for each lane, in rows. Only those in sight exist, which bounds the images in memory.
class CardGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CardGrid(const MediaSteps& steps, QWidget* parent = nullptr);

    /// Also takes in the lanes as they are now.
    void setPosition(const MediaSteps::Position& position);
    /// The least; cards stretch to fill a row.
    void setCardWidth(int width);
    /// For another tag.
    void forgetShape();
    /// See MediaPane for these three, which are about any card in sight.
    void showSource(bool isShown);
    bool hasSource() const;
    bool isInUse() const;
    bool isSettled() const;

signals:
    void announced(const stepwatch::Announcement& message);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fitShape(double heightPerWidth, int leastWidth);
    void arrange();
    /// From left to right, row by row.
    QList<MediaCard*> cardsInOrder() const;

    const MediaSteps& m_steps;
    MediaSteps::Position m_position;
    int m_cardWidth = 1;
    /// The most that a card has asked for.
    int m_leastWidth = 0;
    bool m_showsSource = false;
    /// The tallest that a card has asked for; 0 before any has.
    double m_heightPerWidth = 0;
    /// By run, variant and kind.
    QHash<QString, MediaCard*> m_cards;
};

} // namespace stepwatch
