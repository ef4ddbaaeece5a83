#include "widgets/common/reading_bar.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace stepwatch {

namespace {

constexpr int kProgressSteps = 1000;

} // namespace

ReadingBar::ReadingBar(QWidget* parent)
    : QWidget(parent), m_progress(new QProgressBar), m_label(mutedLabel()), m_button(new QPushButton) {
    m_progress->setRange(0, kProgressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(90, theme::kGap);
    m_progress->setAccessibleName(tr("Reading"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_progress);
    layout->addWidget(m_label);
    layout->addWidget(m_button);
    hide();
    m_delay.setSingleShot(true);
    m_delay.setInterval(600);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, &ReadingBar::showCount);
    connect(m_button, &QPushButton::clicked, this, [this] {
        m_isHeld = !m_isHeld;
        emit readingWanted(!m_isHeld);
    });
}

void ReadingBar::setProgress(double done, double unread, bool isHeld, const QString& rest) {
    m_isHeld = isHeld;
    if (unread <= 0) {
        m_delay.stop();
        hide();
        return;
    }
    m_progress->setValue(static_cast<int>(kProgressSteps * done / (done + unread)));
    m_label->setText(rest);
    m_button->setText(isHeld ? tr("Read") : tr("Stop reading"));
    if (isHeld) {
        show();
    } else if (isHidden() && !m_delay.isActive()) {
        m_delay.start();
    }
}

void ReadingBar::follow(qint64 total, std::function<QString(qint64)> describe) {
    m_total = total;
    m_describe = std::move(describe);
    showCount();
    m_isHeld ? m_poll.stop() : m_poll.start();
}

void ReadingBar::finish() {
    m_poll.stop();
    m_counter = std::make_shared<std::atomic<qint64>>(); // a worker that was stopped may still count
    setProgress(0, 0, false, {});
}

QString ReadingBar::excuse() const {
    return m_isHeld ? tr("Reading was stopped") : tr("Reading…");
}

void ReadingBar::showCount() {
    const qint64 done = *m_counter;
    const qint64 unread = std::max<qint64>(m_total - done, 1); // only `finish` ends it
    setProgress(double(done), double(unread), m_isHeld, m_describe(unread));
}

} // namespace stepwatch
