#pragma once

#include "models/compare/media_steps.h"
#include "widgets/common/run_view.h"

#include <QTimer>

class QCheckBox;
class QLabel;
class QListWidget;
class QSlider;

namespace stepwatch {

class CardGrid;

/// The media of one tag, with the runs side by side and a slider over every logged step.
class MediaView : public RunView {
    Q_OBJECT

public:
    explicit MediaView(QWidget* parent = nullptr);
    ~MediaView() override;

    void setRuns(const std::vector<ListedRun>& runs) override;
    bool isSettled() const override;
    void saveTo(Workspace& workspace) const override;
    void restoreFrom(const Workspace& workspace) override;

private:
    void listTags();
    void refresh();
    void showPosition();

    std::vector<ListedRun> m_runs;
    MediaSteps m_steps;
    QStringList m_listedTags;
    QString m_chosenTag;
    /// Absent while the slider is at its end, where it follows the newest step.
    std::optional<MediaSteps::Position> m_chosenPosition;
    /// Runs while new steps wait for a card that is in use.
    QTimer m_catchUp;

    QLineEdit* m_filter;
    QListWidget* m_tags;
    QSlider* m_slider;
    QLabel* m_stepLabel;
    QCheckBox* m_showsSource;
    QSlider* m_size;
    CardGrid* m_grid;
};

} // namespace stepwatch
