#pragma once

#include "models/watch/console_tail.h"
#include "widgets/common/run_view.h"

class QLabel;
class QPlainTextEdit;

namespace stepwatch {

class RunPicker;

/// What a launched run prints. It follows the end unless the user has scrolled away from it.
class ConsoleView : public RunView {
    Q_OBJECT

public:
    explicit ConsoleView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void focusRun(const QString& path) override;
    bool isSettled() const override;

    /// The end of what is shown.
    QString lastLines() const;

signals:
    void patternsRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followCurrentRun();
    void append(const ConsoleText& text);

    RunPicker* m_picker;
    QLabel* m_state;
    QPlainTextEdit* m_text;
    ConsoleTail m_tail;
    int m_openLineCount = 1;
};

} // namespace stepwatch
