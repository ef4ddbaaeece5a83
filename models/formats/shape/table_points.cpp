#include "models/formats/shape/table_points.h"

#include "models/base/paths.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<qint64> stepIn(const TableCell* cell) {
    if (cell == nullptr || cell->whole) {
        return cell != nullptr ? cell->whole : std::nullopt;
    }
    return cell->number ? toStep(*cell->number) : std::nullopt;
}

QVariant settingIn(const TableCell& cell) {
    return cell.number ? QVariant(*cell.number) : QVariant(cell.text);
}

double wallTimeOf(const TableRow& row, const TableColumns& columns) {
    const auto found = std::ranges::find_if(row, [&columns](const TableCell& cell) {
        return cell.number > 1e9 && cell.number < 1e10 && columns.of(cell).meaning.isWallTime;
    });
    return (found != row.end() ? found->number : std::nullopt)
        .value_or(std::numeric_limits<double>::quiet_NaN());
}

} // namespace

TablePoints::TablePoints(const LogFile& file, RunBuilder& run, const TableSurvey& survey)
    : m_shape(survey.shape()), m_columns(survey.columns()), m_path(file.path),
      m_key{.folder = file.folderInRun, .file = paths::name(file.path).section(u'.', 0, -2)},
      m_fileNumber(file.number), m_folder(run) {}

TablePoints::TableRun& TablePoints::runOf(const TableRow& row) {
    for (const std::size_t column : m_shape.runColumns) {
        if (const auto cell = std::ranges::find(row, column, &TableCell::column); cell != row.end()) {
            m_runCells[column] = *cell;
            noteRole(&*cell, ColumnRole::Runs);
        }
    }
    QStringList parts;
    for (const auto& [column, cell] : m_runCells) {
        parts << cell.name + u'=' + spellingOf(cell);
    }
    const QString name = parts.join(u',').replace(u'/', u'_');
    TableRun& run = m_runs[name];
    if (run.builder == nullptr) {
        run.builder = name.isEmpty() ? &m_folder : &m_folder.namedRun(m_path, name);
        for (const auto& [column, cell] : m_runCells) {
            run.builder->setHparam(cell.name, settingIn(cell));
        }
    }
    return run;
}

bool TablePoints::isTrainersValidation(const RowLabels& labels) const {
    return m_shape.trainer != nullptr && m_shape.trainer->validatesAtLatestStep && labels.split != nullptr &&
           !isTrainingWord(labels.split->text);
}

bool TablePoints::isHeldOut(const TableRow& row, const RowLabels& labels) const {
    if (labels.split != nullptr) {
        return !isTrainingWord(labels.split->text);
    }
    bool hasHeldOut = false;
    for (const TableCell& cell : row) {
        const ColumnMeaning& meaning = m_columns.of(cell).meaning;
        if (cell.number && meaning.isLoss && !meaning.isHeldOut) {
            return false;
        }
        hasHeldOut = hasHeldOut || (cell.number && meaning.isHeldOut);
    }
    return hasHeldOut;
}

qint64 TablePoints::countRow(const RowLabels& labels, TableRun& run) const {
    const QString key = labels.key();
    if (!m_shape.sharesCount) {
        return run.rowCounts[key]++;
    }
    const bool isNext = run.keysAtLatestStep.contains(key);
    if (isNext) {
        run.keysAtLatestStep.clear();
    }
    run.keysAtLatestStep.insert(key);
    return run.latestStep.value_or(0) + (isNext ? 1 : 0);
}

std::optional<TablePoints::PlacedRow> TablePoints::place(const TableRow& row, const RowLabels& labels,
                                                         TableRun& run) const {
    if (!m_shape.step) {
        return PlacedRow{countRow(labels, run)};
    }
    const TableCell* cell = numberIn(row, m_shape.step);
    const std::optional<qint64> step = stepIn(cell);
    if (!step) {
        return placeWithoutStep(row, labels, run);
    }
    if (m_shape.trainer != nullptr && m_shape.trainer->addsUpStep) {
        return PlacedRow{stepSum(run.latestStep.value_or(0), *step)};
    }
    const std::optional<double> epoch = m_columns.outerCountOf(row, m_shape.step);
    if (isTrainersValidation(labels)) {
        // A file of validations alone has no training to go by.
        return PlacedRow{!run.trainingTags.isEmpty() ? run.latestStep.value_or(0) : run.rowCounts[{}]++,
                         cell};
    }
    if (!epoch || !isHeldOut(row, labels)) {
        return PlacedRow{run.trainingAxis.place(*step, epoch, m_shape.trainer != nullptr), cell};
    }
    const qint64 own = run.otherAxes[RowLabels{labels.split}.key()].place(*step, epoch);
    return PlacedRow{run.trainingAxis.placeBeside(*step, epoch).value_or(own), cell};
}

std::optional<TablePoints::PlacedRow>
TablePoints::placeWithoutStep(const TableRow& row, const RowLabels& labels, const TableRun& run) const {
    const std::optional<int> tablesRank = m_columns.all()[m_shape.step.value_or(0)].meaning.stepRank;
    bool hasCount = false;
    bool hasMetric = false;
    bool hasWords = false;
    for (const TableCell& cell : row) {
        const ColumnMeaning& meaning = m_columns.of(cell).meaning;
        if (const std::optional<qint64> step = meaning.stepRank ? stepIn(&cell) : std::nullopt) {
            if (meaning.stepRank < tablesRank && !meaning.isDoubtfulStep) {
                return PlacedRow{*step, &cell};
            }
            hasCount = true;
        }
        hasMetric = hasMetric || (cell.number && meaning.metric == ColumnMeaning::Metric::Surely);
        hasWords = hasWords || (!cell.number && !labels.has(cell));
    }
    // Anything else is likely to be the script's settings.
    const bool isResult = hasCount || (run.latestStep && hasMetric && !hasWords);
    return isResult ? std::optional(PlacedRow{run.latestStep.value_or(0)}) : std::nullopt;
}

QString TablePoints::tagOf(const TableCell& cell, const RowLabels& labels, bool isNewStep,
                           TableRun& run) const {
    const TableColumn& column = m_columns.of(cell);
    if (m_shape.trainer != nullptr && m_shape.trainer->validatesAtLatestStep) {
        if (!isTrainersValidation(labels)) {
            run.trainingTags << cell.name;
        } else if (run.trainingTags.contains(cell.name) &&
                   column.meaning.metric == ColumnMeaning::Metric::Surely && !column.meaning.isLearningRate) {
            return labels.key() + cell.name;
        }
        return cell.name;
    }
    if (labels.name == nullptr) {
        return labels.split != nullptr ? labels.key() + cell.name : cell.name;
    }
    if (column.meaning.holdsValues) {
        return labels.key();
    }
    // Such as the epoch and the time, which each name's row repeats.
    const bool isShared = column.meaning.stepRank || column.meaning.isWallTime;
    return !isShared ? labels.key() + u'/' + cell.name : isNewStep ? cell.name : QString();
}

void TablePoints::add(const TableRow& row) {
    TableRun& run = runOf(row);
    const RowLabels labels = m_columns.labelsOf(row);
    const std::optional<PlacedRow> placed = place(row, labels, run);
    if (!placed) {
        return;
    }
    noteRole(placed->stepCell, ColumnRole::Step);
    noteRole(labels.split, ColumnRole::Split);
    noteRole(labels.name, ColumnRole::Names);
    const bool isNewStep = placed->step > run.highestStep;
    const bool isFirstRow = !std::exchange(run.latestStep, placed->step);
    run.highestStep = std::max(run.highestStep, run.latestStep);
    const QString settingsPrefix = m_shape.trainer != nullptr ? m_shape.trainer->settingsPrefix : QString();
    const double wallTime = wallTimeOf(row, m_columns);
    for (const TableCell& cell : row) {
        if (!settingsPrefix.isEmpty() && cell.name.startsWith(settingsPrefix)) {
            if (isFirstRow && (cell.number || !cell.text.isEmpty())) {
                run.builder->setHparam(cell.name.sliced(settingsPrefix.size()).replace(u'/', u'.'),
                                       settingIn(cell));
            }
            continue;
        }
        if (!cell.number || &cell == placed->stepCell || labels.has(cell) ||
            m_runCells.contains(cell.column)) {
            continue;
        }
        m_key.tag = tagOf(cell, labels, isNewStep, run);
        if (m_key.tag.isEmpty()) {
            continue;
        }
        SeriesBuilder*& series = run.series[m_key.tag];
        if (series == nullptr) {
            series = &run.builder->scalars(m_key);
            series->expectOrder();
            noteRole(&cell, ColumnRole::Metric);
            m_hasPoints = true;
        }
        series->add({placed->step, wallTime, *cell.number}, m_fileNumber);
    }
}

void TablePoints::noteRole(const TableCell* cell, ColumnRole role) {
    if (cell != nullptr) {
        m_roles.resize(m_columns.all().size(), ColumnRole::Unread);
        m_roles[cell->column] = role;
    }
}

ColumnRole TablePoints::roleOf(std::size_t column) const {
    if (column == m_shape.step && m_hasPoints) {
        return ColumnRole::Step;
    }
    return column < m_roles.size() ? m_roles[column] : ColumnRole::Unread;
}

} // namespace stepwatch
