#include "widgets/tensors/history_page.h"

#include "widgets/common/labels.h"
#include "widgets/common/reading_bar.h"

#include <QBoxLayout>
#include <QLabel>

namespace stepwatch {

HistoryPage::HistoryPage(TensorHistory& history, QWidget* parent)
    : TensorPage(parent), m_history(history), m_caption(wrappingLabel()), m_error(wrappingLabel()),
      m_reading(new ReadingBar) {
    m_caption->setForegroundRole(QPalette::WindowText);
    m_error->setForegroundRole(QPalette::WindowText);
    auto* top = new QHBoxLayout;
    top->addWidget(m_caption, 1);
    top->addWidget(m_reading, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_error);
    connect(&history, &TensorHistory::changed, this, &HistoryPage::refresh);
    connect(m_reading, &ReadingBar::readingWanted, this,
            [this](bool isWanted) { m_history.setPaused(!isWanted); });
}

void HistoryPage::addContent(QWidget* widget) {
    static_cast<QVBoxLayout*>(layout())->addWidget(widget, 1);
}

void HistoryPage::setCaption(const QString& caption) {
    showStatus(*m_caption, {}, caption);
    m_caption->setVisible(!caption.isEmpty());
}

void HistoryPage::present(const TensorScene& scene) {
    m_scene = scene;
    m_history.follow(scene.query.address.source, *scene.tensor);
    refresh();
}

void HistoryPage::rest() {
    if (std::exchange(m_scene, std::nullopt)) {
        m_history.rest();
    }
}

void HistoryPage::refresh() {
    if (!m_scene) {
        return;
    }
    const auto unread = static_cast<int>(m_history.unreadCount());
    m_reading->setProgress(double(m_history.measures().size()), unread, m_history.isPaused(),
                           tr("%n step(s) unread", nullptr, unread));
    showStatus(*m_error, m_history.error(), {});
    m_error->setVisible(!m_history.error().isEmpty());
    draw(*m_scene, m_history);
}

} // namespace stepwatch
