#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;
class QTreeWidget;

namespace stepwatch {

/// What the window shows while nothing is open: the ways to begin, and what was opened lately.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    void addWay(QAction* action, const QString& description);
    void setRecent(const QStringList& paths);

signals:
    void recentChosen(const QString& path);

private:
    QGridLayout* m_ways;
    QLabel* m_recentTitle;
    QTreeWidget* m_recent;
};

} // namespace stepwatch
