#include "models/config/run/recording_level.h"

#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_kind.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Json debuggingRecording() {
    using namespace hook_fields;
    Json config = usualRecording();
    config.setAt({kHookParameters.key, u"save_interval"_s}, u"10"_s);
    config.setAt({kHookParameters.key, kIncludeRegex.key}, u"_output_"_s);
    config.setAt({kHookParameters.key, kCatchFirstNan.key}, u"true"_s);
    return config;
}

} // namespace

RecordingLevel recordingLevelOf(const RunFile& file) {
    const Json config = file.attached(hookKind());
    if (!file.recordsTensors()) {
        return config.isAbsent() ? RecordingLevel::Logs : RecordingLevel::Own;
    }
    return config == usualRecording()       ? RecordingLevel::Checks
           : config == debuggingRecording() ? RecordingLevel::Debugging
                                            : RecordingLevel::Own;
}

RunFile withRecordingLevel(RunFile file, RecordingLevel level) {
    const bool usesHook = level != RecordingLevel::Logs;
    file.set(run_fields::kRecordTensors, usesHook ? Json::boolean(true) : Json());
    file.set({hookKind().name}, !usesHook                         ? Json()
                                : level == RecordingLevel::Checks ? usualRecording()
                                                                  : debuggingRecording());
    return file;
}

} // namespace stepwatch
