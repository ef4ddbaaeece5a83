#include "models/compare/table_maker.h"

namespace stepwatch {

bool TableMaker::updateTags(const std::vector<ListedRun>& runs) {
    if (!m_tags.update(runs)) {
        return false;
    }
    m_suggested = suggestMetrics(m_tags, runs.size());
    m_known.clear(); // one run may have changed the tags of the others
    return true;
}

RunRow TableMaker::rowOf(const ListedRun& listed, std::size_t run) {
    const std::shared_ptr<const RunData>& recorded = m_tags.series().recorded(run);
    auto known = m_known.find(listed.run.id);
    if (known == m_known.end() || known->recorded != recorded || !known->row.listed->looksLike(listed)) {
        known = m_known.insert(listed.run.id, {RunRow::of(listed, run, m_tags, m_metrics), recorded});
    }
    return known->row;
}

TableMaker::Table TableMaker::make(const std::vector<ListedRun>& runs, const TableSettings& settings,
                                   const Grouping& grouping) {
    updateTags(runs);
    if (const QList<MetricColumn> chosen = settings.metrics.value_or(m_suggested);
        std::exchange(m_metrics, chosen) != chosen) {
        m_known.clear();
    }
    std::vector<RunRow> rows;
    rows.reserve(runs.size());
    for (const ListedRun& listed : runs) {
        rows.push_back(rowOf(listed, rows.size()));
    }
    Table table{TableContent::of(std::move(rows), runs, m_tags, m_metrics, settings, grouping),
                {},
                m_suggested,
                m_tags.seriesNames()};
    for (const RunRow& row : table.content.rows) {
        table.places.insert(row.id, static_cast<int>(table.places.size()));
    }
    return table;
}

} // namespace stepwatch
