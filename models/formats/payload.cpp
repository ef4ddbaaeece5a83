#include "models/formats/payload.h"

#include "models/formats/event_file.h"
#include "models/formats/event_proto.h"
#include "models/formats/records.h"
#include "models/formats/tensor.h"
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

Result<PayloadSummary> summarize(std::string_view bytes, const PayloadRef& ref, PayloadKind kind) try {
    const records::Record record = records::first(bytes);
    proto::Event event;
    if (record.state == records::Record::State::Whole) {
        proto::parseEvent(record.payload, event);
    }
    if (ref.valueIndex >= std::ssize(event.values) || event.step != ref.step) {
        return failure(QCoreApplication::translate("Payload", "the file has changed since it was read"));
    }
    const proto::Value& value = event.values[ref.valueIndex];
    if (kind == PayloadKind::Tensor) {
        return summarizeTensor(Tensor(value.body));
    }
    const bool isProto = value.holds == proto::Value::Holds::Histogram;
    return (isProto ? parseHistogram(value.body) : histogramFromRows(Tensor(value.body)))
        .map([](const Distribution& distribution) { return PayloadSummary{std::nullopt, distribution}; });
} catch (const protozero::exception&) {
    return failure(QCoreApplication::translate("Payload", "the record is not a valid event"));
}

} // namespace

Result<PayloadSummary> readPayload(const Source& source, const PayloadRef& ref, PayloadKind kind) {
    return readRecord(source, ref).and_then([&](const QByteArray& bytes) {
        return summarize({bytes.data(), static_cast<std::size_t>(bytes.size())}, ref, kind)
            .map_error([&](const QString& cause) {
                return QCoreApplication::translate("Payload", "Cannot show the data at offset %1 of %2: %3")
                    .arg(QString::number(ref.offset), ref.file, cause);
            });
    });
}

} // namespace stepwatch
