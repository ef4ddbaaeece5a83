#include "models/formats/payloads/image_kind.h"

#include "models/formats/payload_reader.h"

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readImageCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kImageKind).map([](const Media& media) {
        return PayloadKind::Cells{qint64{media.items.size()}};
    });
}

} // namespace

const PayloadKind kImageKind{.name = "images",
                             .order = 300,
                             .isMedia = true,
                             .columns = {RowColumn::integer("count")},
                             .readCells = readImageCells};
const PayloadKindRegistration kImageKindRegistration(kImageKind);

} // namespace stepwatch
