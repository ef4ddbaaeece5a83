#include "models/formats/payload.h"

#include "models/formats/event_file.h"
#include "models/formats/event_proto.h"
#include "models/formats/records.h"
#include "models/formats/tensor.h"
#include "models/formats/wire.h"
#include "models/sources/source.h"

#include <protozero/exception.hpp>

namespace stepwatch {
namespace {

Result<QByteArray> readRecord(const Source& source, const PayloadRef& ref) {
    const auto readFrom = [&](const QString& path) { return source.readOne({path, ref.offset, ref.length}); };
    if (Result<QByteArray> bytes = readFrom(ref.file)) {
        return bytes;
    }
    // The file may still have its temporary name, and may lose it between two tries.
    Result<QByteArray> bytes = readFrom(unfinishedPathOf(ref.file));
    return bytes ? bytes : readFrom(ref.file);
}

Result<PayloadSummary> summarizeTensor(const Tensor& tensor) {
    return tensor.checkedSize().map([&](qint64 size) {
        TensorStatistics statistics = tensor.isNumeric() ? statisticsOf(tensor, size) : TensorStatistics();
        const PayloadSummary::TensorFacts facts{tensor.typeName(),
                                                {tensor.shape().begin(), tensor.shape().end()},
                                                size,
                                                tensor.isNumeric(),
                                                statistics.counts};
        return PayloadSummary{facts, std::move(statistics.distribution)};
    });
}

Result<PayloadSummary> summarize(const proto::Value& value, PayloadKind kind) {
    if (kind == PayloadKind::Tensor) {
        return summarizeTensor(Tensor(value.body));
    }
    const bool isProto = value.holds == proto::Value::Holds::Histogram;
    return (isProto ? parseHistogram(value.body) : histogramFromRows(Tensor(value.body)))
        .map([](const Distribution& distribution) { return PayloadSummary{std::nullopt, distribution}; });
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
    return media;
}

template <class Content>
using Interpreter = Result<Content> (*)(const proto::Value&, PayloadKind);

template <class Content>
Result<Content> interpretRecord(std::string_view bytes, const PayloadRef& ref, PayloadKind kind,
                                Interpreter<Content> interpret) try {
    const records::Record record = records::first(bytes);
    proto::Event event;
    if (record.state == records::Record::State::Whole) {
        proto::parseEvent(record.payload, event);
    }
    if (ref.valueIndex >= std::ssize(event.values) || event.step != ref.step) {
        return failure(QCoreApplication::translate("Payload", "the file has changed since it was read"));
    }
    return interpret(event.values[ref.valueIndex], kind);
} catch (const protozero::exception&) {
    return failure(QCoreApplication::translate("Payload", "the record is not a valid event"));
}

template <class Content>
Result<Content> read(const Source& source, const PayloadRef& ref, PayloadKind kind,
                     Interpreter<Content> interpret) {
    return readRecord(source, ref).and_then([&](const QByteArray& bytes) {
        return interpretRecord({bytes.data(), static_cast<std::size_t>(bytes.size())}, ref, kind, interpret)
            .map_error([&](const QString& cause) {
                return QCoreApplication::translate("Payload", "Cannot show the data at offset %1 of %2: %3")
                    .arg(QString::number(ref.offset), ref.file, cause);
            });
    });
}

} // namespace

Result<PayloadSummary> readPayload(const Source& source, const PayloadRef& ref, PayloadKind kind) {
    return read(source, ref, kind, summarize);
}

Result<Media> readMedia(const Source& source, const PayloadRef& ref, PayloadKind kind) {
    return read(source, ref, kind, mediaOf);
}

} // namespace stepwatch
