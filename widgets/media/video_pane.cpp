#include "models/formats/payloads/video_kind.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/media/media_pane.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>

namespace stepwatch {
namespace {

/// Videos need codecs that would be several times the size of the program, so they are only handed out.
class VideoPane : public MediaPane {
    Q_DECLARE_TR_FUNCTIONS(VideoPane)

public:
    VideoPane() : m_note(wrappingLabel()) {
        m_note->setAlignment(Qt::AlignCenter);
        (new QVBoxLayout(this))->addWidget(m_note);
    }

    static Result<QList<QByteArray>> decode(const Media& media, int /*longestSide*/) { return media.items; }

    void setContent(const QList<QByteArray>& videos) {
        m_videos = videos;
        m_note->setText(tr("%n video(s). Only GIFs play here. Right-click to save one for your own player.",
                           nullptr, static_cast<int>(videos.size())));
    }

    double heightPerWidth() const override { return 0.4; }
    void clear() override { m_videos.clear(); }
    qsizetype itemCount() const override { return m_videos.size(); }

    void addItemActions(QMenu& menu, qsizetype index, const QString& name) override {
        menu.addAction(tr("&Save the video (%1)…").arg(formatBytes(m_videos[index].size())), this,
                       [this, name, bytes = m_videos[index]] { saveItem(name, bytes); });
    }

private:
    QLabel* m_note;
    QList<QByteArray> m_videos;
};

const MediaPaneRegistration<VideoPane> kVideoPaneRegistration(kVideoKind);

} // namespace
} // namespace stepwatch
