#pragma once

#include <QFrame>

#include <functional>

class QListView;

namespace stepwatch {

/// A list of names under a filter box. Enter takes the current one, also from the box.
class NamePicker : public QWidget {
    Q_OBJECT

public:
    explicit NamePicker(const QStringList& names, QWidget* parent = nullptr);

    /// Drops one down from `anchor`. It closes and deletes itself with the choice.
    static void popUp(QWidget* anchor, const QStringList& names,
                      const std::function<void(const QString&)>& picked);

signals:
    void picked(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QListView* m_list;
};

/// A frame that closes on a click outside it.
QFrame* createPopup(QWidget* parent);
/// Under `anchor`, and within its screen.
void showUnder(QWidget* popup, const QWidget& anchor);

} // namespace stepwatch
