#pragma once

#include "models/watch/payload_loader.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace stepwatch {

class HistogramChart;

/// One tensor through its saved steps: a slider, the histogram and the statistics.
class TensorPanel : public QWidget {
    Q_OBJECT

public:
    explicit TensorPanel(QWidget* parent = nullptr);

    /// Stays at the chosen step, or the nearest one saved, unless it follows the newest.
    void setTensor(const PayloadEntry& entry, const std::shared_ptr<const Source>& source,
                   const QColor& color);
    bool isSettled() const { return !m_loader.isBusy(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeFigures();
    void showStep();
    void showSummary(const PayloadSummary& summary);
    void showFigures(const QList<std::pair<QString, QString>>& figures);

    QLabel* m_title;
    QLabel* m_description;
    QSlider* m_slider;
    QLabel* m_step;
    QCheckBox* m_followsNewest;
    HistogramChart* m_histogram;
    QGridLayout* m_figures;
    /// Name and value.
    std::vector<std::pair<QLabel*, QLabel*>> m_figureLabels;
    QLabel* m_alarm;

    PayloadLoader m_loader;
    PayloadEntry m_entry;
    std::shared_ptr<const Source> m_source;
    QColor m_color;
    std::vector<PayloadRef> m_refs;
    qint64 m_chosenStep = 0;
};

} // namespace stepwatch
