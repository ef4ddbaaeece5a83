#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

/// A virtual environment or a conda environment on this machine.
struct PythonEnvironment {
    QString folder;
    bool isConda = false;
    /// It lies in the working folder.
    bool isOfProject = false;

    bool operator==(const PythonEnvironment&) const = default;
};

/// Those in the working folder, then those in the usual places of conda, mamba, pyenv, Poetry, Pipenv and
/// virtualenvwrapper. It runs none of them. Blocks.
QList<PythonEnvironment> findPythonEnvironments(const QString& workdir);

/// That which the file's variables activate, if any.
std::optional<PythonEnvironment> pythonEnvironmentOf(const RunFile& file);
/// With the variables that activate it, in the place of those for another.
RunFile withPythonEnvironment(RunFile file, const std::optional<PythonEnvironment>& environment);

} // namespace stepwatch
