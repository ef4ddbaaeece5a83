#include "widgets/shell/welcome_page.h"

#include "models/base/location.h"
#include "models/base/paths.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QHeaderView>
#include <QLabel>
#include <QRegularExpression>
#include <QTreeWidget>

namespace stepwatch {

namespace {

constexpr int kColumns = 2;
constexpr int kRecentRows = 6;

} // namespace

WelcomePage::WelcomePage(QWidget* parent)
    : QWidget(parent), m_ways(new QGridLayout), m_recentTitle(headingLabel(tr("Recent"))),
      m_recent(new QTreeWidget) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    QLabel* title = headingLabel(tr("Welcome to Stepwatch"));
    title->setFont(theme::font(theme::Type::Display));
    QLabel* purpose =
        mutedLabel(tr("Watch your training runs live, with every point kept, and be told what went wrong."));
    QLabel* hint =
        mutedLabel(tr("You can also drop a folder or a config here. %1 finds any command.")
                       .arg(QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText)));
    for (QLabel* label : {purpose, hint}) {
        label->setForegroundRole(QPalette::WindowText);
        label->setWordWrap(true);
    }

    m_recent->setObjectName("recentItems");
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    theme::tintSelection(m_recent, QPalette::Base);

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(48 * fontMetrics().height());
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(theme::kGap);
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(purpose);
    column->addSpacing(theme::kLargeGap);
    column->addLayout(m_ways);
    column->addSpacing(theme::kLargeGap);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    column->addWidget(hint);
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(sheet);

    const auto choose = [this](const QTreeWidgetItem* item) {
        emit recentChosen(item->data(0, Qt::UserRole).toString());
    };
    connect(m_recent, &QTreeWidget::itemClicked, this, choose);
    connect(m_recent, &QTreeWidget::itemActivated, this, choose);
    setRecent({});
}

void WelcomePage::addWay(QAction* action, const QString& description) {
    auto* button = new QCommandLinkButton(withoutMnemonic(action->text()), description, this);
    button->setIcon(action->icon());
    button->setIconSize({24, 24});
    button->setFlat(true);
    button->setAutoDefault(true); // so that Enter presses it
    button->setCursor(Qt::PointingHandCursor);
    const int count = m_ways->count();
    m_ways->addWidget(button, count / kColumns, count % kColumns);
    m_ways->setColumnStretch(count % kColumns, 1);
    if (count == 0) {
        setFocusProxy(button);
    }
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

void WelcomePage::setRecent(const QStringList& paths) {
    const int rowHeight = fontMetrics().height() + theme::kGap;
    m_recent->clear();
    for (const QString& path : paths) {
        auto* item = new QTreeWidgetItem(m_recent, {paths::name(path), paths::parent(path)});
        static const QRegularExpression fileName(QStringLiteral(R"(\.[a-z]+\z)")); // without asking the disk
        const bool isFile = path.contains(fileName);
        item->setIcon(0, glyphIcon(!Location::parse(path).isLocal() ? Glyph::Host
                                   : isFile                         ? Glyph::File
                                                                    : Glyph::Folder));
        item->setData(0, Qt::UserRole, path);
        item->setToolTip(0, plainToolTip(path));
        item->setSizeHint(0, {0, rowHeight});
    }
    m_recent->setFixedHeight(rowHeight * std::min(m_recent->topLevelItemCount(), kRecentRows));
    m_recent->setVisible(!paths.isEmpty());
    m_recentTitle->setVisible(!paths.isEmpty());
}

} // namespace stepwatch
