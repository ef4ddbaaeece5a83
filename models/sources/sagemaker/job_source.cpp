#include "models/base/paths.h"
#include "models/sources/content_tag.h"
#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/objects/object_scanner.h"
#include "models/sources/read_error.h"
#include "models/sources/sagemaker/job_reply.h"
#include "models/sources/schemes.h"
#include "models/text/json_text.h"

using namespace Qt::StringLiterals;

namespace stepwatch::sagemaker {
namespace {

/// The origin and the scanner of a mirror of a job: its reply, and beside that its folders in S3. The mirror
/// knows all that there is, so only bytes are ever asked of it.
class JobSource : public Source, public objects::PacedScanner {
public:
    explicit JobSource(Location job) : m_job(std::move(job)) {}

    SourceTraits traits() const override {
        return {.isCostly = true, .isOneRun = true, .pollInterval = std::chrono::milliseconds(250)};
    }

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& /*stop*/) const override {
        const std::scoped_lock lock(m_mutex);
        return std::vector<Entry>(paths.size(), {.error = m_error});
    }

    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& /*stop*/) const override {
        std::vector<Result<Listing>> listings(folders.size());
        std::ranges::transform(folders, listings.begin(), absent);
        return listings;
    }

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override {
        std::unique_lock lock(m_mutex);
        const QList<Location> folders = m_folders;
        std::vector<Result<QByteArray>> contents(ranges.size());
        std::ranges::transform(
            ranges, contents.begin(), [this](const ByteRange& range) -> Result<QByteArray> {
                return range.path == replyPath() ? Result<QByteArray>(m_text.mid(range.offset, range.length))
                                                 : absent(range.path);
            });
        lock.unlock();
        for (const Location& folder : folders) {
            std::vector<ByteRange> own;
            std::vector<std::size_t> places;
            for (std::size_t index = 0; index < ranges.size(); ++index) {
                if (const QString top = pathOf(folder); paths::isWithin(ranges[index].path, top)) {
                    own.push_back(ranges[index]);
                    own.back().path = (folder / paths::relative(ranges[index].path, top)).toString();
                    places.push_back(index);
                }
            }
            for (std::size_t index = 0; Result<QByteArray> & bytes : sourceFor(folder)->read(own, stop)) {
                contents[places[index++]] = std::move(bytes);
            }
        }
        return contents;
    }

    /// Each region has jobs of its own.
    QString server() const override {
        const objects::AwsSettings settings =
            objects::readAwsSettings(kScheme.toString()).value_or(objects::AwsSettings());
        return QStringList{settings.profile, settings.region, settings.endpoint.toString()}.join(u' ');
    }

    void retryNow() const override { urge(); }

private:
    static Failure absent(const QString& path) {
        return failure(cannotRead(path, std::errc::no_such_file_or_directory));
    }

    QString replyPath() const { return (m_job / kReplyName.toString()).toString(); }
    QString pathOf(const Location& folder) const { return (m_job / folder.name()).toString(); }

    Result<Tree> listTree(const std::stop_token& stop) override {
        Result<Tree> tree = listJob(stop);
        const std::scoped_lock lock(m_mutex);
        m_error = tree ? std::nullopt : std::optional(tree.error());
        return tree;
    }

    Result<Tree> listJob(const std::stop_token& stop) {
        const Result<Json> reply = hasEnded(m_reply) ? m_reply : describeJob(m_job, stop);
        if (!reply &&
            (reply.error().code == Error::Code::Unreachable || reply.error().code == Error::Code::Stopped)) {
            return failure(reply.error());
        }
        if (!reply) {
            return Tree{{.error = reply.error()}};
        }
        m_reply = *reply;
        const QByteArray text = formatJson(m_reply).toUtf8();
        Tree tree{{.name = m_job.name(), .kind = Entry::Kind::Folder},
                  {{replyPath(),
                    {.name = kReplyName.toString(),
                     .kind = Entry::Kind::File,
                     .size = text.size(),
                     .modifiedNs = 1,
                     .contentTag = contentTagOfBytes(text)}}}};
        const QList<Location> folders = outputFoldersOf(m_reply);
        for (const Location& folder : folders) {
            const Result<Tree> own = objects::listFolderTree(folder, stop);
            if (!own) {
                return own;
            }
            tree.pages += own->pages;
            if (!own->root.isAbsent()) {
                tree.rows.emplace(pathOf(folder), own->root);
            }
            for (const auto& [path, entry] : own->rows) {
                tree.rows.emplace(paths::join(pathOf(folder), paths::relative(path, folder.toString())),
                                  entry);
            }
        }
        const std::scoped_lock lock(m_mutex);
        m_text = text;
        m_folders = folders;
        return tree;
    }

    const Location m_job;
    /// It belongs to the thread that scans.
    Json m_reply;
    /// Guards the rest, and is never held during I/O.
    mutable std::mutex m_mutex;
    QByteArray m_text;
    QList<Location> m_folders;
    std::optional<Error> m_error;
};

std::shared_ptr<const Source> createJobMirror(const Location& location) {
    const auto source = std::make_shared<JobSource>(jobOf(location));
    return std::make_shared<MirroredSource>(source, jobOf(location), source);
}

const SchemeRegistration kJobRegistration(
    {.name = kScheme.toString(),
     .create = createJobMirror,
     .browsing = {40, QT_TRANSLATE_NOOP("Stepwatch", "SageMaker training job"),
                  QT_TRANSLATE_NOOP("Stepwatch", "&Job"),
                  QT_TRANSLATE_NOOP("Stepwatch", "Its name, in the region of your AWS profile")}});

} // namespace
} // namespace stepwatch::sagemaker
