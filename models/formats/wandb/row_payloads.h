#pragma once

#include "models/formats/wandb/row_reader.h"
#include "models/store/run_data.h"

namespace stepwatch::wandb {

struct LocatedPayload {
    const PayloadKind* kind = nullptr;
    /// Without its step and its time.
    PayloadRef ref;
};

/// For an object in a record of `logPath`, whose first chunk begins at `recordOffset`. Nothing for a kind
/// that is not shown.
std::optional<LocatedPayload> locatePayload(const MediaObject& object, const QString& logPath,
                                            std::string_view record, qint64 recordOffset);

} // namespace stepwatch::wandb
