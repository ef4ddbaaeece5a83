#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

class TargetKind;

namespace target_fields {

extern const Field kTarget;
extern const Field kHost;
extern const Field kMoreHosts;
extern const Field kCopy;
extern const Field kCopyTo;

inline constexpr QLatin1StringView kKindKey("kind");
/// The field of that key. Its choices are the registered kinds.
Field kindField();

} // namespace target_fields

/// Where a run goes: the `target` of its file.
class Target {
public:
    explicit Target(Json json) : m_json(std::move(json)) {}

    const Json& json() const { return m_json; }
    /// The first of targetKinds() if the file names none of them.
    const TargetKind& kind() const;
    /// The keys that count for its kind.
    Fields fields() const;
    bool hasField(const Field& field) const;
    /// Empty for a key that does not count.
    QString text(const Field& field) const;

    /// The machine that holds the run's folder. Empty for this one.
    QString host() const;
    /// That one, and those of `more_hosts`.
    QStringList hosts() const;
    /// How many hosts or nodes the processes are dealt to.
    int machineCount() const;
    bool copiesWorkdir() const { return text(target_fields::kCopy) == u"true"; }

    Problems check() const;

private:
    Json m_json;
};

/// For the whole numbers of a run file. An absent one has no problems.
Problems checkCount(const Json& object, const Field& field, int least, int most);

} // namespace stepwatch
