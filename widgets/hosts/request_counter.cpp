#include "widgets/hosts/request_counter.h"

#include "models/sources/objects/http.h"
#include "models/text/numbers.h"
#include "models/watch/run_catalog.h"

namespace stepwatch {

RequestCounter::RequestCounter(const RunCatalog& catalog, QWidget* parent)
    : QLabel(parent), m_catalog(catalog) {
    setObjectName("requestCounter");
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &RequestCounter::refresh);
    connect(&catalog, &RunCatalog::changed, this, &RequestCounter::refresh);
}

void RequestCounter::refresh() {
    if (const bool isRemote = !m_catalog.links().empty(); isRemote != m_timer.isActive()) {
        isRemote ? m_timer.start() : m_timer.stop();
    }
    const http::Traffic traffic = http::traffic();
    setVisible(traffic.requests > 0);
    setText(tr("%Ln cloud request(s)", nullptr, static_cast<int>(traffic.requests)));
    setToolTip(tr("Since Stepwatch has started. They have fetched %1.").arg(formatBytes(traffic.bytes)));
}

} // namespace stepwatch
