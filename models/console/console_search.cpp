#include "models/console/console_search.h"

#include "models/base/background.h"

namespace stepwatch {

void ConsoleSearch::start(const ConsoleScan& scan) {
    cancel();
    m_isRunning = true;
    step(scan);
}

void ConsoleSearch::cancel() {
    ++m_searchNumber;
    m_isRunning = false;
}

void ConsoleSearch::step(const ConsoleScan& scan) {
    const auto work = [scan] {
        ConsoleScan next = scan;
        return next.step().map([&] { return std::move(next); });
    };
    runInBackground(this, work, [this, number = m_searchNumber](const Result<ConsoleScan>& result) {
        if (number != m_searchNumber) {
            return;
        }
        m_isRunning = result && !result->isFinished();
        if (!result) {
            emit failed(result.error().message);
        } else if (result->isFinished()) {
            emit finished(*result);
        } else {
            step(*result);
            emit progressed(result->percentDone());
        }
    });
}

} // namespace stepwatch
