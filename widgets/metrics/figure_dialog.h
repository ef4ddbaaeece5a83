#pragma once

#include "models/base/background_task.h"
#include "widgets/charts/chart_export.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace stepwatch {

/// Sets a chart up as a figure, beside a preview, and saves it.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(ChartExport chart, FigureSettings settings, QWidget* parent);

    bool isSettled() const { return !m_rendering.isBusy(); }

signals:
    void edited(const stepwatch::FigureSettings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMeasures(QFormLayout& form);
    void addTexts(QFormLayout& form);
    void addLegend(QFormLayout& form);
    QWidget* createButtons();
    void takeEdit();
    void renderPreview();

    ChartExport m_chart;
    FigureSettings m_settings;
    QLabel* m_preview;
    QLabel* m_status;
    BackgroundTask<QImage> m_rendering;
};

} // namespace stepwatch
