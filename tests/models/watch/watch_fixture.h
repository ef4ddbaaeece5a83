#pragma once

#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/schemes.h"
#include "models/watch/run_catalog.h"
#include "tests/models/watch/memory_source.h"
#include "tests/models/watch/probed_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

namespace stepwatch::test {

/// A folder on some source, ways to change it, and a catalog that watches it.
class WatchFixture : public QObject {
public:
    enum class Setup {
        Notified,
        Polled, ///< on disk too, as on a network file system or with no watches left
        Memory,
        MirroredMemory,
    };

protected:
    void setUp(Setup setup) {
        m_setup = setup;
        m_folder.emplace();
        const bool isInMemory = setup == Setup::Memory || setup == Setup::MirroredMemory;
        m_root = isInMemory ? "memory://" + paths::name(m_folder->path()) + "/watched" : m_folder->path();
        m_memory = isInMemory ? MemorySource::at(Location::parse(m_root)) : nullptr;
        m_probe = newProbe();
        m_catalog.emplace();
        appendTo(path(".keep"), "x"); // in memory, no folder is empty
    }

    void tearDown() {
        m_catalog.reset();
        remove(m_root);
    }

    QString path(const QString& relative) const { return paths::join(m_root, relative); }
    QString log(const QString& run = "run") const { return path(run + "/events.out.tfevents.1"); }

    std::shared_ptr<ProbedSource> newProbe() const {
        auto probe = std::make_shared<ProbedSource>(sourceFor(Location::parse(m_root)));
        probe->statedTraits.notifies = probe->statedTraits.notifies && m_setup != Setup::Polled;
        probe->statedTraits.isCostly = m_setup == Setup::MirroredMemory;
        return probe;
    }

    void addRoot(const QString& root, std::shared_ptr<const Source> source) {
        if (m_setup == Setup::MirroredMemory) {
            source = std::make_shared<MirroredSource>(source, Location::parse(root));
        }
        m_catalog->addRoot(root, RunCatalog::IfMissing::Report, source);
    }

    /// Where the setup allows it, the catalog finds the source by its scheme.
    void watch(const QString& root = {}) {
        const bool needsProbe = m_setup == Setup::Polled || m_setup == Setup::MirroredMemory;
        addRoot(root.isEmpty() ? m_root : root, needsProbe ? m_probe : nullptr);
        BECOMES(m_catalog->isLoading(), false);
    }

    void appendTo(const QString& file, const QByteArray& bytes) const {
        m_memory ? m_memory->edit(file, [&](QByteArray& old) { old += bytes; }) : test::appendTo(file, bytes);
    }

    /// In place. Without an offset, nothing of the old content stays.
    void overwrite(const QString& file, const QByteArray& bytes, qint64 offset = -1) const {
        const auto change = [&](QByteArray& old) {
            old = offset < 0 ? bytes : old.replace(offset, bytes.size(), bytes);
        };
        m_memory ? m_memory->edit(file, change) : test::overwrite(file, bytes, offset);
    }

    /// A file or a folder.
    void remove(const QString& target) const {
        m_memory ? m_memory->remove(target) : void(QFile::remove(target) || QDir(target).removeRecursively());
    }

    /// A file or a folder. It takes the place of a file that has the new name.
    bool rename(const QString& from, const QString& to) const {
        if (m_memory) {
            m_memory->rename(from, to);
        }
        return m_memory || std::rename(qPrintable(from), qPrintable(to)) == 0;
    }

    /// Of every series, in order of arrival.
    QList<qint64> steps(const QString& run = "run") const {
        QList<qint64> all;
        if (const Run* found = m_catalog->find(path(run))) {
            for (const auto& [key, series] : found->data->scalars) {
                for (std::size_t index = 0; index < series->size(); ++index) {
                    all << (*series)[index].step;
                }
            }
        }
        return all;
    }

    qint64 points(const QString& run) const {
        const Run* found = m_catalog->find(path(run));
        return found != nullptr ? qint64(found->data->pointCount()) : -1;
    }

    quint64 lineage() const { return m_catalog->find(path("run"))->data->scalars.at(0).series->lineage(); }

    QStringList runs() const {
        QStringList names;
        for (const auto& [folder, run] : m_catalog->runs()) {
            names << run->relativeId();
        }
        return names;
    }

    static QList<qint64> range(qint64 first, qint64 end) {
        QList<qint64> steps(end - first);
        std::iota(steps.begin(), steps.end(), first);
        return steps;
    }

    Setup m_setup = Setup::Notified;
    std::optional<QTemporaryDir> m_folder;
    QString m_root;
    /// Null for a folder on disk.
    std::shared_ptr<MemorySource> m_memory;
    std::shared_ptr<ProbedSource> m_probe;
    std::optional<RunCatalog> m_catalog;
};

} // namespace stepwatch::test

Q_DECLARE_METATYPE(stepwatch::test::WatchFixture::Setup)
