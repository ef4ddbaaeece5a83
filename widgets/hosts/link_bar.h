#pragma once

#include "widgets/common/notice_bar.h"

class QTimer;

namespace stepwatch {

class RunCatalog;

/// Names the hosts that cannot be reached, with the age of their data. Hidden while there are none.
class LinkBar : public NoticeBar {
    Q_OBJECT

public:
    explicit LinkBar(const RunCatalog& catalog, QWidget* parent = nullptr);

private:
    void refresh();

    const RunCatalog& m_catalog;
    QTimer* m_timer;
    QString m_text;
};

} // namespace stepwatch
