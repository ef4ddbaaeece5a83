#include "models/sources/mirror/tree_copy.h"

#include "models/base/paths.h"
#include "models/sources/read_error.h"

#include <QDataStream>
#include <QDateTime>
#include <QIODevice>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kMostActiveFolders = 256;
constexpr std::size_t kFewestRowsInACrowd = 2000;
constexpr std::size_t kLivelyFilesOfACrowd = 64;
constexpr qint64 kActiveForMs = qint64{15} * 60 * 1000;

} // namespace

qsizetype TreeCopy::size() const {
    qsizetype count = 0;
    for (const auto& [folder, rows] : m_folders) {
        count += std::ssize(rows);
    }
    return count;
}

bool TreeCopy::follow(const QString& linkedFolder) {
    if (m_tops.contains(linkedFolder)) {
        return false;
    }
    m_tops << linkedFolder;
    return true;
}

ScanRequest TreeCopy::request(ScanRequest::Reach reach, bool isFirst) {
    if (reach == ScanRequest::Reach::Whole) {
        return {m_root, reach, m_tops, isFirst};
    }
    ScanRequest active{m_root, reach, {}, isFirst};
    for (const QString& folder : activeFolders()) {
        if (const auto crowd = m_crowds.find(folder);
            crowd != m_crowds.end() && !livelyFilesOf(folder, *crowd).isEmpty()) {
            active.files += crowd->livelyFiles;
        } else {
            active.folders << folder;
        }
    }
    return active;
}

const QStringList& TreeCopy::livelyFilesOf(const QString& folder, Crowd& crowd) const {
    const auto rows = m_folders.find(folder);
    if (!crowd.livelyFiles.isEmpty() || rows == m_folders.end()) {
        return crowd.livelyFiles;
    }
    const auto suffixOf = [](const Entry& entry) {
        return QStringView(entry.name).sliced(entry.name.lastIndexOf(u'.') + 1);
    };
    std::vector<const Entry*> files;
    QHash<QStringView, std::size_t> counts;
    for (const auto& [name, row] : rows->second) {
        if (row.entry.kind == Entry::Kind::File) {
            files.push_back(&row.entry);
            ++counts[suffixOf(row.entry)];
        }
    }
    if (files.size() >= kFewestRowsInACrowd) { // else it is one of runs, where a new one should show at once
        std::ranges::partial_sort(
            files, files.begin() + kLivelyFilesOfACrowd, std::greater(), [&](const Entry* file) {
                return std::pair(counts.value(suffixOf(*file)) <= kLivelyFilesOfACrowd, file->modifiedNs);
            });
        for (const Entry* file : std::span(files).first(kLivelyFilesOfACrowd)) {
            crowd.livelyFiles << paths::join(folder, file->name);
        }
    }
    return crowd.livelyFiles;
}

QSet<QString> TreeCopy::apply(ScanAnswer answer, bool isFirst) {
    QSet<QString> changed;
    if (std::exchange(m_rootEntry, answer.root) != answer.root) {
        changed << m_root << paths::parent(m_root);
    }
    if (isFirst) {
        for (const auto& [folder, rows] : std::exchange(m_folders, {})) {
            changed.insert(folder);
        }
    }
    // A row that has changed is told as removed, and then as new.
    QSet<QString> removed(answer.removed.cbegin(), answer.removed.cend());
    for (const QString& path : std::as_const(answer.removed)) {
        const QString folder = paths::parent(path);
        changed.insert(folder);
        if (const auto known = m_folders.find(folder); known != m_folders.end()) {
            known->second.erase(paths::name(path));
        }
    }
    QSet<QString> withOtherNames;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (TreeRow& row : answer.rows) {
        const QString folder = paths::parent(row.path);
        changed.insert(folder);
        const qint64 timeMs = isFirst ? row.entry.modifiedNs / 1'000'000 : now;
        TreeRow& known = m_folders[folder][row.entry.name];
        if (known.entry.name.isEmpty() && !removed.remove(row.path)) {
            withOtherNames.insert(folder);
        }
        // A folder that has only now become active tells all of its rows, which is no news.
        if (known.entry != row.entry) {
            noteActivity(row.entry.kind == Entry::Kind::Folder && !row.entry.isLink ? row.path : folder,
                         timeMs);
        }
        row.path.clear();
        known = std::move(row);
    }
    for (const QString& path : std::as_const(removed)) {
        withOtherNames.insert(paths::parent(path));
    }
    for (const QString& folder : std::as_const(withOtherNames)) {
        if (m_crowds.contains(folder) || m_folders[folder].size() >= kFewestRowsInACrowd) {
            m_crowds[folder] = {m_crowds.value(folder).version + 1};
        }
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
    Entry entry = storedEntryAt(path);
    if (const auto crowd = m_crowds.constFind(path); crowd != m_crowds.cend()) {
        entry.changedNs = crowd->version;
    }
    return entry;
}

Entry TreeCopy::storedEntryAt(const QString& path) const {
    if (path == m_root) {
        return m_rootEntry;
    }
    if (const auto folder = m_folders.find(paths::parent(path)); folder != m_folders.end()) {
        if (const auto row = folder->second.find(paths::name(path)); row != folder->second.end()) {
            return row->second.entry;
        }
    }
    return {.name = paths::name(path)};
}

Result<Listing> TreeCopy::listingOf(const QString& folder) const {
    if (m_rootEntry.error) {
        return failure(*m_rootEntry.error);
    }
    if (folder != m_root) {
        if (entryAt(folder).kind != Entry::Kind::Folder) {
            return failure(cannotRead(folder, std::errc::no_such_file_or_directory));
        }
        if (const auto& error = m_folders.at(paths::parent(folder)).at(paths::name(folder)).listingError) {
            return failure(*error);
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
    static const QRegularExpression hidden(uR"((\A|/)\.(?!hydra(/|\z)))"_s);
    return paths::isWithin(path, m_root) && !paths::relative(path, m_root).contains(hidden);
}

QByteArray TreeCopy::saved(qint64 scannedMs) const {
    QByteArrayList lines;
    for (const auto& [folder, rows] : m_folders) {
        for (const auto& [name, row] : rows) {
            lines << lineOf({paths::join(folder, name), row.entry, row.listingError});
        }
    }
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly)
        << scannedMs << m_rootEntry.kind << m_rootEntry.size << m_rootEntry.modifiedNs << m_rootEntry.identity
        << lines.join('\n');
    return bytes;
}

qint64 TreeCopy::restore(const QByteArray& bytes) {
    qint64 scannedMs = 0;
    ScanAnswer answer{.root = {.name = paths::name(m_root)}};
    Entry& entry = answer.root;
    QByteArray lines;
    QDataStream(bytes) >> scannedMs >> entry.kind >> entry.size >> entry.modifiedNs >> entry.identity >>
        lines;
    const Location place = Location::parse(m_root);
    for (const QByteArray& line : lines.split('\n')) {
        if (std::optional<TreeRow> row = parseTreeRow(line, place)) {
            answer.rows.push_back(std::move(*row));
        }
    }
    apply(std::move(answer), true);
    return scannedMs;
}

} // namespace stepwatch
