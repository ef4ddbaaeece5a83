#include "widgets/editor/collection_row.h"

#include "models/config/hook_fields.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/line_editors.h"
#include "widgets/editor/problem_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace hook_fields;

CollectionRow::CollectionRow(const QString& builtInName, const QString& description, QWidget* parent)
    : ObjectEditor(parent), m_box(new QCheckBox(builtInName, this)), m_problems(new ProblemLabel(this)) {
    const bool isCustom = builtInName.isEmpty();
    const QString prefix = u"hookCollection."_s + (isCustom ? u"custom"_s : builtInName);
    const int nameWidth = fontMetrics().averageCharWidth() * 18;
    m_box->setObjectName(prefix);

    auto* row = new QHBoxLayout;
    row->setSpacing(theme::kGap);
    row->addWidget(m_box);
    if (isCustom) {
        m_box->setAccessibleName(tr("Save this collection"));
        auto* nameEditor = new LineEditor(kCollectionName, prefix + u".name"_s, this);
        nameEditor->setFixedWidth(nameWidth - m_box->sizeHint().width() - theme::kGap);
        auto* pattern = new LineEditor(kIncludeRegex, prefix + u".pattern"_s, this);
        pattern->setToolTip(plainToolTip(kIncludeRegex.helpText()));
        bind(nameEditor, {kCollectionName.key});
        bind(pattern, {kCollectionParameters.key, kIncludeRegex.key});
        row->addWidget(nameEditor);
        row->addWidget(pattern, 1);
        setFocusProxy(nameEditor);
    } else {
        m_box->setFixedWidth(nameWidth);
        auto* note = new ProblemLabel(this);
        note->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        note->setNote(description);
        row->addWidget(note, 1);
    }

    m_interval = new LineEditor(kSaveInterval, prefix + u".interval"_s, this);
    m_interval->setToolTip(
        tr("Steps between saves of this collection. Leave it empty to inherit the interval."));
    bind(m_interval, {kCollectionParameters.key, kSaveInterval.key});
    row->addWidget(plainLabel(tr("every"), this));
    row->addWidget(m_interval);

    auto* removeButton = new QToolButton(this);
    removeButton->setObjectName(prefix + u".remove"_s);
    removeButton->setText(u"✕"_s);
    removeButton->setToolTip(tr("Remove this collection"));
    removeButton->setAccessibleName(removeButton->toolTip());
    removeButton->setAutoRaise(true);
    QSizePolicy keepsPlace = removeButton->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true); // so that the intervals of all rows line up
    removeButton->setSizePolicy(keepsPlace);
    removeButton->setVisible(isCustom);
    row->addWidget(removeButton);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::kSmallGap);
    column->addLayout(row);
    column->addWidget(m_problems);

    connect(removeButton, &QToolButton::clicked, this, &CollectionRow::removalRequested);
    connect(m_box, &QCheckBox::toggled, this, [this](bool isOn) {
        setTicked(isOn);
        emit edited();
    });
}

QString CollectionRow::name() const {
    return value()[kCollectionName.key].text();
}

void CollectionRow::setTicked(bool isTicked) {
    m_isTicked = isTicked;
    updateBox();
}

void CollectionRow::setForcedOn(bool isForced) {
    m_isForcedOn = isForced;
    updateBox();
}

void CollectionRow::updateBox() {
    const QSignalBlocker quiet(m_box);
    m_box->setChecked(m_isTicked || m_isForcedOn);
    m_box->setEnabled(!m_isForcedOn);
    m_interval->setEnabled(m_box->isChecked());
}

bool CollectionRow::isListed() const {
    const bool hasParameters = !value()[kCollectionParameters.key].keys().isEmpty();
    const bool isBlank =
        name().isEmpty() && !hasParameters && value().isObject() && value().keys().size() <= 1;
    return (m_isTicked && !isBlank) || (m_isForcedOn && hasParameters);
}

void CollectionRow::setInheritedInterval(const QString& text) {
    m_interval->setPlaceholder(text);
}

Problems CollectionRow::showProblems(const Problems& problems) {
    m_problems->setProblems(problems);
    return {};
}

} // namespace stepwatch
