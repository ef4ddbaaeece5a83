#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

class RunFile;
class Target;

/// One value of a run file's `target.kind`, as far as the file, its checks and its form depend on it. Backend
/// adds what a launch does with it. A kind has no state, and any thread may call it.
class TargetKind {
public:
    struct Traits {
        /// The target has to name a host. Otherwise an empty one means this machine.
        bool needsHost = false;
        /// The machines are chosen only when the job starts. They all see the run's one folder.
        bool choosesMachines = false;
        /// The job finds its GPUs in CUDA_VISIBLE_DEVICES, so neither the file nor the launch picks them.
        bool assignsGpus = false;
        /// Any job may have to wait in a queue, which also keeps a sweep to its limit.
        bool hasQueue = false;
        /// The job runs in an image, so no host's profile and no environment of this machine applies.
        bool hasImage = false;
    };

    TargetKind() = default;
    virtual ~TargetKind() = default;
    Q_DISABLE_COPY_MOVE(TargetKind)

    /// As run files and run folders store it.
    virtual QString name() const = 0;
    /// Translated.
    virtual QString title() const = 0;
    virtual Traits traits() const { return {}; }

    /// Its keys besides `kind`, in the order of the form. Kinds that have the same key share its row there.
    virtual Fields fields() const { return {}; }
    /// Whether the form offers one of those fields while it is not set.
    virtual bool offersField(const Field& /*field*/, const Target& /*target*/) const { return true; }
    /// What the form says under a field in place of its help. Empty for the help.
    virtual QString noteOn(const Field& /*field*/, const Target& /*target*/) const { return {}; }

    /// The Location::shellName() of what holds the run's folder. Unless a kind says otherwise, the key
    /// `host`.
    virtual QString hostOf(const Target& target) const;
    /// How many machines the processes are dealt to. Unless a kind says otherwise, those are its hosts.
    virtual int machineCount(const Target& target) const;
    /// What the types of its fields do not cover. Paths start at the target.
    virtual Problems checkTarget(const Target& /*target*/) const { return {}; }
    /// Whether the layout of a single run fits its target. Paths start at the run file.
    virtual Problems checkLayout(const RunFile& /*file*/) const { return {}; }
};

/// In the order of their ranks. The first is the default.
const std::vector<const TargetKind*>& targetKinds();
/// Only before any other thread has started. `kind` has to outlive them all.
void registerTargetKind(int rank, const TargetKind& kind);

} // namespace stepwatch
