#include "models/formats/events/event_payloads.h"

#include "models/base/tr.h"
#include "models/formats/events/event_proto.h"
#include "models/formats/events/histogram_proto.h"
#include "models/formats/events/stored_record.h"
#include "models/formats/events/tensor_head.h"
#include "models/formats/events/tensor_proto.h"
#include "models/formats/events/wire.h"
#include "models/formats/payloads/audio_kind.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/payloads/pr_curve_kind.h"

#include <protozero/exception.hpp>

namespace stepwatch {
namespace {

/// A larger tensor is read in pieces.
constexpr qint64 kMostBytesHeld = qint64{1} << 20;
/// Enough for the layout of a tensor.
constexpr qint64 kTensorHeadBytes = 4096;

ByteRange startOfRecord(const PayloadRef& ref, PayloadPart part) {
    const qint64 mostBytes = part == PayloadPart::Values ? kMostBytesHeld : kTensorHeadBytes;
    return {ref.file, ref.offset, ref.length <= mostBytes ? ref.length : kTensorHeadBytes};
}

/// Hands the value in a whole record to `interpret`, whose errors are causes without a place.
template <class Content, class Interpreter>
Result<Content> interpreted(const Result<QByteArray>& record, const PayloadRef& ref,
                            Interpreter interpret) try {
    return record.and_then([&ref](const QByteArray& bytes) { return valueIn(bytes, ref); })
        .and_then([&](const proto::Value& value) {
            return interpret(value).map_error(
                [&ref](const Error& error) { return unreadable(ref, error.message).value(); });
        });
} catch (const protozero::exception&) {
    return unreadable(ref, notAnEvent());
}

QList<QByteArray> stringsOf(std::string_view tensorMessage) {
    QList<QByteArray> strings;
    for (const std::string_view text : wire::all(tensorMessage, 8)) {
        strings << QByteArrayView(text).toByteArray();
    }
    return strings;
}

/// TensorFlow 2 puts a label after each.
Media clipsOf(const QList<QByteArray>& strings) {
    Media media;
    for (qsizetype index = 0; index < strings.size(); index += 2) {
        media.items << strings[index];
        media.captions << QString::fromUtf8(strings.value(index + 1));
    }
    return media;
}

Result<Media> prCurveOf(const Tensor& tensor) {
    const Tensor::Shape& shape = tensor.shape();
    if (!tensor.isNumeric() || shape.size() != 2 || shape[0] != PrCurve::kRows || shape[1] < 1) {
        return failure(Tr::tr("a PR curve must have six rows of numbers"));
    }
    if (shape[1] > PrCurve::kMostThresholds) {
        return failure(Tr::tr("it has more thresholds than the limit of %1").arg(PrCurve::kMostThresholds));
    }
    return tensor.checkedSize().map([&](qint64 size) {
        Media media{.columns = shape[1], .numbers = std::vector<double>(size)};
        tensor.copyElements(0, media.numbers);
        return media;
    });
}

Result<Media> mediaOf(const proto::Value& value, const PayloadKind& kind) {
    if (&kind == &kPrCurveKind) {
        return prCurveOf(Tensor(value.body));
    }
    if (value.holds == proto::Value::Holds::Image || value.holds == proto::Value::Holds::Audio) {
        return Media{{QByteArrayView(wire::last(value.body, 4)).toByteArray()}};
    }
    if (&kind == &kAudioKind) {
        return clipsOf(stringsOf(value.body));
    }
    if (&kind == &kImageKind) { // TensorFlow 2 puts the width and the height first
        return Media{stringsOf(value.body).mid(2)};
    }
    const Tensor::Shape shape = Tensor(value.body).shape();
    return Media{stringsOf(value.body), shape.size() > 1 ? std::max<qint64>(shape.back(), 1) : 1};
}

Result<Media> readRecordedMedia(const Source& source, const PayloadRef& ref, const PayloadKind& kind) {
    return interpreted<Media>(readRecordStart(source, ref, ref.length), ref,
                              [&kind](const proto::Value& value) { return mediaOf(value, kind); });
}

Result<Distribution> histogramOf(const proto::Value& value) {
    return value.holds == proto::Value::Holds::Histogram ? parseHistogram(value.body)
                                                         : histogramFromRows(Tensor(value.body));
}

Result<Distribution> readRecordedHistogram(const Source& source, const PayloadRef& ref,
                                           const QByteArray& start) {
    return interpreted<Distribution>(
        start.size() == ref.length ? start : readRecordStart(source, ref, ref.length), ref, histogramOf);
}

Result<TensorLayout> layoutOf(const Tensor& tensor, qint64 bytesElsewhere = 0) {
    return tensor.checkedSize(bytesElsewhere).map([&tensor](qint64 size) {
        return TensorLayout{tensor.typeName(), {tensor.shape().begin(), tensor.shape().end()}, size};
    });
}

Result<StoredTensor> tensorInMemory(const proto::Value& value) {
    const Tensor tensor(value.body);
    const Result<TensorLayout> layout = layoutOf(tensor);
    if (!layout) {
        return failure(layout.error());
    }
    if (!tensor.isNumeric()) {
        const QList<QByteArray> strings = stringsOf(value.body);
        if (tensor.type() != nullptr && strings.size() != layout->size) {
            return failure(Tensor::tr("its shape calls for %1 values, but it holds %2")
                               .arg(layout->size)
                               .arg(strings.size()));
        }
        return StoredTensor::ofStrings(*layout, strings);
    }
    if (tensor.content().empty() && layout->size > 0) {
        std::vector<double> listed(layout->size);
        tensor.copyElements(0, listed);
        return StoredTensor::ofNumbers(*layout, *tensor.type(), listed);
    }
    return StoredTensor::inMemory(*layout, *tensor.type(), QByteArrayView(tensor.content()).toByteArray());
}

Result<StoredTensor> tensorInPieces(const Source& source, const PayloadRef& ref, const TensorHead& head) try {
    if (head.step != ref.stepInFile() || head.recordBytes != ref.length) {
        return unreadable(ref, fileHasChanged());
    }
    const Tensor tensor(head.description);
    const Result<TensorLayout> layout = layoutOf(tensor, head.contentBytes);
    if (!layout) {
        return unreadable(ref, layout.error().message);
    }
    if (!tensor.isNumeric()) {
        return StoredTensor::ofStrings(*layout, {});
    }
    const auto read = [&source, ref, contentOffset = head.contentOffset](std::vector<ByteRange> ranges) {
        for (ByteRange& range : ranges) {
            range.offset += contentOffset;
        }
        return readFromRecord(source, ref, std::move(ranges));
    };
    return StoredTensor::inPieces(*layout, *tensor.type(), read);
} catch (const protozero::exception&) {
    return unreadable(ref, notAnEvent());
}

Result<StoredTensor> openRecordedTensor(const Source& source, const PayloadRef& ref,
                                        const QByteArray& start) {
    Result<QByteArray> bytes = start;
    if (start.isEmpty()) {
        bytes =
            readRecordStart(source, ref, std::max<qint64>(startOfRecord(ref, PayloadPart::Values).length, 1));
    }
    if (bytes && bytes->size() < ref.length) {
        if (const std::optional<TensorHead> head = parseTensorHead({bytes->cbegin(), bytes->cend()})) {
            return tensorInPieces(source, ref, *head);
        }
        bytes = readRecordStart(source, ref, ref.length);
    }
    return interpreted<StoredTensor>(bytes, ref, tensorInMemory);
}

} // namespace

const PayloadReaderRegistration kEventPayloadReader({.readMedia = readRecordedMedia,
                                                     .readHistogram = readRecordedHistogram,
                                                     .openTensor = openRecordedTensor,
                                                     .startOf = startOfRecord});

} // namespace stepwatch
