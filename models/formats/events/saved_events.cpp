#include "models/formats/events/saved_events.h"

#include "models/formats/events/event_payloads.h"
#include "models/store/payload_kind.h"

#include <QDataStream>
#include <QIODevice>

namespace stepwatch {

QByteArray SavedEvents::bytesWithPayloads(const RunData& run, const QString& file) const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << plugins << hparams << layout.has_value() << layout.value_or(QByteArray());
    for (const auto* entries : {&run.payloads, &run.media}) {
        for (const PayloadEntry& entry : *entries) {
            const qint64 kind = std::ranges::find(payloadKinds(), entry.kind) - payloadKinds().begin();
            bool isFirst = true;
            for (std::size_t index = 0; index < entry.refs->size(); ++index) {
                if (const PayloadRef& ref = (*entry.refs)[index]; ref.file == file) {
                    out << isFirst;
                    if (std::exchange(isFirst, false)) {
                        out << entry.key << kind;
                    }
                    out << ref.step << ref.modeStep << ref.wallTime << ref.offset << ref.length
                        << ref.valueIndex << ref.trialStep;
                }
            }
        }
    }
    return bytes;
}

SavedEvents SavedEvents::restore(const QByteArray& bytes, const QString& file, RunBuilder& run) {
    SavedEvents saved;
    bool hasLayout = false;
    QByteArray layout;
    QDataStream in(bytes);
    in >> saved.plugins >> saved.hparams >> hasLayout >> layout;
    saved.layout = hasLayout ? std::optional(layout) : std::nullopt;
    for (PayloadBuilder* payloads = nullptr; !in.atEnd();) {
        bool isFirst = false;
        in >> isFirst;
        if (isFirst || payloads == nullptr) {
            SeriesKey key;
            qint64 kind = 0;
            in >> key >> kind;
            payloads = &run.payloads(key, *payloadKinds().at(kind));
        }
        PayloadRef ref{.file = file, .reader = kEventPayloadReader.id()};
        in >> ref.step >> ref.modeStep >> ref.wallTime >> ref.offset >> ref.length >> ref.valueIndex >>
            ref.trialStep;
        payloads->add(std::move(ref));
    }
    return saved;
}

} // namespace stepwatch
