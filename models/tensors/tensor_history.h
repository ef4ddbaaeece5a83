#pragma once

#include "models/tensors/measuring.h"
#include "models/tensors/tensor_set.h"

#include <QObject>

#include <map>

namespace stepwatch {

/// The measures of one tensor through its steps. They are read off the main thread, spread over the whole run
/// first and then ever more finely.
class TensorHistory : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~TensorHistory() override { m_stop.request_stop(); }

    /// Reads what is new of it. Another tensor starts afresh, and is no longer paused.
    void follow(const std::shared_ptr<const Source>& source, const SavedTensor& tensor);
    /// Nothing is read until the next follow().
    void rest();
    void setPaused(bool isPaused);

    /// By step.
    const std::map<qint64, std::shared_ptr<const Measures>>& measures() const { return m_measures; }
    std::size_t unreadCount() const { return m_unread.size(); }
    bool isPaused() const { return m_isPaused; }
    bool isBusy() const { return m_isReading; }
    /// Why some step could not be read.
    const QString& error() const { return m_error; }

signals:
    void changed();

private:
    void readOn();

    std::shared_ptr<const Source> m_source;
    bool m_isHistogram = false;
    std::shared_ptr<const SharedList<PayloadRef>> m_refs;
    /// Indices into `m_refs`, the next one last.
    std::vector<std::size_t> m_unread;
    std::map<qint64, std::shared_ptr<const Measures>> m_measures;
    QString m_error;
    std::stop_source m_stop;
    bool m_isReading = false;
    bool m_isPaused = false;
    bool m_isResting = false;
};

} // namespace stepwatch
