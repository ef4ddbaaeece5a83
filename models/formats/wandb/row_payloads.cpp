#include "models/formats/wandb/row_payloads.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/payload_reader.h"
#include "models/formats/payloads/histogram_kind.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/trackers/bins_histogram.h"
#include "models/formats/trackers/file_payloads.h"
#include "models/formats/wandb/record_decoder.h"

#include <QDir>
#include <QJsonArray>

#include <protozero/exception.hpp>

using namespace Qt::StringLiterals;

namespace stepwatch::wandb {
namespace {

/// W&B itself keeps 108 of a list.
constexpr std::size_t kMostImagesAtAStep = 1000;

/// It stands in PayloadRef::valueIndex, since an object's fields may have those of others between them.
int markOf(const MediaObject& object) {
    return static_cast<int>(chunkChecksum(object.key->tag) >> 1);
}

/// Only the object's own fields, since a row of `wandb.watch` has a histogram for each parameter.
ByteRange rangeOfObject(const PayloadRef& ref, PayloadPart /*part*/) {
    return {ref.file, ref.offset, ref.length};
}

/// Gives the object that `ref` points at to `convert`. `start` is empty, or holds its range.
template <class Content, class Convert>
Result<Content> readObject(const Source& source, const PayloadRef& ref, const QByteArray& start,
                           Convert convert) {
    const Result<QByteArray> bytes =
        start.size() == ref.length ? Result<QByteArray>(start) : source.readOne(rangeOfObject(ref, {}));
    if (!bytes) {
        return failure(bytes.error());
    }
    const std::string fields = withoutChunkHeaders({bytes->begin(), bytes->end()}, ref.offset);
    const auto changed = [&ref] { return unreadable(ref, Tr::tr("the file has changed since it was read")); };
    try {
        RowReader rows;
        for (const MediaObject& object : rows.read(fields).media) {
            if (markOf(object) == ref.valueIndex) {
                return convert(object);
            }
        }
    } catch (const protozero::exception&) {
        return changed();
    }
    return changed();
}

QJsonArray numbersOf(const Value& list) {
    QJsonArray numbers;
    for (const std::string_view item : json::itemsOf(list.json)) {
        numbers.append(json::numberOf(item).value_or(qQNaN()));
    }
    return numbers;
}

Result<Distribution> readRowHistogram(const Source& source, const PayloadRef& ref, const QByteArray& start) {
    return readObject<Distribution>(source, ref, start, [&ref](const MediaObject& object) {
        const Result<Distribution> distribution = histogramOfBins(
            {{u"values"_s, numbersOf(object["values"])}, {u"bins"_s, numbersOf(object["bins"])}});
        return distribution ? distribution : unreadable(ref, distribution.error().message);
    });
}

std::vector<std::string> imageNamesOf(const MediaObject& object) {
    if (const std::string path = object["path"].text(); !path.empty()) {
        return {path};
    }
    std::vector<std::string> names;
    for (const std::string_view item : json::itemsOf(object["filenames"].json)) {
        names.push_back(json::textOf(item).value_or(""));
    }
    return names;
}

Result<Media> readImages(const Source& source, const PayloadRef& ref, const std::vector<std::string>& names) {
    if (names.size() > kMostImagesAtAStep) {
        return unreadable(ref, Tr::tr("it has more images than the limit of %1").arg(kMostImagesAtAStep));
    }
    const QString folder = paths::join(paths::parent(ref.file), u"files"_s);
    Media media;
    for (const std::string& name : names) {
        const QString path = QDir::cleanPath(fromUtf8(name).replace(u'\\', u'/')); // as Windows writes it
        if (path.isEmpty() || path.startsWith(u'/') || path.section(u'/', 0, 0) == u".." ||
            path.contains(QChar::Null)) {
            return unreadable(ref, Tr::tr("the image “%1” lies outside %2").arg(fromUtf8(name), folder));
        }
        const Result<Media> image =
            readMedia(source, {.file = paths::join(folder, path), .reader = fileImageReader()}, kImageKind);
        if (!image) {
            return failure(image.error());
        }
        media.items += image->items;
    }
    return media;
}

Result<Media> readRowImages(const Source& source, const PayloadRef& ref, const PayloadKind& /*kind*/) {
    return readObject<Media>(source, ref, {}, [&](const MediaObject& object) {
        return readImages(source, ref, imageNamesOf(object));
    });
}

const PayloadReaderRegistration kRowPayloadReader({.readMedia = readRowImages,
                                                   .readHistogram = readRowHistogram,
                                                   .startOf = rangeOfObject});

} // namespace

std::optional<LocatedPayload> locatePayload(const MediaObject& object, const QString& logPath,
                                            std::string_view record, qint64 recordOffset) {
    const std::string type = object["_type"].text();
    const bool isHistogram = type == "histogram";
    if (!isHistogram && type != "image-file" && type != "images/separated") {
        return std::nullopt;
    }
    const std::string_view fields = object.fields();
    const qint64 first = offsetInFile(recordOffset, fields.begin() - record.begin());
    const qint64 last = offsetInFile(recordOffset, fields.end() - record.begin() - 1);
    return LocatedPayload{isHistogram ? &kHistogramKind : &kImageKind,
                          {.file = logPath,
                           .offset = first,
                           .length = last + 1 - first,
                           .valueIndex = markOf(object),
                           .reader = kRowPayloadReader.id()}};
}

} // namespace stepwatch::wandb
