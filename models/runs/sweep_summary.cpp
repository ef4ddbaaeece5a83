#include "models/runs/sweep_summary.h"

#include "models/base/tr.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace {

const QRegularExpression& keyInName() {
    static const QRegularExpression key(uR"((?:\A| )([^ =]+)=)"_s);
    return key;
}

} // namespace

QString SweepSummary::settingsIn(const QString& runName, bool withKeys) const {
    const QString settings = runName.mid(name.size()).simplified();
    return withKeys || settings.indexOf(keyInName()) != 0 ? settings
                                                          : settings.split(keyInName()).mid(1).join(u" · "_s);
}

QString SweepSummary::describe() const {
    QStringList parts{Tr::tr("%1 of %2 done").arg(ended()).arg(total)};
    for (const auto& [count, words] : {std::pair(failed, Tr::tr("%1 failed")),
                                       {running, Tr::tr("%1 running")},
                                       {stopped, Tr::tr("%1 stopped")}}) {
        if (count > 0) {
            parts << words.arg(count);
        }
    }
    return parts.join(u" · "_s);
}

QHash<QString, SweepSummary> sweepsAmong(const std::vector<ListedRun>& runs) {
    QHash<QString, SweepSummary> sweeps;
    QHash<QString, QString> anyName;
    for (const ListedRun& listed : runs) {
        const SharedOptional<LaunchedRun>& launched = listed.run.launched;
        if (!launched || launched->sweep.isEmpty()) {
            continue;
        }
        SweepSummary& sweep = sweeps[launched->sweep];
        sweep.name = sweep.total++ == 0 ? launched->name : sweep.name;
        while (!sweep.name.isEmpty() && !(launched->name + u' ').startsWith(sweep.name + u' ')) {
            sweep.name.truncate(sweep.name.lastIndexOf(u' '));
        }
        anyName.insert(launched->sweep, launched->name);
        const RunState state = launched->status.state;
        sweep.finished += state == RunState::Finished ? 1 : 0;
        sweep.failed += state == RunState::Failed ? 1 : 0;
        sweep.stopped += state == RunState::Stopped ? 1 : 0;
        sweep.running += state == RunState::Running ? 1 : 0;
    }
    for (auto [id, sweep] : sweeps.asKeyValueRange()) {
        for (const QRegularExpressionMatch& match :
             keyInName().globalMatch(anyName[id].mid(sweep.name.size()))) {
            sweep.keys << match.captured(1);
        }
    }
    return sweeps;
}

} // namespace stepwatch
