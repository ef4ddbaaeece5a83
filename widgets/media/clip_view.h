#pragma once

#include "models/store/value_range.h"
#include "widgets/media/clip_player.h"

#include <QWidget>

class QToolButton;

namespace stepwatch {

struct ShownClip {
    /// As it was logged.
    QByteArray bytes;
    QString caption;
    double seconds = 0;
    int sampleRate = 0;
    int channels = 0;
    std::vector<ValueRange> waveform;
};

/// The waveform of one clip, with a button that plays it. A click or the arrow keys move within it, and Space
/// plays or pauses.
class ClipView : public QWidget {
    Q_OBJECT

public:
    explicit ClipView(ShownClip clip, QWidget* parent = nullptr);

    const ShownClip& clip() const { return m_clip; }
    const ClipPlayer& player() const { return m_player; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void toggle();
    void showState();
    QRect waveArea() const;
    void paintWave(QPainter& painter) const;

    ShownClip m_clip;
    ClipPlayer m_player;
    QToolButton* m_button;
    /// Why it could not be played.
    QString m_problem;
};

} // namespace stepwatch
