#pragma once

#include <QDialog>

#include <functional>
#include <vector>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace stepwatch {

/// Finds a command, a recent item or a run by any of its words.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        /// Where else it is found, such as its menu.
        QString place;
        QString keys;
        std::function<void()> run;
    };

    /// It deletes itself when it closes.
    CommandPalette(std::vector<Entry> entries, QWidget* window);

    /// Those that can be chosen now, submenus included.
    static std::vector<Entry> entriesOf(const QList<QAction*>& actions, const QString& place = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& typed);
    void choose(const QTreeWidgetItem* item);

    std::vector<Entry> m_entries;
    QTreeWidget* m_list;
    QLabel* m_nothing;
};

} // namespace stepwatch
