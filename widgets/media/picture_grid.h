#pragma once

#include "widgets/media/animation.h"
#include "widgets/media/media_pane.h"

#include <QImage>

namespace stepwatch {

/// Shows images as large as fits, side by side. Small ones keep their hard pixels. Animations play, and a
/// click pauses them.
class PictureGrid : public MediaPane {
    Q_OBJECT

public:
    struct Pictures {
        /// Scaled down to the card. There is at least one.
        QList<QImage> images;
        /// As they were logged, for copying and saving.
        QList<QByteArray> encoded;
        QStringList captions;
        /// The indices of those that play.
        QList<qsizetype> animated;
        int longestSide = 0;
    };

    static Result<Pictures> decode(const Media& media, int longestSide);
    void setContent(const Pictures& pictures);
    const QList<QImage>& images() const { return m_images; }

    double heightPerWidth() const override;
    bool dependsOnSize() const override { return true; }
    void clear() override { setContent({}); }
    qsizetype itemCount() const override { return m_images.size(); }
    qsizetype indexAt(const QPoint& position) const override;
    void addItemActions(QMenu& menu, qsizetype index, const QString& name) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Columns and rows.
    QSize shape() const;
    QRect placeOf(qsizetype index) const;
    void setPaused(bool isPaused);

    QList<QImage> m_images;
    QList<QByteArray> m_encoded;
    QStringList m_captions;
    std::vector<std::unique_ptr<Animation>> m_animations;
    bool m_isPaused = false;
};

} // namespace stepwatch
