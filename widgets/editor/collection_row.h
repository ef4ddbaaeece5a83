#pragma once

#include "widgets/editor/value_editor.h"

class QCheckBox;

namespace stepwatch {

class LineEditor;
class ProblemLabel;

/// One entry of a hook's collections. It keeps its settings while it is not ticked.
class CollectionRow : public ObjectEditor {
    Q_OBJECT

public:
    /// With an empty `builtInName`, the name and the pattern can be edited and the row can be removed.
    CollectionRow(const QString& builtInName, const QString& description, QWidget* parent);

    QString name() const;
    /// Emits nothing.
    void setTicked(bool isTicked);
    /// For a collection that is saved whether listed or not: the box shows a tick that cannot be cleared.
    void setForcedOn(bool isForced);
    /// Whether it belongs in the config's list.
    bool isListed() const;
    void setInheritedInterval(const QString& text);

    Problems showProblems(const Problems& problems) override;

signals:
    void removalRequested();

private:
    void updateBox();

    QCheckBox* m_box;
    LineEditor* m_interval;
    ProblemLabel* m_problems;
    bool m_isTicked = false;
    bool m_isForcedOn = false;
};

} // namespace stepwatch
