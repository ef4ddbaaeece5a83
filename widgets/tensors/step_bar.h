#pragma once

#include "models/tensors/tensor_set.h"

#include <QTimer>
#include <QWidget>

#include <functional>

class QCheckBox;
class QLabel;
class QSlider;
class QToolButton;

namespace stepwatch {

/// Chooses among the saved steps of a tensor: by hand, by playing through them, or by following the newest.
class StepBar : public QWidget {
    Q_OBJECT

public:
    /// Playing waits while `isReady` is false.
    explicit StepBar(std::function<bool()> isReady, QWidget* parent = nullptr);

    /// Must not be empty. Stays at the chosen step, or the nearest one saved, unless it follows the newest.
    /// Emits nothing.
    void setSteps(std::vector<SavedStep> steps, Mode mode);
    /// Emits nothing.
    void goTo(qint64 step);
    void stopPlaying();
    const std::vector<SavedStep>& steps() const { return m_steps; }
    const SavedStep& current() const;

signals:
    void moved();

private:
    void place();
    void setPlaying(bool isPlaying);

    QToolButton* m_play;
    QSlider* m_slider;
    QLabel* m_label;
    QCheckBox* m_followsNewest;
    QTimer m_timer;
    std::vector<SavedStep> m_steps;
    Mode m_mode = Mode::None;
    qint64 m_chosenStep = 0;
    /// Which of several saves at that step. The first if it is absent.
    std::optional<qint64> m_chosenModeStep;
};

} // namespace stepwatch
