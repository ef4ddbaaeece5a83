#pragma once

#include "models/console/console_window.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace stepwatch {

/// The box, the buttons and the status of a search. It searches nothing itself.
class ConsoleSearchBar : public QWidget {
    Q_OBJECT

public:
    explicit ConsoleSearchBar(QWidget* parent = nullptr);

    QString text() const;
    /// Offers to stop, until the next outcome.
    void showProgress(int percent);
    void showOutcome(const QString& error, const QString& otherwise = {});

signals:
    void textChanged(const QString& text);
    void searchRequested(stepwatch::ConsoleDirection direction);
    void stopRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* createButton(const QString& text, const QKeySequence& shortcut, ConsoleDirection direction);

    QLineEdit* m_box;
    QToolButton* m_stop;
    QLabel* m_status;
};

} // namespace stepwatch
