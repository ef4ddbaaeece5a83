#pragma once

#include "models/formats/reading_hints.h"
#include "models/runs/listed_run.h"
#include "widgets/console/printed_metrics_table.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace stepwatch {

/// Shows which metrics are read from printed lines, and lets the user correct that or write patterns. Changes
/// are tried on some lines while they are typed.
class PatternDialog : public QDialog {
    Q_OBJECT

public:
    PatternDialog(const ReadingHints& hints, const std::vector<ListedRun>& runs, const QString& sample,
                  QWidget* parent);

    ReadingHints hints() const;

private:
    void arrange();
    /// Until the user has changed something, the figures of the whole logs say more than those of the lines.
    void refresh(bool prefersRuns);
    void offerSteps();
    void takeSampleFrom(const QString& path);
    void takeSampleFromConsole(const Run& run);

    const ReadingHints m_initial;
    /// What the runs' logs have given, by the name as printed.
    QMap<QString, PrintedMetricsTable::Figures> m_ofRuns;
    PrintedMetricsTable* m_found;
    QComboBox* m_step;
    QPlainTextEdit* m_patterns;
    QPlainTextEdit* m_sample;
    QLabel* m_status;
    QPushButton* m_accept = nullptr;
};

} // namespace stepwatch
