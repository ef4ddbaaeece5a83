#include "widgets/common/name_picker.h"

#include "models/base/name_filter.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QScreen>
#include <QStringListModel>

namespace stepwatch {

NamePicker::NamePicker(const QStringList& names, QWidget* parent) : QWidget(parent), m_list(new QListView) {
    QLineEdit* box = createFilterBox(tr("Filter tags"));
    auto* model = new QStringListModel(this);
    box->setObjectName("nameFilter");
    box->installEventFilter(this);
    m_list->setAccessibleName(tr("Tags"));
    m_list->setModel(model);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kSmallGap);
    layout->addWidget(box);
    layout->addWidget(m_list);
    setFocusProxy(box);

    const auto applyFilter = [this, model, names](const QString& typed) {
        QStringList shown = names;
        shown.removeIf([filter = NameFilter(typed)](const QString& name) { return !filter.matches(name); });
        model->setStringList(shown);
        m_list->setCurrentIndex(model->index(static_cast<int>(std::max<qsizetype>(shown.indexOf(typed), 0))));
    };
    applyFilter({});
    connect(box, &QLineEdit::textChanged, this, applyFilter);
    connect(m_list, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit picked(index.data().toString()); });
}

void NamePicker::popUp(QWidget* anchor, const QStringList& names,
                       const std::function<void(const QString&)>& picked) {
    QFrame* popup = createPopup(anchor);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* picker = new NamePicker(names);
    (new QVBoxLayout(popup))->addWidget(picker);
    connect(picker, &NamePicker::picked, anchor, [popup, picked](const QString& name) {
        popup->close();
        picked(name);
    });
    popup->resize(340, 360);
    showUnder(popup, *anchor);
    picker->setFocus();
}

bool NamePicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter && m_list->currentIndex().isValid()) {
        emit picked(m_list->currentIndex().data().toString());
    }
    return isEnter;
}

QFrame* createPopup(QWidget* parent) {
    auto* popup = new QFrame(parent, Qt::Popup);
    popup->setFrameShape(QFrame::StyledPanel);
    return popup;
}

void showUnder(QWidget* popup, const QWidget& anchor) {
    const QPoint corner = anchor.mapToGlobal(QPoint(0, anchor.height()));
    const QRect screen = anchor.screen()->availableGeometry();
    popup->move(std::max(screen.left(), std::min(corner.x(), screen.right() - popup->width())),
                std::max(screen.top(), std::min(corner.y(), screen.bottom() - popup->height())));
    popup->show();
}

} // namespace stepwatch
