#pragma once

#include "models/rules/diagnosis.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace stepwatch {

struct RunFindings {
    QString id;
    QString name;
    QColor color;
    std::vector<Finding> findings;
    QList<Need> needs;
    /// Of tensors that wait to be asked for.
    qint64 heldBytes = 0;

    bool operator==(const RunFindings&) const = default;
};

/// What the rules have found in the shown runs, in one line that opens into a list.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(QWidget* parent = nullptr);

    void setRuns(std::vector<RunFindings> runs);
    void toggle();
    void setFolded(bool isFolded);
    bool isFolded() const { return m_isFolded; }

signals:
    void evidenceChosen(const QString& runId, const stepwatch::Finding::Place& place);
    void readingRequested(const QStringList& runIds);
    void rulesRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refill();
    void addNeeds();
    void fitList();
    void choose(const QListWidgetItem* item);

    QToolButton* m_toggle;
    QLabel* m_first;
    QString m_firstText;
    QToolButton* m_read;
    QToolButton* m_showsNeeds;
    QListWidget* m_list;
    std::vector<RunFindings> m_runs;
    /// For the list's first rows.
    std::vector<std::pair<const RunFindings*, const Finding*>> m_listed;
    bool m_isFolded = true;
    bool m_hasNeeds = false;
};

} // namespace stepwatch
