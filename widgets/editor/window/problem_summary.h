#pragma once

#include "widgets/editor/fields/problem_view.h"

#include <QScrollArea>

namespace stepwatch {

/// All problems of a document, a few lines high at most. Hidden when there are none.
class ProblemSummary : public QScrollArea {
public:
    explicit ProblemSummary(QWidget* parent = nullptr);

    ProblemView* view() const { return m_view; }
    void setProblems(const Problems& problems);
    /// Each call gives the one after the last, round and round.
    std::optional<Problem> next();

private:
    ProblemView* m_view;
    qsizetype m_next = 0;
};

} // namespace stepwatch
