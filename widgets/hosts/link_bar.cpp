#include "widgets/hosts/link_bar.h"

#include "models/text/numbers.h"
#include "models/watch/run_catalog.h"

namespace stepwatch {

namespace {

QString lineFor(const Link& link) {
    const double lastContact = static_cast<double>(link.lastContactMs) / 1000;
    if (link.state != Link::State::Down) {
        return LinkBar::tr("%1 has not answered since %2, so what is shown may be out of date. One of its "
                           "disks may be hanging.")
            .arg(link.host, formatClockTime(static_cast<double>(link.silentSinceMs) / 1000));
    }
    QStringList sentences{link.lastContactMs > 0
                              ? LinkBar::tr("Disconnected, with data as of %1 (%2).")
                                    .arg(formatClockTime(lastContact), formatAge(lastContact))
                              : QString(),
                          link.error, link.waitsForUser ? QString() : LinkBar::tr("Stepwatch keeps trying.")};
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace

LinkBar::LinkBar(const RunCatalog& catalog, QWidget* parent)
    : NoticeBar(parent), m_catalog(catalog), m_timer(new QTimer(this)) {
    setObjectName("linkBar");
    m_timer->setInterval(std::chrono::milliseconds(500));
    connect(m_timer, &QTimer::timeout, this, &LinkBar::refresh);
    connect(&catalog, &RunCatalog::changed, this, &LinkBar::refresh);
}

void LinkBar::refresh() {
    const std::vector<Link> links = m_catalog.links();
    if (links.empty() == m_timer->isActive()) {
        links.empty() ? m_timer->stop() : m_timer->start();
    }
    QStringList lines;
    QStringList hosts;
    for (const Link& link : links) {
        if (link.state == Link::State::Down || link.isStalled()) {
            lines << lineFor(link);
            hosts << link.host;
        }
    }
    if (lines.isEmpty()) {
        hide();
    } else if (const QString text = lines.join(u'\n'); std::exchange(m_text, text) != text || isHidden()) {
        showNotice(text, {{tr("Reconnect"), [this, hosts] {
                               for (const QString& host : hosts) {
                                   m_catalog.reconnect(host);
                               }
                           }}});
    }
}

} // namespace stepwatch
