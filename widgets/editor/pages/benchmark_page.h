#pragma once

#include "widgets/editor/pages/config_page.h"

namespace stepwatch {

class BenchmarkPage : public ConfigPage {
    Q_OBJECT

public:
    explicit BenchmarkPage(QWidget* parent = nullptr);

    void addTools(QHBoxLayout* row) override;

signals:
    /// The words before the flags of a pasted command line.
    void programPasted(const QStringList& words);

private:
    void paste();
    void copy();
};

} // namespace stepwatch
