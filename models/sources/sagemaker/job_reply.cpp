#include "models/sources/sagemaker/job_reply.h"

#include "models/base/tr.h"
#include "models/sources/objects/bucket.h"
#include "models/sources/read_error.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/text/secrets.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::sagemaker {
namespace {

const QString kNameKey = u"TrainingJobName"_s;
const QString kStatusKey = u"TrainingJobStatus"_s;

bool isJobName(const QString& name) {
    static const QRegularExpression pattern(uR"(\A[A-Za-z0-9][A-Za-z0-9-]{0,62}\z)"_s);
    return name.contains(pattern);
}

bool isReply(const Json& json) {
    return isJobName(json[kNameKey].text()) && json[kStatusKey].isString();
}

/// One that is no longer JSON counts too, so that the user hears where it is broken.
bool holdsReply(const ConfigFile& file) {
    static const QRegularExpression statusLine(uR"(^\h*"%1"\h*:)"_s.arg(kStatusKey),
                                               QRegularExpression::MultilineOption);
    const Result<Json> json = parseJson(file.bytes(), {});
    return json ? isReply(*json) : file.text().contains(statusLine);
}

Result<QByteArray> askSageMaker(const QString& name, const std::stop_token& stop) {
    static const auto* const kService =
        new objects::Service(objects::awsDialect(u"sagemaker:DescribeTrainingJob"_s));
    if (!isJobName(name)) {
        return failure(Tr::tr("The name of a training job has up to 63 letters, digits and hyphens."));
    }
    return objects::readAwsSettings(kScheme.toString())
        .and_then([&](const objects::AwsSettings& settings) -> Result<QByteArray> {
            if (settings.region.isEmpty()) {
                return failure(Tr::tr("Name the job's region in AWS_REGION, or in your AWS profile."));
            }
            const QUrl server = settings.endpoint.isEmpty()
                                    ? QUrl(u"https://api.sagemaker.%1.%2"_s.arg(
                                          settings.region, objects::awsDomainOf(settings.region)))
                                    : settings.endpoint;
            const auto make = [&](std::size_t /*number*/, const objects::Service::Route& route) {
                http::Request request{.url = server.toEncoded() + '/',
                                      .headers = {"Content-Type: application/x-amz-json-1.1",
                                                  "X-Amz-Target: SageMaker.DescribeTrainingJob"},
                                      .body = formatJson(Json::object({{kNameKey, name}})).toUtf8(),
                                      .certificatesFile = settings.certificatesFile};
                objects::sign(request, kScheme.toString(), settings.region, route.login);
                return request;
            };
            return kService->ask(1, make, stop).front();
        });
}

} // namespace

Location jobOf(const Location& location) {
    // A folder above the reply may end in .json too, so what follows must be one of the job's own entries.
    static const QRegularExpression file(
        uR"(\A.*?\.json(?=\z|/(%1|(debug|profiler|tensorboard)-output)(/|\z)))"_s.arg(
            QRegularExpression::escape(kReplyName)),
        QRegularExpression::CaseInsensitiveOption);
    const QString saved = file.match(location.path()).captured();
    return location.withPath(!location.host().isEmpty() ? u"/"_s : saved.isEmpty() ? location.path() : saved);
}

QString asJobIfReply(const QString& path) {
    constexpr qint64 kLargestReplyBytes = 1 << 20;
    const bool mayBeReply = path.startsWith(u'/') && path.endsWith(u".json", Qt::CaseInsensitive) &&
                            QFileInfo(path).isFile() && QFileInfo(path).size() <= kLargestReplyBytes;
    return mayBeReply && ConfigFile::read(path).map(holdsReply).value_or(false)
               ? kScheme.toString() + u"://"_s + path
               : path;
}

Result<Json> describeJob(const Location& job, const std::stop_token& stop) {
    const auto parse = [&job](const QByteArray& bytes) { return parseJson(bytes, job.toString()); };
    return (job.host().isEmpty() ? loadJson(job.path()) : askSageMaker(job.host(), stop).and_then(parse))
        .and_then([](Json reply) -> Result<Json> {
            if (!isReply(reply)) {
                return failure(Tr::tr("This is not a reply to DescribeTrainingJob, which has a %1 and a %2.")
                                   .arg(kNameKey, kStatusKey));
            }
            reply.set(u"Environment"_s, {});
            reply.set(u"ResponseMetadata"_s, {});
            const QString key = u"HyperParameters"_s;
            for (const Json given = reply[key]; const QString& name : given.keys()) {
                reply.setAt({key, name}, secrets::maskedValue(name, given[name].text()));
            }
            if (const QString reason = u"FailureReason"_s; reply[reason].isString()) {
                reply.set(reason, secrets::maskedText(reply[reason].text()));
            }
            return reply;
        })
        .map_error(
            [&job](const Error& cause) { return cannotRead(job.toString(), cause.message, cause.code); });
}

bool hasEnded(const Json& reply) {
    return u"Completed Failed Stopped"_s.split(u' ').contains(reply[kStatusKey].text());
}

QList<Location> outputFoldersOf(const Json& reply) {
    QList<Location> folders;
    for (const auto& [config, name] : {std::pair(u"DebugHookConfig"_s, u"debug-output"_s),
                                       {u"ProfilerConfig"_s, u"profiler-output"_s},
                                       {u"TensorBoardOutputConfig"_s, u"tensorboard-output"_s}}) {
        if (const Location place = Location::parse(reply[config][u"S3OutputPath"_s].text());
            place.scheme() == objects::kS3Scheme) {
            folders << place.withPath(QDir::cleanPath(place.path())) / reply[kNameKey].text() / name;
        }
    }
    return folders;
}

} // namespace stepwatch::sagemaker
