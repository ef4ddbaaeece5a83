#pragma once

#include "models/runs/run_set.h"

namespace stepwatch {

/// The part of a tag before its first `/`, under which its chart is shown.
QStringView sectionOfTag(const QString& tag);

/// The scalar tags of some runs, section by section. Costs little to keep up while only points are added.
class TagList {
public:
    /// Returns whether any run gained or lost a series.
    bool update(const std::vector<ListedRun>& runs);

    const QStringList& tags() const { return m_tags; }
    /// The tags, each followed by `tag@variant` where a run has several series of it.
    const QStringList& seriesNames() const { return m_seriesNames; }

private:
    std::vector<std::shared_ptr<const RunData>> m_data;
    QStringList m_tags;
    QStringList m_seriesNames;
};

} // namespace stepwatch
