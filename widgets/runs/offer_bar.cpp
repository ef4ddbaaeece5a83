#include "widgets/runs/offer_bar.h"

#include "models/base/background.h"
#include "models/base/paths.h"
#include "models/runs/run_set.h"
#include "widgets/common/dialogs.h"

namespace stepwatch {

OfferBar::OfferBar(const RunSet& runs, QWidget* parent) : NoticeBar(parent), m_runs(runs) {
    setObjectName("offerBar");
    connect(&runs, &RunSet::checkedRunsChanged, this, &OfferBar::refresh);
}

void OfferBar::refresh() {
    for (const ListedRun& listed : m_runs.rows()) {
        if (!listed.isChecked() || !listed.run.jobLogs) {
            continue;
        }
        std::vector<JobLog> offers;
        for (const JobLog& log : *listed.run.jobLogs) {
            if (log.state == JobLog::State::Offered &&
                (offers.empty() || paths::parent(log.path) == paths::parent(offers.front().path)) &&
                std::ranges::find(m_answered, log) == m_answered.end()) {
                offers.push_back(log);
            }
        }
        if (!offers.empty()) {
            ask(listed.name, offers);
            return;
        }
    }
    m_asked.clear();
    hide();
}

void OfferBar::ask(const QString& runName, const std::vector<JobLog>& logs) {
    if (std::exchange(m_asked, logs) == logs) {
        return;
    }
    // Whatever is named is answered for, so no more are taken than a line has room for.
    constexpr std::size_t kMostAtOnce = 3;
    std::vector<JobLog> named = logs;
    named.resize(std::min(logs.size(), kMostAtOnce));
    QStringList names;
    for (const JobLog& log : named) {
        names << (names.isEmpty() ? log.copy : paths::name(log.copy));
    }
    showNotice(tr("Is this a log of “%1”? Stepwatch cannot tell: %2").arg(runName, names.join(u", ")),
               {{tr("Add to the run"), [this, named] { answer(named, JobLog::State::Owned); }},
                {tr("Leave out"), [this, named] { answer(named, JobLog::State::Declined); }}});
}

void OfferBar::answer(const std::vector<JobLog>& logs, JobLog::State state) {
    m_answered.insert(m_answered.end(), logs.begin(), logs.end());
    const auto record = [logs, state] {
        Result<> result;
        for (auto log = logs.begin(); result && log != logs.end(); ++log) {
            result = answerOffer(*log, state);
        }
        return result;
    };
    runInBackground(this, record, [this](const Result<>& result) {
        if (!result) {
            m_answered.clear();
            createMessage(QMessageBox::Warning, tr("The answer was not recorded"), result.error().message,
                          this)
                ->open();
        }
        m_asked.clear();
        refresh();
    });
}

} // namespace stepwatch
