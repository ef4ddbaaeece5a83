#include "models/formats/payloads/video_kind.h"

#include "models/formats/payload_reader.h"

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readVideoCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kVideoKind).map([](const Media& media) {
        return PayloadKind::Cells{qint64{media.items.size()}};
    });
}

} // namespace

const PayloadKind kVideoKind{.name = "videos",
                             .order = 1100,
                             .isMedia = true,
                             .columns = {RowColumn::integer("count")},
                             .readCells = readVideoCells};
const PayloadKindRegistration kVideoKindRegistration(kVideoKind);

} // namespace stepwatch
