#pragma once

#include "models/store/run_builder.h"

#include <QSet>

#include <string_view>

namespace stepwatch::wandb {

/// Keeps a run's hyperparameters in step with the changes to its config that one file records.
class ConfigSink {
public:
    static constexpr qsizetype kMostHparams = 20'000;

    /// With `keepsOthers`, what other files have set stays as it is.
    ConfigSink(RunBuilder& run, bool keepsOthers);

    /// From a record of that kind. Returns false if keys past a limit were left out.
    bool change(std::string_view config);

private:
    /// Also what lies within it.
    void remove(const QString& name);
    bool add(const QString& name, std::string_view value, int depth);

    RunBuilder& m_run;
    const QVariantMap m_kept;
    /// Top-level keys with a slash in them, which lie within no other key though their names say so.
    QSet<QString> m_flatNames;
};

} // namespace stepwatch::wandb
