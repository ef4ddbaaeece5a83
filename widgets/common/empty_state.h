#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace stepwatch {

/// Stands in for a view that has nothing to show, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    void setMessage(const QString& title, const QString& advice = {});
    QString title() const;
    QPushButton* addButton(const QString& text);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QHBoxLayout* m_buttons;
};

} // namespace stepwatch
