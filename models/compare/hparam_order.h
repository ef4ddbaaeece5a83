#pragma once

#include <QStringList>

#include <vector>

namespace stepwatch {

/// One hyperparameter, over the runs that have it.
struct SurveyedHparam {
    QString name;
    bool varies = false;
    bool isInAllRuns = true;
    /// The script has left it as its library sets it.
    bool isDefault = false;
};

struct HparamOrder {
    /// Those that vary, and the usual ones such as the learning rate. Those that only some runs have, and
    /// the others, if they are few.
    QStringList leading;
    /// The rest, with the defaults last.
    QStringList trailing;
};

/// Each run has a value of its own there, which tells nothing about its results.
bool namesOutput(const QString& hparam);

HparamOrder orderHparams(std::vector<SurveyedHparam> hparams);

} // namespace stepwatch
