#pragma once

#include "models/formats/events/event_proto.h"
#include "models/sources/source.h"
#include "models/store/run_data.h"

namespace stepwatch {

/// An smdebug file has this after its name while it is being written.
inline constexpr QStringView kUnfinishedSuffix = u".tmp";

// These read what a PayloadRef points at, and block.

/// Offsets count from the start of the record. Fails unless every range comes back whole.
Result<QList<QByteArray>> readFromRecord(const Source& source, const PayloadRef& ref,
                                         std::vector<ByteRange> ranges);
Result<QByteArray> readRecordStart(const Source& source, const PayloadRef& ref, qint64 length);

/// Verifies the record. The value is a view into it.
Result<proto::Value> valueIn(const QByteArray& record, const PayloadRef& ref);

/// Causes, for unreadable().
QString fileHasChanged();
QString notAnEvent();

} // namespace stepwatch
