#pragma once

namespace stepwatch {

bool isOutputATerminal();

} // namespace stepwatch
