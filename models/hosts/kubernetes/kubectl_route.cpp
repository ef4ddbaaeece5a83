#include "models/hosts/kubernetes/reader_pod.h"
#include "models/hosts/shell_route.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::kubernetes {
namespace {

/// `kubectl exec` into the volume's reader.
class KubectlRoute : public ShellRoute {
public:
    explicit KubectlRoute(const QString& host) : m_volume(Volume::parse(host)) {}

    Result<Login> prepareLogin() override {
        return m_volume.and_then([this](const Volume& volume) { return readerToConnect(volume, m_shunned); })
            .map([this](const Reader& reader) {
                std::unique_lock lock(m_mutex);
                m_reader = reader;
                lock.unlock();
                return Login{scriptCommand()};
            });
    }

    /// A reader still shows as running for some seconds after it has ended.
    bool hasOtherWay(const QString& errors) override {
        const std::scoped_lock lock(m_mutex);
        if (!m_reader.wasFound || wasRefused(errors) || !m_nextOtherWay.hasExpired()) {
            return false;
        }
        m_nextOtherWay.setRemainingTime(std::chrono::minutes(1));
        m_shunned = m_reader.pod;
        return true;
    }

    QStringList scriptCommand() const override {
        const std::scoped_lock lock(m_mutex);
        return m_volume.value_or(Volume()).command()
               << u"exec"_s << u"--stdin"_s << u"--container="_s + kContainerName.toString() << m_reader.pod
               << u"--"_s << u"sh"_s << u"-s"_s;
    }

    QString causeOf(const QString& errors) const override { return causeIn(errors); }

    bool wasRefused(const QString& errors) const override {
        static const QRegularExpression refusal(u"is forbidden|needs GNU"_s);
        return errors.contains(refusal);
    }

private:
    const Result<Volume> m_volume;
    /// These two belong to the thread that logs in.
    QString m_shunned;
    QDeadlineTimer m_nextOtherWay;
    mutable std::mutex m_mutex;
    Reader m_reader;
};

const RouteRegistration kKubectlRoute(kScheme, [](const QString& host) -> std::unique_ptr<ShellRoute> {
    return std::make_unique<KubectlRoute>(host);
});

} // namespace
} // namespace stepwatch::kubernetes
