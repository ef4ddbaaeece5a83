#include "models/formats/format.h"

#include <map>

namespace stepwatch {
namespace {

/// It changes only before `main` starts, so it needs no lock.
std::map<int, Format>& formatsByPrecedence() {
    // Never destroyed, since a reading thread may still be at work during the exit.
    static auto& formats = *new std::map<int, Format>;
    return formats;
}

} // namespace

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

FormatRegistration::FormatRegistration(const Format& format) {
    if (!formatsByPrecedence().try_emplace(format.precedence, format).second) {
        qFatal("Two formats have the precedence %d", format.precedence);
    }
}

std::optional<ClaimedFile> claimFile(const QString& path, bool inLaunchedRun, int firstPrecedence) {
    for (const auto& [precedence, format] : formatsByPrecedence()) {
        if (auto claim = precedence < firstPrecedence ? std::nullopt : format.claim(path, inLaunchedRun)) {
            return ClaimedFile{&format, std::move(*claim)};
        }
    }
    return std::nullopt;
}

QStringList companionsOfLogsIn(const QString& folder, const std::vector<Entry>& listing) {
    QStringList names;
    for (const auto& [precedence, format] : formatsByPrecedence()) {
        if (format.companionsIn != nullptr) {
            names += format.companionsIn(folder, listing);
        }
    }
    return names;
}

} // namespace stepwatch
