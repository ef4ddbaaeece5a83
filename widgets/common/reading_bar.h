#pragma once

#include <QTimer>
#include <QWidget>

#include <atomic>

class QLabel;
class QProgressBar;
class QPushButton;

namespace stepwatch {

/// How far a long reading has got, with the button that stops it or takes it up. Hidden while nothing is
/// left, and for a reading that ends soon.
class ReadingBar : public QWidget {
    Q_OBJECT

public:
    explicit ReadingBar(QWidget* parent = nullptr);

    /// `rest` says what is unread.
    void setProgress(double done, double unread, bool isHeld, const QString& rest);
    /// Follows a worker that counts up to `total` in `counter`. A reading that the user has stopped stays
    /// held.
    void follow(qint64 total, std::function<QString(qint64 unread)> describe);
    const std::shared_ptr<std::atomic<qint64>>& counter() const { return m_counter; }
    /// It has ended, or is of something else now, which is not held.
    void finish();
    bool isHeld() const { return m_isHeld; }
    /// Why there is nothing to show yet.
    QString excuse() const;

signals:
    void readingWanted(bool isWanted);

private:
    void showCount();

    QProgressBar* m_progress;
    QLabel* m_label;
    QPushButton* m_button;
    QTimer m_delay;
    QTimer m_poll;
    std::shared_ptr<std::atomic<qint64>> m_counter = std::make_shared<std::atomic<qint64>>();
    qint64 m_total = 0;
    std::function<QString(qint64)> m_describe;
    bool m_isHeld = false;
};

} // namespace stepwatch
