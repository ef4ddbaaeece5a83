#pragma once

#include "widgets/common/run_view.h"

class QComboBox;
class QListWidget;

namespace stepwatch {

class RunPicker;
class TensorPanel;

/// The saved tensors and histograms of one run.
class TensorsView : public RunView {
    Q_OBJECT

public:
    explicit TensorsView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void focusRun(const QString& path) override;
    bool isSettled() const override;

private:
    void refresh();
    void listTags(const RunData& runData);
    const PayloadEntry& chooseVariant(const RunData& runData, const QString& tag);

    RunPicker* m_picker;
    QLineEdit* m_filter;
    QComboBox* m_variants;
    QListWidget* m_list;
    TensorPanel* m_panel;

    QStringList m_listedTags;
    /// What the user chose last. They come back when a run or filter that lacks them is left.
    QString m_chosenTag;
    QString m_chosenVariant;
};

} // namespace stepwatch
