#pragma once

#include "models/base/background_task.h"
#include "models/config/editing/opened_config.h"

#include <QTimer>
#include <QUndoStack>

namespace stepwatch {

/// A config while it is being edited. The text is the truth: a change of the value becomes the smallest
/// change of the text, so whatever is not edited stays byte for byte. Lives on the main thread and never
/// blocks it.
class ConfigDocument : public QObject {
    Q_OBJECT

public:
    enum class OnDisk { Same, Changed, Gone };
    /// Edits that follow each other quickly with the same key, other than 0, are one step for Undo.
    using MergeKey = quintptr;

    explicit ConfigDocument(const ConfigKind& kind, QObject* parent = nullptr);

    /// Starts afresh, with nothing to undo. The kind stays.
    void load(const QString& path, const ConfigFile& file);

    const ConfigKind& kind() const { return m_kind; }
    /// Empty for one that was never saved.
    const QString& path() const { return m_path; }
    const ConfigFile& file() const { return m_file; }
    /// As it was last opened or saved.
    const ConfigFile& savedFile() const { return m_savedFile; }
    bool isModified() const { return m_file.bytes() != m_savedFile.bytes(); }

    /// While the text is broken, that of the last text that was not.
    const Json& value() const { return m_value; }
    const std::optional<SyntaxError>& syntaxError() const { return m_syntaxError; }
    Problems problems() const { return m_problems + m_diskProblems; }
    CheckOptions options() const;
    void setFramework(const QString& framework);

    void setFile(const ConfigFile& file, MergeKey key = 0);
    void setText(const QString& text, MergeKey key = 0) { setFile(m_file.withText(text), key); }
    /// Keys keep their order. While `key` stays the same, each value is applied to the text from before the
    /// first, so a field that is emptied and typed anew keeps its line and its comment.
    void setValue(const Json& value, MergeKey key = 0);
    void applyFix(const Fix& fix);
    QUndoStack& undoStack() { return m_undoStack; }

    /// Refuses to write over a change that someone else made. `done` is called unless the document is gone.
    void save(const QString& path, const std::function<void(const Result<>&)>& done);
    /// For content that is safe elsewhere, such as in the folder of a run.
    void markSaved();

    /// While it is watched, the file and the folders that it names are looked at again and again.
    void setWatched(bool isWatched);
    OnDisk onDisk() const { return m_onDisk; }
    /// Ends a difference with the disk: one takes the other version, as a step for Undo, and one lets Save
    /// write over it.
    void reload();
    void keepOwn();

signals:
    /// The text, or whether it is saved.
    void changed();
    /// The problems, or onDisk().
    void checked();

private:
    class Edit;

    struct Look {
        /// Absent if the file cannot be read.
        std::optional<QByteArray> bytes;
        Problems problems;
    };

    /// The state in which the user began to type in one place.
    struct Typing {
        MergeKey key = 0;
        ConfigFile file;
        Json value;
    };

    void show(const ConfigFile& file);
    void lookAtDisk();
    void takeLook(const Look& look);

    const ConfigKind& m_kind;
    QString m_path;
    QString m_framework;
    ConfigFile m_file;
    ConfigFile m_savedFile;
    Json m_value;
    std::optional<SyntaxError> m_syntaxError;
    Problems m_problems;
    QUndoStack m_undoStack;
    Typing m_typing;

    Problems m_diskProblems;
    /// What the user knows the disk to hold, and what it was last seen to.
    std::optional<QByteArray> m_knownBytes;
    std::optional<QByteArray> m_seenBytes;
    OnDisk m_onDisk = OnDisk::Same;
    bool m_isSaving = false;
    /// Counts the loads, so that a save that ends late knows whose it was.
    int m_generation = 0;
    QTimer m_lookTimer;
    BackgroundTask<Look> m_look;
};

} // namespace stepwatch
