#include "models/sources/objects/http.h"

#include "models/sources/objects/libcurl.h"

#include <QFile>
#include <QRandomGenerator>

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <numeric>

using namespace Qt::StringLiterals;

namespace stepwatch::http {
namespace {

constexpr std::size_t kMostAtOnce = 16;
constexpr int kMostTries = 4;
constexpr int kFirstPauseMs = 400;
constexpr long kConnectSeconds = 10;
constexpr long kSilentSeconds = 30;
/// Of an answer that is no range. A page of a listing has 200 kB.
constexpr qint64 kLargestBodyBytes = qint64{16} << 20;

std::atomic<qint64> requestCount = 0;
std::atomic<qint64> byteCount = 0;

/// The libcurl of the wheel cannot know where a distribution keeps them: Debian, Red Hat or SUSE.
const QString& systemCertificates() {
    static const auto* const kFile = new QString([] { // detached threads may outlive main()
        const QStringList places{qEnvironmentVariable("SSL_CERT_FILE"),
                                 u"/etc/ssl/certs/ca-certificates.crt"_s,
                                 u"/etc/pki/tls/certs/ca-bundle.crt"_s, u"/etc/ssl/ca-bundle.pem"_s};
        const auto found =
            std::ranges::find_if(places, [](const QString& path) { return QFile::exists(path); });
        return found == places.end() ? QString() : *found;
    }());
    return *kFile;
}

/// One request under way.
class Transfer {
public:
    Transfer(CURLM* session, const Request& request, Reply& reply)
        : m_session(session), m_request(request), m_reply(reply = {}) {
        set(CURLOPT_URL, request.url.constData());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_USERAGENT, "stepwatch");
        set(CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, kSilentSeconds);
        set(CURLOPT_WRITEFUNCTION, &Transfer::takeBytes);
        set(CURLOPT_WRITEDATA, this);
        for (const QByteArray& header : request.headers) {
            m_headers.reset(libcurl().slistAppend(m_headers.release(), header.constData()));
        }
        set(CURLOPT_HTTPHEADER, m_headers.get());
        if (request.body) {
            set(CURLOPT_POSTFIELDS, request.body->constData());
        }
        if (const auto& range = request.range) {
            setText(CURLOPT_RANGE, u"%1-%2"_s.arg(range->offset).arg(range->offset + range->length - 1));
        }
        if (const auto& signing = request.signing) {
            setText(CURLOPT_AWS_SIGV4, u"aws:amz:%1:%2"_s.arg(signing->region, signing->service));
            setText(CURLOPT_USERNAME, signing->keyId);
            setText(CURLOPT_PASSWORD, signing->secret);
        }
        if (const QString& trusted =
                request.certificatesFile.isEmpty() ? systemCertificates() : request.certificatesFile;
            !trusted.isEmpty()) {
            set(CURLOPT_CAINFO, QFile::encodeName(trusted).constData());
        }
        libcurl().multiAddHandle(session, handle());
    }

    ~Transfer() { libcurl().multiRemoveHandle(m_session, handle()); }
    Q_DISABLE_COPY_MOVE(Transfer)

    CURL* handle() const { return m_handle.get(); }
    const Request& request() const { return m_request; }

    /// Returns whether another try may go better.
    bool finish(CURLcode result) {
        requestCount += status() != 0 ? 1 : 0;
        for (curl_header* header = nullptr;
             (header = libcurl().easyNextheader(handle(), CURLH_HEADER, -1, header)) != nullptr;) {
            m_reply.headers.insert(QByteArray(header->name).toLower(), header->value);
        }
        if (result == CURLE_OK || m_hasEnough) {
            m_reply.status = status();
            return m_reply.isBusy();
        }
        m_reply.failure = QString::fromLatin1(libcurl().easyStrerror(result));
        return result == CURLE_GOT_NOTHING || result == CURLE_PARTIAL_FILE || result == CURLE_RECV_ERROR ||
               result == CURLE_SEND_ERROR || result == CURLE_HTTP2 || result == CURLE_HTTP2_STREAM;
    }

private:
    template <class Value>
    void set(CURLoption option, Value value) {
        libcurl().easySetopt(handle(), option, value);
    }

    void setText(CURLoption option, const QString& text) { set(option, text.toUtf8().constData()); }

    int status() const {
        long code = 0;
        libcurl().easyGetinfo(handle(), CURLINFO_RESPONSE_CODE, &code);
        return static_cast<int>(code);
    }

    static std::size_t takeBytes(char* data, std::size_t /*one*/, std::size_t count, void* transfer) {
        byteCount += static_cast<qint64>(count);
        return static_cast<Transfer*>(transfer)->keep(QByteArrayView(data, static_cast<qsizetype>(count)))
                   ? count
                   : 0;
    }

    /// False ends the transfer.
    bool keep(QByteArrayView bytes) {
        QByteArray& body = m_reply.body;
        if (!m_request.range || status() >= 300) {
            return body.append(bytes).size() <= kLargestBodyBytes;
        }
        // Some servers answer a range with the whole object.
        const qint64 start = status() == 200 ? m_request.range->offset : 0;
        const qint64 before = std::clamp<qint64>(start - m_received, 0, bytes.size());
        m_received += bytes.size();
        body.append(
            bytes.sliced(before, std::min(bytes.size() - before, m_request.range->length - body.size())));
        m_hasEnough = m_received > start + m_request.range->length;
        return !m_hasEnough;
    }

    CURLM* m_session;
    const Request& m_request;
    Reply& m_reply;
    std::unique_ptr<curl_slist, decltype(Libcurl::slistFreeAll)> m_headers{nullptr, libcurl().slistFreeAll};
    std::unique_ptr<CURL, decltype(Libcurl::easyCleanup)> m_handle{libcurl().easyInit(),
                                                                   libcurl().easyCleanup};
    qint64 m_received = 0;
    bool m_hasEnough = false;
};

/// Borrows a set of open connections, which only one thread at a time may use.
class Session {
public:
    Session() {
        const std::scoped_lock lock(idle().mutex);
        m_handle = idle().handles.isEmpty() ? libcurl().multiInit() : idle().handles.takeLast();
        libcurl().multiSetopt(m_handle, CURLMOPT_MAXCONNECTS, static_cast<long>(kMostAtOnce));
    }

    ~Session() {
        const std::scoped_lock lock(idle().mutex);
        idle().handles << m_handle;
    }

    Q_DISABLE_COPY_MOVE(Session)

    /// Sends those of the requests, and returns the ones that are worth another try.
    std::vector<std::size_t> send(std::span<const std::size_t> numbers, std::span<const Request> requests,
                                  std::span<Reply> replies, const std::stop_token& stop) const {
        const std::stop_callback wake(stop, [this] { libcurl().multiWakeup(m_handle); });
        std::vector<std::size_t> again;
        std::list<Transfer> going;
        while (!(numbers.empty() && going.empty()) && !stop.stop_requested()) {
            for (; !numbers.empty() && going.size() < kMostAtOnce; numbers = numbers.subspan(1)) {
                going.emplace_back(m_handle, requests[numbers.front()], replies[numbers.front()]);
            }
            int count = 0;
            libcurl().multiPoll(m_handle, nullptr, 0, 1000, nullptr);
            libcurl().multiPerform(m_handle, &count);
            while (const CURLMsg* message = libcurl().multiInfoRead(m_handle, &count)) {
                const auto done = std::ranges::find(going, message->easy_handle, &Transfer::handle);
                if (done->finish(message->data.result)) {
                    again.push_back(&done->request() - requests.data());
                }
                going.erase(done);
            }
        }
        return again;
    }

private:
    struct Idle {
        std::mutex mutex;
        QList<CURLM*> handles;
    };

    /// Never destroyed, since detached threads may outlive main().
    static Idle& idle() {
        static auto* const kIdle = [] {
            libcurl().globalInit(CURL_GLOBAL_DEFAULT);
            return new Idle;
        }();
        return *kIdle;
    }

    CURLM* m_handle = nullptr;
};

/// Its length is partly random, so that clients that were refused together do not come back together.
void pauseBeforeTry(int number, const std::stop_token& stop) {
    const int longest = kFirstPauseMs << (number - 1);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(
        lock, stop, std::chrono::milliseconds(QRandomGenerator::global()->bounded(longest / 2, longest)),
        [] { return false; });
}

} // namespace

std::vector<Reply> exchange(std::span<const Request> requests, const std::stop_token& stop) {
    std::vector<Reply> replies(requests.size(), {.failure = libcurl().problem});
    if (!libcurl().problem.isEmpty()) {
        return replies;
    }
    std::vector<std::size_t> open(requests.size());
    std::iota(open.begin(), open.end(), 0);
    const Session session;
    for (int number = 0; number < kMostTries && !open.empty() && !stop.stop_requested(); ++number) {
        if (number > 0) {
            pauseBeforeTry(number, stop);
        }
        open = session.send(open, requests, replies, stop);
    }
    return replies;
}

Traffic traffic() {
    return {requestCount, byteCount};
}

} // namespace stepwatch::http
