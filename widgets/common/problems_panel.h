#pragma once

#include <QWidget>

class QPlainTextEdit;
class QToolButton;

namespace stepwatch {

/// What could not be read, with a count. It folds away, and is hidden while all is well.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setProblems(const QStringList& problems);
    const QStringList& problems() const { return m_problems; }

private:
    void fitText();

    QToolButton* m_toggle;
    QPlainTextEdit* m_text;
    QStringList m_problems;
};

} // namespace stepwatch
