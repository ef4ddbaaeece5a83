#pragma once

#include "models/base/result.h"
#include "models/config/config_kind.h"

#include <QMenu>

namespace stepwatch {

/// A kind's built-in presets and the user's own.
class PresetMenu : public QMenu {
    Q_OBJECT

public:
    /// `current` gives what "Save as a preset" stores.
    PresetMenu(const ConfigKind& kind, std::function<Json()> current, QWidget* parent);

signals:
    void chosen(const stepwatch::Preset& preset);
    void announced(const stepwatch::Result<QString>& outcome);

private:
    void loadOwn();
    void rebuild();
    void askForName();
    /// Runs `work` on a worker, announces `success` or its error, and lists the presets again.
    void change(const std::function<Result<>()>& work, const QString& success);

    const ConfigKind& m_kind;
    std::function<Json()> m_current;
    std::vector<Preset> m_own;
    QMenu* m_removals;
};

} // namespace stepwatch
