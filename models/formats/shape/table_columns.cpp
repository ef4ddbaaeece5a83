#include "models/formats/shape/table_columns.h"

#include <QLocale>

#include <algorithm>

namespace stepwatch {

QString RowLabels::key() const {
    return (split != nullptr ? spellingOf(*split) + u'/' : QString()) +
           (name != nullptr ? spellingOf(*name) : QString());
}

QString spellingOf(const TableCell& cell) {
    return cell.whole    ? QString::number(*cell.whole)
           : cell.number ? QString::number(*cell.number, 'g', QLocale::FloatingPointShortest)
                         : cell.text;
}

bool TableColumns::isStepChosen() const {
    return m_choice.countsRows || (!m_chosenStep.isEmpty() && (!m_isForOthersToo || find(m_chosenStep)));
}

bool TableColumns::choiceFits(const QStringList& names) const {
    return !m_isForOthersToo || m_choice.roles.isEmpty() ||
           std::ranges::any_of(names, [this](const QString& name) { return m_choice.roles.contains(name); });
}

ColumnMeaning TableColumns::meaningOf(const QString& name) const {
    ColumnMeaning meaning = ColumnMeaning::of(name);
    if (const auto role = m_choice.roles.constFind(name); role != m_choice.roles.cend()) {
        return {.stepRank = *role == ColumnRole::Step ? std::optional(-1) : std::nullopt,
                .isRunName = *role == ColumnRole::Runs,
                .holdsValues = meaning.holdsValues,
                .isWallTime = meaning.isWallTime};
    }
    if (m_choice.countsRows || (!m_chosenStep.isEmpty() && !m_isForOthersToo)) {
        meaning.stepRank.reset();
    }
    return meaning;
}

void TableColumns::resolve(TableRow& row) {
    for (TableCell& cell : row) {
        auto known = m_byName.constFind(cell.name);
        if (known == m_byName.cend()) {
            known = m_byName.insert(cell.name, m_columns.size());
            const auto role = m_choice.roles.constFind(cell.name);
            m_columns.push_back({cell.name, meaningOf(cell.name),
                                 role != m_choice.roles.cend() ? std::optional(*role) : std::nullopt});
        }
        cell.column = *known;
        TableColumn& column = m_columns[cell.column];
        // Scripts format a number before they log it. Under another name, text such as `007` stays text.
        if (!cell.text.isEmpty() && (column.meaning.metric == ColumnMeaning::Metric::Surely ||
                                     column.chosenRole == ColumnRole::Metric)) {
            bool isNumber = false;
            if (const double number = cell.text.toDouble(&isNumber); isNumber) {
                cell = {.name = cell.name, .number = number, .column = cell.column};
            }
        }
        if (column.meaning.isSplitName && !cell.text.isEmpty()) {
            cell.text = usualSpellingOfSplit(cell.text);
        }
        column.hasNumbers = column.hasNumbers || cell.number;
    }
    std::erase_if(row, [this](const TableCell& cell) { return of(cell).chosenRole == ColumnRole::Unread; });
}

QString TableColumns::usualSpellingOfSplit(const QString& typed) {
    QString word = typed.normalized(QString::NormalizationForm_KC);
    word.chop(word.endsWith(u'.') ? 1 : 0);
    if (!isPhaseWord(word)) {
        return typed;
    }
    QString& usual = m_phaseSpellings[word.toLower()];
    usual = usual.isEmpty() ? word : usual;
    return usual;
}

RowLabels TableColumns::labelsOf(const TableRow& row) const {
    const auto isValue = [this](const TableCell& cell) { return of(cell).meaning.holdsValues; };
    RowLabels labels;
    for (const TableCell& cell : row) {
        const TableColumn& column = of(cell);
        const bool isText = !cell.text.isEmpty();
        if (column.chosenRole == ColumnRole::Split ||
            (labels.split == nullptr && isText && column.meaning.isSplitName &&
             (column.meaning.isSureSplit || isPhaseWord(cell.text)))) {
            labels.split = &cell;
        } else if (column.chosenRole == ColumnRole::Names ||
                   (labels.name == nullptr && isText && column.meaning.holdsNames &&
                    std::ranges::any_of(row, isValue))) {
            labels.name = &cell;
        }
    }
    return labels;
}

std::optional<double> TableColumns::outerCountOf(const TableRow& row, std::optional<std::size_t> step) const {
    const TableCell* cell = outerCountIn(row, step);
    return cell != nullptr ? cell->number : std::nullopt;
}

const TableCell* TableColumns::outerCountIn(const TableRow& row, std::optional<std::size_t> step) const {
    const auto found = std::ranges::find_if(row, [&](const TableCell& cell) {
        return cell.number && cell.column != step && of(cell).meaning.isOuterCount;
    });
    return found != row.end() ? &*found : nullptr;
}

std::optional<std::size_t> TableColumns::find(const QString& name) const {
    const auto known = m_byName.constFind(name);
    return known != m_byName.cend() ? std::optional(*known) : std::nullopt;
}

const TableCell* numberIn(const TableRow& row, std::optional<std::size_t> column) {
    const auto found = std::ranges::find(row, column, &TableCell::column);
    return found != row.end() && found->number ? &*found : nullptr;
}

} // namespace stepwatch
