#pragma once

#include "models/formats/events/records.h"
#include "models/store/run_builder.h"

#include <QVarLengthArray>
#include <QtEndian>

#include <bit>
#include <string_view>

namespace stepwatch {

/// Reads a record of scalars that differs from an earlier one only in its time, its step and its values, by
/// comparing bytes. Such records are most of every large log, and parsing takes several times as long.
class UsualRecord {
public:
    /// A float or a double in a record.
    struct Scalar {
        SeriesBuilder* series;
        std::string_view bytes;
    };

    /// Matches nothing.
    UsualRecord() = default;
    /// `payload` has been parsed, and gave nothing but these.
    UsualRecord(std::string_view payload, std::span<const Scalar> scalars);

    /// Sets the step and the time, if it matches.
    [[gnu::always_inline]] bool matches(std::string_view payload, Point& point) const {
        constexpr std::size_t kMostStepBytes = 9;
        const std::size_t stepBytes = payload.size() - kStepAt - m_summaryBytes;
        if (m_summaryBytes == 0 || stepBytes - 1 >= kMostStepBytes || payload[0] != kTimeField ||
            payload[kStepAt - 1] != kStepField || !isSummary(payload.data() + kStepAt + stepBytes)) {
            return false;
        }
        quint64 step = 0;
        for (std::size_t index = 0; index < stepBytes; ++index) {
            const auto byte = static_cast<quint8>(payload[kStepAt + index]);
            if ((byte >= 0x80) != (index + 1 < stepBytes)) {
                return false;
            }
            step |= quint64{byte & 0x7fU} << (7 * index);
        }
        point.step = static_cast<qint64>(step);
        point.wallTime = std::bit_cast<double>(qFromLittleEndian<quint64>(&payload[1]));
        return true;
    }

    /// For a payload that matches.
    [[gnu::always_inline]] void addPoints(std::string_view payload, const Point& point,
                                          PointBatch& batch) const {
        const char* summary = payload.data() + payload.size() - m_summaryBytes;
        for (const Place& place : m_places) {
            batch.add(place.series, point.step, point.wallTime, place.valueIn(summary));
        }
    }

    /// Null if it has several. The next two need one.
    const SeriesBuilder* onlySeries() const { return m_places.size() == 1 ? m_places[0].series : nullptr; }
    /// Sets the bits in which all payloads of that size agree, if they match.
    void markFixedBits(std::span<char> mask) const;
    /// For payloads that match.
    void addColumn(records::Column column, int fileNumber) const;

private:
    static constexpr char kTimeField = '\x09';
    static constexpr char kStepField = '\x10';
    static constexpr std::size_t kStepAt = 10;

    struct Place {
        SeriesBuilder* series;
        quint32 offset;
        bool isDouble;

        double valueIn(const char* summary) const {
            return isDouble ? std::bit_cast<double>(qFromLittleEndian<quint64>(summary + offset))
                            : std::bit_cast<float>(qFromLittleEndian<quint32>(summary + offset));
        }
    };

    /// Eight bytes of the summary. The mask leaves out those of values.
    struct Word {
        quint64 bytes;
        quint64 mask;
    };

    /// The last word overlaps the one before. A call of memcmp would cost as much as all the rest.
    bool isSummary(const char* bytes) const {
        const auto differenceAt = [bytes](std::size_t at, const Word& word) {
            return (qFromUnaligned<quint64>(bytes + at) ^ word.bytes) & word.mask;
        };
        const Word* word = m_words.data();
        const std::size_t last = m_summaryBytes - sizeof(quint64);
        quint64 difference = 0;
        for (std::size_t at = 0; at < last; at += sizeof(quint64)) {
            difference |= differenceAt(at, *word++);
        }
        return (difference | differenceAt(last, *word)) == 0;
    }

    std::size_t m_summaryBytes = 0;
    QVarLengthArray<Place, 1> m_places;
    QVarLengthArray<Word, 5> m_words;
};

} // namespace stepwatch
