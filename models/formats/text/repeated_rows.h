#pragma once

#include "models/formats/shape/table_sink.h"
#include "models/formats/text/line_skeletons.h"

#include <deque>
#include <unordered_map>

namespace stepwatch {

/// Reads in bulk the lines of a table or of JSON objects that differ from an earlier one only in their plain
/// numbers. What such a line means is learnt from the decoder, by having it read the line with other numbers.
/// So this knows next to nothing of either syntax, and gives what the decoder would give.
class RepeatedRows {
public:
    /// Its calls come one at a time, but on any thread.
    class Reader {
    public:
        Reader() = default;
        virtual ~Reader() = default;
        Q_DISABLE_COPY_MOVE(Reader)

        /// The ordinary way.
        virtual void readLines(std::string_view bytes, qint64 offset) = 0;
        /// Whether the meaning of the next line depends on nothing but itself.
        virtual bool isBetweenRows() const = 0;
        /// Nothing if the line would do anything but add this row.
        virtual std::optional<TableRow> plainRowOf(std::string_view line) const = 0;
        /// Flushes the sink. False if no more is to be read.
        virtual bool endPart() = 0;
    };

    /// Takes the whole lines, and returns their size. See SplitLines for the separator.
    std::size_t read(std::string_view bytes, qint64 offset, char separator, Reader& reader, TableSink& sink);
    /// For when the same lines get another meaning.
    void forgetPatterns();
    /// See Decoder::preferredPieceBytes.
    qint64 preferredPieceBytes() const { return m_patterns.empty() ? 0 : qint64{4} << 20; }

private:
    struct Skeleton {
        qint64 linesSeen = 0;
        /// Null if its lines need the ordinary way.
        RowPattern* pattern = nullptr;
    };

    void add(const SplitLines& split, std::string_view bytes, qint64 offset, Reader& reader, TableSink& sink);
    RowPattern* learn(const std::string& skeleton, const Reader& reader);

    std::unordered_map<std::string, Skeleton> m_skeletons;
    /// Into those, by the skeletons of the part that is being added. Null until one is looked up.
    std::vector<Skeleton*> m_ofPart;
    std::deque<RowPattern> m_patterns;
};

} // namespace stepwatch
