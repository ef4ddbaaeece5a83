#pragma once

namespace stepwatch {

class ConfigPage;
class RunListModel;
struct ConfigKind;

/// Hook configs are tried against the `runs`, which may be null.
ConfigPage* createConfigPage(const ConfigKind& kind, const RunListModel* runs);

} // namespace stepwatch
