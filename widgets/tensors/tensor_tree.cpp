#include "widgets/tensors/tensor_tree.h"

#include "models/rules/rule.h"
#include "models/text/numbers.h"
#include "widgets/common/elision.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/findings/finding_style.h"

#include <QApplication>
#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kNameRole = Qt::UserRole;
constexpr int kHealthRole = Qt::UserRole + 1;

/// Each part keeps the separator that follows it, so that parts can be joined again.
QStringList pathOf(const SavedTensor& tensor) {
    static const QRegularExpression boundary(uR"((?<=[./])(?=.))"_s);
    const QString& tag = tensor.key.tag;
    if (const std::optional<QString> loss = plainLossName(tag); loss && !tag.contains(u'.')) {
        return {*loss};
    }
    return (tensor.collection == "gradients"_L1 && tag.startsWith("gradient/"_L1) ? tag.section(u'/', 1)
                                                                                  : tag)
        .split(boundary);
}

class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        if (index.column() == 0 && index.model()->hasChildren(index) &&
            index.model()->rowCount(index.parent()) == 1) {
            item.textElideMode = Qt::ElideLeft; // it begins with the model and its wrappers
        } else if (index.column() == 0) {
            elideAmongSiblings(item, index);
        }
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
    }
};

QString placeOf(const QTreeWidgetItem* item) {
    return item == nullptr ? QString() : placeOf(item->parent()) + u'\n' + item->text(0);
}

} // namespace

TensorTree::TensorTree(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("tensorTree");
    setAccessibleName(tr("Tensors"));
    setHeaderLabels({tr("Tensor"), tr("Shape"), tr("Type")});
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(fontMetrics().height() * 3 / 4);
    setItemDelegate(new NameDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    theme::tintSelection(this, QPalette::Base);
    theme::follow(this, [this] { renewIcons(); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, kNameRole).isValid()) {
            emit tensorChosen(item->data(0, kNameRole).toString());
        }
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_folded.insert(placeOf(item)); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_folded.remove(placeOf(item)); });
}

void TensorTree::setTensors(const std::vector<const SavedTensor*>& tensors,
                            const std::vector<Finding>& findings) {
    const QSignalBlocker blocker(this);
    QList<std::pair<QString, QString>> listed;
    for (const SavedTensor* tensor : tensors) {
        listed.emplace_back(tensor->collection, tensor->key.tag);
    }
    bool hasOtherTexts = std::exchange(m_listed, listed) != listed;
    if (hasOtherTexts) {
        rebuild(tensors);
    }
    QHash<QString, QStringList> concerns;
    QSet<QString> leads;
    for (const Finding& finding : findings) {
        const QString title = titleOfRule(finding.rule);
        concerns[finding.evidence.key.tag] << title;
        leads << (finding.severity == Severity::Serious ? finding.evidence.key.tag : QString());
        for (const Finding::Place& place : finding.others) {
            concerns[place.key.tag] << title;
        }
    }
    for (const SavedTensor* tensor : tensors) {
        QStringList notes = concerns.value(tensor->key.tag);
        notes.removeDuplicates();
        const bool isBad = tensor->firstNonFiniteStep || !tensor->fault.isEmpty();
        if (isBad) {
            notes << (tensor->firstNonFiniteStep
                          ? tr("First not finite at step %1").arg(formatCount(*tensor->firstNonFiniteStep))
                          : tensor->fault);
        }
        const Health health = isBad                     ? Health::Bad
                              : !notes.isEmpty()        ? Health::Doubtful
                              : tensor->figures.empty() ? Health::Unknown
                                                        : Health::Sound;
        if (health == Health::Sound) {
            notes << tr("Nothing wrong in the steps that were read");
        }
        QTreeWidgetItem& item = *m_items[tensor->key.tag];
        const QStringList before{item.text(1), item.text(2)};
        item.setText(1, tensor->layout ? formatShape(tensor->layout->shape) : QString());
        item.setText(2, tensor->isHistogram              ? tr("histogram")
                        : tensor->refs || tensor->number ? tensor->layout.value_or(TensorLayout()).type
                        : tensor->reductions.isEmpty()   ? tr("shape")
                                                         : tr("reduced"));
        hasOtherTexts = hasOtherTexts || before != QStringList{item.text(1), item.text(2)};
        QStringList lines =
            QStringList{tensor->key.tag, (item.text(1) + u' ' + item.text(2)).trimmed()} + notes;
        lines.removeAll(QString());
        item.setToolTip(0, plainToolTip(lines.join(u'\n')));
        item.setToolTip(1, item.text(1));
        item.setToolTip(2, item.text(2));
        item.setData(0, Qt::AccessibleDescriptionRole, notes.join(u". "_s));
        showHealth(item, health);
        // Once all are bad, this tells which went first.
        if (QFont marked = font(); item.font(0).bold() != leads.contains(tensor->key.tag)) {
            marked.setBold(leads.contains(tensor->key.tag));
            item.setFont(0, marked);
        }
    }
    rollUp(*invisibleRootItem());
    if (hasOtherTexts) {
        measureColumns();
    }
}

void TensorTree::measureColumns() {
    const int longestName = fontMetrics().averageCharWidth() * 32;
    const int iconWidth = style()->pixelMetric(QStyle::PM_SmallIconSize, nullptr, this) + theme::kGap;
    QHash<QString, int> widths;
    const auto widthOf = [&](const QString& text) {
        int& width = widths[text];
        width = width > 0 || text.isEmpty() ? width : fontMetrics().horizontalAdvance(text) + theme::kGap;
        return width;
    };
    m_neededWidths = {};
    qsizetype shapeCount = 0;
    for (const QTreeWidgetItem* item : std::as_const(m_items)) {
        shapeCount += item->text(1).isEmpty() ? 0 : 1;
        int name = iconWidth + std::min(widthOf(item->text(0)), longestName);
        for (const QTreeWidgetItem* level = item; level != nullptr; level = level->parent()) {
            name += indentation();
        }
        m_neededWidths = {std::max(m_neededWidths[0], name),
                          std::max(m_neededWidths[1], widthOf(item->text(1))),
                          std::max(m_neededWidths[2], widthOf(item->text(2)))};
    }
    if (2 * shapeCount < m_items.size()) {
        m_neededWidths[1] = 0;
    }
    fitColumns();
}

void TensorTree::fitColumns() {
    // By the whole width, since that of the viewport changes as the scroll bar comes and goes.
    int room = width() - verticalScrollBar()->sizeHint().width() - m_neededWidths[0];
    for (int column = 1; column < columnCount(); ++column) {
        const int needed = m_neededWidths.at(column);
        const int wanted =
            std::max(needed, fontMetrics().horizontalAdvance(headerItem()->text(column)) + theme::kLargeGap);
        const bool isShown = needed > 0 && wanted <= room;
        setColumnHidden(column, !isShown);
        if (isShown) {
            setColumnWidth(column, wanted);
        }
        room -= needed > 0 ? wanted : 0;
    }
}

void TensorTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void TensorTree::select(const QString& name) {
    const QSignalBlocker blocker(this);
    // The keyboard may be passing over a heading.
    const bool isPassing = hasFocus() && currentItem() != nullptr && currentItem()->childCount() > 0;
    if (QTreeWidgetItem* item = m_items.value(name); item != nullptr && item != currentItem() && !isPassing) {
        setCurrentItem(item);
    }
}

QStringList TensorTree::names() const {
    QStringList all;
    for (QTreeWidgetItemIterator item(const_cast<TensorTree*>(this), QTreeWidgetItemIterator::NoChildren);
         *item != nullptr; ++item) {
        all << (*item)->data(0, kNameRole).toString();
    }
    return all;
}

void TensorTree::rebuild(const std::vector<const SavedTensor*>& tensors) {
    const int scrolled = verticalScrollBar()->value();
    const QString current =
        currentItem() != nullptr ? currentItem()->data(0, kNameRole).toString() : QString();
    clear();
    m_items.clear();
    std::vector<Entry> entries;
    entries.reserve(tensors.size());
    for (const SavedTensor* tensor : tensors) {
        entries.push_back({tensor->key.tag, QStringList{tensor->collection} + pathOf(*tensor)});
    }
    addBranch(invisibleRootItem(), std::move(entries));
    expandAll();
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren);
         *item != nullptr && !m_folded.isEmpty(); ++item) {
        if (m_folded.contains(placeOf(*item))) {
            (*item)->setExpanded(false);
        }
    }
    setCurrentItem(m_items.value(current));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void TensorTree::addBranch(QTreeWidgetItem* parent, std::vector<Entry> entries) {
    const bool isTop = parent == invisibleRootItem();
    std::vector<std::vector<Entry>> groups;
    QHash<QString, std::size_t> places;
    for (Entry& entry : entries) {
        const QString key = entry.path.size() > 1 ? entry.path.front() : u'\n' + entry.name;
        const std::size_t place = places.value(key, groups.size());
        places.insert(key, place);
        (place == groups.size() ? groups.emplace_back() : groups[place]).push_back(std::move(entry));
    }
    for (std::vector<Entry>& group : groups) {
        auto* item = new QTreeWidgetItem(parent);
        if (group.size() == 1 && !isTop) {
            item->setText(0, group.front().path.join(QString()));
            item->setData(0, kNameRole, group.front().name);
            m_items.insert(group.front().name, item);
            continue;
        }
        // A level with only one branch is joined with the next.
        QString title;
        const auto isShared = [&group](const Entry& entry) {
            return entry.path.size() > 1 && entry.path.front() == group.front().path.front();
        };
        do {
            title += group.front().path.front();
            std::ranges::for_each(group, [](Entry& entry) { entry.path.removeFirst(); });
        } while (!isTop && std::ranges::all_of(group, isShared));
        item->setText(0, isTop ? title : title.chopped(1));
        QFont font = this->font();
        font.setBold(isTop);
        item->setFont(0, font);
        addBranch(item, std::move(group));
    }
}

void TensorTree::renewIcons() {
    const QPalette colors = QApplication::palette();
    m_icons = {glyphIcon(Glyph::Dot, Qt::transparent), glyphIcon(Glyph::Healthy, theme::successColor(colors)),
               iconOf(Severity::Warning, colors), iconOf(Severity::Serious, colors)};
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        (*item)->setIcon(0, m_icons.at((*item)->data(0, kHealthRole).toUInt()));
    }
}

void TensorTree::showHealth(QTreeWidgetItem& item, Health health) {
    if (const QVariant value = static_cast<int>(health); item.data(0, kHealthRole) != value) {
        item.setData(0, kHealthRole, value);
        item.setIcon(0, m_icons.at(static_cast<std::size_t>(health)));
    }
}

TensorTree::Health TensorTree::rollUp(QTreeWidgetItem& item) {
    if (item.childCount() == 0) {
        return static_cast<Health>(item.data(0, kHealthRole).toInt());
    }
    Health worst = Health::Unknown;
    for (int row = 0; row < item.childCount(); ++row) {
        worst = std::max(worst, rollUp(*item.child(row)));
    }
    if (&item != invisibleRootItem()) {
        showHealth(item, worst);
    }
    return worst;
}

} // namespace stepwatch
