#pragma once

#include "models/config/json.h"

#include <functional>

class QMenu;
class QWidget;

namespace stepwatch {

class ValueEditor;

/// What a page's menu actions can do with the editor around them. Configs go by the name of their kind: a
/// config window holds one, and New run holds all. Copies stay valid for as long as `window` lives.
struct ConfigAccess {
    /// The parent for dialogs.
    QWidget* window = nullptr;
    /// Absent if the editor does not hold that config, or it is switched off.
    std::function<Json(const QString& kind)> value;
    /// One step for Undo. False if the editor cannot hold that kind.
    std::function<bool(const QString& kind, const Json& value)> setValue;
    /// Shows a line such as "Copied".
    std::function<void(const QString& news)> announce;
};

/// The form for one kind of config.
struct ConfigPage {
    QString kind;
    /// The page scrolls by itself, and can be as narrow as 600 pixels. Its value is always an object.
    std::function<ValueEditor*(QWidget* parent)> create;
    /// Optional.
    std::function<void(QMenu* menu, const ConfigAccess& access)> addActions;
};

const std::vector<ConfigPage>& configPages();
/// Null when the kind has no page.
const ConfigPage* findPage(const QString& kind);

} // namespace stepwatch
