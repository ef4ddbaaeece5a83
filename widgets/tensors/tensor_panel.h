#pragma once

#include "models/tensors/tensor_history.h"
#include "widgets/common/announcement.h"
#include "widgets/tensors/comparison_picker.h"
#include "widgets/tensors/tensor_page.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace stepwatch {

class SliceControls;
class StepBar;

/// One tensor at one step, and the pages that show it.
class TensorPanel : public QWidget {
    Q_OBJECT

public:
    enum class Page { Map, Histogram, Statistics, Distribution, Slice, Values };

    explicit TensorPanel(QWidget* parent = nullptr);
    ~TensorPanel() override;

    /// The scene's step, query and slice are its own to fill in.
    void setScene(const Run& run, TensorScene scene, std::vector<ComparisonPicker::Counterpart> counterparts);
    void rest();
    void goTo(qint64 step);
    /// Leaves the map, for the page that was last open.
    void showTensor();
    void showPage(Page page);
    bool isSettled() const;
    /// The ids of the charts that are pinned in Metrics.
    void setPins(const QStringList& chartIds) { m_pins = chartIds; }

signals:
    void tensorChosen(const stepwatch::SeriesKey& key, qint64 step);
    void pinToggled(const QString& chartId);
    void announced(const stepwatch::Announcement& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTitle();
    void fillPinMenu();
    void addPage(TensorPage* page, const QString& title);
    TensorPage* currentPage() const;
    void present();
    void saveNpy();

    QLabel* m_title;
    QPushButton* m_pin;
    QPushButton* m_save;
    StepBar* m_steps;
    QTabBar* m_tabs;
    ComparisonPicker* m_comparison;
    SliceControls* m_slice;
    QStackedWidget* m_pages;
    TensorHistory m_history;
    Run m_run;
    TensorScene m_scene;
    std::vector<ComparisonPicker::Counterpart> m_counterparts;
    QStringList m_pins;
    Page m_lastDetail = Page::Histogram;
};

} // namespace stepwatch
