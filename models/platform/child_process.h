#pragma once

#include "models/base/result.h"

#include <QProcessEnvironment>

#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>

namespace stepwatch {

/// A process with its three streams. Calls block. Unlike a QProcess it belongs to no thread, though only
/// kill() may be called while another call is under way.
class ChildProcess {
public:
    /// In a session of its own it has no terminal to ask on, and kill() reaches its children too.
    enum class Session { Ours, Own };

    static Result<std::unique_ptr<ChildProcess>>
    start(const QStringList& command, Session session,
          const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
    /// Kills it.
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Writes all of `input` and reads until `isDone`. False if the output ends first, or if nothing moves
    /// for as long as `patience`.
    bool exchange(QByteArrayView input, const std::function<bool()>& isDone,
                  std::chrono::milliseconds patience);
    void closeInput() const;
    void kill();
    /// Gives it a moment to end by itself. Returns its exit status, or -1.
    int finish();

    /// What has been read and not taken away.
    QByteArray& output() { return m_output; }
    /// The end of its stderr.
    QString errors() const;

private:
    ChildProcess() = default;

    std::mutex m_pidMutex;
    int m_pid = 0;
    Session m_session = Session::Ours;
    /// Our ends of stdin, stdout and stderr.
    std::array<int, 3> m_streams{-1, -1, -1};
    QByteArray m_output;
    QByteArray m_errors;
};

} // namespace stepwatch
