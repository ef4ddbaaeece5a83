#include "tests/support/run_reading.h"

#include "models/base/checksum.h"
#include "models/store/payload_kind.h"

using namespace Qt::StringLiterals;

namespace stepwatch::test {
namespace {

QString spelled(const SeriesKey& key) {
    return QStringList{key.tag, key.folder, modeName(key.mode), key.worker, key.file}.join(u'|');
}

QString spelled(const ScalarSeries& series) {
    quint32 checksum = 0;
    for (std::size_t index = 0; index < series.size(); ++index) {
        Point point = series[index];
        point.value = std::isnan(point.value) ? qQNaN() : point.value;
        checksum = crc32c({reinterpret_cast<const char*>(&point), sizeof point}, checksum);
    }
    QString text = u"%1 points %2, steps %3 to %4, until %5"_s.arg(series.size())
                       .arg(checksum)
                       .arg(series.lowestStep())
                       .arg(series.highestStep())
                       .arg(series.latestTime(), 0, 'f');
    for (const ScalarSeries::Segment& segment : series.segments()) {
        text += u" %1@%2"_s.arg(segment.branch).arg(segment.begin);
    }
    return text;
}

QStringList spelled(const RunData& data) {
    QStringList lines;
    for (const auto& [key, series] : data.scalars) {
        lines << spelled(key) + u": "_s + spelled(*series);
    }
    for (const auto* entries : {&data.payloads, &data.media}) {
        for (const auto& [key, kind, refs] : *entries) {
            for (std::size_t index = 0; index < refs->size(); ++index) {
                const PayloadRef& ref = (*refs)[index];
                lines << u"%1 %2 %3 %4 %5 %6"_s.arg(spelled(key), QString::fromLatin1(kind->name), ref.file)
                             .arg(ref.step)
                             .arg(ref.offset)
                             .arg(ref.length);
            }
        }
    }
    for (const auto& [name, value] : data.hparams.asKeyValueRange()) {
        lines << name + u'=' + value.toString();
    }
    for (const LoggedChart& chart : data.charts) {
        lines << u"chart "_s + chart.title;
    }
    for (const auto& [id, named] : data.namedRuns) {
        lines << id << spelled(*named);
    }
    return lines;
}

} // namespace

RunReader::Visit readFiles(RunReader& reader, const Source& source, const QStringList& paths) {
    std::vector<FoundFile> changes;
    for (const QString& path : paths) {
        changes.push_back(
            {path, path, {}, claimFile(path, false).value_or(ClaimedFile()).format, source.examineOne(path)});
    }
    RunReader::Visit last{.hasMore = true};
    while (last.hasMore) {
        RunReader::Visit visit = reader.visit(std::exchange(changes, {}), nullptr, QDeadlineTimer(0));
        visit.snapshot = visit.snapshot ? visit.snapshot : last.snapshot;
        visit.reports = visit.reports ? visit.reports : last.reports;
        last = visit;
    }
    return last;
}

QStringList spelledOut(const RunReader::Visit& visit) {
    const RunSnapshot snapshot = visit.snapshot.value_or(RunSnapshot());
    QStringList lines = spelled(*snapshot.data) + snapshot.problems;
    for (const auto& report : visit.reports.value_or(FileReports())) {
        QString& line = lines.emplace_back(u"report "_s + report->reason);
        for (const FileReport::Column& column : report->columns) {
            line += u" %1:%2:%3"_s.arg(column.name)
                        .arg(static_cast<int>(column.role))
                        .arg(column.hasNumbers ? 1 : 0);
        }
    }
    return lines;
}

} // namespace stepwatch::test
