#pragma once

#include "models/base/result.h"
#include "models/tensors/trial_details.h"

#include <QDeadlineTimer>

#include <deque>
#include <stop_token>

namespace stepwatch {

/// Works out the figures of all of a run's tensors, step by step, and goes on where it stopped as the run
/// grows. It keeps no payload. Blocks; one thread at a time uses it.
class TensorScan {
public:
    struct Limits {
        /// With more than this unread, nothing is read.
        qint64 mostUnreadBytes = std::numeric_limits<qint64>::max();
        /// See TrialDetails.
        bool wantsDetails = false;
        QDeadlineTimer deadline = QDeadlineTimer::Forever;
        std::stop_token stop;
    };

    /// Returns whether there is more to do within these limits. The first call only lists, so that it is
    /// quick.
    bool advance(const Run& run, const Limits& limits);
    /// The same pointer for as long as nothing has changed.
    const std::shared_ptr<const TensorSet>& result() const { return m_result; }

private:
    struct Cursor {
        quint64 lineage = 0;
        std::size_t next = 0;
    };

    struct State {
        SavedTensor tensor;
        /// By operation; the empty one for a tensor of one element.
        std::map<QString, Cursor> cursors;
        std::optional<PayloadRef> lastRead;
        std::vector<Figures> fresh;
        bool isListed = true;
    };

    struct Unread {
        State* state;
        std::size_t index;

        const PayloadRef& ref() const { return (*state->tensor.refs)[index]; }
    };

    State& obtain(const SeriesKey& key);
    /// False if files that were listed before have changed.
    bool list(const RunData& data);
    static void takeNumbers(State& state);
    /// False if the reading cannot go on now.
    bool readBatch(const Source& source, const Limits& limits);
    static Result<Figures> read(const Source& source, const Unread& unread,
                                std::span<const QByteArray, 2> starts, const std::stop_token& stop);
    void publish(const Run& run, bool isHeld);

    std::shared_ptr<const RunData> m_data;
    std::map<SeriesKey, State> m_states;
    std::vector<State*> m_inOrder;
    std::deque<Unread> m_unread;
    qint64 m_bytesRead = 0;
    qint64 m_bytesUnread = 0;
    TrialDetails m_details;
    bool m_needsDetails = true;
    bool m_hasNews = false;
    std::shared_ptr<const TensorSet> m_result = std::make_shared<const TensorSet>();
};

} // namespace stepwatch
