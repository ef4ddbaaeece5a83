#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

namespace strategy_fields {

extern const Field kStrategy;
extern const Field kStrategyName;
extern const Field kWorkers;
extern const Field kParameterServers;
extern const Field kRanks;
extern const Field kGpusPerNode;

} // namespace strategy_fields

/// One process that a launch starts.
struct PlannedProcess {
    /// `chief`, `worker` or `ps`, as in TF_CONFIG; `torchrun`; or empty for a process that is alone.
    QString role;
    /// Among those of its role.
    int index = 0;
    /// Which host or node it runs on.
    int machine = 0;
    /// Its GPUs, as places in the list of those that the run may use on that machine.
    int firstGpu = 0;
    int gpuCount = 0;

    /// What its console is called.
    QString name() const;
};

/// How a run is spread over processes and devices: one of TensorFlow's layouts, or torchrun. The script
/// builds the strategy itself; a launch supplies the processes and their variables.
struct Strategy {
    enum class Family { None, Single, Tpu, MultiWorker, ParameterServer, Torchrun };

    QString name;
    Family family = Family::None;
    /// For each chief, worker or rank.
    int gpus = 0;
    int workers = 0;
    int parameterServers = 0;
    /// On each machine.
    int ranks = 0;
    /// A Single one that computes on the CPU beside its GPU.
    bool alsoUsesCpu = false;

    /// From the `strategy` of a run file, with its own counts in place of the usual ones.
    static Strategy of(const Json& json);
    static const std::vector<Strategy>& all();

    /// The counts that can be changed.
    Fields countFields() const;
    /// Whether its processes need each other's addresses.
    bool isCluster() const { return family >= Family::MultiWorker; }
    /// The chief first. They are dealt to the machines in turn, and no two share a GPU.
    std::vector<PlannedProcess> processes(int machineCount) const;
    /// By machine.
    std::vector<int> gpusNeeded(int machineCount) const;
};

struct StrategyGroup {
    QString name;
    QStringList members;
};
const std::vector<StrategyGroup>& strategyGroups();

Problems checkStrategy(const Json& json);

} // namespace stepwatch
