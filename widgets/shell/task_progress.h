#pragma once

#include <QWidget>

class QProgressBar;

namespace stepwatch {

/// A progress bar with a button to cancel, for the status bar. It starts hidden.
class TaskProgress : public QWidget {
    Q_OBJECT

public:
    explicit TaskProgress(const QString& cancelText, QWidget* parent = nullptr);

    /// `share` is from 0 to 1. In `text`, %p stands for it in percent.
    void showProgress(double share, const QString& text);

signals:
    void cancelled();

private:
    QProgressBar* m_bar;
};

} // namespace stepwatch
