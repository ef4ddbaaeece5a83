#pragma once

#include "models/config/hook/hook_schedule.h"
#include "widgets/editor/fields/value_editor.h"

namespace stepwatch {

class LineEditor;

/// The four schedule keys of the hook's or a collection's parameters, for all modes and for each. An empty
/// cell shows in grey what it inherits, and from where.
class ScheduleEditor : public ObjectEditor {
    Q_OBJECT

public:
    explicit ScheduleEditor(QWidget* parent = nullptr);

    /// `entry` is absent for the hook's own schedule.
    void showInherited(const Json& hookParameters, const Json& entry, const Framework& framework);

private:
    struct Cell {
        const Field* field;
        std::optional<HookMode> mode;
        LineEditor* editor;
    };

    std::vector<Cell> m_cells;
};

/// `Training`
QString modeTitle(HookMode mode);

} // namespace stepwatch
