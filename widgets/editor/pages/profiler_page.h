#pragma once

#include "widgets/editor/pages/config_page.h"

class QDoubleSpinBox;

namespace stepwatch {

class StepStrip;

class ProfilerPage : public ConfigPage {
    Q_OBJECT

public:
    explicit ProfilerPage(QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* createPreview();

    StepStrip* m_strip = nullptr;
    QLabel* m_verdict = nullptr;
    QWidget* m_timeAssumption = nullptr;
    QDoubleSpinBox* m_secondsPerStep = nullptr;
};

} // namespace stepwatch
