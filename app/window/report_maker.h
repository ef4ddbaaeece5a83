#pragma once

#include "models/workspace/workspace.h"
#include "widgets/common/announcement.h"

#include <QObject>

namespace stepwatch {

class Diagnoser;
class MainWindow;

/// Makes a report of what the window shows, and remembers what was typed for it.
class ReportMaker : public QObject {
    Q_OBJECT

public:
    ReportMaker(MainWindow& window, const Diagnoser& diagnoser);

    void open();
    /// Saves every point of the runs that are shown, in the format that the file's suffix names.
    void exportPoints();
    const ReportSettings& settings() const { return m_settings; }
    void setSettings(const ReportSettings& settings) { m_settings = settings; }

signals:
    void announced(const stepwatch::Announcement& message);

private:
    MainWindow& m_window;
    const Diagnoser& m_diagnoser;
    ReportSettings m_settings;
};

} // namespace stepwatch
