#pragma once

#include "models/tensors/payload_loader.h"
#include "widgets/tensors/tensor_page.h"

#include <QTimer>

class QGridLayout;
class QLabel;

namespace stepwatch {

class HistogramChart;

/// The histogram and the statistics at one step.
class HistogramPage : public TensorPage {
    Q_OBJECT

public:
    explicit HistogramPage(QWidget* parent = nullptr);

    void present(const TensorScene& scene) override;
    void rest() override;
    bool isSettled() const override { return !m_loader.isBusy(); }
    Uses uses() const override { return Uses::Comparison; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Reductions {
        QString description;
        Figures figures;
    };

    static Reductions reductionsOf(const TensorScene& scene);
    void arrangeFigures();
    void showSummary(const PayloadSummary& summary);
    void describeReductions();
    void showFigures(const Statistics& statistics, std::optional<double> zeroShare);
    void showOnly(const QString& note);

    QLabel* m_description;
    QLabel* m_alarm;
    HistogramChart* m_histogram;
    QGridLayout* m_figures;
    /// Name and value.
    std::vector<std::pair<QLabel*, QLabel*>> m_figureLabels;
    PayloadLoader m_loader;
    /// Until what is shown is taken for out of date.
    QTimer m_patience;
    QString m_shown;
    /// Absent if the step has more than reductions and our hook's histogram.
    std::optional<Reductions> m_reductions;
    QColor m_color;
};

} // namespace stepwatch
