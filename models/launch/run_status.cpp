#include "models/launch/run_status.h"

#include <QCoreApplication>

#include <array>

namespace stepwatch {
namespace {

/// In the order of RunState.
constexpr std::array kStateWords{
    QT_TRANSLATE_NOOP("RunStatus", "Queued"),   QT_TRANSLATE_NOOP("RunStatus", "Running"),
    QT_TRANSLATE_NOOP("RunStatus", "Finished"), QT_TRANSLATE_NOOP("RunStatus", "Failed"),
    QT_TRANSLATE_NOOP("RunStatus", "Stopped"),  QT_TRANSLATE_NOOP("RunStatus", "Unknown")};

const char* wordFor(RunState state) {
    return kStateWords.at(static_cast<std::size_t>(state));
}

} // namespace

QString stateName(RunState state) {
    return QString::fromLatin1(wordFor(state)).toLower();
}

QString describe(const RunStatus& status) {
    if (status.silence == RunStatus::Silence::Link) {
        return QCoreApplication::translate("RunStatus", "Disconnected");
    }
    if (status.state == RunState::Failed && status.exitCode) {
        return QCoreApplication::translate("RunStatus", "Failed (exit %1)").arg(*status.exitCode);
    }
    return QCoreApplication::translate("RunStatus", wordFor(status.state));
}

} // namespace stepwatch
