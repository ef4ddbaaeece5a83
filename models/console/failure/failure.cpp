#include "models/console/failure/failure.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/console/failure/crash_kinds.h"
#include "models/console/recorded_console.h"
#include "models/sources/schemes.h"
#include "models/text/secrets.h"

#include <QRegularExpression>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kTailBytes = qint64{128} << 10;
constexpr std::size_t kMostConsolesRead = 256;
constexpr qsizetype kLongestCause = 600;
constexpr int kSignalBase = 128;

struct ConsoleEnd {
    QString name;
    qint64 modifiedNs = 0;
    LastWords words;

    /// If all of it is one rank's.
    std::optional<int> rank() const {
        return name.startsWith("rank "_L1) ? std::optional(name.mid(5).toInt()) : std::nullopt;
    }
};

struct Candidate {
    const ConsoleEnd* console;
    const Crash* crash;

    std::optional<int> rank() const { return crash->rank ? crash->rank : console->rank(); }
};

/// In two round trips.
void readEnds(const Source& source, const std::vector<LaunchedRun::Console>& consoles,
              std::vector<ConsoleEnd>& ends) {
    QStringList files;
    std::ranges::transform(consoles, std::back_inserter(files), &LaunchedRun::Console::path);
    const std::vector<Entry> entries = source.examine(files);
    std::vector<ByteRange> ranges;
    for (std::size_t index = 0; index < consoles.size(); ++index) {
        const qint64 length = std::min(entries[index].size, kTailBytes);
        ranges.push_back({consoles[index].path, entries[index].size - length, length});
    }
    for (std::size_t index = 0; const Result<QByteArray>& bytes : source.read(ranges)) {
        TerminalText text(ranges[index].offset);
        QList<TerminalLine> lines = text.feedStyled(bytes.value_or(QByteArray()));
        ends.push_back({consoles[index].name, entries[index].modifiedNs,
                        LastWords::of(lines += text.styledOpenLines())});
        ++index;
    }
}

/// Works out the cause from the ends of all consoles, and the run's state.
class CauseFinder {
public:
    CauseFinder(const std::vector<ConsoleEnd>& ends, const RunStatus& status)
        : m_ends(ends), m_status(status) {
        for (const ConsoleEnd& end : ends) {
            for (const EndedRank& ended : end.words.ranks) {
                m_ranks.emplace_back(&end, ended);
            }
            for (const Crash& crash : end.words.crashes) {
                m_crashes.push_back({&end, &crash});
            }
        }
        std::ranges::stable_sort(m_crashes, {}, [this](const Candidate& each) {
            const RunFailure::Kind kind = kindOf(*each.crash);
            const bool isBlamed = !m_ranks.empty() && each.rank() == m_ranks.front().second.rank;
            return std::tuple(kind == RunFailure::Kind::LostPeer, kind == RunFailure::Kind::Timeout,
                              !isBlamed, each.console->modifiedNs);
        });
    }

    RunFailure find() const {
        if (m_status.ending != RunStatus::Ending::Unknown) {
            return fromOutside();
        }
        const Candidate* first = m_crashes.empty() ? nullptr : &m_crashes.front();
        // The others of a rank that has died say only that it is gone, or that they have waited for it.
        const auto follows = [first] {
            return first == nullptr || kindOf(*first->crash) == RunFailure::Kind::LostPeer ||
                   kindOf(*first->crash) == RunFailure::Kind::Timeout;
        };
        if (const std::optional<RunFailure> silent = follows() ? fromSilentRank() : std::nullopt) {
            return *silent;
        }
        // An exception that is not caught ends Python with 1, so an old one explains no other end.
        constexpr qsizetype kMostLinesAfter = 5;
        const int code = m_status.exitCode.value_or(1);
        if (first != nullptr &&
            (code == 1 || m_ends.size() > 1 || first->crash->rank || first->crash->type.isEmpty() ||
             first->console->words.linesAfterCrash <= kMostLinesAfter)) {
            return fromCrash(*first);
        }
        return fromExit(m_ends.empty() ? nullptr : &m_ends.front(),
                        code > kSignalBase && code <= kSignalBase + 64 ? std::optional(kSignalBase - code)
                                                                       : m_status.exitCode);
    }

private:
    RunFailure fromOutside() const {
        using enum RunStatus::Ending;
        const RunStatus::Ending ending = m_status.ending;
        return {ending == MemoryLimit ? RunFailure::Kind::HostMemory : RunFailure::Kind::Outside,
                ending == Preemption    ? Tr::tr("It was preempted. %1").arg(m_status.detail)
                : ending == MemoryLimit ? Tr::tr("It ran out of memory on its host. %1").arg(m_status.detail)
                                        : m_status.detail,
                ending == TimeLimit     ? Tr::tr("Ask for more time, or go on from its last checkpoint.")
                : ending == MemoryLimit ? Tr::tr("Ask for more memory, or use fewer DataLoader workers.")
                : ending == Told        ? QString()
                                        : Tr::tr("Go on from its last checkpoint."),
                {},
                m_ends.empty() ? QString() : m_ends.front().name};
    }

    RunFailure fromCrash(const Candidate& first) const {
        static const QRegularExpression killedWorker(
            u"DataLoader worker.*(killed by signal: Killed|exited unexpectedly)"_s);
        RunFailure failure = failureFrom(*first.crash);
        if (m_status.sawMemoryKill && first.crash->message.contains(killedWorker)) {
            const RunFailure kill = failureFromSignal(signalNamed(u"KILL"_s), true);
            failure.kind = kill.kind;
            failure.advice = kill.advice;
            failure.cause = Tr::tr("The host ran out of memory. %1").arg(failure.cause);
        }
        failure.console = first.console->name;
        const std::optional<int> rank =
            first.rank() || m_ranks.empty() ? first.rank() : m_ranks.front().second.rank;
        if (failure.kind == RunFailure::Kind::Timeout) {
            failure.cause += absentRanks();
        } else if (rank) {
            failure.cause = Tr::tr("Rank %1 failed first. %2").arg(QString::number(*rank), failure.cause);
        } else if (!m_status.detail.isEmpty()) {
            failure.cause += u' ' + m_status.detail;
        }
        return failure;
    }

    /// Those that did not time out are the ones that the others waited for.
    QString absentRanks() const {
        constexpr qsizetype kMostNamed = 4;
        QSet<int> ranks;
        for (const ConsoleEnd& end : m_ends) {
            ranks.insert(end.rank().value_or(-1));
        }
        for (const auto& [console, ended] : m_ranks) {
            ranks.insert(ended.rank);
        }
        ranks.remove(-1);
        for (const Candidate& each : m_crashes) {
            if (kindOf(*each.crash) == RunFailure::Kind::Timeout && !ranks.remove(each.rank().value_or(-1))) {
                return {};
            }
        }
        QList<int> sorted = ranks.values();
        std::ranges::sort(sorted);
        QStringList names;
        std::ranges::transform(sorted, std::back_inserter(names),
                               [](int rank) { return QString::number(rank); });
        return names.isEmpty() || names.size() > kMostNamed
                   ? QString()
                   : u' ' + Tr::tr("The others were probably waiting for rank %1.").arg(names.join(u", "_s));
    }

    /// A rank that ended with no exception, and not because the launcher stopped it.
    std::optional<RunFailure> fromSilentRank() const {
        for (const auto& [launcher, ended] : m_ranks) {
            const auto isOfRank = [rank = ended.rank](const auto& each) { return each.rank() == rank; };
            const bool wasStopped =
                &ended != &m_ranks.front().second &&
                (ended.exitCode == -signalNamed(u"TERM"_s) ||
                 (!m_crashes.empty() && kindOf(*m_crashes.front().crash) == RunFailure::Kind::Timeout));
            const bool mayHaveCrashed =
                ended.exitCode == 1 &&
                std::ranges::any_of(m_crashes, [](const Candidate& each) { return !each.rank(); });
            if (wasStopped || mayHaveCrashed || std::ranges::any_of(m_crashes, isOfRank)) {
                continue;
            }
            const auto own = std::ranges::find_if(m_ends, isOfRank);
            RunFailure failure = fromExit(own != m_ends.end() ? &*own : nullptr, ended.exitCode);
            if (own == m_ends.end()) {
                failure.console = launcher->name;
                failure.offset = ended.offset;
            }
            failure.cause =
                Tr::tr("Rank %1 failed first. %2").arg(QString::number(ended.rank), failure.cause);
            return failure;
        }
        return std::nullopt;
    }

    /// `code` is negative for a signal.
    RunFailure fromExit(const ConsoleEnd* console, std::optional<int> code) const {
        const LastWords words = console != nullptr ? console->words : LastWords();
        const QString line = words.lastLine.text.trimmed();
        RunFailure failure;
        if (code && *code < 0) {
            failure = failureFromSignal(-*code, m_status.sawMemoryKill);
            if (words.interrupted) {
                failure.source = words.interrupted->source;
                failure.cause += u' ' + Tr::tr("It was at %1.").arg(paths::name(failure.source));
                failure.advice.clear();
            }
        } else {
            failure.cause = code ? Tr::tr("It exited with code %1, and no exception.").arg(*code)
                                 : Tr::tr("It failed, cause unknown.");
            failure.cause += line.isEmpty() ? QString() : u' ' + Tr::tr("Its last line was “%1”.").arg(line);
        }
        failure.cause = (m_ranks.empty() ? m_status.detail + u' ' + failure.cause : failure.cause).trimmed();
        failure.console = console != nullptr ? console->name : QString();
        failure.offset = words.interrupted ? words.interrupted->offset
                         : line.isEmpty()  ? -1
                                           : words.lastLine.offset;
        return failure;
    }

    const std::vector<ConsoleEnd>& m_ends;
    const RunStatus& m_status;
    std::vector<std::pair<const ConsoleEnd*, EndedRank>> m_ranks;
    /// The likeliest to have come first is in front.
    std::vector<Candidate> m_crashes;
};

RunFailure failureOf(const std::vector<ConsoleEnd>& ends, const RunStatus& status, const QStringList& known) {
    RunFailure failure = CauseFinder(ends, status).find();
    failure.cause = secrets::maskedText(failure.cause, known);
    if (failure.cause.size() > kLongestCause) {
        failure.cause =
            failure.cause.first(kLongestCause * 2 / 3) + u" … "_s + failure.cause.last(kLongestCause / 4);
    }
    return failure;
}

} // namespace

RunFailure readFailure(const std::shared_ptr<const Source>& source, const Location& folder,
                       const LaunchedRun& run, const QStringList& secrets) {
    std::vector<LaunchedRun::Console> consoles = run.consoles;
    // The launchers come last, and tell of all their ranks.
    if (consoles.size() > kMostConsolesRead) {
        consoles.erase(consoles.begin() + kMostConsolesRead / 2, consoles.end() - kMostConsolesRead / 2);
    }
    std::map<QString, std::vector<LaunchedRun::Console>> elsewhere;
    std::erase_if(consoles, [&](const LaunchedRun::Console& console) {
        if (paths::isWithin(console.path, folder.toString())) {
            return false;
        }
        elsewhere[Location::parse(console.path).host()].push_back(console);
        return true;
    });
    std::vector<ConsoleEnd> ends;
    readEnds(*source, consoles, ends);
    for (const auto& [host, own] : elsewhere) {
        readEnds(*sourceFor(Location::parse(own.front().path)), own, ends);
    }
    std::erase_if(ends,
                  [&ends](const ConsoleEnd& end) { return end.modifiedNs == 0 && &end != &ends.front(); });
    return failureOf(ends, run.status, secrets);
}

RunFailure readRecordedFailure(const std::shared_ptr<const Source>& source, const QStringList& logs,
                               const RunStatus& status, const QStringList& secrets) {
    std::vector<ConsoleEnd> ends;
    if (!logs.isEmpty()) {
        const RecordedConsole console(source, logs);
        if (console.readAll()) {
            readEnds(console, {{{}, logs.constLast()}}, ends);
        }
    }
    return failureOf(ends, status, secrets);
}

} // namespace stepwatch
