#include "models/platform/child_process.h"

#include "models/base/tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QScopeGuard>

#include <csignal>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr qsizetype kKeptErrorBytes = 16384;

/// What exec takes: pointers to each word, then null.
class Words {
public:
    explicit Words(const QStringList& words) {
        std::ranges::transform(words, std::back_inserter(m_bytes), &QFile::encodeName);
        for (QByteArray& word : m_bytes) {
            m_pointers.push_back(word.data());
        }
        m_pointers.push_back(nullptr);
    }

    char* const* data() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_bytes;
    std::vector<char*> m_pointers;
};

/// False at the end of the stream.
bool readAvailable(int stream, QByteArray& into) {
    std::array<char, 65536> buffer{};
    for (;;) {
        const ssize_t count = recv(stream, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        }
        into.append(buffer.data(), count);
    }
}

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const QStringList& command, Session session,
                                                          const QProcessEnvironment& environment) {
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    child->m_session = session;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    std::vector<int> theirEnds;
    const auto cleanUp = qScopeGuard([&] {
        std::ranges::for_each(theirEnds, close);
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
    });
    int error = 0;
    for (int stream = 0; stream < 3 && error == 0; ++stream) {
        // Sockets, because a write to one can decline SIGPIPE.
        std::array<int, 2> ends{};
        error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
        if (error == 0) {
            child->m_streams.at(stream) = ends[0];
            posix_spawn_file_actions_adddup2(&actions, theirEnds.emplace_back(ends[1]), stream);
        }
    }
    sigset_t signalSet;
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    sigfillset(&signalSet);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawnattr_setsigdefault(&attributes, &signalSet);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              (session == Session::Own ? POSIX_SPAWN_SETSID : 0));
    const Words words(command);
    if (error == 0) {
        error = posix_spawnp(&child->m_pid, *words.data(), &actions, &attributes, words.data(),
                             Words(environment.toStringList()).data());
    }
    if (error != 0) {
        child->m_pid = 0;
        return failure(Tr::tr("Cannot start %1: %2").arg(command.first(), qt_error_string(error)));
    }
    return child;
}

ChildProcess::~ChildProcess() {
    kill();
    finish();
    for (const int stream : m_streams) {
        if (stream >= 0) {
            close(stream);
        }
    }
}

bool ChildProcess::exchange(QByteArrayView input, const std::function<bool()>& isDone,
                            std::chrono::milliseconds patience) {
    bool hasErrorStream = true;
    while (!input.isEmpty() || !isDone()) {
        std::array<pollfd, 3> streams{{{input.isEmpty() ? -1 : m_streams[0], POLLOUT, 0},
                                       {m_streams[1], POLLIN, 0},
                                       {hasErrorStream ? m_streams[2] : -1, POLLIN, 0}}};
        if (poll(streams.data(), streams.size(), static_cast<int>(patience.count())) == 0) {
            return false;
        }
        if (streams[0].revents != 0) {
            const ssize_t count = send(m_streams[0], input.data(), input.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
            // If it has stopped reading, its output will say why.
            input = input.sliced(count >= 0 ? count : errno == EAGAIN || errno == EINTR ? 0 : input.size());
        }
        if (streams[2].revents != 0) {
            hasErrorStream = readAvailable(m_streams[2], m_errors);
            m_errors = m_errors.right(kKeptErrorBytes);
        }
        if (streams[1].revents != 0 && !readAvailable(m_streams[1], m_output)) {
            return input.isEmpty() && isDone();
        }
    }
    return true;
}

void ChildProcess::closeInput() const {
    shutdown(m_streams[0], SHUT_WR);
}

void ChildProcess::kill() {
    const std::scoped_lock lock(m_pidMutex);
    if (m_pid > 0) {
        ::kill(m_session == Session::Own ? -m_pid : m_pid, SIGTERM);
    }
}

int ChildProcess::finish() {
    closeInput();
    const QDeadlineTimer patience(1000ms);
    for (;; std::this_thread::sleep_for(1ms)) {
        const std::scoped_lock lock(m_pidMutex);
        if (m_pid == 0) {
            return -1;
        }
        int status = 0;
        if (waitpid(m_pid, &status, WNOHANG) != 0) {
            m_pid = 0;
            readAvailable(m_streams[2], m_errors);
            return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        }
        if (patience.hasExpired()) {
            ::kill(m_session == Session::Own ? -m_pid : m_pid, SIGKILL);
        }
    }
}

QString ChildProcess::errors() const {
    return QString::fromUtf8(m_errors).remove(u'\r').trimmed();
}

} // namespace stepwatch
