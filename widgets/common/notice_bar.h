#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace stepwatch {

/// A banner with a message and some buttons. Each button hides it.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString label;
        /// May be empty.
        std::function<void()> action;
    };

    explicit NoticeBar(QWidget* parent = nullptr);

    void showNotice(const QString& message, const std::vector<Answer>& answers);
    /// Empty while it is hidden.
    QString message() const;

private:
    QLabel* m_message;
    QHBoxLayout* m_buttons;
};

} // namespace stepwatch
