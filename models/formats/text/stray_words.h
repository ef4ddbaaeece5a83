#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// Finds the words among the numbers of one column. A column may also hold nothing but words, so they are
/// damage only once it has had a number.
class StrayWords {
public:
    /// These two return what is now known to be damage.
    std::vector<Damage> addNumber() {
        m_hasNumber = true;
        return std::exchange(m_waiting, {});
    }

    std::vector<Damage> addWord(const Damage& damage) {
        if (m_waiting.size() < Decoder::kListedDamage) {
            m_waiting.push_back(damage);
        }
        return m_hasNumber ? addNumber() : std::vector<Damage>();
    }

private:
    std::vector<Damage> m_waiting;
    bool m_hasNumber = false;
};

} // namespace stepwatch
