#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/trackers/further_runs.h"
#include "models/formats/wandb/config_sink.h"
#include "models/formats/wandb/console_decoder.h"
#include "models/formats/wandb/history_sink.h"
#include "models/formats/wandb/item.h"
#include "models/formats/wandb/record_decoder.h"
#include "models/formats/wandb/run_folders.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch::wandb {
namespace {

/// Since 0.31 it flushes this often. Before, it wrote only what filled a block.
constexpr double kFlushSeconds = 15;
/// The code that W&B records after Ctrl+C.
constexpr int kInterrupted = 255;

/// 0 if there is no such field.
qint64 integerIn(std::string_view message, uint32_t field) {
    qint64 value = 0;
    for (wire::Reader fields = wire::reader(message); fields.next(field, protozero::pbf_wire_type::varint);) {
        value = fields.get_int64();
    }
    return value;
}

double unixSecondsOf(std::string_view timestamp) {
    return static_cast<double>(integerIn(timestamp, 1)) + static_cast<double>(integerIn(timestamp, 2)) / 1e9;
}

QString deviceOf(const QString& reading) {
    static const QRegularExpression gpu(uR"(\Agpu\.(?:process\.)?(\d+)\.)"_s);
    const QRegularExpressionMatch match = gpu.match(reading);
    return match.hasMatch() ? u"gpu"_s + match.captured(1) : u"machine"_s;
}

/// Adds the file to the run's, in the order of their starts. Returns whether it is the last.
bool listAmongStarts(const QString& path, QStringList& starts) {
    const auto later = std::ranges::upper_bound(starts, startOrderOf(path), {}, startOrderOf);
    const bool isLatest = later == starts.end();
    starts.insert(later - starts.begin(), path);
    return isLatest;
}

class RunDecoder : public RecordDecoder {
public:
    RunDecoder(const LogFile& file, RunBuilder& run, WithoutHeader withoutHeader)
        : RecordDecoder(withoutHeader), m_path(file.path), m_fileNumber(file.number), m_run(run),
          m_isResumed(std::ranges::count(run.consoleFiles(), runIdOf(m_path), runIdOf) > 0),
          m_history({m_path, file.number, seriesKeyFor(file), m_isResumed}, run) {
        if (withoutHeader ==
            WithoutHeader::Damaged) { // its name is proof enough, and its records may come late
            joinRun();
        }
    }

private:
    void joinRun() {
        const bool isLatest = listAmongStarts(m_path, m_run.consoleFiles());
        m_config = std::make_unique<ConfigSink>(m_run, !isLatest);
        TrackerFacts& facts = m_run.tracked();
        facts.tracker = u"W&B"_s;
        if (isLatest) {
            facts.end = TrackerFacts::End::None;
            facts.exitCode.reset();
            facts.flushDelay = kFlushSeconds;
        }
        if (paths::name(paths::parent(m_path)) == u"latest-run") { // it will lead to another run tomorrow
            m_run.setLabel(runIdOf(m_path));
        }
    }

    bool isLatestStart() const { return m_run.consoleFiles().constLast() == m_path; }

    void addRecord(std::string_view record) override {
        if (!m_config) [[unlikely]] {
            joinRun();
        }
        for (wire::Reader fields = wire::reader(record); fields.next();) {
            switch (fields.tag_and_type()) {
            case wire::bytes(2):
                checkLimits(m_history.addRow(wire::view(fields), record, recordOffset()));
                noteTime(m_history.latestTime());
                return;
            case wire::bytes(5):
                checkLimits(m_config->change(wire::view(fields)));
                return;
            case wire::bytes(7):
                addReadings(wire::view(fields));
                return;
            case wire::bytes(12):
                m_history.defineMetric(wire::view(fields));
                return;
            case wire::bytes(17):
                addRun(wire::view(fields));
                return;
            case wire::bytes(18):
                addExit(wire::view(fields));
                return;
            case wire::bytes(26):
                nameGpus(wire::view(fields));
                return;
            default:
                fields.skip();
            }
        }
    }

    void checkLimits(bool isComplete) {
        if (!isComplete) [[unlikely]] {
            reportRecord(Tr::tr("some of its keys are past the limits on their number, length or depth"));
        }
    }

    void addRun(std::string_view run) {
        // A start that resumes a run need not repeat what the first one said.
        const auto update = [this](auto& known, const auto& recorded) {
            if (!recorded.isEmpty() && (known.isEmpty() || isLatestStart())) {
                known = recorded;
            }
        };
        TrackerFacts& facts = m_run.tracked();
        QStringList tags;
        std::ranges::transform(wire::all(run, 10), std::back_inserter(tags), fromUtf8);
        update(facts.tags, tags);
        update(facts.project, fromUtf8(wire::last(run, 3)));
        update(facts.group, fromUtf8(wire::last(run, 6)));
        QString label = m_run.label();
        update(label, fromUtf8(wire::last(run, 8)));
        m_run.setLabel(label);
        update(m_host, fromUtf8(wire::last(run, 13)));
        m_startTime = unixSecondsOf(wire::last(run, 17));
        if (const std::string_view version = wire::last(wire::last(run, 19), 5); !version.empty()) {
            m_flushesByTime = QVersionNumber::fromString(fromUtf8(version)) >= QVersionNumber(0, 31);
        }
        checkLimits(m_config->change(wire::last(run, 4)));
    }

    /// An older W&B holds points back for as long as a block takes to fill.
    void noteTime(double unixSeconds) {
        if (!m_flushesByTime && isKnownTime(m_startTime) && unixSeconds > m_startTime && isLatestStart()) {
            const double blocks = static_cast<double>(recordOffset()) / kBlockBytes;
            m_run.tracked().flushDelay = std::max((unixSeconds - m_startTime) / blocks, kFlushSeconds);
        }
    }

    void addExit(std::string_view exit) {
        const auto code = static_cast<int>(integerIn(exit, 1));
        const bool leavesRunToOthers = integerIn(exit, 3) != 0;
        if (isLatestStart() && !leavesRunToOthers) {
            using End = TrackerFacts::End;
            m_run.tracked().end = code == 0              ? End::Finished
                                  : code == kInterrupted ? End::Killed
                                                         : End::Failed;
            m_run.tracked().exitCode = code;
        }
    }

    void addReadings(std::string_view readings) {
        const double seconds = unixSecondsOf(wire::last(readings, 2));
        if (!isKnownTime(seconds)) {
            return;
        }
        for (const std::string_view message : wire::all(readings, 3)) {
            if (const Item item = Item::parse(message); item.value.number) {
                SeriesBuilder*& series = m_readings[std::string(item.keyFields)];
                if (series == nullptr) {
                    const QString name = fromUtf8(item.path().front());
                    series = &m_run.samples({m_host, deviceOf(name), name});
                }
                series->add({std::llround(seconds * 1000), seconds, *item.value.number}, m_fileNumber);
            }
        }
        noteTime(seconds);
    }

    void nameGpus(std::string_view environment) {
        for (int index = 0; const std::string_view gpu : wire::all(environment, 24)) {
            m_run.nameDevice(m_host, u"gpu%1"_s.arg(index++), fromUtf8(wire::last(gpu, 1)));
        }
    }

    const QString m_path;
    const int m_fileNumber;
    RunBuilder& m_run;
    const bool m_isResumed;
    HistorySink m_history;
    /// Null until the file is known to be W&B's.
    std::unique_ptr<ConfigSink> m_config;
    std::unordered_map<std::string, SeriesBuilder*> m_readings;
    QString m_host;
    double m_startTime = 0;
    bool m_flushesByTime = false;
};

template <RecordDecoder::WithoutHeader withoutHeader>
std::unique_ptr<Decoder> createRunDecoder(const LogFile& file, RunBuilder& run) {
    RunBuilder* further = furtherRunOf(file, runIdOf(file.path), run);
    return further != nullptr ? std::make_unique<RunDecoder>(fileOfFurtherRun(file), *further, withoutHeader)
                              : std::make_unique<RunDecoder>(file, run, withoutHeader);
}

/// The log of a run of Weights & Biases, online or offline.
const FormatRegistration
    kNamedLogFormat({.claim = claimNamedLog,
                     .createDecoder = createRunDecoder<RecordDecoder::WithoutHeader::Damaged>,
                     .companionsIn = companionsIn,
                     .createConsoleDecoder = createConsoleDecoder,
                     .precedence = 131});

/// The same, after the user has renamed it.
const FormatRegistration
    kAnyLogFormat({.claim = claimAnyLog,
                   .createDecoder = createRunDecoder<RecordDecoder::WithoutHeader::Foreign>,
                   .isGuess = true,
                   .createConsoleDecoder = createConsoleDecoder,
                   .precedence = 132});

} // namespace
} // namespace stepwatch::wandb
