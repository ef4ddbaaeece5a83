#include "models/formats/format.h"

#include "models/formats/documents.h"
#include "models/formats/events/event_file.h"
#include "models/formats/samples/sample_files.h"
#include "models/formats/smdebug/hook_notes.h"
#include "models/formats/text/console_log.h"
#include "models/formats/text/entries_file.h"
#include "models/formats/text/hparams_file.h"
#include "models/formats/text/line_log.h"
#include "models/formats/text/table_log.h"
#include "models/formats/text/trainer_state.h"

#include <array>

namespace stepwatch {

void Decoder::reportDamage(const Damage& damage) {
    const bool continues = std::exchange(m_damageEnd, damage.offset + damage.length) == damage.offset;
    m_damagedPlaces += continues ? 0 : 1;
    if (continues && !m_newDamage.empty()) {
        m_newDamage.back().length += damage.length;
    } else {
        m_newDamage.push_back(damage);
    }
    if (m_damagedPlaces > static_cast<qint64>(kListedDamage)) {
        return;
    }
    if (continues) {
        m_damage.back().length += damage.length;
    } else {
        m_damage.push_back(damage);
    }
}

std::optional<ClaimedFile> claimFile(const QString& path, bool inLaunchedRun, bool hasPatterns) {
    static constexpr std::array kFormats{
        Format{claimEventFile, createEventDecoder},
        Format{claimSampleTable, createSampleTableDecoder},
        Format{claimGpuStatus, createGpuStatusDecoder},
        Format{claimHookNotes, createHookNotesDecoder},
        Format{claimSystemMetrics, createSystemMetricsDecoder, true},
        Format{.claim = claimNamedDocument, .isGuess = true, .recognise = recogniseDocument},
        Format{claimTableLog, createTableLogDecoder, true},
        Format{claimLineLog, createLineLogDecoder, true},
        Format{claimTrainerState, createTrainerStateDecoder, true},
        Format{claimEntriesFile, createEntriesDecoder, true},
        Format{claimHparamsFile, createHparamsDecoder, true},
        Format{.claim = claimPossibleTrace, .isGuess = true, .recognise = recogniseDocument},
        Format{claimGpuLog, createTableLogDecoder, true},
        Format{claimConsoleLog, createConsoleLogDecoder, true, true},
    };
    for (const Format& format : kFormats) {
        if (auto claim = format.claim(path, inLaunchedRun); claim && (hasPatterns || !format.needsPatterns)) {
            return ClaimedFile{&format, std::move(*claim)};
        }
    }
    return std::nullopt;
}

} // namespace stepwatch
