#pragma once

#include "models/formats/payload_reader.h"

namespace stepwatch {

/// Reads the payloads of event files. A PayloadRef gives the offset and the length of a whole record.
extern const PayloadReaderRegistration kEventPayloadReader;

} // namespace stepwatch
