#pragma once

#include "models/base/result.h"

#include <QStringList>

#include <map>
#include <vector>

/// The logs that a job writes outside its run's folder. A process beside the job copies them into `logs/` of
/// its host's folder, and lists them in `logs.jsonl` there. See `scripts/logs.sh`.
namespace stepwatch {

struct JobLog {
    enum class State {
        Owned,
        Offered, ///< the job may have written it, and the user has yet to say
        Declined,
    };

    /// The script's own file, as its host knows it.
    QString path;
    quint64 inode = 0;
    /// The text of the location of the host's folder in the run.
    QString hostFolder;
    /// The path of the copy below `logs/`.
    QString copy;
    State state = State::Owned;
    /// Its state is for the user to choose.
    bool wasOffered = false;
    /// The run has all that the file holds, and not only what the job added to it.
    bool isWhole = true;

    bool operator==(const JobLog&) const = default;
};

/// What the lists of one run's attempts and hosts say so far.
class JobLogLists {
public:
    /// Whether a file of a launched run is such a list, or holds the user's answers to its offers.
    static bool isList(const QString& path);

    /// Takes the next bytes of a list, and returns how many of them were whole lines.
    qsizetype add(const QString& listPath, const QByteArray& bytes);
    std::vector<JobLog> logs() const;
    /// Why logs may be missing or mixed up.
    const QStringList& problems() const { return m_problems; }

private:
    /// A host's folder, and a copy in it.
    using Key = std::pair<QString, QString>;

    void addLine(const QString& listPath, const QByteArray& line);

    std::map<Key, JobLog> m_logs;
    std::map<Key, JobLog::State> m_answers;
    QStringList m_newerLists;
    QStringList m_problems;
};

/// For a folder of copies, given by its path below the run, the folder that the script wrote to. It starts at
/// the working folder, and is the same for all attempts. Any other folder is given back as it is.
QString folderAsJobWroteIt(const QString& folderInRun);

/// Makes an offered log part of its run, or declines it. Blocks.
Result<> answerOffer(const JobLog& log, JobLog::State answer);

} // namespace stepwatch
