#pragma once

#include "models/formats/payload_reader.h"
#include "widgets/common/saving.h"

#include <QWidget>

#include <functional>

class QMenu;

namespace stepwatch {

/// The part of a MediaCard that shows one kind of media. To add one, write a file that ends in a
/// MediaPaneRegistration.
class MediaPane : public QWidget {
    Q_OBJECT

public:
    /// The shape that would suit what it now shows.
    virtual double heightPerWidth() const = 0;
    /// In pixels, if it is of no use in a narrow card.
    virtual int leastWidth() const { return 0; }
    /// Whether it must be given its content again when the card grows.
    virtual bool dependsOnSize() const { return false; }
    /// The card shows a note in its place, so it may let go of its content.
    virtual void clear() {}
    /// While it is, as when a clip is playing, a newly logged step does not replace its content.
    virtual bool isInUse() const { return false; }
    /// That of the run.
    virtual void setColor(const QColor& /*color*/) {}
    /// Whether it shows a rendering, and can show what that was made from.
    virtual bool hasSource() const { return false; }
    virtual void showSource(bool /*isShown*/) {}

    /// How many of the things that it shows have a context menu.
    virtual qsizetype itemCount() const { return 0; }
    /// -1 if there is none, and the menu then offers them all.
    virtual qsizetype indexAt(const QPoint& /*position*/) const { return -1; }
    /// `name` tells the run and the step, for a file that is saved.
    virtual void addItemActions(QMenu& /*menu*/, qsizetype /*index*/, const QString& /*name*/) {}

signals:
    void announced(const stepwatch::Announcement& message);

protected:
    Announcer announcer();
    /// Asks for a file with the suffix that suits the bytes.
    void saveItem(const QString& name, const QByteArray& bytes);
};

/// What a MediaCard knows of one class of pane.
struct MediaPaneType {
    /// Hands decoded content to a pane that `create` made. It runs on the GUI thread.
    using Delivery = std::function<void(MediaPane& pane)>;

    MediaPane* (*create)();
    /// It runs on a worker.
    Result<Delivery> (*decode)(const Media& media, int longestSide);
};

/// Null if that kind has no pane.
const MediaPaneType* paneTypeFor(const PayloadKind& kind);
void registerMediaPane(const PayloadKind& kind, const MediaPaneType& type);

/// A constant of this type makes `Pane` show a kind. With a type `Content` of its choice, `Pane` must have:
///
///     static Result<Content> decode(const Media& media, int longestSide); // runs on a worker
///     void setContent(const Content& content);
///
/// `longestSide` is that of the card, in pixels. The card shows an error's message in place of the pane.
template <class Pane>
struct MediaPaneRegistration {
    explicit MediaPaneRegistration(const PayloadKind& kind) {
        const auto decode = [](const Media& media, int longestSide) {
            return Pane::decode(media, longestSide).map([](const auto& content) -> MediaPaneType::Delivery {
                return [content](MediaPane& pane) { static_cast<Pane&>(pane).setContent(content); };
            });
        };
        registerMediaPane(kind, {[]() -> MediaPane* { return new Pane; }, decode});
    }
};

} // namespace stepwatch
