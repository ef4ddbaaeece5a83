#include "models/formats/payload.h"

#include "models/formats/events/event_proto.h"
#include "models/formats/events/stored_record.h"
#include "models/formats/tensors/tensor.h"
#include "models/formats/tensors/tensor_values.h"
#include "models/formats/tensors/wire.h"
#include "models/text/secrets.h"

#include <protozero/exception.hpp>

namespace stepwatch {
namespace {

Result<Distribution> histogramOf(const proto::Value& value) {
    return value.holds == proto::Value::Holds::Histogram ? parseHistogram(value.body)
                                                         : histogramFromRows(Tensor(value.body));
}

Result<Media> mediaOf(const proto::Value& value, PayloadKind kind) {
    const auto bytesOf = [](std::string_view bytes) { return QByteArrayView(bytes).toByteArray(); };
    if (value.holds == proto::Value::Holds::Image) {
        return Media{{bytesOf(wire::last(value.body, 4))}};
    }
    const std::vector<std::string_view> strings = wire::all(value.body, 8);
    Media media;
    if (kind == PayloadKind::Image) {
        for (std::size_t index = 2; index < strings.size(); ++index) { // after the width and the height
            media.images << bytesOf(strings[index]);
        }
        return media;
    }
    const Tensor::Shape shape = Tensor(value.body).shape();
    const qint64 columns = shape.size() > 1 ? std::max<qint64>(shape.back(), 1) : 1;
    for (qint64 index = 0; index < std::ssize(strings); ++index) {
        if (index > 0) {
            media.text += index % columns == 0 ? u'\n' : u'\t';
        }
        media.text += QString::fromUtf8(strings[index]);
    }
    media.text = secrets::maskedText(media.text);
    return media;
}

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

} // namespace

Result<PayloadSummary> summarize(const TensorValues& values, const std::stop_token& stop) {
    const StoredTensor& tensor = values.tensor;
    return (tensor.isNumeric() ? statisticsOf(values, stop) : TensorStatistics())
        .map([&tensor](const TensorStatistics& statistics) {
            return PayloadSummary{
                PayloadSummary::TensorFacts{tensor.layout(), tensor.isNumeric(), statistics.counts},
                statistics.distribution};
        });
}

Result<Distribution> readHistogram(const Source& source, const PayloadRef& ref, const QByteArray& record) {
    return interpreted<Distribution>(
        record.size() == ref.length ? record : readRecordStart(source, ref, ref.length), ref, histogramOf);
}

Result<PayloadSummary> readPayload(const Source& source, const PayloadRef& ref, PayloadKind kind) {
    if (kind == PayloadKind::Tensor) {
        return StoredTensor::open(source, ref).and_then([](const StoredTensor& tensor) {
            return summarize({tensor});
        });
    }
    return readHistogram(source, ref).map([](const Distribution& distribution) {
        return PayloadSummary{std::nullopt, distribution};
    });
}

Result<Media> readMedia(const Source& source, const PayloadRef& ref, PayloadKind kind) {
    return interpreted<Media>(readRecordStart(source, ref, ref.length), ref,
                              [kind](const proto::Value& value) { return mediaOf(value, kind); });
}

} // namespace stepwatch
