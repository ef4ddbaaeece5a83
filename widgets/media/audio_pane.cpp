#include "models/formats/payloads/audio_kind.h"
#include "models/formats/payloads/clip.h"
#include "widgets/media/clip_view.h"
#include "widgets/media/media_pane.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>
#include <QScrollArea>

namespace stepwatch {
namespace {

/// The clips of one step, below each other.
class AudioPane : public MediaPane {
    Q_DECLARE_TR_FUNCTIONS(AudioPane)

public:
    AudioPane() : m_area(new QScrollArea) {
        m_area->setFrameShape(QFrame::NoFrame);
        m_area->setFocusPolicy(Qt::NoFocus);
        m_area->setWidgetResizable(true);
        m_area->setBackgroundRole(QPalette::Base);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_area);
    }

    static Result<QList<ShownClip>> decode(const Media& media, int /*longestSide*/) {
        constexpr int kWaveformParts = 2000;
        if (media.items.isEmpty()) {
            return failure(tr("No audio was logged at this step."));
        }
        QList<ShownClip> clips;
        for (const QByteArray& bytes : media.items) {
            Result<Clip> clip = Clip::open(bytes);
            if (!clip) {
                return failure(tr("The audio cannot be decoded: %1.").arg(clip.error().message));
            }
            clips << ShownClip{bytes,
                               shownCaptionOf(media, clips.size()),
                               clip->seconds(),
                               clip->sampleRate(),
                               clip->channels(),
                               clip->waveform(kWaveformParts)};
        }
        return clips;
    }

    void setContent(const QList<ShownClip>& clips) {
        auto* list = new QWidget;
        auto* layout = new QVBoxLayout(list);
        layout->setContentsMargins({});
        const auto focused = std::ranges::find_if(m_views, &QWidget::hasFocus) - m_views.begin();
        const bool hadFocus = focused < m_views.size();
        m_views.clear();
        for (const ShownClip& clip : clips) {
            layout->addWidget(m_views.emplace_back(new ClipView(clip)), 1);
        }
        layout->addStretch();
        m_area->setWidget(list);
        if (hadFocus && focused < m_views.size()) {
            m_views[focused]->setFocus();
        }
    }

    double heightPerWidth() const override { return 0.4 * static_cast<double>(m_views.size()); }
    void clear() override { setContent({}); }
    bool isInUse() const override {
        return std::ranges::any_of(m_views, [](const ClipView* view) { return view->player().isPlaying(); });
    }
    qsizetype itemCount() const override { return m_views.size(); }

    qsizetype indexAt(const QPoint& position) const override {
        return m_views.indexOf(qobject_cast<ClipView*>(childAt(position)));
    }

    void addItemActions(QMenu& menu, qsizetype index, const QString& name) override {
        menu.addAction(tr("&Save the audio…"), this,
                       [this, name, bytes = m_views[index]->clip().bytes] { saveItem(name, bytes); });
    }

private:
    QScrollArea* m_area;
    QList<ClipView*> m_views;
};

const MediaPaneRegistration<AudioPane> kAudioPaneRegistration(kAudioKind);

} // namespace
} // namespace stepwatch
