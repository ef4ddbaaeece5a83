#include "models/base/natural_order.h"

namespace stepwatch {
namespace {

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Removes the leading digits from `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView& text) {
    qsizetype begin = 0;
    qsizetype end = 0;
    for (; end < text.size() && isDigit(text[end]); ++end) {
        begin += begin == end && text[end] == u'0' ? 1 : 0;
    }
    return std::exchange(text, text.sliced(end)).sliced(begin, end - begin);
}

} // namespace

bool naturallyBefore(QStringView first, QStringView second) {
    QStringView left = first;
    QStringView right = second;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const QStringView leftNumber = takeNumber(left);
            const QStringView rightNumber = takeNumber(right);
            if (leftNumber != rightNumber) {
                return std::pair(leftNumber.size(), leftNumber) < std::pair(rightNumber.size(), rightNumber);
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
