#include "models/sources/objects/object_scanner.h"

#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/read_error.h"
#include "models/sources/schemes.h"

namespace stepwatch::objects {
namespace {

Result<PacedScanner::Tree> treeAfter(const Error& cause, const Location& root) {
    const Error error = cannotRead(root.toString(), cause.message, cause.code);
    if (error.code == Error::Code::Unreachable || error.code == Error::Code::Stopped) {
        return failure(error);
    }
    return PacedScanner::Tree{{.name = root.name(), .error = error}};
}

std::shared_ptr<const Source> createObjectSource(const Location& location) {
    return std::make_shared<ObjectSource>(location);
}

std::shared_ptr<const Source> createObjectMirror(const Location& root) {
    const auto scanner = std::make_shared<ObjectScanner>(root);
    return std::make_shared<MirroredSource>(scanner, root, scanner);
}

const SchemeRegistration kS3Registration(
    {.name = kS3Scheme.toString(),
     .create = createObjectSource,
     .createForWatching = createObjectMirror,
     .browsing = {20, QT_TRANSLATE_NOOP("Stepwatch", "S3 bucket"), QT_TRANSLATE_NOOP("Stepwatch", "&Bucket"),
                  QT_TRANSLATE_NOOP("Stepwatch", "Its name, or a whole s3:// address")}});
const SchemeRegistration
    kGoogleRegistration({.name = kGoogleScheme.toString(),
                         .create = createObjectSource,
                         .createForWatching = createObjectMirror,
                         .browsing = {30, QT_TRANSLATE_NOOP("Stepwatch", "Google Cloud Storage bucket"),
                                      QT_TRANSLATE_NOOP("Stepwatch", "&Bucket"),
                                      QT_TRANSLATE_NOOP("Stepwatch", "Its name, or a whole gs:// address")}});

} // namespace

Result<PacedScanner::Tree> listFolderTree(const Location& folder, const std::stop_token& stop) {
    const QString prefix = prefixOf(folder);
    const Result<Bucket::Keys> keys = Bucket::of(folder).list({prefix}, stop);
    if (!keys) {
        return treeAfter(keys.error(), folder);
    }
    const bool exists = prefix.isEmpty() || !keys->entries.empty();
    return PacedScanner::Tree{
        {.name = folder.name(), .kind = exists ? Entry::Kind::Folder : Entry::Kind::Missing},
        rowsOf(keys->entries, folder),
        keys->pages};
}

SourceTraits ObjectScanner::traits() const {
    // A look at the mirror is free.
    return {.isCostly = true, .pollInterval = std::chrono::milliseconds(250)};
}

Result<PacedScanner::Tree> ObjectScanner::listTree(const std::stop_token& stop) {
    Result<Tree> tree = m_isObject ? Tree() : listFolderTree(m_root, stop);
    if (tree && tree->root.isAbsent()) {
        return listObject(stop);
    }
    const std::scoped_lock lock(m_mutex);
    m_examined.clear();
    m_listed.clear();
    return tree;
}

Result<PacedScanner::Tree> ObjectScanner::listObject(const std::stop_token& stop) {
    // Its namesakes come along, such as the journal of a database.
    const Result<Bucket::Keys> keys =
        bucket().list({.prefix = m_root.path().sliced(1), .isOneLevel = true}, stop);
    if (!keys) {
        return treeAfter(keys.error(), m_root);
    }
    Tree tree{.root = {.name = m_root.name()}, .pages = keys->pages};
    Listing namesakes;
    for (const auto& [path, entry] : rowsOf(keys->entries, m_root.parent())) {
        namesakes.push_back(entry);
        tree.root = entry.name == m_root.name() && entry.kind == Entry::Kind::File ? entry : tree.root;
    }
    m_isObject = !tree.root.isAbsent();
    const std::scoped_lock lock(m_mutex);
    m_examined.clear();
    m_listed = {{m_root.parent().toString(), namesakes}};
    return tree;
}

Entry ObjectScanner::examinePath(const Location& place, const std::stop_token& stop) const {
    std::unique_lock lock(m_mutex);
    if (const auto known = m_examined.constFind(place.toString()); known != m_examined.cend()) {
        return *known;
    }
    lock.unlock();
    Entry entry = ObjectSource::examinePath(place, stop);
    lock.lock();
    if (!stop.stop_requested()) {
        m_examined.insert(place.toString(), entry);
    }
    return entry;
}

Result<Listing> ObjectScanner::listFolder(const Location& folder, const std::stop_token& stop) const {
    std::unique_lock lock(m_mutex);
    if (const auto known = m_listed.constFind(folder.toString()); known != m_listed.cend()) {
        return *known;
    }
    lock.unlock();
    Result<Listing> listing = ObjectSource::listFolder(folder, stop);
    lock.lock();
    if (!stop.stop_requested()) {
        m_listed.insert(folder.toString(), listing);
    }
    return listing;
}

} // namespace stepwatch::objects
