#include "models/launch/copy_plan.h"

#include "models/base/paths.h"
#include "models/hosts/host.h"
#include "models/sources/file_names.h"
#include "models/sources/home_path.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSet>

#include <sys/stat.h>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(WorkdirCopy)
};

/// What host/copy.sh tells of one name. The record of a place has the same form.
struct FileFacts {
    bool exists = false;
    /// Also for a link to one.
    bool isFolder = false;
    unsigned mode = 0;
    /// A file's digest, or where a link leads. Empty if it cannot be read.
    QString content;
    /// The content here at the last launch.
    QString lastContent;
    /// That launch found the same content on the host, and so wrote nothing.
    bool wasFound = false;
};

Result<QHash<QString, FileFacts>> survey(const CopyPlace& place, const CopiedItems& items) {
    Script script = Script{.patience = std::chrono::hours(1)}.include(u"host/copy.sh"_s);
    if (!place.recordFolder.isEmpty()) {
        script.call({u"print_record"_s, place.recordFolder});
    }
    QStringList call{u"describe_files"_s, place.folder};
    for (const auto& [name, item] : items) {
        call << name;
    }
    const Result<ScriptOutput> output = runOn(place.host, script.call(call));
    if (!output || output->status != 0) {
        return failure(
            Text::tr("Cannot look at the files in %1: %2")
                .arg(paths::onHost(place.host, place.folder), output.and_then(&ScriptOutput::text).error()));
    }
    QHash<QString, FileFacts> all;
    const QStringList words = splitFileNames(output->out);
    for (qsizetype index = 0; index + 2 < words.size(); index += 3) {
        FileFacts& facts = all[words[index]];
        const QString& fact = words[index + 1];
        const QString& value = words[index + 2];
        if (fact == "mode"_L1) {
            facts.exists = true;
            facts.mode = value.toUInt(nullptr, 8);
        } else if (fact == "folder"_L1) {
            facts.isFolder = true;
        } else if (fact == "content"_L1) {
            facts.content = value;
        } else if (fact == "put"_L1 || fact == "found"_L1) {
            facts.lastContent = value;
            facts.wasFound = fact == "found"_L1;
        }
    }
    return all;
}

/// False if the file cannot be copied without destroying the host's.
bool addFile(Transfer& transfer, const QString& name, CopiedItem item, const QString& content,
             const FileFacts& there) {
    const bool isSame = !content.isEmpty() && there.content == content;
    const bool isAsLeft = !there.content.isEmpty() && there.content == there.lastContent;
    const bool isOurs = isAsLeft && !there.wasFound;
    if (there.exists && !isSame && !isAsLeft) {
        const bool isUnchangedHere = !content.isEmpty() && content == there.lastContent;
        if (isUnchangedHere) {
            transfer.kept << name.sliced(2);
        }
        return isUnchangedHere;
    }
    const bool isLink = there.content.startsWith("link:"_L1);
    const bool isTooOpen = !isLink && (there.mode & ~(item.mode & ~item.closedBits)) != 0;
    const bool cannotRun = (item.mode & ~there.mode & S_IXUSR) != 0;
    if (isSame && !cannotRun && !(isOurs && isTooOpen)) {
        if (!isAsLeft) {
            transfer.facts << name << u"found"_s << content;
        }
        return true;
    }
    if (there.exists) {
        transfer.replaced.push_back({name, there.content, !isOurs});
        // What the host's file withholds stays withheld. Whoever may read it may also run it.
        const unsigned allowed = there.mode | ((there.mode & (S_IRGRP | S_IROTH)) >> 2);
        item.closedBits |= ~allowed & (S_IRWXG | S_IRWXO);
    }
    transfer.items.emplace(name, item);
    transfer.facts << name << u"put"_s << content;
    return true;
}

QString refusal(const CopyPlace& place, QStringList names) {
    constexpr qsizetype kMostListed = 50;
    if (const qsizetype more = names.size() - kMostListed; more > 0) {
        names = names.first(kMostListed) << Text::tr("and %1 more").arg(more);
    }
    return Text::tr(
               "Nothing was launched, since the copy would destroy these files in %1, which no launch put "
               "there as they are now. Fetch, move or delete them, or name them in .gitignore.\n%2")
        .arg(paths::onHost(place.host, place.folder), names.join(u'\n'));
}

} // namespace

std::optional<CopyPlace> copyPlaceOn(const HostReport& report, const Target& target) {
    const QString given = target.text(target_fields::kCopyTo);
    if (given.isEmpty() || !target.copiesWorkdir()) {
        return std::nullopt;
    }
    const QString folder = QDir::cleanPath(QDir(report.home).filePath(withHomeAs(given, u"."_s)));
    const QByteArray key =
        QCryptographicHash::hash(encodeFileName(folder), QCryptographicHash::Sha256).toHex();
    const QString record = paths::join(report.runsFolder, u".copies/"_s + QString::fromLatin1(key.first(16)));
    return CopyPlace{report.host, folder, record,
                     record + u"/replaced-"_s +
                         QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz")};
}

Result<Transfer> planTransfer(const WorkdirFiles& files, const CopyPlace& place) {
    const auto here = survey({.folder = files.folder}, files.items);
    const auto there = here ? survey(place, files.items) : here;
    if (!there) {
        return failure(there.error());
    }
    Transfer transfer{place, files.closedBits};
    QStringList conflicts;
    for (const auto& [name, item] : files.items) {
        const FileFacts facts = there->value(name);
        if (item.isFolder && !facts.exists) {
            transfer.items.emplace(name, item);
        } else if (item.isFolder ? !facts.isFolder
                                 : !addFile(transfer, name, item, here->value(name).content, facts)) {
            conflicts << name.sliced(2);
        }
    }
    if (!conflicts.isEmpty()) {
        return failure(refusal(place, conflicts));
    }
    return transfer;
}

Result<CopyPlan> planCopy(const RunFile& file, const std::vector<HostReport>& reports) {
    if (!file.target().copiesWorkdir()) {
        return CopyPlan();
    }
    return listWorkdir(file).and_then([&](const WorkdirFiles& files) -> Result<CopyPlan> {
        QSet<QString> names;
        for (const auto& [name, item] : files.items) {
            names.insert(name);
        }
        CopyPlan plan{files, recordCopiedCode(file, names)};
        for (const HostReport& report : reports) {
            const std::optional<CopyPlace> place = copyPlaceOn(report, file.target());
            const Result<Transfer> transfer =
                place ? planTransfer(files, *place)
                      : Transfer{.closedBits = files.closedBits, .items = files.items};
            if (!transfer) {
                return failure(transfer.error());
            }
            plan.transfers.push_back(*transfer);
        }
        return plan;
    });
}

CopyNotes CopyPlan::notes() const {
    CopyNotes notes{files.secrets};
    for (const Transfer& transfer : transfers) {
        notes.kept += transfer.kept;
        if (std::ranges::any_of(transfer.replaced, &Transfer::Replaced::isSetAside)) {
            notes.setAside << paths::onHost(transfer.place->host, transfer.place->asideFolder);
        }
    }
    notes.kept.removeDuplicates();
    return notes;
}

} // namespace stepwatch
