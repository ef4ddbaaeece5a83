#include "models/sources/objects/listing_page.h"

#include "models/base/tr.h"
#include "models/sources/content_tag.h"

#include <QDateTime>
#include <QUrl>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace stepwatch::objects {
namespace {

Entry readEntry(QXmlStreamReader& xml) {
    constexpr qint64 kLatestMs = 9'000'000'000'000;
    Entry entry;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        if (name == "Key"_L1 || name == "Prefix"_L1) {
            entry.name = text;
        } else if (name == "Size"_L1) {
            entry.size = std::max<qint64>(text.toLongLong(), 0);
        } else if (name == "ETag"_L1) {
            entry.contentTag = contentTagOfEtag(text.toUtf8());
        } else if (name == "LastModified"_L1) {
            const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
            entry.modifiedNs =
                std::clamp<qint64>(time.isValid() ? time.toMSecsSinceEpoch() : 0, 0, kLatestMs) * 1'000'000;
        }
    }
    return entry;
}

} // namespace

Result<ListingPage> parseListingPage(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    ListingPage page;
    bool isEncoded = false;
    bool isTruncated = false;
    const bool isListing = xml.readNextStartElement() && xml.name() == "ListBucketResult"_L1;
    while (isListing && xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        if (name == "Contents"_L1 || name == "CommonPrefixes"_L1) {
            page.entries.push_back(readEntry(xml));
            continue;
        }
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        page.nextPage = name == "NextContinuationToken"_L1 ? text : page.nextPage;
        isEncoded = isEncoded || (name == "EncodingType"_L1 && text == "url"_L1);
        isTruncated = isTruncated || (name == "IsTruncated"_L1 && text == "true"_L1);
    }
    if (!isListing || xml.hasError() || (isTruncated && page.nextPage.isEmpty())) {
        return failure(
            Tr::tr("The server's answer is not a listing of objects. Is the endpoint that of the S3 API?"));
    }
    page.nextPage = isTruncated ? page.nextPage : QString();
    for (Entry& entry : page.entries) {
        if (isEncoded) {
            entry.name = QUrl::fromPercentEncoding(entry.name.replace(u'+', u' ').toUtf8());
        }
        entry.kind = entry.name.endsWith(u'/') ? Entry::Kind::Folder : Entry::Kind::File;
    }
    return page;
}

} // namespace stepwatch::objects
