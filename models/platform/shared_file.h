#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace stepwatch {

/// A private file that only grows, which several processes may add to and map. While one has it open or
/// mapped, removeUnlessInUse() spares it. All calls block.
class SharedFile {
public:
    enum class Opening { Existing, New };

    SharedFile(const QString& path, Opening opening);
    ~SharedFile();
    Q_DISABLE_COPY_MOVE(SharedFile)

    bool isOpen() const { return m_descriptor >= 0; }
    /// Returns where they lie. Nothing unless all were written.
    std::optional<qint64> append(QByteArrayView bytes) const;
    /// False unless `bytes` could be filled. Safe to call from several threads.
    bool read(qint64 offset, std::span<char> bytes) const;
    /// The first `length` bytes, of which some may be yet to come. They outlive this object and the file's
    /// name. Null if it fails.
    std::shared_ptr<const std::byte> map(qint64 length) const;

    static bool removeUnlessInUse(const QString& path);

private:
    int m_descriptor;
};

} // namespace stepwatch
