#include "models/formats/text/line_skeletons.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <unordered_map>

namespace stepwatch {
namespace {

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isLineEnd(char letter) {
    return letter == '\n' || letter == '\r';
}

/// Takes only what JSON and a table's cell read alike: not `007`, `1.`, `-0` or `1e999`. A line end comes
/// before `end`. Returns where the number ends, or null.
[[gnu::always_inline]] inline const char* readPlainNumber(const char* begin, const char* end,
                                                          PlainNumber& number) {
    constexpr std::ptrdiff_t kLongest = 64;
    const char* digits = begin + (*begin == '-' ? 1 : 0);
    const char* next = digits;
    while (isAsciiDigit(*next)) {
        ++next;
    }
    if (next == digits || (*digits == '0' && next > digits + 1)) {
        return nullptr;
    }
    if (*next != '.' && *next != 'e' && *next != 'E') {
        const bool fits = std::from_chars(begin, next, number.whole).ec == std::errc();
        number.value = static_cast<double>(number.whole);
        return fits && number.whole != PlainNumber::kNotWhole && (number.whole != 0 || digits == begin)
                   ? next
                   : nullptr;
    }
    if (*next == '.' && !isAsciiDigit(next[1])) {
        return nullptr;
    }
    number.whole = PlainNumber::kNotWhole;
    double value = 0; // a local, since waiting for it to come back from memory would take a third of the time
    const auto [last, error] = fast_float::from_chars(begin, end, value);
    number.value = value;
    const auto isTrueZero = [begin](const char* stop) {
        return std::all_of(begin, stop, [](char letter) { return letter < '1' || letter > '9'; });
    };
    const bool isPlain = error == std::errc() && last > next && last - begin <= kLongest &&
                         (std::isnormal(value) || isTrueZero(last));
    return isPlain ? last : nullptr;
}

class LineSplitter {
public:
    LineSplitter(std::string_view bytes, char separator)
        : m_begin(std::to_address(bytes.begin())), m_end(m_begin + bytes.size()), m_separator(separator) {}

    SplitLines split() {
        const char* next = m_begin;
        m_split.numbers.reserve((m_end - next) / 16);
        for (int previous = SplitLines::kNoSkeleton; next < m_end;) {
            const std::size_t firstNumber = m_split.numbers.size();
            int skeleton = previous == SplitLines::kNoSkeleton ? previous : m_known[previous].successor;
            const char* end = skeleton == SplitLines::kNoSkeleton ? nullptr : match(skeleton, next);
            if (end == nullptr) {
                m_split.numbers.resize(firstNumber);
                end = std::find_if(next, m_end, isLineEnd);
                end += end[0] == '\r' && end + 1 < m_end && end[1] == '\n' ? 2 : 1;
                skeleton = numberOfSkeleton(next, end);
            }
            if (previous != SplitLines::kNoSkeleton) {
                m_known[previous].successor = skeleton;
            }
            previous = skeleton;
            m_split.lines.push_back(
                {static_cast<quint32>(end - next), skeleton, static_cast<quint32>(firstNumber)});
            next = end;
        }
        return std::move(m_split);
    }

private:
    static constexpr std::size_t kMostSkeletons = 256;

    struct Known {
        /// The lengths of the stretches before, between and after its numbers.
        std::vector<std::size_t> stretches;
        /// That of the line that came next last time.
        int successor = SplitLines::kNoSkeleton;
    };

    /// Returns the end of the line, or null if it has another skeleton.
    [[gnu::flatten]] const char* match(int skeleton, const char* next) {
        const char* expected = m_split.skeletons[skeleton].data();
        const std::vector<std::size_t>& stretches = m_known[skeleton].stretches;
        for (const std::size_t& length : stretches) {
            if (std::cmp_less(m_end - next, length) ||
                (length == 1 ? *next != *expected : std::memcmp(next, expected, length) != 0)) {
                return nullptr;
            }
            next += length;
            expected += length + 1;
            if (&length != &stretches.back()) {
                next = readPlainNumber(next, m_end, m_split.numbers.emplace_back());
                if (next == nullptr) {
                    return nullptr;
                }
            }
        }
        return next;
    }

    /// Adds the line's numbers too.
    int numberOfSkeleton(const char* next, const char* end) {
        if (std::find(next, end, SplitLines::kNumber) != end) {
            return SplitLines::kNoSkeleton;
        }
        std::string text;
        text.reserve(end - next);
        for (bool isQuoted = false; next < end;) {
            PlainNumber number;
            const char* after =
                mayStartNumber(text, isQuoted) ? readPlainNumber(next, m_end, number) : nullptr;
            if (after != nullptr && mayFollowNumber(after, isQuoted)) {
                text += SplitLines::kNumber;
                m_split.numbers.push_back(number);
                next = after;
                continue;
            }
            isQuoted = isQuoted != (*next == '"');
            if (m_separator == SplitLines::kJson && *next == '\\') {
                text += *next++;
            }
            text += *next++;
        }
        if (const auto known = m_numbersOfSkeletons.find(text); known != m_numbersOfSkeletons.end()) {
            return known->second;
        }
        if (m_known.size() == kMostSkeletons) {
            return SplitLines::kNoSkeleton;
        }
        std::vector<std::size_t>& stretches = m_known.emplace_back(Known{{0}}).stretches;
        for (const char letter : text) {
            letter == SplitLines::kNumber ? stretches.push_back(0) : void(++stretches.back());
        }
        m_split.skeletons.push_back(text);
        return m_numbersOfSkeletons[std::move(text)] = static_cast<int>(m_known.size()) - 1;
    }

    /// In a table a number must be all of its cell, apart from spaces or quotes.
    bool mayStartNumber(std::string_view before, bool isQuoted) const {
        if (m_separator != SplitLines::kJson && isQuoted) {
            if (!before.ends_with('"')) {
                return false;
            }
            before.remove_suffix(1);
        } else if (isQuoted) {
            return false;
        }
        // Looking back over a few spaces only keeps a line of nothing else cheap.
        for (int count = 0; count < kMostSpaces && before.ends_with(' '); ++count) {
            before.remove_suffix(1);
        }
        return m_separator == SplitLines::kJson
                   ? before.ends_with(':') || before.ends_with(',') || before.ends_with('[')
                   : before.empty() || before.ends_with(m_separator);
    }

    bool mayFollowNumber(const char* after, bool isQuoted) const {
        if (isQuoted && *after++ != '"') {
            return false;
        }
        while (*after == ' ') {
            ++after;
        }
        return m_separator == SplitLines::kJson ? *after == ',' || *after == '}' || *after == ']'
                                                : *after == m_separator || isLineEnd(*after);
    }

    static constexpr int kMostSpaces = 32;

    const char* m_begin;
    const char* m_end;
    char m_separator;
    SplitLines m_split;
    /// By skeleton.
    std::vector<Known> m_known;
    std::unordered_map<std::string, int> m_numbersOfSkeletons;
};

} // namespace

SplitLines SplitLines::of(std::string_view bytes, char separator) {
    return LineSplitter(bytes, separator).split();
}

} // namespace stepwatch
