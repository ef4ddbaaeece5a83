#include "models/formats/wandb/row_payloads.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/payload_reader.h"
#include "models/formats/payloads/audio_kind.h"
#include "models/formats/payloads/histogram_kind.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/payloads/table_kind.h"
#include "models/formats/trackers/bins_histogram.h"
#include "models/formats/trackers/file_payloads.h"
#include "models/formats/wandb/record_decoder.h"
#include "models/formats/wandb/table_file.h"

#include <QDir>
#include <QJsonArray>

#include <protozero/exception.hpp>

using namespace Qt::StringLiterals;

namespace stepwatch::wandb {
namespace {

/// W&B itself keeps 108 of a list.
constexpr std::size_t kMostFilesAtAStep = 1000;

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

struct MediaFile {
    std::string name;
    std::string caption;
};

/// One file has a `path`. A list of images has `filenames`, and one of clips or videos an object for each.
std::vector<MediaFile> filesOf(const MediaObject& object) {
    const auto textOf = [](std::string_view value) { return json::textOf(value).value_or(""); };
    if (const std::string path = object["path"].text(); !path.empty()) {
        return {{path, object["caption"].text()}};
    }
    std::vector<MediaFile> files;
    const std::vector<std::string_view> captions = json::itemsOf(object["captions"].json);
    for (const std::string_view name : json::itemsOf(object["filenames"].json)) {
        files.push_back({textOf(name), files.size() < captions.size() ? textOf(captions[files.size()]) : ""});
    }
    for (const char* list : {"audio", "videos"}) {
        for (const std::string_view item : json::itemsOf(object[list].json)) {
            const std::vector<json::Member> members = json::membersOf(item);
            files.push_back(
                {textOf(json::valueOf(members, "path")), textOf(json::valueOf(members, "caption"))});
        }
    }
    return files;
}

Result<Media> readFiles(const Source& source, const PayloadRef& ref, const std::vector<MediaFile>& files) {
    if (files.size() > kMostFilesAtAStep) {
        return unreadable(ref, Tr::tr("it has more files than the limit of %1").arg(kMostFilesAtAStep));
    }
    const QString folder = paths::join(paths::parent(ref.file), u"files"_s);
    QStringList filePaths;
    QStringList captions;
    for (const auto& [name, caption] : files) {
        const QString path = QDir::cleanPath(fromUtf8(name).replace(u'\\', u'/')); // as Windows writes it
        if (path.isEmpty() || path.startsWith(u'/') || path.section(u'/', 0, 0) == u".." ||
            path.contains(QChar::Null)) {
            return unreadable(ref, Tr::tr("the file “%1” lies outside %2").arg(fromUtf8(name), folder));
        }
        filePaths << paths::join(folder, path);
        captions << fromUtf8(caption);
    }
    return readMediaFiles(source, filePaths).map([&captions](Media media) {
        media.captions = captions;
        return media;
    });
}

Result<Media> readRowMedia(const Source& source, const PayloadRef& ref, const PayloadKind& kind) {
    Result<Media> files = readObject<Media>(
        source, ref, {}, [&](const MediaObject& object) { return readFiles(source, ref, filesOf(object)); });
    if (!files || &kind != &kTableKind) {
        return files;
    }
    const Result<Media> table = parseTableFile(files->items.value(0));
    return table ? table : unreadable(ref, table.error().message);
}

const PayloadReaderRegistration kRowPayloadReader({.readMedia = readRowMedia,
                                                   .readHistogram = readRowHistogram,
                                                   .startOf = rangeOfObject});

/// Null for those that are not shown, such as HTML and point clouds.
const PayloadKind* kindOfObject(const MediaObject& object) {
    const std::string type = object["_type"].text();
    if (type == "video-file" || type == "videos") {
        const std::vector<MediaFile> files = filesOf(object);
        return files.empty() ? nullptr : &kindOfVideo(fromUtf8(files.front().name));
    }
    return type == "histogram"                                        ? &kHistogramKind
           : type == "image-file" || type == "images/separated"       ? &kImageKind
           : type == "audio-file" || type == "audio"                  ? &kAudioKind
           : type == "table-file" || type == "incremental-table-file" ? &kTableKind
                                                                      : nullptr;
}

} // namespace

std::optional<LocatedPayload> locatePayload(const MediaObject& object, const QString& logPath,
                                            std::string_view record, qint64 recordOffset) {
    const PayloadKind* kind = kindOfObject(object);
    if (kind == nullptr) {
        return std::nullopt;
    }
    const std::string_view fields = object.fields();
    const qint64 first = offsetInFile(recordOffset, fields.begin() - record.begin());
    const qint64 last = offsetInFile(recordOffset, fields.end() - record.begin() - 1);
    return LocatedPayload{kind,
                          {.file = logPath,
                           .offset = first,
                           .length = last + 1 - first,
                           .valueIndex = markOf(object),
                           .reader = kRowPayloadReader.id()}};
}

} // namespace stepwatch::wandb
