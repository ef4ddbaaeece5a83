#include "widgets/table/cell_text.h"

#include "widgets/common/numbers.h"

namespace stepwatch {

QString cellText(const QVariant& value, RunTableModel::Column::Kind kind) {
    using Kind = RunTableModel::Column::Kind;
    if (value.typeId() != QMetaType::Double) {
        return value.toString().simplified();
    }
    const double number = value.toDouble();
    return kind == Kind::Duration    ? formatDuration(number)
           : kind == Kind::LastPoint ? formatAge(number)
                                     : formatValue(number, kind == Kind::Metric ? 7 : 12);
}

} // namespace stepwatch
