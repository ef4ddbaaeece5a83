#include "models/formats/format.h"

#include "models/formats/event_file.h"
#include "models/formats/sample_files.h"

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

std::optional<ClaimedFile> claimFile(const QString& path, bool inLaunchedRun) {
    static constexpr std::array kFormats{
        Format{claimEventFile, createEventDecoder},
        Format{claimSampleTable, createSampleTableDecoder},
        Format{claimGpuStatus, createGpuStatusDecoder},
    };
    for (const Format& format : kFormats) {
        if (auto claim = format.claim(path, inLaunchedRun)) {
            return ClaimedFile{&format, std::move(*claim)};
        }
    }
    return std::nullopt;
}

} // namespace stepwatch
