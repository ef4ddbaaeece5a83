#include "widgets/console/console_search_bar.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

ConsoleSearchBar::ConsoleSearchBar(QWidget* parent)
    : QWidget(parent), m_box(new QLineEdit), m_stop(new QToolButton), m_status(wrappingLabel()) {
    m_box->setObjectName("consoleSearch");
    m_box->setPlaceholderText(tr("Search the whole log"));
    m_box->setAccessibleName(m_box->placeholderText());
    m_box->setClearButtonEnabled(true);
    m_box->setMaxLength(TerminalText::kLongestLine); // a match spans two lines at most
    m_box->setMaximumWidth(fontMetrics().averageCharWidth() * 40);
    m_box->installEventFilter(this);
    m_stop->setObjectName("stopSearch");
    m_stop->setText(tr("Cancel"));
    m_stop->setToolTip(tr("Stop searching (Esc)"));
    m_stop->setFocusPolicy(Qt::NoFocus);
    m_stop->hide();
    m_status->setObjectName("searchStatus");
    setFocusProxy(m_box);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kGap);
    layout->addWidget(m_box, 1);
    layout->addWidget(createButton(tr("Previous"), Qt::SHIFT | Qt::Key_F3, ConsoleDirection::Earlier));
    layout->addWidget(createButton(tr("Next"), Qt::Key_F3, ConsoleDirection::Later));
    layout->addWidget(m_stop);
    layout->addWidget(m_status, 1);
    connect(m_box, &QLineEdit::textChanged, this, &ConsoleSearchBar::textChanged);
    connect(m_stop, &QToolButton::clicked, this, &ConsoleSearchBar::stopRequested);
}

QString ConsoleSearchBar::text() const {
    return m_box->text();
}

void ConsoleSearchBar::showProgress(int percent) {
    showStatus(*m_status, {}, tr("Searching… %1%").arg(percent));
    m_stop->show();
}

void ConsoleSearchBar::showOutcome(const QString& error, const QString& otherwise) {
    showStatus(*m_status, error, otherwise);
    m_stop->hide();
}

void ConsoleSearchBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit searchRequested(event->modifiers().testFlag(Qt::ShiftModifier) ? ConsoleDirection::Earlier
                                                                            : ConsoleDirection::Later);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ConsoleSearchBar::eventFilter(QObject* watched, QEvent* event) {
    // After Ctrl+F, typing replaces the last search.
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::OtherFocusReason) {
        m_box->selectAll();
    }
    return QWidget::eventFilter(watched, event);
}

QToolButton* ConsoleSearchBar::createButton(const QString& text, const QKeySequence& shortcut,
                                            ConsoleDirection direction) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setToolTip(u"%1 (%2)"_s.arg(text, shortcut.toString(QKeySequence::NativeText)));
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, [this, direction] { emit searchRequested(direction); });
    connect(m_box, &QLineEdit::textChanged, action,
            [action](const QString& sought) { action->setEnabled(!sought.isEmpty()); });
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

} // namespace stepwatch
