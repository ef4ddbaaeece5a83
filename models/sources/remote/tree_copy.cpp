#include "models/sources/remote/tree_copy.h"

#include "models/base/paths.h"
#include "models/sources/read_error.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kDeepest = 64;
constexpr qsizetype kMostActiveFolders = 256;
constexpr qint64 kActiveForMs = qint64{15} * 60 * 1000;

} // namespace

TreeCopy::TreeCopy(const QString& root) : m_root(root), m_host(paths::host(root)), m_tops{root} {
    startAfresh();
}

void TreeCopy::startAfresh() {
    m_whole = {.name = randomMark()};
    m_active = {.name = randomMark()};
    m_isFresh = true;
}

bool TreeCopy::follow(const QString& linkedFolder) {
    if (m_tops.contains(linkedFolder)) {
        return false;
    }
    m_tops << linkedFolder;
    return true;
}

QByteArray TreeCopy::request(Reach reach) {
    Scan& scan = reach == Reach::Whole ? m_whole : m_active;
    scan.folders = reach == Reach::Whole ? m_tops : activeFolders();
    const QByteArray definition =
        agent::defineScan(scan.name, reach == Reach::Whole ? kDeepest : 1, scan.folders);
    const bool isKnown = std::exchange(scan.definition, definition) == definition;
    return (isKnown ? QByteArray() : definition) + agent::changes(scan.name);
}

QSet<QString> TreeCopy::apply(Reach reach, const QByteArray& answer) {
    Scan& scan = reach == Reach::Whole ? m_whole : m_active;
    QSet<QString> changed;
    const bool isFirst = std::exchange(m_isFresh, false);
    if (isFirst) {
        for (const auto& [folder, rows] : std::exchange(m_folders, {})) {
            changed.insert(folder);
        }
    }
    std::vector<agent::Row> added;
    for (const QByteArray& line : answer.split('\n')) {
        std::optional<agent::Row> row = agent::parseRow(line);
        if (!row) {
            continue;
        }
        row->path = paths::onHost(m_host, row->path);
        if (!scan.rows.remove(line)) {
            scan.rows.insert(line);
            added.push_back(std::move(*row));
        } else if (const QString folder = paths::parent(row->path);
                   reach == Reach::Whole || scan.folders.contains(folder)) { // else it has only gone quiet
            changed.insert(folder);
            if (const auto known = m_folders.find(folder); known != m_folders.end()) {
                known->second.erase(row->entry.name);
            }
        }
    }
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (agent::Row& row : added) {
        const QString folder = paths::parent(row.path);
        changed.insert(folder);
        const qint64 timeMs = isFirst ? row.entry.modifiedNs / 1'000'000 : now;
        agent::Row& known = m_folders[folder][row.entry.name];
        // A folder that has only now become active tells all of its rows, which is no news.
        if (known.entry != row.entry) {
            noteActivity(row.entry.kind == Entry::Kind::Folder && !row.entry.isLink ? row.path : folder,
                         timeMs);
        }
        row.path.clear();
        known = std::move(row);
    }
    std::erase_if(m_folders, [](const auto& folder) { return folder.second.empty(); });
    return changed;
}

void TreeCopy::noteActivity(const QString& folder, qint64 timeMs) {
    if (timeMs > QDateTime::currentMSecsSinceEpoch() - kActiveForMs) {
        // Its parent too, where the next run or step will appear.
        for (const QString& path : {folder, paths::parent(folder)}) {
            m_activity[path] = std::max(m_activity.value(path), timeMs);
        }
    }
}

QStringList TreeCopy::activeFolders() {
    const qint64 since = QDateTime::currentMSecsSinceEpoch() - kActiveForMs;
    m_activity.removeIf([&](const auto& folder) {
        return folder.value() < since || folder.key() == m_root || !paths::isWithin(folder.key(), m_root);
    });
    QStringList folders = m_activity.keys();
    std::ranges::sort(folders, std::greater(),
                      [this](const QString& folder) { return m_activity.value(folder); });
    folders = folders.mid(0, kMostActiveFolders) << m_root;
    folders.sort(); // so that the same folders make the same request
    return folders;
}

Entry TreeCopy::entryAt(const QString& path) const {
    if (const auto folder = m_folders.find(paths::parent(path)); folder != m_folders.end()) {
        if (const auto row = folder->second.find(paths::name(path)); row != folder->second.end()) {
            return row->second.entry;
        }
    }
    return {.name = paths::name(path)};
}

Result<Listing> TreeCopy::listingOf(const QString& folder) const {
    if (folder != m_root) {
        if (entryAt(folder).kind != Entry::Kind::Folder) {
            return failure(agent::missingError(folder));
        }
        if (m_folders.at(paths::parent(folder)).at(paths::name(folder)).isUnreadable) {
            return failure(cannotRead(folder, EACCES));
        }
    }
    Listing listing;
    if (const auto known = m_folders.find(folder); known != m_folders.end()) {
        for (const auto& [name, row] : known->second) {
            listing.push_back(row.entry);
        }
    }
    return listing;
}

bool TreeCopy::covers(const QString& path) const {
    return paths::isWithin(path, m_root) && !(u'/' + paths::relative(path, m_root)).contains("/."_L1);
}

QByteArray TreeCopy::saved() const {
    return m_whole.rows.values().join('\n');
}

} // namespace stepwatch
