#include "models/formats/events/hook_series.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

Origin originOfEvents(const QString& path, const QString& tag, Mode mode) {
    static const QRegularExpression ownTag(
        uR"(\A(time/(step|data_wait)_seconds|evaluation(_\d+)?/loss(_\d+)?|)"
        uR"(optimizer/(steps|gradient_norm|learning_rate(_\d+)?(/group_\d+)?))\z)"_s);
    static const QRegularExpression exportFile(uR"(/(TRAIN|EVAL|PREDICT|GLOBAL)(_worker_\d+)?/[^/]+\z)"_s);
    if (mode != Mode::None) { // smdebug's save_scalar puts this in front of the script's own names
        return tag.startsWith(u"scalar/") ? Origin::Logged : Origin::Hook;
    }
    const bool isHooks = (isAmongHookScalars(path) && tag.contains(ownTag)) ||
                         (tag.contains(u"_output_") && path.contains(exportFile));
    return isHooks ? Origin::Hook : Origin::Logged;
}

bool isAmongHookScalars(const QString& path) {
    static const QRegularExpression file(uR"(/scalars(/worker_\d+)?/[^/]+\z)"_s);
    return path.contains(u"/scalars/") && path.contains(file);
}

} // namespace stepwatch
