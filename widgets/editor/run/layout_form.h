#pragma once

#include "models/config/run/run_file.h"
#include "widgets/editor/fields/form.h"

class QPushButton;

namespace stepwatch {

class ProcessDiagram;

/// Edits the `strategy` of a run file, and draws what it comes to on the file's target.
class LayoutForm : public Form {
    Q_OBJECT

public:
    explicit LayoutForm(QWidget* parent = nullptr);

    void setRunFile(const RunFile& file);

signals:
    void exampleChosen(const QStringList& command);

protected:
    void display() override;
    Json completeEdit(Json edited) override;

private:
    ProcessDiagram* m_diagram;
    QLabel* m_explanation;
    QPushButton* m_example;
};

} // namespace stepwatch
