#include "models/formats/sqlite/store_follower.h"
#include "models/store/payload_kind.h"
#include "tests/fuzz/targets.h"

namespace stepwatch {
namespace {

/// A file, and the `-wal` or the `-journal` beside it. Any other file is empty.
class StoreSource : public Source {
public:
    explicit StoreSource(const FuzzInput& input) : m_files{{input.path, input.content}} {
        for (const char* suffix : {"-wal", "-journal"}) {
            const QByteArray mark = '\n' + QByteArray(suffix) + '\n';
            if (const qsizetype at = m_files[input.path].indexOf(mark); at >= 0) {
                m_files.insert(input.path + suffix, m_files[input.path].mid(at + mark.size()));
                m_files[input.path].truncate(at);
            }
        }
    }

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& /*stop*/) const override {
        return {std::size_t(paths.size()), Entry{{}, Entry::Kind::File}};
    }
    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& /*stop*/) const override {
        return {std::size_t(folders.size()), Listing{{"a~b+step+1+timestamp+2+c.png"}}};
    }
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& /*stop*/) const override {
        std::vector<Result<QByteArray>> contents;
        std::ranges::transform(ranges, std::back_inserter(contents), [this](const ByteRange& range) {
            return m_files.value(range.path).mid(range.offset, range.length);
        });
        return contents;
    }

private:
    QMap<QString, QByteArray> m_files;
};

} // namespace

qsizetype fuzzStore(const FuzzInput& input) {
    const StoreSource source(input);
    const LogFile file{.path = input.path, .source = &source};
    RunBuilder run;
    if (const auto claimed = claimFile(input.path, false); claimed && claimed->format->readWhole != nullptr) {
        return claimed->format->readWhole(file, input.content, run) ? 1 : 0;
    }
    // Twice, as for a file that is followed.
    StoreFollower follower(file, run);
    std::ignore = follower.advance().and_then([&follower](const auto&) { return follower.advance(); });
    qsizetype points = 0;
    const std::shared_ptr<const RunData> folder = run.publish();
    for (const auto& [id, data] : folder->namedRuns) {
        points += qsizetype(data->pointCount());
        for (const PayloadEntry& entry : data->payloads) {
            std::ignore = entry.kind->readCells(source, (*entry.refs)[0]);
        }
    }
    return points;
}

} // namespace stepwatch
