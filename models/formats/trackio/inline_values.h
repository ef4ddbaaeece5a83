#pragma once

#include "models/formats/payload_reader.h"

#include <QJsonObject>

/// The histograms, tables and texts that lie in an entry of Trackio itself. PayloadRef::valueIndex counts
/// them.
namespace stepwatch::trackio {

/// Visits each value that is not an object, and each object that is media, with its keys joined.
void visitLeaves(const QJsonObject& metrics,
                 const std::function<void(const QString& tag, const QJsonValue& value)>& visit);

/// Null for any other value.
const PayloadKind* inlineKindOf(const QJsonValue& value);

/// The JSON that a PayloadRef points at.
struct StoredEntry {
    QByteArray json;
    /// The key of the metrics in it. Empty if it has nothing else.
    QString metricsKey;
};

Result<Distribution> histogramIn(const StoredEntry& entry, const PayloadRef& ref);
Result<Media> mediaIn(const StoredEntry& entry, const PayloadRef& ref, const PayloadKind& kind);

} // namespace stepwatch::trackio
