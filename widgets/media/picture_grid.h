#pragma once

#include <QImage>
#include <QWidget>

namespace stepwatch {

/// Shows images as large as fits, side by side. Small ones keep their hard pixels.
class PictureGrid : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setImages(QList<QImage> images);
    const QList<QImage>& images() const { return m_images; }
    /// Of the whole arrangement, which must not be empty.
    double heightPerWidth() const;
    /// -1 if there is none.
    qsizetype indexAt(const QPoint& position) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Columns and rows.
    QSize shape() const;
    QRect placeOf(qsizetype index) const;

    QList<QImage> m_images;
};

} // namespace stepwatch
