#pragma once

#include <QString>

#include <atomic>
#include <mutex>

namespace stepwatch {

/// The folder of the cache of large logs, as one root uses it: which logs belong there, and how much room
/// there is. Other roots and other processes use it at the same time. Blocks; any thread may call anything.
class CacheFolder {
public:
    struct Limits {
        qint64 mostBytes = 0;
        /// The other sizes follow from this one.
        qint64 largeLogBytes = qint64{64} << 20;
        /// What is left free on its disk.
        qint64 freeBytes = qint64{2} << 30;

        static Limits usual();
    };

    static constexpr QStringView kIndexSuffix = u".index";

    CacheFolder(QString path, Limits limits) : m_path(std::move(path)), m_limits(limits) {}

    /// How much of a log is read between two writes. A shorter one is never cached.
    qint64 stride() const { return m_limits.largeLogBytes / kParts; }
    bool mayHold(qint64 logBytes) const { return m_limits.mostBytes > 0 && logBytes >= stride(); }
    /// Whether it is large, or one of so many that they are large together.
    bool isWorthHolding(qint64 logBytes) const;
    /// For that judgement: the size of the logs that the root's first scan has found.
    void noteLogs(qint64 bytes) { m_rootBytes += bytes; }

    QString pathOf(const QString& name) const { return m_path + u'/' + name; }
    /// Makes room for that much more, by removing what has gone unused longest. False if there is none.
    bool reserve(qint64 bytes);

private:
    static constexpr qint64 kParts = 16;

    /// Returns the room there is then.
    qint64 makeRoom(qint64 bytes) const;

    const QString m_path;
    const Limits m_limits;
    std::atomic<qint64> m_rootBytes = 0;
    std::mutex m_mutex;
    /// What may be written before the folder is looked at again.
    qint64 m_granted = 0;
};

} // namespace stepwatch
