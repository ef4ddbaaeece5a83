#pragma once

#include "models/formats/printed_corrections.h"

#include <QTreeWidget>

namespace stepwatch {

/// Lists the metrics of printed lines. Unchecking one drops it, and its last cell renames it.
class PrintedMetricsTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Figures {
        qint64 points = 0;
        qint64 lastStep = 0;
        double lastValue = 0;
    };

    explicit PrintedMetricsTable(PrintedCorrections corrections);

    /// By the name as printed. A metric that was dropped or renamed is always listed, so that this can be
    /// undone.
    void showMetrics(QMap<QString, Figures> metrics);
    const PrintedCorrections& corrections() const { return m_corrections; }

protected:
    /// Whichever cell of a row is asked for, the one with the new name is edited.
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void takeCorrection(const QTreeWidgetItem* item);

    PrintedCorrections m_corrections;
};

} // namespace stepwatch
