#pragma once

#include "models/base/paths.h"
#include "models/sources/read_error.h"
#include "models/sources/schemes.h"

#include <QDateTime>

#include <map>
#include <mutex>

namespace stepwatch::test {

/// Files in memory, at `memory://VOLUME/path`. Like an object store it has no inodes, no links and no
/// notifications, and a folder exists only while a file lies below it.
class MemorySource : public Source {
public:
    /// The one source of the location's volume, which is empty at first.
    static std::shared_ptr<MemorySource> at(const Location& location) {
        static std::mutex mutex;
        static std::map<QString, std::shared_ptr<MemorySource>> volumes;
        const std::scoped_lock lock(mutex);
        return volumes.try_emplace(location.host(), std::make_shared<MemorySource>()).first->second;
    }

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& /*stop*/) const override {
        const std::scoped_lock lock(m_mutex);
        std::vector<Entry> entries;
        for (const QString& path : paths) {
            entries.push_back(entryAt(path));
        }
        return entries;
    }

    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& /*stop*/) const override {
        const std::scoped_lock lock(m_mutex);
        std::vector<Result<Listing>> listings;
        for (const QString& folder : folders) {
            QStringList names;
            for (const QString& path : filesBelow(folder)) {
                names << paths::relative(path, folder).section('/', 0, 0);
            }
            names.sort();
            names.removeDuplicates();
            Listing listing;
            for (const QString& name : names) {
                if (!name.startsWith('.')) {
                    listing.push_back(entryAt(paths::join(folder, name)));
                }
            }
            listings.push_back(names.isEmpty() ? missing(folder) : Result<Listing>(listing));
        }
        return listings;
    }

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& /*stop*/) const override {
        const std::scoped_lock lock(m_mutex);
        std::vector<Result<QByteArray>> contents;
        for (const ByteRange& range : ranges) {
            const auto file = m_files.find(range.path);
            contents.push_back(file == m_files.end()
                                   ? missing(range.path)
                                   : Result<QByteArray>(file->second.bytes.mid(range.offset, range.length)));
        }
        return contents;
    }

    /// Calls `change` with the bytes of the file, which is made if need be.
    template <class Change>
    void edit(const QString& path, const Change& change, bool keepsTime = false) {
        const std::scoped_lock lock(m_mutex);
        File& file = m_files[path];
        change(file.bytes);
        if (!keepsTime) {
            m_clockNs = std::max(m_clockNs + 1, QDateTime::currentMSecsSinceEpoch() * 1'000'000);
            file.modifiedNs = m_clockNs;
        }
    }

    /// These two take a file or a folder.
    void remove(const QString& path) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_files, [&path](const auto& file) { return paths::isWithin(file.first, path); });
    }

    void rename(const QString& from, const QString& to) {
        const std::scoped_lock lock(m_mutex);
        for (const QString& path : m_files.contains(from) ? QStringList{from} : filesBelow(from)) {
            m_files[to + path.sliced(from.size())] = m_files.extract(path).mapped();
        }
    }

private:
    struct File {
        QByteArray bytes;
        qint64 modifiedNs = 0;
    };

    static Failure missing(const QString& path) {
        return failure(cannotRead(path, std::errc::no_such_file_or_directory));
    }

    QStringList filesBelow(const QString& folder) const {
        const QString prefix = paths::join(folder, {});
        QStringList found;
        for (auto file = m_files.lower_bound(prefix); file != m_files.end() && file->first.startsWith(prefix);
             ++file) {
            found << file->first;
        }
        return found;
    }

    Entry entryAt(const QString& path) const {
        if (const auto file = m_files.find(path); file != m_files.end()) {
            return {paths::name(path), Entry::Kind::File, file->second.bytes.size(), file->second.modifiedNs};
        }
        return {paths::name(path), filesBelow(path).isEmpty() ? Entry::Kind::Missing : Entry::Kind::Folder};
    }

    mutable std::mutex m_mutex;
    std::map<QString, File> m_files;
    qint64 m_clockNs = 0;
};

inline const SchemeRegistration
    kMemoryScheme({.name = "memory", .create = [](const Location& location) -> std::shared_ptr<const Source> {
                       return MemorySource::at(location);
                   }});

} // namespace stepwatch::test
