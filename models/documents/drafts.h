#pragma once

#include "models/config/editing/opened_config.h"

#include <QObject>
#include <QTimer>

namespace stepwatch {

class ConfigDocument;
/// A draft's file, and the lock that says that its editor is alive.
struct DraftSlot;

/// Unsaved changes whose editor is gone.
struct Draft {
    /// As it was before those changes.
    OpenedConfig original;
    ConfigFile edited;
    std::shared_ptr<DraftSlot> slot;
};

/// Blocks. No other process gets the same ones. Drafts that cannot be read are left where they are.
std::vector<Draft> claimAbandonedDrafts();

/// Keeps a copy of a document on disk for as long as it has unsaved changes, also past its own end.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    explicit DraftKeeper(ConfigDocument& document);
    ~DraftKeeper() override;

    /// Loads the draft into the document, with its changes as one step for Undo.
    void restore(const Draft& draft);

private:
    void store();

    ConfigDocument& m_document;
    std::shared_ptr<DraftSlot> m_slot;
    QTimer m_timer;
};

} // namespace stepwatch
