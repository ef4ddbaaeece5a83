#include "models/formats/tensors/stored_tensor.h"

#include <QtEndian>

namespace stepwatch {

namespace {

/// Reading across a gap up to this size is cheaper than another request.
constexpr qint64 kWidestGap = 2048;
constexpr qint64 kLongestRange = qint64{4} << 20;
constexpr qint64 kMostBytesPerBatch = qint64{8} << 20;
constexpr std::size_t kMostRangesPerBatch = 4096;

void appendRun(QByteArray& out, const char* first, const ElementRun& run, qint64 bytes) {
    if (run.stride == 1) {
        out.append(first, run.count * bytes);
        return;
    }
    for (qint64 index = 0; index < run.count; ++index) {
        out.append(first + index * run.stride * bytes, bytes);
    }
}

/// Turns runs of elements into few reads of a bounded size.
class Gatherer {
public:
    Gatherer(const StoredTensor::RangeReader& read, qint64 elementBytes)
        : m_read(read), m_elementBytes(elementBytes) {}

    Result<QByteArray> gather(std::span<const ElementRun> runs) {
        for (const ElementRun& run : runs) {
            const qint64 strideBytes = run.stride * m_elementBytes;
            const qint64 most = strideBytes > kWidestGap ? 1 : kLongestRange / strideBytes;
            for (qint64 done = 0; done < run.count; done += most) {
                plan({run.first + done * run.stride, std::min(most, run.count - done), run.stride});
                if (m_plannedBytes >= kMostBytesPerBatch || m_ranges.size() >= kMostRangesPerBatch) {
                    if (const Result<> read = readPlanned(); !read) {
                        return failure(read.error());
                    }
                }
            }
        }
        return readPlanned().map([this] { return m_out; });
    }

private:
    struct Part {
        std::size_t range;
        qint64 offsetInRange;
        ElementRun run;
    };

    void plan(const ElementRun& run) {
        const qint64 begin = run.first * m_elementBytes;
        const qint64 end = begin + ((run.count - 1) * run.stride + 1) * m_elementBytes;
        if (m_ranges.empty() || begin < m_ranges.back().offset ||
            begin > m_ranges.back().offset + m_ranges.back().length + kWidestGap ||
            end - m_ranges.back().offset > kLongestRange) {
            m_ranges.push_back({.offset = begin});
        }
        ByteRange& range = m_ranges.back();
        const qint64 growth = std::max<qint64>(end - range.offset - range.length, 0);
        range.length += growth;
        m_plannedBytes += growth;
        m_parts.push_back({m_ranges.size() - 1, begin - range.offset, run});
    }

    Result<> readPlanned() {
        m_plannedBytes = 0;
        return m_read(std::exchange(m_ranges, {})).map([this](const QList<QByteArray>& pieces) {
            const std::vector<Part> parts = std::exchange(m_parts, {});
            if (m_out.isEmpty() && parts.size() == 1 && parts.front().run.stride == 1) {
                m_out = pieces.front();
                return;
            }
            for (const Part& part : parts) {
                appendRun(m_out, pieces[static_cast<qsizetype>(part.range)].constData() + part.offsetInRange,
                          part.run, m_elementBytes);
            }
        });
    }

    const StoredTensor::RangeReader& m_read;
    qint64 m_elementBytes;
    std::vector<ByteRange> m_ranges;
    std::vector<Part> m_parts;
    qint64 m_plannedBytes = 0;
    QByteArray m_out;
};

QByteArray asFloat64(std::span<const double> numbers) {
    QByteArray bytes(static_cast<qsizetype>(numbers.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes;
}

} // namespace

StoredTensor StoredTensor::inMemory(TensorLayout layout, const ElementType& type, QByteArray elements) {
    StoredTensor stored;
    stored.m_layout = std::move(layout);
    stored.m_storage = &type;
    stored.m_isInteger = type.family == ElementType::Family::Integer;
    stored.m_content = std::move(elements);
    return stored;
}

StoredTensor StoredTensor::inPieces(TensorLayout layout, const ElementType& type, RangeReader read) {
    StoredTensor stored = inMemory(std::move(layout), type, {});
    stored.m_read = std::move(read);
    return stored;
}

StoredTensor StoredTensor::ofNumbers(TensorLayout layout, const ElementType& type,
                                     std::span<const double> numbers) {
    StoredTensor stored = inMemory(std::move(layout), type, asFloat64(numbers));
    stored.m_storage = ElementType::numbered(ElementType::kFloat64);
    return stored;
}

StoredTensor StoredTensor::ofNumber(double value) {
    const ElementType& type = *ElementType::numbered(ElementType::kFloat64);
    return ofNumbers({QString::fromLatin1(type.name), {}, 1}, type, {&value, 1});
}

StoredTensor StoredTensor::ofStrings(TensorLayout layout, QList<QByteArray> strings) {
    StoredTensor stored;
    stored.m_layout = std::move(layout);
    stored.m_strings = std::move(strings);
    return stored;
}

Result<QByteArray> StoredTensor::gather(std::span<const ElementRun> runs) const {
    if (m_read) {
        return Gatherer(m_read, m_storage->bytes).gather(runs);
    }
    if (runs.size() == 1 && runs.front().stride == 1 && runs.front().count == m_layout.size) {
        return m_content;
    }
    QByteArray out;
    for (const ElementRun& run : runs) {
        appendRun(out, m_content.constData() + run.first * m_storage->bytes, run, m_storage->bytes);
    }
    return out;
}

} // namespace stepwatch
