#pragma once

#include "models/base/result.h"
#include "models/curves/sorted_line.h"

#include <QCoreApplication>
#include <QStringList>

namespace stepwatch {

/// Arithmetic on tags, such as `val/loss - train/loss`. A name runs on through `/`, `.` and `@`, so dividing
/// takes spaces. Any other name goes in double quotes. `step` is the step.
class Formula {
    Q_DECLARE_TR_FUNCTIONS(Formula)

public:
    static Result<Formula> parse(const QString& text);

    /// The series it reads, each once.
    const QStringList& names() const { return m_names; }
    /// At the steps of the input with the fewest points; the others are interpolated there. `inputs` go by
    /// names().
    Track evaluate(const std::vector<SeriesPtr>& inputs) const;

    /// The same for the points `[begin, end)` of one of the inputs. Adds them to `results`.
    void evaluate(const std::vector<SortedLine>& inputs, std::size_t leading, std::size_t begin,
                  std::size_t end, ScalarSeries& results) const;
    /// The input with the fewest points.
    static std::size_t leadingOf(const std::vector<SeriesPtr>& inputs);

    bool operator==(const Formula&) const = default;

private:
    QStringList m_names;
    /// With a variable for each name.
    std::string m_code;
};

} // namespace stepwatch
