#include "models/sources/objects/bucket.h"

#include "models/base/tr.h"
#include "models/sources/objects/listing_page.h"

#include <QLocale>
#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace stepwatch::objects {
namespace {

Service::Dialect googleDialect() {
    const QString advice = Tr::tr("Run “gcloud auth login”.");
    return {googleLogins(), advice, advice, u"storage.objects.list, storage.objects.get"_s};
}

Result<AwsSettings> readGoogleSettings() {
    const char* const variable = "STORAGE_EMULATOR_HOST";
    const QString own = qEnvironmentVariable(variable).trimmed();
    return (own.isEmpty() ? QUrl()
                          : parseEndpoint(own.contains("://"_L1) ? own : u"http://"_s + own,
                                          QLatin1StringView(variable)))
        .map([](const QUrl& url) { return AwsSettings{.endpoint = url}; });
}

/// Unlike a signature, a token lets whoever overhears it do anything.
bool mayCarryToken(const QUrl& server) {
    static const QRegularExpression loopback(uR"(\A(localhost|127(\.\d+){3}|::1)\z)"_s);
    return server.scheme() == "https"_L1 || server.host().contains(loopback);
}

/// With a dot it would not match the certificate.
bool fitsHostName(const QString& bucket) {
    static const QRegularExpression label(uR"(\A[a-z0-9][a-z0-9-]{1,61}[a-z0-9]\z)"_s);
    return bucket.contains(label);
}

QByteArray queryOf(const Bucket::Query& query, const QString& nextPage) {
    // In the order of their names, as the signature needs them.
    QByteArray text =
        nextPage.isEmpty() ? "" : "continuation-token=" + QUrl::toPercentEncoding(nextPage) + '&';
    text += query.isOneLevel ? "delimiter=%2F&" : "";
    text += "encoding-type=url&list-type=2&";
    text += query.isPeek ? "max-keys=1&" : "";
    return text + "prefix=" + QUrl::toPercentEncoding(query.prefix);
}

} // namespace

Bucket::Bucket(const Location& location)
    : m_name(location.host()), m_isGoogle(location.scheme() == kGoogleScheme),
      m_service(m_isGoogle ? googleDialect() : awsDialect(u"s3:ListBucket, s3:GetObject"_s)) {}

const Bucket& Bucket::of(const Location& location) {
    struct Known {
        std::mutex mutex;
        std::map<QString, std::unique_ptr<Bucket>> buckets;
    };
    static auto* const kKnown = new Known; // detached threads may outlive main()
    const std::scoped_lock lock(kKnown->mutex);
    std::unique_ptr<Bucket>& bucket = kKnown->buckets[location.withPath({}).toString()];
    if (!bucket) {
        bucket = std::unique_ptr<Bucket>(new Bucket(location));
    }
    return *bucket;
}

Result<AwsSettings> Bucket::settings() const {
    static const QRegularExpression name(uR"(\A[A-Za-z0-9][A-Za-z0-9._-]*\z)"_s);
    if (!m_name.contains(name)) {
        return failure(Tr::tr("“%1” is not the name of a bucket.").arg(m_name));
    }
    const std::scoped_lock lock(m_mutex);
    if (m_settings) {
        return *m_settings;
    }
    return (m_isGoogle ? readGoogleSettings() : readAwsSettings(kS3Scheme.toString()))
        .map([this](const AwsSettings& read) { return m_settings.emplace(read); });
}

QString Bucket::ownServer() const {
    return settings().value_or(AwsSettings()).endpoint.toString();
}

http::Request Bucket::requestFor(const QString& key, const AwsSettings& settings,
                                 const Service::Route& route) const {
    const QString region = !route.region.isEmpty()      ? route.region
                           : !settings.region.isEmpty() ? settings.region
                                                        : u"us-east-1"_s;
    const bool isCloud = settings.endpoint.isEmpty();
    QUrl server = !isCloud     ? settings.endpoint
                  : m_isGoogle ? QUrl(u"https://storage.googleapis.com"_s)
                               : QUrl(u"https://s3.%1.%2"_s.arg(region, awsDomainOf(region)));
    if (!m_isGoogle && (isCloud || settings.namesBucketInHost) && fitsHostName(m_name)) {
        server.setHost(m_name + u'.' + server.host());
    } else {
        server.setPath(server.path() + u'/' + m_name);
    }
    http::Request request{.url = server.toEncoded() + '/' + QUrl::toPercentEncoding(key, "/"),
                          .certificatesFile = settings.certificatesFile};
    if (!m_isGoogle && !route.login.isAnonymous()) {
        request.headers << "x-amz-content-sha256: UNSIGNED-PAYLOAD";
        sign(request, kS3Scheme.toString(), region, route.login);
    } else if (!route.login.isAnonymous() && mayCarryToken(server)) {
        request.headers << "Authorization: Bearer " + route.login.token.toLatin1();
    }
    return request;
}

Result<Bucket::Keys> Bucket::list(const Query& query, const std::stop_token& stop) const {
    return settings().and_then([&](const AwsSettings& own) -> Result<Keys> {
        Keys keys;
        QString nextPage;
        const auto make = [&](std::size_t /*number*/, const Service::Route& route) {
            http::Request request = requestFor({}, own, route);
            request.url += '?' + queryOf(query, nextPage);
            return request;
        };
        do {
            Result<ListingPage> page = m_service.ask(1, make, stop).front().and_then(parseListingPage);
            if (!page) {
                return failure(page.error());
            }
            std::ranges::move(page->entries, std::back_inserter(keys.entries));
            nextPage = page->nextPage;
            // Pages may be short, or even empty.
            if (++keys.pages > kMostObjects / 100 || std::ssize(keys.entries) > kMostObjects) {
                return failure(Tr::tr("It holds more than %1 objects. Open a folder further down.")
                                   .arg(QLocale().toString(kMostObjects)),
                               Error::Code::TooLarge);
            }
        } while (!nextPage.isEmpty() && (!query.isPeek || keys.entries.empty()));
        return keys;
    });
}

std::vector<Result<QByteArray>> Bucket::read(std::span<const ByteRange> ranges,
                                             const std::stop_token& stop) const {
    const Result<AwsSettings> own = settings();
    if (!own) {
        return {ranges.size(), Result<QByteArray>(failure(own.error()))};
    }
    std::vector<const ByteRange*> wanted;
    for (const ByteRange& range : ranges) {
        if (range.length > 0) {
            wanted.push_back(&range);
        }
    }
    const auto make = [&](std::size_t number, const Service::Route& route) {
        const ByteRange& range = *wanted[number];
        http::Request request = requestFor(Location::parse(range.path).path().sliced(1), *own, route);
        request.range = {range.offset, range.length};
        return request;
    };
    std::vector<Result<QByteArray>> contents(ranges.size());
    for (std::size_t number = 0; Result<QByteArray> & answer : m_service.ask(wanted.size(), make, stop)) {
        contents[wanted[number++] - ranges.data()] = std::move(answer);
    }
    return contents;
}

} // namespace stepwatch::objects
