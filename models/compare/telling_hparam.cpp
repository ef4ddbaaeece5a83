#include "models/compare/telling_hparam.h"

#include "models/compare/hparam_order.h"

#include <cmath>

namespace stepwatch {
namespace {

/// How much of the spread in `metric` the values of `hparam` account for, less what as many groups would by
/// chance. Missing and non-finite values are left out.
double explainedShare(const RunTableModel& model, int hparam, int metric) {
    QHash<QString, std::pair<double, int>> groups;
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QVariant y = model.index(row, metric).data(RunTableModel::kValueRole);
        if (y.isValid() && std::isfinite(y.toDouble()) && model.index(row, hparam).data().isValid()) {
            auto& [groupSum, groupCount] = groups[model.index(row, hparam).data().toString()];
            groupSum += y.toDouble();
            ++groupCount;
            sum += y.toDouble();
            squares += y.toDouble() * y.toDouble();
            ++count;
        }
    }
    if (groups.size() < 2) {
        return -2;
    }
    double within = squares;
    for (const auto& [groupSum, groupCount] : std::as_const(groups)) {
        within -= groupSum * groupSum / groupCount;
    }
    const double total = squares - sum * sum / count;
    return total > 0 && count > groups.size()
               ? std::max(-1.0, 1 - within / total * (count - 1) / static_cast<double>(count - groups.size()))
               : 0;
}

} // namespace

QString mostTellingHparam(const RunTableModel& model, int metricColumn) {
    QString id;
    double best = -std::numeric_limits<double>::infinity();
    for (int column = 0; column < model.columnCount(); ++column) {
        if (model.columns()[column].kind != RunTableModel::Column::Kind::Hparam ||
            namesOutput(model.columns()[column].title)) {
            continue;
        }
        if (const double share = explainedShare(model, column, metricColumn); share > best) {
            best = share;
            id = model.columns()[column].id;
        }
    }
    return id;
}

} // namespace stepwatch
