#pragma once

#include "widgets/common/run_view.h"

#include <QAction>

namespace stepwatch {

class Diagnoser;

/// What the window lends to its views. All of it outlives them.
struct ViewContext {
    /// For a view that edits the filter. The runs to show come through `setRuns`.
    RunSet& runs;
    Diagnoser& diagnoser;
    // Commands of the Run menu, for a view to offer where they would help.
    QAction* editPatterns;
    QAction* editGpuColumns;
    QAction* watchMachine;
};

struct ViewKind {
    /// As `screenshot --view` and a workspace spell it.
    const char* name;
    /// Marked with QT_TRANSLATE_NOOP("Stepwatch", …).
    const char* title;
    /// Tabs stand in this order.
    int order;
    RunView* (*create)(const ViewContext& context);
    /// The findings that this view is opened for, by where their evidence lies.
    std::optional<Finding::Place::Kind> evidence;
    /// Whether a folder without any metrics opens in this view, given its first run. May be null.
    bool (*opensFor)(const RunData& data) = nullptr;
    /// It is shown unless something chooses another.
    bool isUsual = false;

    QString key() const { return QString::fromLatin1(name); }
};

/// In the order of their tabs.
const std::vector<ViewKind>& viewKinds();
QStringList viewNames();

/// A constant of this type, in the view's own file, adds a tab to the window.
struct ViewRegistration {
    explicit ViewRegistration(const ViewKind& kind);
};

} // namespace stepwatch
