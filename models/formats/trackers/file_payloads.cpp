#include "models/formats/trackers/file_payloads.h"

#include "models/base/tr.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/payloads/video_kind.h"

namespace stepwatch {
namespace {

const PayloadReaderRegistration kMediaFileReader({.readMedia = [](const Source& source, const PayloadRef& ref,
                                                                  const PayloadKind& /*kind*/) {
    return readMediaFiles(source, {ref.file});
}});

} // namespace

PayloadReaderId mediaFileReader() {
    return kMediaFileReader.id();
}

Result<Media> readMediaFiles(const Source& source, const QStringList& paths) {
    constexpr qint64 kMostMegabytes = 256;
    std::vector<ByteRange> ranges;
    for (qint64 size = 0; const Entry& entry : source.examine(paths)) {
        const QString& path = paths[std::ssize(ranges)];
        if (entry.error) {
            return failure(*entry.error);
        }
        if (entry.kind != Entry::Kind::File) {
            return failure(Tr::tr("%1 is missing.").arg(path), Error::Code::NotFound);
        }
        if (size += entry.size; size > kMostMegabytes << 20) {
            return failure(Tr::tr("With %1, this step has more than the limit of %2 MB.")
                               .arg(path, QString::number(kMostMegabytes)));
        }
        ranges.push_back({path, 0, entry.size});
    }
    Media media;
    for (const Result<QByteArray>& bytes : source.read(ranges)) {
        if (!bytes) {
            return failure(bytes.error());
        }
        media.items << *bytes;
    }
    return media;
}

const PayloadKind& kindOfVideo(QStringView path) {
    return path.endsWith(u".gif", Qt::CaseInsensitive) ? kImageKind : kVideoKind;
}

} // namespace stepwatch
