#include "models/formats/documents/document_reading.h"

#include "models/base/tr.h"

#include <zlib.h>

namespace stepwatch {

namespace {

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

} // namespace

QByteArray unpackedStart(const QByteArray& start) {
    QByteArray text = isGzip(start) ? QByteArray() : start;
    if (isGzip(start)) {
        std::ignore = Unzipper().feed(start, [&text](std::string_view piece) {
            text += QByteArrayView(piece);
            return false;
        });
    }
    return text;
}

Result<> streamDocument(const Source& source, const Document& document, const std::stop_token& stop,
                        const std::function<bool(std::string_view)>& take, std::atomic<qint64>* bytesRead) {
    std::optional<Unzipper> unzipper;
    for (qint64 offset = 0; offset < document.size; offset += kPieceBytes) {
        const Result<QByteArray> piece =
            stop.stop_requested()
                ? failure(Tr::tr("the reading was stopped"), Error::Code::Stopped)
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
