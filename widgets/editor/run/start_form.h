#pragma once

#include "models/base/background_task.h"
#include "models/launch/python_environments.h"
#include "widgets/editor/fields/form.h"

class QButtonGroup;
class QComboBox;

namespace stepwatch {

class FolderEditor;
class RadioEditor;
class RunSet;
class SuggestingEditor;
class WordsEditor;

/// What a first launch needs: the command, its folder and Python, where it runs and what to record. It edits
/// the whole run file.
class StartForm : public Form {
    Q_OBJECT

public:
    /// It offers the commands of the `runs`, which may be null.
    explicit StartForm(const RunSet* runs, QWidget* parent = nullptr);

    /// value() with the folder that it lies in.
    void setRunFile(const RunFile& file);
    ValueEditor* command() const;

signals:
    /// The Where page has to do that, since it keeps the settings of the other kinds.
    void targetKindChosen(const QString& kind);

private:
    void addCommand(const RunSet* runs);
    void addPlace();
    void addLevels();
    void takeFolderFromCommand();
    void showEnvironments();
    void adoptEnvironmentOfProject();

    RunFile m_file;
    WordsEditor* m_command;
    FolderEditor* m_workdir;
    QComboBox* m_python;
    RadioEditor* m_kind = nullptr;
    SuggestingEditor* m_host;
    QButtonGroup* m_levels;
    QList<PythonEnvironment> m_environments;
    /// The folder that those were looked for in.
    std::optional<QString> m_searched;
    /// The file began blank, and the user has left the choice of Python alone.
    bool m_mayChoosePython = false;
    /// What it has last chosen for them, so that Undo can take that back.
    QString m_adopted;
    BackgroundTask<QList<PythonEnvironment>> m_search;
};

} // namespace stepwatch
