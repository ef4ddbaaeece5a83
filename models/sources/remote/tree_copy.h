#pragma once

#include "models/sources/remote/requests.h"

#include <QSet>

#include <map>

namespace stepwatch {

/// The listings under one root of another machine, kept up by scans whose answers hold only what changed. It
/// does no I/O itself.
///
/// One scan covers the whole tree. Where that is slow, a second one in between covers only the folders that
/// changed lately.
class TreeCopy {
public:
    enum class Reach { Whole, Active };

    explicit TreeCopy(const QString& root);

    /// The host remembers nothing of earlier scans, as after a new login.
    void startAfresh();
    /// The whole scan will follow this link too. False if it does already.
    bool follow(const QString& linkedFolder);
    QByteArray request(Reach reach);
    /// Takes the answer to the last request. Returns the folders that changed.
    QSet<QString> apply(Reach reach, const QByteArray& answer);

    /// Missing if the last scan did not see it.
    Entry entryAt(const QString& path) const;
    Result<Listing> listingOf(const QString& folder) const;
    /// Whether the scans would see it, if it existed.
    bool covers(const QString& path) const;

    qsizetype size() const { return m_whole.rows.size(); }
    /// An answer from which a fresh copy learns the whole tree.
    QByteArray saved() const;

private:
    struct Scan {
        QByteArray name;
        /// As the host has it.
        QByteArray definition;
        QSet<QByteArray> rows;
        QStringList folders;
    };

    QStringList activeFolders();
    void noteActivity(const QString& folder, qint64 timeMs);

    QString m_root;
    QString m_host;
    QStringList m_tops;
    Scan m_whole;
    Scan m_active;
    bool m_isFresh = true;
    std::map<QString, std::map<QString, agent::Row>> m_folders;
    /// When each folder last changed, in Unix milliseconds.
    QHash<QString, qint64> m_activity;
};

} // namespace stepwatch
