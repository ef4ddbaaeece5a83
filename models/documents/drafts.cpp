#include "models/documents/drafts.h"

#include "models/base/background.h"
#include "models/base/home.h"
#include "models/documents/config_document.h"
#include "models/text/stored_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QUuid>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {

struct DraftSlot {
    explicit DraftSlot(const QString& draftPath) : path(draftPath), lock(draftPath + u".lock"_s) {
        lock.setStaleLockTime(0); // stale only once its process is gone
    }

    QString path;
    QLockFile lock;
};

namespace {

constexpr int kVersion = 1;
constexpr auto kDelay = 500ms;

/// One thread, so that a draft is written and removed in the order of asking.
QThreadPool& draftsPool() {
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(1);
        return created;
    }();
    return *pool;
}

std::shared_ptr<DraftSlot> newSlot() {
    return std::make_shared<DraftSlot>(
        u"%1/%2.json"_s.arg(home::draftsFolder(), QUuid::createUuid().toString(QUuid::Id128)));
}

/// Whatever their encoding, the bytes come back the same.
Json toJson(const ConfigFile& file) {
    return QString::fromLatin1(file.bytes().toBase64());
}

Result<ConfigFile> toFile(const Json& json) {
    return ConfigFile::decode(QByteArray::fromBase64(json.text().toLatin1()));
}

void write(DraftSlot& slot, const Json& content) {
    if (content.isAbsent()) {
        QFile::remove(slot.path);
        return;
    }
    const QString folder = QFileInfo(slot.path).path();
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner |
                                      QFile::ExeOwner); // variables often hold tokens
    if (!slot.lock.isLocked()) {
        slot.lock.tryLock(0);
    }
    if (const Result<> saved = saveJson(content, slot.path); !saved) {
        qWarning("No draft: %s", qUtf8Printable(saved.error().message));
    }
}

} // namespace

std::vector<Draft> claimAbandonedDrafts() {
    std::vector<Draft> drafts;
    for (const QFileInfo& entry :
         QDir(home::draftsFolder()).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto slot = std::make_shared<DraftSlot>(entry.filePath());
        const Json json = slot->lock.tryLock(0) ? loadJson(slot->path).value_or(Json()) : Json();
        const ConfigKind* kind = findKind(json[u"kind"_s].text());
        const Result<ConfigFile> original = toFile(json[u"original"_s]);
        const Result<ConfigFile> edited = toFile(json[u"edited"_s]);
        if (const Result<> known = refuseNewer(json, kVersion, slot->path); !known) {
            qWarning("%s", qUtf8Printable(known.error().message));
        } else if (json[u"version"_s] == Json::integer(kVersion) && kind != nullptr && original && edited) {
            drafts.push_back({{kind, json[u"path"_s].text(), *original}, *edited, std::move(slot)});
        }
    }
    return drafts;
}

DraftKeeper::DraftKeeper(ConfigDocument& document) : m_document(document), m_slot(newSlot()) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kDelay);
    connect(&m_timer, &QTimer::timeout, this, &DraftKeeper::store);
    connect(&document, &ConfigDocument::changed, this, [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
}

DraftKeeper::~DraftKeeper() {
    store();
}

void DraftKeeper::restore(const Draft& draft) {
    m_slot = draft.slot;
    m_document.load(draft.original.path, draft.original.file);
    m_document.setFile(draft.edited);
}

void DraftKeeper::store() {
    const Json content = !m_document.isModified()
                             ? Json()
                             : Json::object({{u"version"_s, Json::integer(kVersion)},
                                             {u"kind"_s, m_document.kind().name},
                                             {u"path"_s, m_document.path()},
                                             {u"original"_s, toJson(m_document.savedFile())},
                                             {u"edited"_s, toJson(m_document.file())}});
    runInPool(draftsPool(), this, [slot = m_slot, content] { write(*slot, content); }, [] {});
}

} // namespace stepwatch
