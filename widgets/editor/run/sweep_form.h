#pragma once

#include "models/config/run/run_file.h"
#include "widgets/editor/fields/form.h"

namespace stepwatch {

/// Edits the `sweep` of a run file, and lists the runs that it makes.
class SweepForm : public Form {
    Q_OBJECT

public:
    explicit SweepForm(QWidget* parent = nullptr);

    void setRunFile(const RunFile& file);

private:
    QLabel* m_heading = nullptr;
    QLabel* m_runs;
};

} // namespace stepwatch
