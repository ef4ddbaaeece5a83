#include "models/formats/payload_reader.h"

#include "models/base/tr.h"
#include "models/text/secrets.h"

namespace stepwatch {
namespace {

/// By id. The first stands for None, and reads nothing. It changes only before `main` starts.
std::vector<PayloadReader>& payloadReaders() {
    // Never destroyed, since a reading thread may still be at work during the exit.
    static auto& readers = *new std::vector<PayloadReader>(1);
    return readers;
}

const PayloadReader& readerOf(const PayloadRef& ref) {
    return payloadReaders()[static_cast<std::size_t>(ref.reader)];
}

template <class Content, class Detail>
Result<Content> readIfAble(Result<Content> (*read)(const Source&, const PayloadRef&, const Detail&),
                           const Source& source, const PayloadRef& ref, const Detail& detail) {
    if (read == nullptr) {
        return unreadable(ref, Tr::tr("this kind of data cannot be read from this format"));
    }
    return read(source, ref, detail);
}

} // namespace

QString shownCaptionOf(const Media& media, qsizetype index) {
    constexpr qsizetype kLongestCaption = 2000;
    return secrets::maskedText(media.captions.value(index)).left(kLongestCaption);
}

PayloadReaderRegistration::PayloadReaderRegistration(const PayloadReader& reader)
    : m_id(static_cast<PayloadReaderId>(payloadReaders().size())) {
    payloadReaders().push_back(reader);
}

Result<Media> readMedia(const Source& source, const PayloadRef& ref, const PayloadKind& kind) {
    return readIfAble(readerOf(ref).readMedia, source, ref, kind);
}

Result<Distribution> readHistogram(const Source& source, const PayloadRef& ref, const QByteArray& start) {
    return readIfAble(readerOf(ref).readHistogram, source, ref, start);
}

Result<StoredTensor> openTensor(const Source& source, const PayloadRef& ref, const QByteArray& start) {
    return readIfAble(readerOf(ref).openTensor, source, ref, start);
}

ByteRange startOf(const PayloadRef& ref, PayloadPart part) {
    const PayloadReader& reader = readerOf(ref);
    return reader.startOf != nullptr ? reader.startOf(ref, part) : ByteRange{ref.file};
}

Failure unreadable(const PayloadRef& ref, const QString& cause) {
    return failure(Tr::tr("Cannot show the data at offset %1 of %2: %3")
                       .arg(QString::number(ref.offset), ref.file, cause));
}

} // namespace stepwatch
