#pragma once

#include <QLabel>
#include <QTimer>

namespace stepwatch {

class RunCatalog;

/// For the status bar: how many requests have gone to object stores, which charge for each. Hidden until one
/// has.
class RequestCounter : public QLabel {
    Q_OBJECT

public:
    explicit RequestCounter(const RunCatalog& catalog, QWidget* parent = nullptr);

private:
    void refresh();

    const RunCatalog& m_catalog;
    QTimer m_timer;
};

} // namespace stepwatch
