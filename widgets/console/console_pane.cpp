#include "widgets/console/console_pane.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/console/console_search_bar.h"
#include "widgets/console/console_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QSlider>

namespace stepwatch {
namespace {

constexpr int kSliderSteps = 1000;

QString describePosition(qint64 offset, qint64 size) {
    const auto format = [](qint64 bytes) { return formatBytes(bytes); };
    return ConsolePane::tr("%1 of %2").arg(format(offset), format(size));
}

} // namespace

ConsolePane::ConsolePane(const ConsoleLimits& limits, QWidget* parent)
    : QWidget(parent), m_searchBar(new ConsoleSearchBar), m_follow(new QCheckBox(tr("F&ollow"))),
      m_text(new ConsoleText), m_error(wrappingLabel()), m_slider(new QSlider(Qt::Horizontal)),
      m_position(mutedLabel()), m_tail(limits) {
    m_follow->setObjectName("followConsole");
    m_follow->setToolTip(tr("Stay at the end of the log (Ctrl+End)"));
    m_follow->setChecked(true);
    m_text->setObjectName("consoleText");
    m_error->setObjectName("consoleError");
    m_error->hide();
    m_slider->setObjectName("consoleSlider");
    m_slider->setAccessibleName(tr("Position in the whole log"));
    m_slider->setToolTip(m_slider->accessibleName());
    m_slider->setRange(0, kSliderSteps);
    m_slider->setSingleStep(kSliderSteps / 100);
    m_slider->setPageStep(kSliderSteps / 10);
    m_slider->setTracking(false); // a drag costs one read, at its end
    m_position->setObjectName("consolePosition");
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    constexpr qint64 kWidestSize = 888'800'000;
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance(describePosition(kWidestSize, kWidestSize)));
    setFocusProxy(m_searchBar);
    layOut();
    connectTail();
    connectSearch();
}

void ConsolePane::follow(std::shared_ptr<const Source> source, const QString& path) {
    m_tail.follow(std::move(source), path);
}

void ConsolePane::showLineAt(qint64 offset) {
    stopSearch();
    m_wantedLine = offset;
    if (!m_tail.isLoading() && m_tail.file().size > 0) {
        m_tail.jumpTo(offset);
    }
}

void ConsolePane::setSecrets(const QStringList& values) {
    m_text->setSecrets(values);
}

bool ConsolePane::isSettled() const {
    return !m_tail.isLoading() && !m_search.isRunning();
}

QString ConsolePane::lastLines(qsizetype count) const {
    const ConsoleWindow& lines = m_tail.window();
    QStringList texts;
    for (qsizetype index = std::max<qsizetype>(lines.lineCount() - count, 0); index < lines.lineCount();
         ++index) {
        texts.append(lines.shownLine(index, m_text->secrets()).text);
    }
    return texts.join(u'\n');
}

void ConsolePane::showEvent(QShowEvent* /*event*/) {
    m_tail.setPaused(false);
}

void ConsolePane::hideEvent(QHideEvent* /*event*/) {
    m_tail.setPaused(true);
}

/// Keys that the focused child has no use for, so that they work from the search box too.
void ConsolePane::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::MoveToStartOfDocument)) {
        stopSearch();
        m_tail.jumpTo(0);
    } else if (event->matches(QKeySequence::MoveToEndOfDocument)) {
        followEnd();
    } else if (event->matches(QKeySequence::Cancel)) {
        m_search.isRunning() ? stopSearch() : m_text->setFocus();
    } else if (event->matches(QKeySequence::MoveToPreviousPage)) {
        m_text->scrollPage(ConsoleDirection::Earlier);
    } else if (event->matches(QKeySequence::MoveToNextPage)) {
        m_text->scrollPage(ConsoleDirection::Later);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ConsolePane::layOut() {
    m_searchBar->setContentsMargins(theme::kGap, 0, theme::kGap, theme::kGap);
    m_error->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, 0);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(theme::kGap, theme::kSmallGap, theme::kGap, theme::kSmallGap);
    footer->setSpacing(theme::kLargeGap);
    footer->addWidget(m_slider, 1);
    footer->addWidget(m_position);
    footer->addWidget(m_follow);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_searchBar);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_error);
    layout->addLayout(footer);
}

void ConsolePane::connectTail() {
    connect(&m_tail, &ConsoleTail::windowChanged, this, [this] { m_text->setLines(m_tail.window()); });
    connect(&m_tail, &ConsoleTail::followingChanged, this, [this](bool following) {
        m_follow->setChecked(following);
        m_text->setPinnedToEnd(following);
        refreshPosition();
    });
    connect(&m_tail, &ConsoleTail::stateChanged, this, [this] {
        const QString& error = m_tail.error();
        showStatus(*m_error, error, {});
        m_error->setVisible(!error.isEmpty());
        m_text->setPlaceholderText(!error.isEmpty() || m_tail.file().size > 0 ? QString()
                                   : m_tail.isLoading()                       ? tr("Reading…")
                                                        : tr("Nothing has been printed."));
        refreshPosition();
        if (m_wantedLine && m_tail.isFollowing()) {
            showLineAt(*m_wantedLine);
        }
    });
    connect(&m_tail, &ConsoleTail::switched, this, [this] { m_wantedLine.reset(); });
    connect(&m_tail, &ConsoleTail::reached, this, [this](qint64 offset) {
        m_text->scrollTo(offset);
        if (std::exchange(m_wantedLine, std::nullopt) == offset) {
            const TerminalLine& line = m_tail.window().line(m_tail.window().indexAt(offset));
            m_text->select({{line.offset, 0}, {line.offset, line.text.size()}});
        }
        loadNeighbour();
    });
    connect(m_text, &ConsoleText::leftEnd, this, [this] { m_tail.setFollowing(false); });
    connect(m_text, &ConsoleText::edgeApproached, &m_tail, &ConsoleTail::extend);
    connect(m_text, &ConsoleText::moved, this, &ConsolePane::refreshPosition);
    connect(m_follow, &QCheckBox::toggled, this,
            [this](bool checked) { checked ? followEnd() : m_tail.setFollowing(false); });
    connect(m_slider, &QSlider::valueChanged, this, &ConsolePane::jumpToSlider);
    connect(m_slider, &QSlider::sliderMoved, this, [this](int value) {
        m_position->setText(describePosition(m_tail.file().size * value / kSliderSteps, m_tail.file().size));
    });
}

void ConsolePane::connectSearch() {
    connect(m_searchBar, &ConsoleSearchBar::textChanged, this, [this](const QString& text) {
        stopSearch();
        m_text->setHighlighted(text);
    });
    connect(m_searchBar, &ConsoleSearchBar::searchRequested, this, &ConsolePane::search);
    connect(m_searchBar, &ConsoleSearchBar::stopRequested, this, &ConsolePane::stopSearch);
    connect(&m_tail, &ConsoleTail::switched, this, &ConsolePane::stopSearch);
    connect(&m_search, &ConsoleSearch::progressed, m_searchBar, &ConsoleSearchBar::showProgress);
    connect(&m_search, &ConsoleSearch::finished, this, &ConsolePane::finishSearch);
    connect(&m_search, &ConsoleSearch::failed, this,
            [this](const QString& error) { m_searchBar->showOutcome(error); });
}

void ConsolePane::followEnd() {
    stopSearch();
    m_tail.setFollowing(true);
}

void ConsolePane::jumpToSlider() {
    const int value = m_slider->value();
    if (value == kSliderSteps) {
        followEnd();
    } else {
        stopSearch();
        m_tail.jumpTo(m_tail.file().size * value / kSliderSteps);
    }
}

/// After a jump, so that there is text around the place and room to scroll.
void ConsolePane::loadNeighbour() {
    for (const ConsoleDirection side : {ConsoleDirection::Later, ConsoleDirection::Earlier}) {
        if (m_text->isNearEdge(side) && !m_tail.isLoading()) {
            m_tail.extend(side);
        }
    }
}

void ConsolePane::search(ConsoleDirection direction) {
    const bool isUnread = m_tail.file().size == 0 && (m_tail.isLoading() || !m_tail.error().isEmpty());
    if (m_searchBar->text().isEmpty() || isUnread) {
        return;
    }
    m_tail.setFollowing(false);
    m_search.start(
        {m_tail.file(), m_tail.window(), {m_searchBar->text(), direction, m_text->searchStart(direction)}});
}

void ConsolePane::stopSearch() {
    m_search.cancel();
    m_searchBar->showOutcome({});
}

void ConsolePane::finishSearch(const ConsoleScan& scan) {
    if (!scan.match()) {
        m_searchBar->showOutcome(tr("Not found"));
        return;
    }
    m_searchBar->showOutcome({}, !scan.hasWrapped() ? QString()
                                 : scan.isLater()   ? tr("Continued from the start")
                                                    : tr("Continued from the end"));
    m_tail.adopt(scan.window());
    m_text->select(*scan.match());
    loadNeighbour();
}

void ConsolePane::refreshPosition() {
    if (m_slider->isSliderDown()) {
        return;
    }
    const qint64 size = m_tail.file().size;
    const qint64 offset = m_tail.isFollowing() ? size : std::min(m_text->topOffset(), size);
    const QSignalBlocker blocker(m_slider);
    m_slider->setEnabled(size > 0);
    m_slider->setValue(size == 0 ? kSliderSteps : static_cast<int>(offset * kSliderSteps / size));
    m_position->setText(size == 0 ? QString() : describePosition(offset, size));
}

} // namespace stepwatch
