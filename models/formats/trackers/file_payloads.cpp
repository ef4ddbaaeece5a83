#include "models/formats/trackers/file_payloads.h"

#include "models/base/tr.h"
#include "models/formats/payload_reader.h"

namespace stepwatch {
namespace {

constexpr qint64 kMostImageMegabytes = 256;

Result<Media> readImageFile(const Source& source, const PayloadRef& ref, const PayloadKind& /*kind*/) {
    const Entry entry = source.examineOne(ref.file);
    if (entry.error) {
        return failure(*entry.error);
    }
    if (entry.kind != Entry::Kind::File) {
        return failure(Tr::tr("The image %1 is missing.").arg(ref.file), Error::Code::NotFound);
    }
    if (entry.size > kMostImageMegabytes << 20) {
        return failure(
            Tr::tr("The image %1 is larger than %2 MB.").arg(ref.file, QString::number(kMostImageMegabytes)));
    }
    return source.readOne({ref.file, 0, entry.size}).map([](const QByteArray& bytes) {
        return Media{{bytes}};
    });
}

const PayloadReaderRegistration kFileImageReader({.readMedia = readImageFile});

} // namespace

PayloadReaderId fileImageReader() {
    return kFileImageReader.id();
}

} // namespace stepwatch
