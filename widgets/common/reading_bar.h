#pragma once

#include <QTimer>
#include <QWidget>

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
    /// For a reading that cannot tell how far it has got. One that the user has stopped stays held.
    void start(const QString& rest) { setProgress(0, 1, m_isHeld, rest); }
    /// It has ended, or is of something else now.
    void finish() { setProgress(0, 0, false, {}); }
    bool isHeld() const { return m_isHeld; }

signals:
    void readingWanted(bool isWanted);

private:
    QProgressBar* m_progress;
    QLabel* m_label;
    QPushButton* m_button;
    QTimer m_delay;
    bool m_isHeld = false;
};

} // namespace stepwatch
