#pragma once

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace stepwatch {

/// Edits the patterns that turn printed lines into metrics, and tries them on some lines while they are
/// typed.
class PatternDialog : public QDialog {
    Q_OBJECT

public:
    PatternDialog(const QStringList& patterns, const QString& sample, QWidget* parent);

    QStringList patterns() const;

private:
    void refresh();
    void takeSampleFrom(const QString& path);

    QPlainTextEdit* m_patterns;
    QPlainTextEdit* m_sample;
    QLabel* m_status;
    QTreeWidget* m_found;
    QPushButton* m_accept = nullptr;
};

} // namespace stepwatch
