#pragma once

#include "models/base/background_task.h"
#include "models/compare/media_steps.h"
#include "widgets/common/announcement.h"
#include "widgets/media/media_pane.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStackedLayout;

namespace stepwatch {

/// One run's media at one step. It reads them in the background, and the pane of their kind shows them.
class MediaCard : public QWidget {
    Q_OBJECT

public:
    explicit MediaCard(const PayloadKind& kind, QWidget* parent = nullptr);

    /// The lane must be of the card's kind.
    void setContent(const MediaSteps::Lane& lane, const MediaSteps::Position& position);
    /// Null if its kind has none.
    MediaPane* pane() const { return m_pane; }
    bool isSettled() const { return !m_task.isBusy() && m_shown == m_wanted; }
    /// A submenu for each item, such as an image, since the keyboard cannot point at one.
    void addItemMenus(QMenu& menu);

signals:
    /// To suit what it now shows; see MediaPane.
    void shapeChanged(double heightPerWidth, int leastWidth);
    void announced(const stepwatch::Announcement& message);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    using Loaded = Result<MediaPaneType::Delivery>;

    void request();
    void present(const Loaded& loaded);
    bool showsPane() const;
    void showNote(const QString& note);
    void addItemActions(QMenu& menu, qsizetype index);

    QString m_name;
    QColor m_color;
    std::shared_ptr<const Source> m_source;
    const PayloadKind& m_kind;
    /// Null if its kind has no pane.
    const MediaPaneType* m_paneType;
    std::optional<PayloadRef> m_wanted;
    std::optional<PayloadRef> m_requested;
    std::optional<PayloadRef> m_shown;
    int m_loadedSide = 0;
    BackgroundTask<Loaded> m_task;

    QStackedLayout* m_pages;
    QLabel* m_note;
    MediaPane* m_pane = nullptr;
};

} // namespace stepwatch
