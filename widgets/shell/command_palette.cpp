#include "widgets/shell/command_palette.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QTimer>
#include <QTreeWidget>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t kMostListed = 200;

/// Lower is better, and nothing is no match.
std::optional<int> rankOf(const CommandPalette::Entry& entry, const QStringList& words) {
    int rank = 0;
    for (const QString& word : words) {
        const qsizetype at = entry.title.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0 && !entry.place.contains(word, Qt::CaseInsensitive)) {
            return std::nullopt;
        }
        rank += at == 0 ? 0 : at < 0 ? 3 : entry.title[at - 1].isLetter() ? 2 : 1;
    }
    return rank;
}

} // namespace

CommandPalette::CommandPalette(std::vector<Entry> entries, QWidget* window)
    : QDialog(window, Qt::Popup), m_entries(std::move(entries)), m_list(new QTreeWidget),
      m_nothing(mutedLabel(tr("Nothing matches."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Commands"));
    auto* box = new QLineEdit;
    box->setObjectName("commandFilter");
    box->setPlaceholderText(tr("Type a command, a recent item or a run"));
    box->setAccessibleName(box->placeholderText());
    box->setTextMargins(theme::kSmallGap, theme::kSmallGap, theme::kSmallGap, theme::kSmallGap);
    box->installEventFilter(this);
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_nothing->setAlignment(Qt::AlignCenter);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(frame);
    column->addWidget(box);
    column->addWidget(m_list);
    column->addWidget(m_nothing, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(frame);
    resize(QSize(40 * fontMetrics().height(), 24 * fontMetrics().height()).boundedTo(window->size()));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, (window->height() - height()) / 4)));
    box->setFocus();

    connect(box, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(box, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
    filter({});
}

std::vector<CommandPalette::Entry> CommandPalette::entriesOf(const QList<QAction*>& actions,
                                                             const QString& place) {
    std::vector<Entry> entries;
    for (QAction* action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator()) {
            continue;
        }
        const QString title = withoutMnemonic(action->text());
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            std::ranges::move(entriesOf(menu->actions(), place.isEmpty() ? title : place + u" > "_s + title),
                              std::back_inserter(entries));
        } else {
            entries.push_back({title, place, action->shortcut().toString(QKeySequence::NativeText),
                               [kept = QPointer(action)] {
                                   if (kept) {
                                       kept->trigger();
                                   }
                               }});
        }
    }
    return entries;
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool moves =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves) {
        QCoreApplication::sendEvent(m_list, event);
    }
    return moves;
}

void CommandPalette::filter(const QString& typed) {
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, int>> matches;
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (const std::optional<int> rank = rankOf(m_entries[index], words)) {
            matches.emplace_back(*rank, index);
        }
    }
    std::ranges::sort(matches);
    matches.resize(std::min(matches.size(), kMostListed));
    m_list->clear();
    for (const auto& [rank, index] : matches) {
        const Entry& entry = m_entries[index];
        auto* item = new QTreeWidgetItem(m_list, {entry.title.simplified(), entry.place, entry.keys});
        item->setData(0, Qt::UserRole, index);
        item->setSizeHint(0, {0, fontMetrics().height() + theme::kGap});
        item->setForeground(1, theme::mutedText(palette()));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_list->setVisible(!matches.empty());
    m_nothing->setVisible(matches.empty());
}

void CommandPalette::choose(const QTreeWidgetItem* item) {
    if (item != nullptr) {
        // Once the window has the focus again, since a command may move it.
        QTimer::singleShot(0, parentWidget(), m_entries[item->data(0, Qt::UserRole).toInt()].run);
        accept();
    }
}

} // namespace stepwatch
