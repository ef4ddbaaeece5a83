#include "models/formats/tensors/stored_tensor.h"

#include "models/formats/events/stored_record.h"
#include "models/formats/events/tensor_head.h"
#include "models/formats/tensors/tensor.h"
#include "models/formats/tensors/wire.h"

#include <QtEndian>

namespace stepwatch {

namespace {

constexpr qint64 kMostBytesHeld = qint64{1} << 20;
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
    Gatherer(const Source& source, const PayloadRef& ref, qint64 contentOffset, qint64 elementBytes)
        : m_source(source), m_ref(ref), m_contentOffset(contentOffset), m_elementBytes(elementBytes) {}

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
        const qint64 begin = m_contentOffset + run.first * m_elementBytes;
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
        return readFromRecord(m_source, m_ref, std::exchange(m_ranges, {}))
            .map([this](const QList<QByteArray>& pieces) {
                const std::vector<Part> parts = std::exchange(m_parts, {});
                if (m_out.isEmpty() && parts.size() == 1 && parts.front().run.stride == 1) {
                    m_out = pieces.front();
                    return;
                }
                for (const Part& part : parts) {
                    appendRun(m_out,
                              pieces[static_cast<qsizetype>(part.range)].constData() + part.offsetInRange,
                              part.run, m_elementBytes);
                }
            });
    }

    const Source& m_source;
    const PayloadRef& m_ref;
    qint64 m_contentOffset;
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

qint64 StoredTensor::startLength(const PayloadRef& ref) {
    return ref.length <= kMostBytesHeld ? ref.length : kHeadBytes;
}

Result<StoredTensor> StoredTensor::open(const Source& source, const PayloadRef& ref,
                                        const QByteArray& start) try {
    if (start.isEmpty()) {
        return readRecordStart(source, ref, std::max<qint64>(startLength(ref), 1))
            .and_then([&](const QByteArray& read) { return open(source, ref, read); });
    }
    StoredTensor stored;
    stored.m_source = &source;
    stored.m_ref = ref;
    Result<> outcome;
    if (start.size() >= ref.length) {
        outcome = valueIn(start, ref).and_then([&stored](const proto::Value& value) {
            return stored.hold(value.body);
        });
    } else if (const std::optional<TensorHead> head = parseTensorHead({start.begin(), start.end()})) {
        stored.m_contentOffset = head->contentOffset;
        outcome = head->step == ref.step && head->recordBytes == ref.length
                      ? stored.describe(Tensor(head->description), head->contentBytes)
                      : unreadable(ref, fileHasChanged());
    } else {
        return readRecordStart(source, ref, ref.length).and_then([&](const QByteArray& whole) {
            return open(source, ref, whole);
        });
    }
    return outcome.map([&stored] { return stored; });
} catch (const protozero::exception&) {
    return unreadable(ref, notAnEvent());
}

StoredTensor StoredTensor::ofNumber(double value) {
    StoredTensor stored;
    stored.m_storage = ElementType::numbered(ElementType::kFloat64);
    stored.m_layout = {QString::fromLatin1(stored.m_storage->name), {}, 1};
    stored.m_content = asFloat64({&value, 1});
    return stored;
}

Result<> StoredTensor::describe(const Tensor& tensor, qint64 bytesElsewhere) {
    const Result<qint64> size = tensor.checkedSize(bytesElsewhere);
    if (!size) {
        return unreadable(m_ref, size.error().message);
    }
    m_layout = {tensor.typeName(), {tensor.shape().begin(), tensor.shape().end()}, *size};
    m_storage = tensor.isNumeric() ? tensor.type() : nullptr;
    m_isInteger = isNumeric() && m_storage->family == ElementType::Family::Integer;
    return {};
}

Result<> StoredTensor::hold(std::string_view message) {
    const Tensor tensor(message);
    if (Result<> described = describe(tensor, 0); !described) {
        return described;
    }
    if (!isNumeric()) {
        for (const std::string_view text : wire::all(message, 8)) {
            m_strings << QByteArrayView(text).toByteArray();
        }
        if (tensor.type() != nullptr && m_strings.size() != m_layout.size) {
            return unreadable(m_ref, Tensor::tr("its shape calls for %1 values, but it holds %2")
                                         .arg(m_layout.size)
                                         .arg(m_strings.size()));
        }
    } else if (tensor.content().empty() && m_layout.size > 0) {
        std::vector<double> listed(m_layout.size);
        tensor.copyElements(0, listed);
        m_storage = ElementType::numbered(ElementType::kFloat64);
        m_content = asFloat64(listed);
    } else {
        m_content = QByteArrayView(tensor.content()).toByteArray();
    }
    return {};
}

Result<QByteArray> StoredTensor::gather(std::span<const ElementRun> runs) const {
    if (m_contentOffset) {
        return Gatherer(*m_source, m_ref, *m_contentOffset, m_storage->bytes).gather(runs);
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
