#include "widgets/editor/hook/schedule_editor.h"

#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_summary.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/arrow_key_grid.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/fields/problem_view.h"

#include <QGridLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace hook_fields;

ScheduleEditor::ScheduleEditor(QWidget* parent) : ObjectEditor(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(theme::kSmallGap);
    grid->setVerticalSpacing(2);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 14 + theme::kSmallGap);
    ProblemView* view = createProblemView();
    view->setNote(tr("A step is saved if it is in the range and a multiple of the interval, or if it is "
                     "listed. The arrow keys move among these."));
    for (int column = 1; const Field& field : scheduleFields()) {
        QLabel* heading = plainLabel(field.labelText());
        heading->setToolTip(plainToolTip(field.helpText()));
        grid->setColumnStretch(column, 1);
        grid->addWidget(heading, 0, column++);
    }
    std::vector<std::optional<HookMode>> modes{std::nullopt};
    modes.insert(modes.end(), kHookModes.begin(), kHookModes.end());
    for (const std::optional<HookMode> mode : modes) {
        const int row = grid->rowCount();
        QLabel* title = plainLabel(mode ? modeTitle(*mode) : tr("All modes"));
        title->setToolTip(mode == HookMode::Global ? tr("Only for a script that never calls set_mode")
                                                   : QString());
        grid->addWidget(title, row, 0);
        for (int column = 1; const Field& field : scheduleFields()) {
            Field own = field;
            own.key = mode ? keyForMode(field, *mode) : field.key;
            auto* editor = new LineEditor(own);
            const QString name =
                mode ? u"%1 (%2)"_s.arg(field.labelText(), title->text()) : field.labelText();
            editor->line()->setAccessibleName(name);
            editor->line()->setMaximumWidth(QWIDGETSIZE_MAX);
            editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            editor->setMinimumWidth(fontMetrics().averageCharWidth() * 9);
            grid->addWidget(editor, row, column++);
            bind({editor, {own.key}, name, view});
            m_cells.push_back({&field, mode, editor});
        }
    }
    ArrowKeyGrid::install(*grid);
    grid->addWidget(view, grid->rowCount(), 1, 1, grid->columnCount() - 1);
}

void ScheduleEditor::showInherited(const Json& hookParameters, const Json& entry,
                                   const Framework& framework) {
    for (const auto& [field, mode, editor] : m_cells) {
        const Inherited inherited = inheritedValue(*field, mode, hookParameters, entry, framework);
        const bool isScheduled = !mode || HookEffect::isScheduled(entry[kCollectionName.key].text(), *mode);
        QLineEdit* line = editor->line();
        line->setEnabled(isScheduled || !editor->value().isAbsent());
        line->setPlaceholderText(isScheduled ? u"%1 · %2"_s.arg(inherited.value, inherited.source)
                                             : tr("Never"));
        const QStringList tip{line->objectName(), field->helpText(),
                              editor->value().text().isEmpty() ? inherited.explanation : QString()};
        line->setToolTip(plainToolTip(tip.join(u'\n').trimmed()));
    }
}

QString modeTitle(HookMode mode) {
    switch (mode) {
    case HookMode::Train:
        return ScheduleEditor::tr("Training");
    case HookMode::Eval:
        return ScheduleEditor::tr("Evaluation");
    case HookMode::Predict:
        return ScheduleEditor::tr("Prediction");
    case HookMode::Global:
        break;
    }
    return ScheduleEditor::tr("No mode set");
}

} // namespace stepwatch
