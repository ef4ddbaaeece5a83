#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

namespace target_fields {

extern const Field kTarget;
extern const Field kKind;
extern const Field kHost;
extern const Field kMoreHosts;
extern const Field kCopy;
extern const Field kCopyTo;
extern const Field kPartition;
extern const Field kNodes;
extern const Field kGpus;
extern const Field kCpus;
extern const Field kMemory;
extern const Field kTime;
extern const Field kAccount;
extern const Field kDirectives;

} // namespace target_fields

/// Where a run goes: the `target` of its file.
class Target {
public:
    enum class Kind { Local, Ssh, Slurm };

    explicit Target(Json json) : m_json(std::move(json)) {}

    Kind kind() const;
    /// The keys that count for its kind.
    Fields fields() const;
    /// Empty for a key that does not count.
    QString text(const Field& field) const;

    /// The machine that holds the run's folder. Empty for this one.
    QString host() const { return text(target_fields::kHost); }
    /// That one, and over SSH the further ones.
    QStringList hosts() const;
    /// How many hosts or nodes the processes are dealt to.
    int machineCount() const;
    bool copiesWorkdir() const { return text(target_fields::kCopy) == u"true"; }
    /// Nothing unless it is given.
    std::optional<int> gpusPerNode() const;

    /// An option of sbatch.
    struct Directive {
        QString name;
        std::optional<QString> value;
    };
    std::vector<Directive> extraDirectives() const;

    Problems check() const;

private:
    Json m_json;
};

/// For the whole numbers of a run file. An absent one has no problems.
Problems checkCount(const Json& object, const Field& field, int least, int most);

} // namespace stepwatch
