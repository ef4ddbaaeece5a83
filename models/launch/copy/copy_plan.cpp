#include "models/launch/copy/copy_plan.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/host.h"
#include "models/platform/file_mode.h"
#include "models/platform/file_names.h"
#include "models/sources/home_path.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSet>

#include <set>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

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

using Survey = QHash<QString, FileFacts>;

/// Calls a function of host/copy.sh that only reads, and gives the words that it prints.
Result<QStringList> ask(const CopyPlace& place, const QStringList& call) {
    const Result<ScriptOutput> output =
        runOn(place.host, Script{.patience = std::chrono::hours(1)}.include(u"host/copy.sh"_s).call(call));
    if (!output || output->status != 0) {
        return failure(
            Tr::tr("Cannot look at the files in %1: %2")
                .arg(place.location().toString(), output.and_then(&ScriptOutput::text).error().message));
    }
    return splitFileNames(output->out);
}

Survey withFacts(Survey all, const QStringList& words) {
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
        } else if (fact == "put"_L1 || fact == "found"_L1 || fact == "gone"_L1) {
            facts.lastContent = value;
            facts.wasFound = fact == "found"_L1;
        }
    }
    return all;
}

Result<Survey> survey(const CopyPlace& place, const QStringList& names, const Survey& record = {}) {
    return ask(place, QStringList{u"describe_files"_s, place.folder} + names)
        .map([&record](const QStringList& words) { return withFacts(record, words); });
}

/// Outermost last.
QStringList foldersAbove(QString name) {
    QStringList folders;
    while ((name = name.section(u'/', 0, -2)).contains(u'/')) {
        folders << name;
    }
    return folders;
}

bool isCopiedAsFile(const WorkdirFiles& files, const QString& name) {
    const auto item = files.items.find(name);
    return item != files.items.end() && !item->second.isFolder;
}

/// The copy has a folder of that name, or a file or link in place of a folder above it.
bool isDisplaced(const WorkdirFiles& files, const QString& name) {
    return files.items.contains(name) ||
           std::ranges::any_of(foldersAbove(name),
                               [&files](const QString& folder) { return isCopiedAsFile(files, folder); });
}

/// Of the files on record. One that is merely ignored now is not gone.
QStringList goneHere(const WorkdirFiles& files, const Survey& record) {
    const auto isMissing = [&files](const QString& name) {
        const Result<FileMode> mode = readFileMode(files.folder + u'/' + name);
        return mode ? mode->isFolder : mode.error().code == Error::Code::NotFound;
    };
    QStringList names;
    for (const auto& [name, facts] : record.asKeyValueRange()) {
        if (!facts.lastContent.isEmpty() && !isCopiedAsFile(files, name) &&
            (isDisplaced(files, name) || isMissing(name))) {
            names << name;
        }
    }
    names.sort();
    return names;
}

/// The host's own files stay, such as a checkpoint that was fetched and then deleted here. Python would still
/// import a module, though, whoever put it there.
void addGoneFiles(Transfer& transfer, const WorkdirFiles& files, const QStringList& names,
                  const Survey& there) {
    std::set<QString> folders;
    for (const QString& name : names) {
        const FileFacts facts = there.value(name);
        const bool isModule = name.endsWith(".py"_L1);
        if (facts.content == facts.lastContent && (!facts.wasFound || isModule || isDisplaced(files, name))) {
            transfer.gone << name;
            const QStringList above = foldersAbove(name);
            folders.insert(above.begin(), above.end());
        } else if (facts.exists && isModule) {
            transfer.kept << name.sliced(2);
            continue;
        }
        transfer.facts << name << u"gone"_s << QString();
    }
    std::ranges::copy_if(folders, std::back_inserter(transfer.goneFolders), [&files](const QString& folder) {
        return !files.items.contains(folder) || isCopiedAsFile(files, folder);
    });
}

/// The files that move aside, and the folders that they leave empty for a file of the same name.
Result<QSet<QString>> vacatedNames(const Transfer& transfer, const WorkdirFiles& files, const Survey& there) {
    QSet<QString> names(transfer.gone.begin(), transfer.gone.end());
    for (const QString& folder : transfer.goneFolders) {
        if (!files.items.contains(folder) || !there.value(folder).content.isEmpty()) {
            continue;
        }
        const Result<QStringList> held =
            ask(*transfer.place, {u"list_folder"_s, transfer.place->folder, folder});
        if (!held) {
            return failure(held.error());
        }
        if (std::ranges::all_of(*held, [&names](const QString& name) { return names.contains(name); })) {
            names.insert(folder);
        }
    }
    return names;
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
    const bool cannotRun = (item.mode & ~there.mode & permissions::kOwnerRuns) != 0;
    if (isSame && !cannotRun && !(isOurs && isTooOpen)) {
        if (!isAsLeft) {
            transfer.facts << name << u"found"_s << content;
        }
        return true;
    }
    if (there.exists) {
        transfer.replaced.push_back({name, there.content, !isOurs});
        // What the host's file withholds stays withheld. Whoever may read it may also run it.
        const unsigned allowed = there.mode | ((there.mode & permissions::kNonOwnersRead) >> 2);
        item.closedBits |= ~allowed & permissions::kNonOwners;
    }
    transfer.items.emplace(name, item);
    transfer.facts << name << u"put"_s << content;
    return true;
}

QString refusal(const CopyPlace& place, QStringList names) {
    constexpr qsizetype kMostListed = 50;
    if (const qsizetype more = names.size() - kMostListed; more > 0) {
        names = names.first(kMostListed) << Tr::tr("and %1 more").arg(more);
    }
    return Tr::tr("Nothing was launched, since the copy would destroy these files in %1, which no launch put "
                  "there as they are now. Fetch, move or delete them, or name them in .gitignore.\n%2")
        .arg(place.location().toString(), names.join(u'\n'));
}

CopyPlace placeAt(const CopyHost& host, const QString& folder, const QString& realFolder) {
    const QByteArray key =
        QCryptographicHash::hash(encodeFileName(realFolder), QCryptographicHash::Sha256).toHex();
    const QString record = paths::join(host.runsFolder, u".copies/"_s + QString::fromLatin1(key.first(16)));
    return {host.name, folder, record,
            record + u"/replaced-"_s + QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz")};
}

/// All paths to one folder share one record.
Result<CopyPlace> withLinksFollowed(const CopyHost& host, const CopyPlace& place) {
    return ask(place, {u"realpath"_s, u"-zm"_s, u"--"_s, place.folder}).map([&](const QStringList& real) {
        return placeAt(host, place.folder, real.value(0));
    });
}

} // namespace

std::optional<CopyPlace> copyPlaceOn(const CopyHost& host, const Target& target) {
    const QString given = target.text(target_fields::kCopyTo);
    if (given.isEmpty() || !target.copiesWorkdir()) {
        return std::nullopt;
    }
    const QString folder = QDir::cleanPath(QDir(host.home).filePath(withHomeAs(given, u"."_s)));
    return placeAt(host, folder, folder);
}

Result<Transfer> planTransfer(const WorkdirFiles& files, const CopyPlace& place) {
    const Result<QStringList> recorded = ask(place, {u"print_record"_s, place.recordFolder});
    if (!recorded) {
        return failure(recorded.error());
    }
    const Survey record = withFacts({}, *recorded);
    const QStringList gone = goneHere(files, record);
    QStringList names;
    for (const auto& [name, item] : files.items) {
        names << name;
    }
    const Result<Survey> here = survey({.folder = files.folder}, names);
    const Result<Survey> there = here ? survey(place, names + gone, record) : here;
    if (!there) {
        return failure(there.error());
    }
    Transfer transfer{place, files.closedBits};
    addGoneFiles(transfer, files, gone, *there);
    const Result<QSet<QString>> vacated = vacatedNames(transfer, files, *there);
    if (!vacated) {
        return failure(vacated.error());
    }
    const auto isVacated = [&vacated](const QString& name) { return vacated->contains(name); };
    QStringList conflicts;
    for (const auto& [name, item] : files.items) {
        // What was seen through a link goes with the link.
        const FileFacts facts = isVacated(name) || std::ranges::any_of(foldersAbove(name), isVacated)
                                    ? FileFacts()
                                    : there->value(name);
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

Result<CopyPlan> planCopy(const RunFile& file, const std::vector<CopyHost>& hosts) {
    if (!file.target().copiesWorkdir()) {
        return CopyPlan();
    }
    return listWorkdir(file).and_then([&](const WorkdirFiles& files) -> Result<CopyPlan> {
        QSet<QString> names;
        for (const auto& [name, item] : files.items) {
            names.insert(name);
        }
        CopyPlan plan{files, recordCopiedCode(file, names)};
        for (const CopyHost& host : hosts) {
            const std::optional<CopyPlace> place = copyPlaceOn(host, file.target());
            const Result<Transfer> transfer =
                place ? withLinksFollowed(host, *place).and_then([&files](const CopyPlace& real) {
                    return planTransfer(files, real);
                })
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
        if (!transfer.gone.isEmpty() ||
            std::ranges::any_of(transfer.replaced, &Transfer::Replaced::isSetAside)) {
            notes.setAside << Location::onHost(transfer.place->host, transfer.place->asideFolder).toString();
        }
    }
    notes.kept.removeDuplicates();
    return notes;
}

} // namespace stepwatch
