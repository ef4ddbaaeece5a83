#pragma once

#include "models/console/console_scan.h"

#include <QObject>

namespace stepwatch {

/// Runs one ConsoleScan at a time off the main thread.
class ConsoleSearch : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Takes the place of any search under way.
    void start(const ConsoleScan& scan);
    /// Nothing more is read or reported.
    void cancel();
    bool isRunning() const { return m_isRunning; }

signals:
    void progressed(int percent);
    /// With or without a match.
    void finished(const stepwatch::ConsoleScan& scan);
    void failed(const QString& error);

private:
    void step(const ConsoleScan& scan);

    int m_searchNumber = 0;
    bool m_isRunning = false;
};

} // namespace stepwatch
