#include "models/formats/text/repeated_rows.h"

#include "models/base/computing_pool.h"

#include <algorithm>
#include <atomic>

namespace stepwatch {
namespace {

/// What is flushed at a time, as when a file is read in ordinary pieces.
constexpr std::size_t kPartBytes = std::size_t{256} * 1024;
constexpr std::size_t kMostRemembered = 1024;
/// Learning costs two more lines.
constexpr int kLinesBeforeLearning = 2;

/// With the numbers `first`, `first + 1`…
std::string withNumbersFrom(qint64 first, const std::string& skeleton) {
    std::string line;
    for (const char letter : skeleton) {
        letter == SplitLines::kNumber ? line += std::to_string(first++) : line += letter;
    }
    return line;
}

} // namespace

std::size_t RepeatedRows::read(std::string_view bytes, qint64 offset, char separator, Reader& reader,
                               TableSink& sink) {
    bytes = bytes.substr(0, bytes.find_last_of("\r\n") + 1);
    std::vector<std::string_view> parts;
    for (std::string_view rest = bytes; !rest.empty(); rest.remove_prefix(parts.back().size())) {
        parts.push_back(rest.substr(0, std::min(rest.find('\n', kPartBytes), rest.size()) + 1));
    }
    std::vector<SplitLines> splits(parts.size());
    std::atomic<bool> goesOn = true;
    const auto split = [&](std::size_t part) {
        splits[part] = goesOn ? SplitLines::of(parts[part], separator) : SplitLines();
    };
    shareInOrder(parts.size(), split, [&](std::size_t part) {
        if (goesOn) {
            add(splits[part], parts[part], offset + (parts[part].data() - bytes.data()), reader, sink);
            goesOn = reader.endPart();
        }
        splits[part] = {};
        if (m_skeletons.size() + m_patterns.size() > kMostRemembered) {
            forgetPatterns();
            m_patterns.clear();
        }
    });
    return bytes.size();
}

void RepeatedRows::forgetPatterns() {
    m_skeletons.clear(); // the sink may still hold rows of the patterns
    std::ranges::fill(m_ofPart, nullptr);
}

void RepeatedRows::add(const SplitLines& split, std::string_view bytes, qint64 offset, Reader& reader,
                       TableSink& sink) {
    m_ofPart.assign(split.skeletons.size(), nullptr);
    bool isBetweenRows = reader.isBetweenRows();
    for (std::size_t begin = 0; const SplitLines::Line& line : split.lines) {
        RowPattern* pattern = nullptr;
        if (line.skeleton != SplitLines::kNoSkeleton && isBetweenRows) {
            Skeleton*& known = m_ofPart[line.skeleton];
            known = known != nullptr ? known : &m_skeletons[split.skeletons[line.skeleton]];
            if (known->linesSeen++ == kLinesBeforeLearning) {
                known->pattern = learn(split.skeletons[line.skeleton], reader);
            }
            pattern = known->pattern;
        }
        if (pattern != nullptr) {
            sink.add(*pattern, split.numbers.data() + line.firstNumber);
        } else {
            reader.readLines(bytes.substr(begin, line.length), offset + static_cast<qint64>(begin));
            isBetweenRows = reader.isBetweenRows();
        }
        begin += line.length;
    }
}

RowPattern* RepeatedRows::learn(const std::string& skeleton, const Reader& reader) {
    constexpr qint64 kOneStart = 100'000'000;
    constexpr qint64 kOtherStart = 200'000'000;
    std::optional<TableRow> one = reader.plainRowOf(withNumbersFrom(kOneStart, skeleton));
    const std::optional<TableRow> other = reader.plainRowOf(withNumbersFrom(kOtherStart, skeleton));
    if (!one || !other || one->size() != other->size()) {
        return nullptr;
    }
    const auto count = static_cast<double>(std::ranges::count(skeleton, SplitLines::kNumber));
    RowPattern pattern{m_patterns.size()};
    for (std::size_t index = 0; index < one->size(); ++index) {
        const TableCell& first = (*one)[index];
        const TableCell& second = (*other)[index];
        const double value = first.number.value_or(0);
        const double number = value - kOneStart;
        if (first.name != second.name || first.text != second.text) {
            return nullptr;
        }
        if (number >= 0 && number < count && second.number == number + kOtherStart) {
            pattern.slotsOfNumbers.push_back(
                {index, static_cast<std::size_t>(number), first.whole.has_value()});
        } else if (first.number != second.number && !std::isnan(value)) {
            return nullptr;
        }
    }
    pattern.row = std::move(*one);
    return &m_patterns.emplace_back(std::move(pattern));
}

} // namespace stepwatch
