#pragma once

namespace stepwatch {

class ConfigPage;
class RunSet;
struct ConfigKind;

/// Hook configs are tried against the `runs`, which may be null.
ConfigPage* createConfigPage(const ConfigKind& kind, const RunSet* runs);

} // namespace stepwatch
