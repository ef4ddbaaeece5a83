#include "widgets/media/media_card.h"

#include "models/store/payload_kind.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QStackedLayout>

using namespace Qt::StringLiterals;

namespace stepwatch {

MediaCard::MediaCard(const PayloadKind& kind, QWidget* parent)
    : QWidget(parent), m_kind(kind), m_paneType(paneTypeFor(kind)),
      m_task([this](const Loaded& loaded) { present(loaded); }), m_pages(new QStackedLayout(this)),
      m_note(wrappingLabel()) {
    setContentsMargins(0, fontMetrics().height() + theme::kGap, 0, 0);
    m_note->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(m_note);
    if (m_paneType != nullptr) {
        m_pages->addWidget(m_pane = m_paneType->create());
        connect(m_pane, &MediaPane::announced, this, &MediaCard::announced);
    }
}

void MediaCard::setContent(const MediaSteps::Lane& lane, const MediaSteps::Position& position) {
    m_name = lane.variant.isEmpty() ? lane.listed.name : lane.listed.name + u" · "_s + lane.variant;
    m_color = colorOfRun(lane.listed, palette());
    m_source = lane.listed.run.source;
    setAccessibleName(m_name);
    if (m_pane == nullptr) {
        m_note->setText(tr("These are not shown here. “stepwatch export --what %1” lists them.")
                            .arg(QLatin1StringView(m_kind.name)));
        update();
        return;
    }
    m_pane->setAccessibleName(m_name);
    m_pane->setColor(m_color);
    const PayloadRef* ref = lane.at(position);
    m_wanted = ref != nullptr ? std::optional(*ref) : std::nullopt;
    if (!m_wanted) {
        m_task.cancel();
        m_shown = m_requested = std::nullopt;
        showNote(tr("Its first is at step %1.").arg(formatCount(lane.entries.front().first.first)));
    }
    request();
    update();
}

void MediaCard::request() {
    const int side = qCeil(std::max(width(), height()) * devicePixelRatioF());
    if (m_wanted && (m_wanted != m_requested || (side > m_loadedSide && m_pane->dependsOnSize()))) {
        m_requested = m_wanted;
        m_loadedSide = side;
        m_task.restart(
            [source = m_source, ref = *m_wanted, kind = &m_kind, decode = m_paneType->decode, side] {
                return readMedia(*source, ref, *kind).and_then([&](const Media& media) {
                    return decode(media, side);
                });
            });
    }
}

void MediaCard::present(const Loaded& loaded) {
    m_shown = m_requested;
    update();
    if (!loaded) {
        showNote(loaded.error().message);
        // A file may arrive after the log that names it, and a host may come back.
        if (loaded.error().code != Error::Code::Other) {
            QTimer::singleShot(std::chrono::seconds(2), this, [this, failed = m_shown] {
                if (m_requested == failed) {
                    m_requested.reset();
                    request();
                }
            });
        }
        return;
    }
    (*loaded)(*m_pane);
    m_pages->setCurrentWidget(m_pane);
    emit shapeChanged(m_pane->heightPerWidth(), m_pane->leastWidth());
}

bool MediaCard::showsPane() const {
    return m_shown && m_pages->currentWidget() == m_pane;
}

void MediaCard::showNote(const QString& note) {
    m_pane->clear();
    m_note->setText(note);
    m_pages->setCurrentWidget(m_note);
}

void MediaCard::resizeEvent(QResizeEvent* /*event*/) {
    request();
}

void MediaCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect line(theme::kLargeGap, 0, width() - theme::kLargeGap, contentsMargins().top());
    const QString step = m_shown ? tr("step %1").arg(formatCount(m_shown->step)) : QString();
    painter.setPen(theme::mutedText(palette()));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, step);
    line.setRight(line.right() - fontMetrics().horizontalAdvance(step) - theme::kGap);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_name.simplified(), Qt::ElideMiddle, line.width()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.drawEllipse(QPointF(6, line.height() / 2.0), 5, 5);
}

void MediaCard::contextMenuEvent(QContextMenuEvent* event) {
    const qsizetype index = showsPane() ? m_pane->indexAt(m_pane->mapFrom(this, event->pos())) : -1;
    if (event->reason() == QContextMenuEvent::Keyboard && index < 0) {
        event->ignore(); // the grid offers the items of every card
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    index >= 0 ? addItemActions(*menu, index) : addItemMenus(*menu);
    menu->isEmpty() ? menu->deleteLater() : menu->popup(event->globalPos());
}

void MediaCard::addItemMenus(QMenu& menu) {
    const QString name = m_name.simplified().replace(u'&', u"&&"_s);
    const qsizetype count = showsPane() ? m_pane->itemCount() : 0;
    for (qsizetype index = 0; index < count; ++index) {
        addItemActions(*menu.addMenu(count == 1 ? name : u"%1 (%2)"_s.arg(name, formatCount(index + 1))),
                       index);
    }
}

void MediaCard::addItemActions(QMenu& menu, qsizetype index) {
    m_pane->addItemActions(menu, index, u"%1-%2"_s.arg(m_name, QString::number(m_shown->step)));
}

} // namespace stepwatch
