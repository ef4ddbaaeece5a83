#pragma once

#include "models/performance/devices.h"
#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/schemes.h"
#include "models/watch/run_catalog.h"
#include "tests/models/watch/probed_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"

#include <QTemporaryDir>
#include <QTest>

namespace stepwatch::test {

/// A folder on disk, and a catalog that watches it. Each test also runs with the cache and the polls of a
/// remote host in between.
class StoreFixture : public QObject {
protected:
    static void addSetups() {
        QTest::addColumn<bool>("isMirrored");
        QTest::newRow("here") << false;
        QTest::newRow("mirrored") << true;
    }

    void setUp() {
        m_folder.emplace();
        m_catalog.emplace();
    }

    void tearDown() { m_catalog.reset(); }

    QString path(const QString& relative) const { return m_folder->filePath(relative); }

    void watch(const QString& relative = {}) {
        QFETCH_GLOBAL(bool, isMirrored);
        const Location root = Location::parse(relative.isEmpty() ? m_folder->path() : path(relative));
        m_probe = std::make_shared<ProbedSource>(sourceFor(root));
        m_probe->statedTraits.isCostly = isMirrored;
        std::shared_ptr<const Source> source = m_probe;
        if (isMirrored) {
            source = std::make_shared<MirroredSource>(source, root);
        }
        m_catalog.emplace();
        m_catalog->addRoot(root.toString(), RunCatalog::IfMissing::Report, source);
        BECOMES(m_catalog->isLoading(), false);
    }

    /// `<id below the root>=<points>` for each run.
    QStringList runs() const {
        QStringList all;
        for (const auto& [id, run] : m_catalog->runs()) {
            all << QString("%1=%2").arg(run->relativeId()).arg(run->data->pointCount());
        }
        return all;
    }

    /// Of the first run. Empty if there is none.
    RunData data() const {
        return m_catalog->runs().empty() ? RunData() : *m_catalog->runs().begin()->second->data;
    }

    /// `<tag> <step>:<value>…` for each series of the first run, sorted.
    QStringList scalars() const {
        QStringList all;
        for (const auto& [key, series] : data().scalars) {
            QString text = key.tag;
            for (std::size_t index = 0; index < series->size(); ++index) {
                text += QString(" %1:%2").arg((*series)[index].step).arg((*series)[index].value);
            }
            all << text;
        }
        all.sort();
        return all;
    }

    /// `<tag> <step> <path below the folder>` for each image of the first run, sorted.
    QStringList images() const {
        QStringList all;
        for (const PayloadEntry& entry : data().media) {
            for (const PayloadRef& ref : entry.sortedRefs()) {
                all << QString("%1 %2 %3")
                           .arg(entry.key.tag)
                           .arg(ref.step)
                           .arg(ref.file.mid(m_folder->path().size() + 1));
            }
        }
        all.sort();
        return all;
    }

    /// The first that the System view has for a device of the first run, or -1.
    double reading(const QString& name, Reading wanted) const {
        for (const Device& device : devicesOf(data())) {
            if (device.name == name && device[wanted]) {
                return (*device[wanted])[0].value;
            }
        }
        return -1;
    }

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<ProbedSource> m_probe;
    std::optional<RunCatalog> m_catalog;
};

} // namespace stepwatch::test
