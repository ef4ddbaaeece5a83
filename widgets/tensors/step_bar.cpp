#include "widgets/tensors/step_bar.h"

#include "models/tensors/tensor_address.h"
#include "models/text/numbers.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace stepwatch {

namespace {

constexpr int kFrameMs = 150;

} // namespace

StepBar::StepBar(std::function<bool()> isReady, QWidget* parent)
    : QWidget(parent), m_play(new QToolButton), m_slider(new QSlider(Qt::Horizontal)), m_label(plainLabel()),
      m_followsNewest(new QCheckBox(tr("Follow ne&west"))) {
    m_play->setObjectName("tensorPlay");
    m_play->setAutoRaise(true);
    m_slider->setObjectName("tensorStep");
    m_slider->setAccessibleName(tr("Step"));
    m_label->setObjectName("tensorStepLabel");
    m_followsNewest->setChecked(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kGap);
    layout->addWidget(m_play);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_label);
    layout->addWidget(m_followsNewest);
    theme::follow(this, [this] { setPlaying(m_timer.isActive()); });

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        m_followsNewest->setChecked(false);
        std::tie(m_chosenStep, m_chosenModeStep) = m_steps[position].steps();
        place();
        emit moved();
    });
    connect(m_slider, &QSlider::sliderPressed, this, &StepBar::stopPlaying);
    connect(m_followsNewest, &QCheckBox::clicked, this, [this] {
        std::tie(m_chosenStep, m_chosenModeStep) = current().steps();
        stopPlaying();
        place();
        emit moved();
    });
    connect(m_play, &QToolButton::clicked, this, [this] {
        setPlaying(!m_timer.isActive());
        if (m_timer.isActive() && m_slider->value() == m_slider->maximum()) {
            m_slider->setValue(0);
        }
    });
    connect(&m_timer, &QTimer::timeout, this, [this, isReady = std::move(isReady)] {
        m_slider->setValue(m_slider->value() + (isReady() ? 1 : 0));
        setPlaying(m_slider->value() < m_slider->maximum());
    });
}

void StepBar::setSteps(std::vector<SavedStep> steps, Mode mode) {
    m_steps = std::move(steps);
    m_mode = mode;
    place();
}

void StepBar::goTo(qint64 step) {
    m_followsNewest->setChecked(false);
    m_chosenStep = step;
    m_chosenModeStep.reset();
    place();
}

void StepBar::stopPlaying() {
    setPlaying(false);
}

const SavedStep& StepBar::current() const {
    return m_steps[m_slider->value()];
}

void StepBar::place() {
    if (m_steps.empty()) {
        return;
    }
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, static_cast<int>(m_steps.size()) - 1);
    std::size_t chosen = indexNearest(m_steps, m_chosenStep);
    while (chosen + 1 < m_steps.size() && m_steps[chosen + 1].step == m_chosenStep &&
           m_steps[chosen + 1].modeStep <= m_chosenModeStep) {
        ++chosen;
    }
    m_slider->setValue(m_followsNewest->isChecked() ? m_slider->maximum() : static_cast<int>(chosen));
    m_play->setEnabled(m_steps.size() > 1);
    const auto textOf = [this](qint64 step, std::size_t number) {
        return tr("Step %1 (%2 of %3)").arg(formatCount(step)).arg(number).arg(m_steps.size());
    };
    m_label->setText(textOf(current().step, m_slider->value() + 1));
    // The slider must not change its length under the mouse.
    m_label->setMinimumWidth(fontMetrics().horizontalAdvance(textOf(m_steps.back().step, m_steps.size())) +
                             theme::kGap);
    m_label->setToolTip(
        m_mode == Mode::None
            ? QString()
            : tr("Step %1 of mode %2").arg(formatCount(current().modeStep), modeName(m_mode)));
}

void StepBar::setPlaying(bool isPlaying) {
    if (isPlaying != m_timer.isActive()) {
        isPlaying ? m_timer.start(kFrameMs) : m_timer.stop();
    }
    m_play->setIcon(glyphIcon(isPlaying ? Glyph::Pause : Glyph::Play, palette().color(QPalette::Text)));
    m_play->setToolTip(isPlaying ? tr("Pause") : tr("Play through the steps"));
    m_play->setAccessibleName(m_play->toolTip());
}

} // namespace stepwatch
