#include "models/launch/job_logs.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/host.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kLogListVersion = 1;
constexpr QLatin1StringView kLogListName("logs.jsonl");
constexpr QLatin1StringView kLogAnswersName("log-answers.jsonl");

/// A run's folder may come from anyone, and answering an offer writes to this path.
bool staysBelowItsFolder(const QString& copy) {
    return std::ranges::none_of(copy.split(u'/'),
                                [](const QString& part) { return part.isEmpty() || part == u".."; });
}

QString sentenceForLogNote(const QString& note, const QString& place) {
    if (note == u"no-python") {
        return Tr::tr(
                   "%1 shows only the logs in its own folder, because its host has no Python 3.6 or later.")
            .arg(place);
    }
    if (note == u"too-many") {
        return Tr::tr("A job wrote so many files into %1 that they count as data, and not as logs.")
            .arg(place);
    }
    if (note == u"follower-lost") {
        return Tr::tr("The process that copied the logs of %1 ended early, so they may be cut short.")
            .arg(place);
    }
    if (note == u"shared") {
        return Tr::tr("Two runs had %1 open for writing at once, so it may mix their numbers.").arg(place);
    }
    return note == u"not-copied" ? Tr::tr("%1 could not be copied into its run. Is the disk full?").arg(place)
                                 : QString();
}

} // namespace

bool JobLogLists::isList(const QString& path) {
    static const QRegularExpression place(uR"(/attempts/\d+/hosts/[^/]+/[^/]+\z)"_s);
    const QString name = paths::name(path);
    return (name == kLogListName || name == kLogAnswersName) && path.contains(place);
}

qsizetype JobLogLists::add(const QString& listPath, const QByteArray& bytes) {
    const qsizetype whole = bytes.lastIndexOf('\n') + 1;
    for (const QByteArray& line : bytes.first(whole).split('\n')) {
        if (!m_newerLists.contains(listPath)) {
            addLine(listPath, line);
        }
    }
    m_problems.removeAll(QString());
    m_problems.removeDuplicates();
    return whole;
}

void JobLogLists::addLine(const QString& listPath, const QByteArray& line) {
    const QJsonObject fact = QJsonDocument::fromJson(line).object();
    const Key key{paths::parent(listPath), fact["copy"_L1].toString()};
    const QString path = fact["path"_L1].toString();
    const QString state = fact["state"_L1].toString();
    if (fact["version"_L1].toInt() > kLogListVersion) {
        m_newerLists << listPath;
        m_problems << Tr::tr("%1 was written by a newer Stepwatch.").arg(listPath);
    } else if (fact.contains("note"_L1)) {
        const QString run = listPath.section(u'/', 0, -6);
        m_problems << sentenceForLogNote(fact["note"_L1].toString(), path.isEmpty() ? run : path);
    } else if (!staysBelowItsFolder(key.second)) {
        return;
    } else if (paths::name(listPath) == kLogAnswersName) {
        m_answers[key] = state == u"owned" ? JobLog::State::Owned : JobLog::State::Declined;
    } else if (state == u"gone") {
        m_logs.erase(key);
    } else {
        m_logs[key] = {.path = path,
                       .inode = fact["inode"_L1].toString().toULongLong(),
                       .hostFolder = key.first,
                       .copy = key.second,
                       .state = state == u"owned" ? JobLog::State::Owned : JobLog::State::Offered,
                       .wasOffered = state != u"owned",
                       .isWhole = fact["whole"_L1].toBool()};
    }
}

std::vector<JobLog> JobLogLists::logs() const {
    std::vector<JobLog> all;
    for (const auto& [key, log] : m_logs) {
        all.push_back(log);
        if (const auto answer = m_answers.find(key);
            answer != m_answers.end() && log.state == JobLog::State::Offered) {
            all.back().state = answer->second;
        }
    }
    return all;
}

QString folderAsJobWroteIt(const QString& folderInRun) {
    static const QRegularExpression copies(uR"(\Aattempts/\d+/hosts/[^/]+/logs(/|\z))"_s);
    return QString(folderInRun).remove(copies);
}

Result<> answerOffer(const JobLog& log, JobLog::State answer) {
    const Location folder = Location::parse(log.hostFolder);
    const QString state = answer == JobLog::State::Owned ? u"owned"_s : u"declined"_s;
    const QJsonDocument line(QJsonObject{{u"copy"_s, log.copy}, {u"state"_s, state}});
    Script script;
    script.include(u"host/offers.sh"_s)
        .call({u"answer_offer"_s, folder.path(), log.copy, state,
               QString::fromUtf8(line.toJson(QJsonDocument::Compact))});
    return outputOnHostOf(folder, script).map([](const QString&) {}).map_error([&log](const Error& error) {
        return error.reworded(Tr::tr("Cannot record the answer for %1: %2").arg(log.path, error.message));
    });
}

} // namespace stepwatch
