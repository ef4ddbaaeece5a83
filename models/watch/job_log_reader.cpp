#include "models/watch/job_log_reader.h"

namespace stepwatch {

const Format JobLogReader::kFormat{};

void JobLogReader::noteChanged(const FoundFile& list) {
    // The limit of 20,000 logs keeps a list well below this.
    constexpr qint64 kLongestList = qint64{32} << 20;
    m_files[list.path].size = std::min(list.entry.size, kLongestList);
}

bool JobLogReader::readNewLines(const Source& source) {
    bool hasNews = false;
    for (auto& [path, file] : m_files) {
        if (file.offset < file.size) {
            const Result<QByteArray> bytes = source.readOne({path, file.offset, file.size - file.offset});
            const qsizetype used = bytes ? m_lists.add(path, *bytes) : 0;
            file.offset += used;
            hasNews = hasNews || used > 0;
        }
    }
    return hasNews;
}

} // namespace stepwatch
