#include "models/formats/events/stored_record.h"

#include "models/base/tr.h"
#include "models/formats/events/records.h"
#include "models/formats/events/wire.h"
#include "models/formats/payload_reader.h"

namespace stepwatch {

namespace {

Result<QList<QByteArray>> readFrom(const Source& source, const QString& path, const PayloadRef& ref,
                                   std::vector<ByteRange>& ranges) {
    for (ByteRange& range : ranges) {
        range.path = path;
    }
    QList<QByteArray> pieces;
    for (const Result<QByteArray>& piece : source.read(ranges)) {
        if (!piece || piece->size() != ranges[pieces.size()].length) {
            return piece ? unreadable(ref, fileHasChanged()) : failure(piece.error());
        }
        pieces << *piece;
    }
    return pieces;
}

} // namespace

Result<QList<QByteArray>> readFromRecord(const Source& source, const PayloadRef& ref,
                                         std::vector<ByteRange> ranges) {
    for (ByteRange& range : ranges) {
        range.offset += ref.offset;
    }
    if (Result<QList<QByteArray>> pieces = readFrom(source, ref.file, ref, ranges)) {
        return pieces;
    }
    // The file may still have its temporary name, and may lose it between two tries.
    Result<QList<QByteArray>> pieces =
        readFrom(source, QString(ref.file).append(kUnfinishedSuffix), ref, ranges);
    return pieces ? pieces : readFrom(source, ref.file, ref, ranges);
}

Result<QByteArray> readRecordStart(const Source& source, const PayloadRef& ref, qint64 length) {
    return readFromRecord(source, ref, {{.length = length}}).map([](const QList<QByteArray>& pieces) {
        return pieces.front();
    });
}

Result<proto::Value> valueIn(const QByteArray& record, const PayloadRef& ref) try {
    const records::Record framed = records::first({record.begin(), record.end()});
    proto::Event event;
    if (framed.state == records::Record::State::Whole) {
        proto::parseEvent(framed.payload, event);
    }
    if (ref.valueIndex >= std::ssize(event.values) || event.step != ref.stepInFile()) {
        return unreadable(ref, fileHasChanged());
    }
    return event.values[ref.valueIndex];
} catch (const protozero::exception&) {
    return unreadable(ref, notAnEvent());
}

QString fileHasChanged() {
    return Tr::tr("the file has changed since it was read");
}

QString notAnEvent() {
    return Tr::tr("the record is not a valid event");
}

} // namespace stepwatch
