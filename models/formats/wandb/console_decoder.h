#pragma once

#include "models/formats/format.h"

namespace stepwatch::wandb {

/// See Format::createConsoleDecoder.
std::unique_ptr<Decoder> createConsoleDecoder(QByteArray& text);

} // namespace stepwatch::wandb
