#pragma once

#include "models/formats/tensors/histogram.h"
#include "models/formats/tensors/stored_tensor.h"
#include "models/sources/source.h"
#include "models/store/run_data.h"

namespace stepwatch {

/// What one step logged of a kind that is media, in no format's own layout.
struct Media {
    /// Each as a file of its own would hold it: a PNG for an image, and UTF-8 for a text.
    QList<QByteArray> items;
    /// Above 1 if the items or the numbers are the cells of a table, row by row.
    qint64 columns = 1;
    /// In place of items, for a kind such as a PR curve.
    std::vector<double> numbers;
    /// What the script says about the first items, or about all.
    QStringList captions;
};

/// With secrets masked. Empty if that item has none.
QString shownCaptionOf(const Media& media, qsizetype index);

/// How much of a tensor or a histogram a caller is going to look at.
enum class PayloadPart { Layout, Values };

/// Gets the content that the PayloadRefs of one format point at. A format fills in the functions for what it
/// holds. They block, and are called from several threads at once. Their errors name the file.
struct PayloadReader {
    Result<Media> (*readMedia)(const Source& source, const PayloadRef& ref,
                               const PayloadKind& kind) = nullptr;
    /// `start` is empty, or holds the bytes that `startOf` asked for.
    Result<Distribution> (*readHistogram)(const Source& source, const PayloadRef& ref,
                                          const QByteArray& start) = nullptr;
    Result<StoredTensor> (*openTensor)(const Source& source, const PayloadRef& ref,
                                       const QByteArray& start) = nullptr;
    /// The bytes that those two read first, so that a caller can fetch those of many payloads in one round
    /// trip. It is optional, and does not block.
    ByteRange (*startOf)(const PayloadRef& ref, PayloadPart part) = nullptr;
};

/// A constant of this type makes a reader known before `main` starts.
class PayloadReaderRegistration {
public:
    explicit PayloadReaderRegistration(const PayloadReader& reader);

    /// For the PayloadRefs that the format adds.
    PayloadReaderId id() const { return m_id; }

private:
    PayloadReaderId m_id;
};

// These pass the call on to the reader that `ref` names.

Result<Media> readMedia(const Source& source, const PayloadRef& ref, const PayloadKind& kind);
Result<Distribution> readHistogram(const Source& source, const PayloadRef& ref, const QByteArray& start = {});
/// The source must outlive the tensor.
Result<StoredTensor> openTensor(const Source& source, const PayloadRef& ref, const QByteArray& start = {});
/// An empty range if the reader wants nothing fetched for it.
ByteRange startOf(const PayloadRef& ref, PayloadPart part);

/// For readers: a sentence with the place and the cause.
Failure unreadable(const PayloadRef& ref, const QString& cause);

} // namespace stepwatch
