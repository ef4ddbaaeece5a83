#pragma once

#include "models/rules/diagnosis.h"
#include "widgets/common/run_view.h"
#include "widgets/tensors/comparison_picker.h"

class QComboBox;

namespace stepwatch {

class Diagnoser;
class ReadingBar;
class RunPicker;
class TensorPanel;
class TensorTree;

/// The saved tensors and histograms of one run.
class TensorsView : public RunView {
    Q_OBJECT

public:
    explicit TensorsView(Diagnoser& diagnoser, QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void focusRun(const QString& runId) override;
    bool isSettled() const override;
    /// Opens that tensor at that step.
    void reveal(const QString& runId, const Finding::Place& place) override;
    void setPins(const QStringList& chartIds) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// One part of a tensor's key, where it has several.
    struct Selector {
        QComboBox* box;
        std::function<QString(const SeriesKey&)> textOf;
        std::function<void(SeriesKey&, const QString&)> choose;
    };

    void addSelector(const char* name, const QString& title, Selector selector);
    void refresh();
    qsizetype comparableCount() const;
    void explainEmptiness(const ListedRun* listed, const TensorSet& set);
    void fillSelectors(const TensorSet& set, const SeriesKey& shown);
    std::vector<ComparisonPicker::Counterpart> counterpartsOf(const ListedRun& listed,
                                                              const SavedTensor& tensor) const;

    Diagnoser& m_diagnoser;
    RunPicker* m_picker;
    QLineEdit* m_filter;
    std::vector<Selector> m_selectors;
    ReadingBar* m_reading;
    TensorTree* m_tree;
    TensorPanel* m_panel;
    std::vector<ListedRun> m_runs;
    Diagnosis m_shown;
    /// How many runs had their tensors listed then.
    qsizetype m_comparable = 0;
    /// What the user chose last. It comes back when a run or filter that lacks it is left.
    QString m_focused;
    SeriesKey m_chosen;
};

} // namespace stepwatch
