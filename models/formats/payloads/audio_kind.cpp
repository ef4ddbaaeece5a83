#include "models/formats/payloads/audio_kind.h"

#include "models/formats/payload_reader.h"
#include "models/formats/payloads/clip.h"

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readAudioCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kAudioKind)
        .and_then([&ref](const Media& media) -> Result<PayloadKind::Cells> {
            double seconds = 0;
            for (const QByteArray& bytes : media.items) {
                const Result<Clip> clip = Clip::open(bytes);
                if (!clip) {
                    return unreadable(ref, clip.error().message);
                }
                seconds += clip->seconds();
            }
            return PayloadKind::Cells{qint64{media.items.size()}, std::optional(seconds)};
        });
}

} // namespace

const PayloadKind kAudioKind{.name = "audio",
                             .order = 1000,
                             .isMedia = true,
                             .columns = {RowColumn::integer("count"), RowColumn::number("seconds")},
                             .readCells = readAudioCells};
const PayloadKindRegistration kAudioKindRegistration(kAudioKind);

} // namespace stepwatch
