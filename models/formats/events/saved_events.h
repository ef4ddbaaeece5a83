#pragma once

#include "models/store/run_builder.h"

namespace stepwatch {

/// What an event file has given besides its points. See Decoder::savedState.
struct SavedEvents {
    /// Each tag that has named a plugin, with the last one.
    QList<std::pair<QByteArray, QByteArray>> plugins;
    /// Without secrets.
    QVariantMap hparams;
    /// The last of the custom scalars.
    std::optional<QByteArray> layout;

    /// With those payloads of the run that lie in the file.
    QByteArray bytesWithPayloads(const RunData& run, const QString& file) const;
    /// Adds the payloads to the run.
    static SavedEvents restore(const QByteArray& bytes, const QString& file, RunBuilder& run);
};

} // namespace stepwatch
