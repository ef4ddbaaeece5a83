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

double wallTimeAmong(std::span<const TableCell* const> cells) {
    const auto found = std::ranges::find_if(
        cells, [](const TableCell* cell) { return cell->number > 1e9 && cell->number < 1e10; });
    return (found != cells.end() ? (*found)->number : std::nullopt)
        .value_or(std::numeric_limits<double>::quiet_NaN());
}

bool isSpeltAlike(const TableCell& one, const TableCell& other) {
    return one.number == other.number && one.whole == other.whole && one.text == other.text &&
           std::signbit(one.number.value_or(0)) == std::signbit(other.number.value_or(0));
}

} // namespace

TablePoints::TablePoints(const LogFile& file, RunBuilder& run, const TableSurvey& survey)
    : m_shape(survey.shape()), m_columns(survey.columns()), m_path(file.path),
      m_key{.folder = file.folderInRun, .file = paths::name(file.path).section(u'.', 0, -2)},
      m_fileNumber(file.number), m_folder(run) {}

TablePoints::TableRun& TablePoints::runOf(const TableRow& row) {
    bool isSame = m_run != nullptr;
    for (const std::size_t column : m_shape.runColumns) {
        if (const auto cell = std::ranges::find(row, column, &TableCell::column); cell != row.end()) {
            if (const auto [known, isNew] = m_runCells.try_emplace(column);
                isNew || !isSpeltAlike(known->second, *cell)) {
                known->second = *cell;
                isSame = false;
            }
            noteRole(&*cell, ColumnRole::Runs);
        }
    }
    if (isSame) {
        return *m_run;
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
    return *(m_run = &run);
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

std::optional<TablePoints::PlacedRow> TablePoints::place(const TableRow& row, const Route& route,
                                                         TableRun& run) const {
    const RowLabels& labels = route.labels;
    if (!m_shape.step) {
        return PlacedRow{countRow(labels, run)};
    }
    const TableCell* cell = route.step;
    const std::optional<qint64> step = stepIn(cell);
    if (!step) {
        return placeWithoutStep(row, labels, run);
    }
    if (m_shape.trainer != nullptr && m_shape.trainer->addsUpStep) {
        return PlacedRow{stepSum(run.latestStep.value_or(0), *step)};
    }
    const std::optional<double> epoch = route.epoch != nullptr ? route.epoch->number : std::nullopt;
    if (isTrainersValidation(labels)) {
        // A file of validations alone has no training to go by.
        return PlacedRow{!run.trainingTags.isEmpty() ? run.latestStep.value_or(0) : run.rowCounts[{}]++,
                         cell};
    }
    if (!epoch || !route.isHeldOut) {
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

TablePoints::Route TablePoints::routeOf(const TableRow& row) const {
    Route route{m_columns.labelsOf(row), numberIn(row, m_shape.step),
                m_columns.outerCountIn(row, m_shape.step)};
    route.isHeldOut = route.epoch != nullptr && isHeldOut(row, route.labels);
    for (const TableCell& cell : row) {
        if (m_columns.of(cell).meaning.isWallTime) {
            route.wallTimes.push_back(&cell);
        }
    }
    return route;
}

void TablePoints::add(std::span<HeldRow> rows) {
    MemosByPattern<Route> routes;
    for (HeldRow& held : rows) {
        const TableRow& row = held.cells();
        std::optional<Route>& route = routes.of(held);
        add(row, route ? *route : route.emplace(routeOf(row)));
    }
}

void TablePoints::add(const TableRow& row, Route& route) {
    TableRun& run = runOf(row);
    const std::optional<PlacedRow> placed = place(row, route, run);
    if (!placed) {
        return;
    }
    noteRole(placed->stepCell, ColumnRole::Step);
    noteRole(route.labels.split, ColumnRole::Split);
    noteRole(route.labels.name, ColumnRole::Names);
    const bool isNewStep = route.labels.name != nullptr && placed->step > run.highestStep;
    const bool isFirstRow = !std::exchange(run.latestStep, placed->step);
    run.highestStep = std::max(run.highestStep, run.latestStep);
    // A trainer's validation is named by what its training has logged so far.
    if (const auto now =
            std::tuple<const TableRun*, const TableCell*, bool>(&run, placed->stepCell, isNewStep);
        std::exchange(route.runStepCellAndNewness, now) != now || isTrainersValidation(route.labels)) {
        findTargets(row, *placed, isNewStep, isFirstRow, route);
    }
    const double wallTime = wallTimeAmong(route.wallTimes);
    for (const auto& [cell, series] : route.targets) {
        series->add({placed->step, wallTime, cell->number.value_or(0)}, m_fileNumber);
    }
}

void TablePoints::findTargets(const TableRow& row, const PlacedRow& placed, bool isNewStep, bool isFirstRow,
                              Route& route) {
    TableRun& run = *m_run;
    const RowLabels& labels = route.labels;
    const QString settingsPrefix = m_shape.trainer != nullptr ? m_shape.trainer->settingsPrefix : QString();
    route.targets.clear();
    route.targets.reserve(row.size());
    for (const TableCell& cell : row) {
        if (!settingsPrefix.isEmpty() && cell.name.startsWith(settingsPrefix)) {
            if (isFirstRow && (cell.number || !cell.text.isEmpty())) {
                run.builder->setHparam(cell.name.sliced(settingsPrefix.size()).replace(u'/', u'.'),
                                       settingIn(cell));
            }
            continue;
        }
        if (!cell.number || &cell == placed.stepCell || labels.has(cell) ||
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
        route.targets.emplace_back(&cell, series);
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
