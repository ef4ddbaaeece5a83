#pragma once

#include <QString>

#include <limits>
#include <optional>
#include <vector>

namespace stepwatch {

/// A cell that is not blank, or a member of a JSON object.
struct TableCell {
    QString name;
    std::optional<double> number;
    /// The same without loss, where it may be a step.
    std::optional<qint64> whole;
    /// Of one that is no number. A list or a boolean has neither.
    QString text;
    /// Set by TableColumns.
    std::size_t column = 0;
};

using TableRow = std::vector<TableCell>;

/// A number as JSON spells it.
struct PlainNumber {
    static constexpr qint64 kNotWhole = std::numeric_limits<qint64>::min();

    double value = 0;
    qint64 whole = kNotWhole;
};

/// What the rows have in common that differ only in some plain numbers.
struct RowPattern {
    struct Slot {
        std::size_t cell;
        /// Among a line's numbers.
        std::size_t number;
        bool keepsWhole;
    };

    /// Small, and unique among the patterns of the rows that are held.
    std::size_t id = 0;
    TableRow row;
    std::vector<Slot> slotsOfNumbers;
    /// See TableColumns::resolve.
    bool isResolved = false;
};

/// A row with cells of its own, or those of a pattern. What is worked out for one row of a pattern mostly
/// holds for the next, and pointers to its cells stay good.
struct HeldRow {
    TableRow own;
    RowPattern* pattern = nullptr;
    const PlainNumber* numbers = nullptr;

    /// Until this is called for another row of the pattern.
    TableRow& cells() {
        if (pattern == nullptr) {
            return own;
        }
        for (const RowPattern::Slot& slot : pattern->slotsOfNumbers) {
            const PlainNumber& number = numbers[slot.number];
            TableCell& cell = pattern->row[slot.cell];
            cell.number = number.value;
            if (slot.keepsWhole) {
                cell.whole =
                    number.whole != PlainNumber::kNotWhole ? std::optional(number.whole) : std::nullopt;
            }
        }
        return pattern->row;
    }
};

/// Keeps a Memo for each pattern, through one pass over some rows.
template <class Memo>
class MemosByPattern {
public:
    /// Empty for the first row of a pattern, and for a row without one.
    std::optional<Memo>& of(const HeldRow& row) {
        const std::size_t place = row.pattern != nullptr ? row.pattern->id + 1 : 0;
        if (place >= m_memos.size()) {
            m_memos.resize(place + 1);
        }
        m_memos.front().reset();
        return m_memos[place];
    }

private:
    std::vector<std::optional<Memo>> m_memos;
};

} // namespace stepwatch
