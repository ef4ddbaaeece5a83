#pragma once

#include <QDialog>

class QLineEdit;

namespace stepwatch {

/// Asks what the columns are of GPU logs that lack nvidia-smi's header.
class GpuColumnsDialog : public QDialog {
    Q_OBJECT

public:
    explicit GpuColumnsDialog(const QStringList& columns, QWidget* parent = nullptr);

    QStringList columns() const;

private:
    QLineEdit* m_line;
};

} // namespace stepwatch
