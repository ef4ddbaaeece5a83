#include "models/formats/documents.h"

#include "models/base/paths.h"
#include "models/base/tr.h"

#include <QRegularExpression>

#include <zlib.h>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kPieceBytes = qint64{1} << 20;

bool isGzip(const QByteArray& start) {
    return start.startsWith("\x1f\x8b");
}

class Unzipper {
public:
    Unzipper() { inflateInit2(&m_stream, MAX_WBITS + 16); }
    ~Unzipper() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Unzipper)

    /// False if `take` wants no more.
    Result<bool> feed(QByteArray packed, const std::function<bool(std::string_view)>& take) {
        m_stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        m_stream.avail_in = static_cast<uInt>(packed.size());
        std::string out(std::size_t{1} << 16U, 0);
        do {
            m_stream.next_out = reinterpret_cast<Bytef*>(out.data());
            m_stream.avail_out = static_cast<uInt>(out.size());
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            if (!take({out.data(), out.size() - m_stream.avail_out})) {
                return false;
            }
            if (status == Z_STREAM_END) { // another member may follow
                inflateReset(&m_stream);
            } else if (status != Z_OK && status != Z_BUF_ERROR) {
                return failure(Tr::tr("its compression is damaged"));
            }
        } while (m_stream.avail_in > 0 || m_stream.avail_out == 0);
        return true;
    }

private:
    z_stream m_stream{};
};

bool isNamedLikeTrace(const QString& name) {
    static const QRegularExpression pattern(uR"((timeline|[._]trace|\Atrace)\.json(\.gz|\.tmp)?\z)"_s);
    return name.contains(pattern);
}

/// A profiler's files count under the folder that it was told to write to.
Claim claimOf(const QString& path) {
    for (const QLatin1StringView marker : {"/framework/"_L1, "/plugins/profile/"_L1}) {
        static const QRegularExpression known(
            uR"(\A/(framework/(pevents/|pytorch/|tensorflow/|[^/]+\.tmp\z)|plugins/))"_s);
        if (const qsizetype at = path.lastIndexOf(marker); at > 0 && path.sliced(at).contains(known)) {
            return {path.first(at), path};
        }
    }
    return {paths::parent(path), path};
}

} // namespace

std::optional<Claim> claimNamedDocument(const QString& path, bool /*inLaunchedRun*/) {
    const QString name = paths::name(path);
    if (name == "perfzero.log"_L1 || name == "perfzero_summary.json"_L1) {
        return Claim{paths::parent(paths::parent(path)), path};
    }
    const bool isProfile = name == "python_stats"_L1 || name == "python_stats.json"_L1 ||
                           name.endsWith(".prof"_L1) || name.endsWith(".pstats"_L1);
    return isProfile || isNamedLikeTrace(name) ? std::optional(claimOf(path)) : std::nullopt;
}

std::optional<Claim> claimPossibleTrace(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(uR"(\.(json|trace)(\.gz)?\z)"_s);
    // A trial has thousands of these.
    static const QRegularExpression ofTrial(uR"(/(index|collections)/\d{9}/[^/]+\z)"_s);
    return path.contains(name) && !path.contains(ofTrial) ? std::optional(claimOf(path)) : std::nullopt;
}

std::optional<Document::Kind> recogniseDocument(const QString& path, const QByteArray& start) {
    const QString name = paths::name(path);
    if (name.startsWith("perfzero"_L1) && !name.contains("trace"_L1)) {
        return name.endsWith(".log"_L1) ? Document::Kind::BenchmarkLog : Document::Kind::BenchmarkSummary;
    }
    if (name.startsWith("python_stats"_L1) || name.endsWith(".prof"_L1) || name.endsWith(".pstats"_L1)) {
        const bool isDictionary = start.startsWith('{') || start.startsWith('\xfb');
        return isDictionary || name.startsWith("python_stats"_L1)
                   ? std::optional(Document::Kind::PythonProfile)
                   : std::nullopt;
    }
    QByteArray text = isGzip(start) ? QByteArray() : start;
    if (isGzip(start)) {
        std::ignore = Unzipper().feed(start, [&text](std::string_view piece) {
            text += QByteArrayView(piece);
            return false;
        });
    }
    // PyTorch describes every GPU before its events.
    static const QRegularExpression trace(
        uR"("traceEvents"|"deviceProperties"|"displayTimeUnit"|\A\W*\[.*"ph"\s*:\s*"[A-Za-z]")"_s,
        QRegularExpression::DotMatchesEverythingOption);
    return isNamedLikeTrace(name) || QString::fromUtf8(text).contains(trace)
               ? std::optional(Document::Kind::Trace)
               : std::nullopt;
}

Result<> streamDocument(const Source& source, const Document& document, const std::stop_token& stop,
                        const std::function<bool(std::string_view)>& take, std::atomic<qint64>* bytesRead) {
    std::optional<Unzipper> unzipper;
    for (qint64 offset = 0; offset < document.size; offset += kPieceBytes) {
        const Result<QByteArray> piece =
            stop.stop_requested()
                ? failure(Tr::tr("the reading was stopped"))
                : source.readOne({document.path, offset, std::min(kPieceBytes, document.size - offset)});
        if (piece && offset == 0 && isGzip(*piece)) {
            unzipper.emplace();
        }
        const Result<bool> goesOn = piece.and_then([&](const QByteArray& bytes) {
            return unzipper ? unzipper->feed(bytes, take) : take({bytes.begin(), bytes.end()});
        });
        if (!goesOn || !*goesOn) {
            return goesOn.map([](bool) {});
        }
        if (bytesRead != nullptr) {
            *bytesRead += piece->size();
        }
    }
    return {};
}

Result<QByteArray> readDocument(const Source& source, const QString& path, qint64 mostBytes) {
    const Entry entry = source.examineOne(path);
    if (entry.size > mostBytes) {
        return failure(Tr::tr("%1 is larger than the limit of %2 MB.").arg(path).arg(mostBytes >> 20));
    }
    return source.readOne({path, 0, entry.size});
}

} // namespace stepwatch
