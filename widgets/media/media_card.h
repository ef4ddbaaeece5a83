#pragma once

#include "models/base/background_task.h"
#include "models/compare/media_steps.h"
#include "models/formats/payload.h"

#include <QImage>
#include <QWidget>

class QLabel;
class QMenu;
class QPlainTextEdit;
class QStackedLayout;

namespace stepwatch {

class PictureGrid;

/// One run's images or text at one step.
class MediaCard : public QWidget {
    Q_OBJECT

public:
    explicit MediaCard(QWidget* parent = nullptr);

    void setContent(const MediaSteps::Lane& lane, const MediaSteps::Position& position);
    bool isSettled() const { return !m_task.isBusy() && m_shown == m_wanted; }
    /// A submenu for each image, since the keyboard cannot point at one.
    void addImageMenus(QMenu& menu);

signals:
    /// The height per width that would suit what it now shows.
    void shapeChanged(double heightPerWidth);
    void announced(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Loaded {
        Result<Media> media;
        QList<QImage> images;
    };

    static Loaded load(const Source& source, const PayloadRef& ref, PayloadKind kind, int longestSide);
    void request();
    void present(const Loaded& loaded);
    void showNote(const QString& note);
    void addImageActions(QMenu& menu, qsizetype index);

    QString m_name;
    QColor m_color;
    std::shared_ptr<const Source> m_source;
    PayloadKind m_kind = PayloadKind::Image;
    std::optional<PayloadRef> m_wanted;
    std::optional<PayloadRef> m_requested;
    std::optional<PayloadRef> m_shown;
    int m_loadedSide = 0;
    QList<QByteArray> m_encoded;
    BackgroundTask<Loaded> m_task;

    QStackedLayout* m_pages;
    QLabel* m_note;
    PictureGrid* m_pictures;
    /// Made when first needed.
    QPlainTextEdit* m_text = nullptr;
};

} // namespace stepwatch
