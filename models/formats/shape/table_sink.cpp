#include "models/formats/shape/table_sink.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace stepwatch {
namespace {

/// A table could change its shape with every piece, and each time would cost all that lies before.
constexpr int kMostReadings = 8;

struct TableHindsight {
    TableSurvey survey;
    int readings = 0;
};

TableSurvey surveyFor(const LogFile& file) {
    if (const auto* known = std::any_cast<TableHindsight>(&file.foresight)) {
        return known->survey;
    }
    const QString key = keyOfChoice(file.hints.tables, file.path);
    if (key.isEmpty()) {
        return {file.path, std::nullopt, false};
    }
    TableChoice choice = file.hints.tables[key];
    // The other tables in a folder keep their steps.
    choice.countsRows = choice.countsRows && (key == file.path || key == keyOfNamesakes(file.path));
    return {file.path, choice, key != file.path};
}

} // namespace

TableSink::TableSink(const LogFile& file, RunBuilder& run)
    : m_path(file.path), m_survey(surveyFor(file)), m_points(file, run, m_survey) {
    if (const auto* known = std::any_cast<TableHindsight>(&file.foresight)) {
        m_readings = known->readings;
    }
    if (m_readings >= kMostReadings) {
        m_survey.freeze();
    }
}

bool TableSink::hasStep(const TableRow& row) const {
    return std::ranges::any_of(row, [this](const TableCell& cell) {
        const TableColumns& columns = m_survey.columns();
        const std::optional<std::size_t> known = columns.find(cell.name);
        return cell.number && (known ? columns.all()[*known].meaning : columns.meaningOf(cell.name)).stepRank;
    });
}

void TableSink::add(TableRow row) {
    m_hasSteps = m_hasSteps || hasStep(row);
    m_held.push_back({std::move(row)});
}

void TableSink::add(RowPattern& pattern, const PlainNumber* numbers) {
    HeldRow& row = m_held.emplace_back(HeldRow{{}, &pattern, numbers});
    if (m_survey.hasChoice()) {
        row = {row.cells()};
    }
}

Decoder::Caching TableSink::caching() const {
    return m_survey.hasChoice() ? Decoder::Caching::None : Decoder::Caching::UntilChanged;
}

std::optional<QByteArray> TableSink::savedState() const {
    // The others give runs and settings too.
    if (!(hasPoints() || m_isRestored) || !m_report || m_mustStartOver ||
        !m_survey.shape().runColumns.empty() || m_survey.shape().trainer != nullptr) {
        return std::nullopt;
    }
    QByteArray state;
    QDataStream out(&state, QIODevice::WriteOnly);
    for (const FileReport::Column& column : m_report->columns) {
        out << column.name << column.role << column.hasNumbers;
    }
    return state;
}

void TableSink::restoreState(const QByteArray& state) {
    m_isRestored = true;
    FileReport report{m_path};
    for (QDataStream in(state); !in.atEnd();) {
        FileReport::Column& column = report.columns.emplace_back();
        in >> column.name >> column.role >> column.hasNumbers;
    }
    m_report = std::make_shared<const FileReport>(std::move(report));
}

void TableSink::flush() {
    std::vector<HeldRow> rows = std::exchange(m_held, {});
    if (rows.empty() || m_mustStartOver) {
        return;
    }
    const TableShape before = m_survey.shape();
    m_survey.observe(rows, m_rowCount);
    const bool isLog = m_survey.shape().refusal == TableShape::Refusal::None;
    m_mustStartOver = m_rowCount > 0 && m_survey.shape() != before && (isLog || hasPoints());
    m_rowCount += std::ssize(rows);
    if (isLog && !m_mustStartOver) {
        m_points.add(rows);
    }
    renewReport();
}

std::any TableSink::hindsight() const {
    return m_mustStartOver ? std::any(TableHindsight{m_survey, m_readings + 1}) : std::any();
}

void TableSink::renewReport() {
    FileReport report{m_path, m_survey.reason()};
    const std::vector<TableColumn>& columns = m_survey.columns().all();
    const TableShape& shape = m_survey.shape();
    const QString settingsPrefix = shape.trainer != nullptr ? shape.trainer->settingsPrefix : QString();
    qsizetype roomForMetrics = FileReport::kMostColumns / 2;
    for (std::size_t index = 0; index < columns.size() && report.columns.size() < FileReport::kMostColumns;
         ++index) {
        const ColumnRole role = m_points.roleOf(index);
        const bool isSetting = !settingsPrefix.isEmpty() && columns[index].name.startsWith(settingsPrefix);
        if (!isSetting && (role != ColumnRole::Metric || roomForMetrics-- > 0)) {
            report.columns.push_back({columns[index].name, role, columns[index].hasNumbers});
        }
    }
    if (!m_report || *m_report != report) {
        m_report = std::make_shared<const FileReport>(std::move(report));
    }
}

} // namespace stepwatch
