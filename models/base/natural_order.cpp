#include "models/base/natural_order.h"

#include <algorithm>

namespace stepwatch {
namespace {

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Removes the leading digits from `text`, and returns what they sort by. After a decimal point, those that
/// start with a zero go digit by digit, which puts `lr0.0003` before `lr0.001`.
std::pair<qsizetype, QStringView> takeNumber(QStringView& text, bool followsPoint) {
    qsizetype begin = 0;
    qsizetype end = 0;
    for (; end < text.size() && isDigit(text[end]); ++end) {
        begin += begin == end && text[end] == u'0' ? 1 : 0;
    }
    const QStringView digits = std::exchange(text, text.sliced(end)).first(end);
    return followsPoint && begin > 0 ? std::pair(qsizetype{0}, digits)
                                     : std::pair(end - begin, digits.sliced(begin));
}

} // namespace

bool naturallyBefore(QStringView first, QStringView second) {
    // Tags and runs share long beginnings. A number that the difference lies in is compared whole.
    qsizetype shared = std::ranges::mismatch(first, second).in1 - first.begin();
    while (shared > 0 && isDigit(first[shared - 1])) {
        --shared;
    }
    QStringView left = first.sliced(shared);
    QStringView right = second.sliced(shared);
    while (!left.isEmpty() && !right.isEmpty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const bool followsPoint = first.chopped(left.size()).endsWith(u'.');
            const auto leftNumber = takeNumber(left, followsPoint);
            const auto rightNumber = takeNumber(right, followsPoint);
            if (leftNumber != rightNumber) {
                return leftNumber < rightNumber;
            }
        } else if (left.front().toCaseFolded() != right.front().toCaseFolded()) {
            return left.front().toCaseFolded() < right.front().toCaseFolded();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.size() != right.size() ? left.isEmpty() : first < second;
}

} // namespace stepwatch
