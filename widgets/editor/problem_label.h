#pragma once

#include "models/config/problem.h"

#include <QLabel>

namespace stepwatch {

/// Shows the first few problems, errors first. With none it shows a quiet note, or hides.
class ProblemLabel : public QLabel {
    Q_OBJECT

public:
    explicit ProblemLabel(QWidget* parent = nullptr);

    void setNote(const QString& note);
    void setProblems(Problems problems);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QColor colorOfLine(qsizetype index) const;

    QString m_note;
    Problems m_problems;
    QStringList m_lines;
};

} // namespace stepwatch
