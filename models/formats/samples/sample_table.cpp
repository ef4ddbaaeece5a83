#include "models/formats/samples/sample_table.h"

#include "models/base/tr.h"
#include "models/formats/text/table_cells.h"
#include "models/store/run_builder.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

struct Time {
    qint64 ms;
    bool hasZone;
};

std::optional<Time> timeOf(const QString& cell) {
    static const QRegularExpression zone(uR"((Z|[-+]\d\d:?\d\d)\z)"_s);
    if (const std::optional<double> seconds = plainNumber(cell)) {
        return isKnownTime(*seconds) ? std::optional(Time{std::llround(*seconds * 1000), true})
                                     : std::nullopt;
    }
    const QString iso = QString(cell).replace(u'/', u'-').replace(u' ', u'T');
    const bool hasZone = iso.contains(zone);
    const QDateTime time = QDateTime::fromString(hasZone ? iso : iso + u'Z', Qt::ISODateWithMs);
    return time.isValid() ? std::optional(Time{time.toMSecsSinceEpoch(), hasZone}) : std::nullopt;
}

/// A spreadsheet may have saved it with another separator. The first one counts, since a name may hold
/// others.
QStringList cellsOf(const QString& line) {
    static const QRegularExpression separator(u"[,;\t]"_s);
    const qsizetype first = line.indexOf(separator);
    return splitCells(line, first < 0 ? u',' : line[first]).value_or(QStringList());
}

QStringList withoutUnits(QStringList names) {
    for (QString& name : names) {
        name = name.section(u'[', 0, 0).trimmed().toLower();
    }
    return names;
}

bool isToolsHeader(const QStringList& cells) {
    static const QRegularExpression reading(
        uR"(\A(utilization\.|memory\.|power\.|temperature\.|clocks[._]|processes\.|gfx|used_vram|vram_used|socket_power))"_s);
    const QStringList names =
        cells.filter(u"timestamp"_s, Qt::CaseInsensitive).isEmpty() ? QStringList() : withoutUnits(cells);
    return names.contains("timestamp"_L1) && !names.filter(reading).isEmpty();
}

qsizetype indexColumnOf(const QStringList& columns) {
    return columns.contains("index"_L1) ? columns.indexOf("index"_L1) : columns.indexOf("gpu"_L1);
}

qsizetype idColumnOf(const QStringList& columns) {
    static const QRegularExpression id(uR"((gpu_)?uuid|(pci\.|gpu_)bus_id)"_s);
    return columns.indexOf(id);
}

} // namespace

QStringList columnNames(const QString& typed) {
    QStringList names = withoutUnits(typed.section(u'=', -1).split(u','));
    return names == QStringList{QString()} ? QStringList() : names;
}

SampleTable::SampleTable(QString host, const LogFile& file, RunBuilder& run, Origin origin)
    : m_host(std::move(host)), m_path(file.path), m_fileNumber(file.number), m_run(run), m_origin(origin),
      m_columns(origin == Origin::User ? file.hints.gpuColumns : QStringList()) {}

bool SampleTable::beginsWith(const QString& line, const ReadingHints& hints) {
    static const QRegularExpression toolsRow(uR"(\A\d{4}/\d\d/\d\d \d\d:\d\d:\d\d\.\d{3}, )"_s);
    const QStringList cells = cellsOf(line);
    const bool isOwnHeader = line.contains("gpu"_L1, Qt::CaseInsensitive) &&
                             line.contains("time"_L1, Qt::CaseInsensitive) &&
                             !line.contains("loss"_L1, Qt::CaseInsensitive);
    const bool fitsHints = cells.size() == hints.gpuColumns.size() &&
                           (isOwnHeader || timeOf(cells.value(hints.gpuColumns.indexOf("timestamp"_L1))));
    return isToolsHeader(cells) || line.contains(toolsRow) || fitsHints;
}

void SampleTable::addLine(const QString& line) {
    const QStringList cells = cellsOf(line);
    if (isToolsHeader(cells)) {
        if (QStringList columns = withoutUnits(cells); columns != m_columns) {
            addHeldRows();
            m_columns = std::move(columns);
        }
        return;
    }
    const std::optional<Time> time = timeOf(cells.value(m_columns.indexOf("timestamp"_L1)));
    if (!time || cells.size() != m_columns.size()) {
        // Any other line is a header of the user's own, a row that was cut, or the tool complaining.
        if (m_origin == Origin::User && time && m_hasRows) {
            note(Tr::tr("%1 has rows with another number of cells than its header, which are left out. The "
                        "first is that of %2.")
                     .arg(m_path, cells.value(m_columns.indexOf("timestamp"_L1))));
        } else if (m_origin == Origin::User && !m_hasRows && timeOf(cells.value(0))) {
            note(Tr::tr("%1 has no header. Name its %2 columns, timestamp among them, with GPU log columns "
                        "or --columns.")
                     .arg(m_path)
                     .arg(cells.size()));
        }
        return;
    }
    if (!std::exchange(m_hasRows, true) && m_origin == Origin::User && !time->hasZone) {
        m_run.noteMissingZone(m_host);
    }
    if (m_origin == Origin::User && indexColumnOf(m_columns) < 0 && idColumnOf(m_columns) < 0) {
        m_polls.learn(time->ms);
    }
    m_heldRows.emplace_back(cells, time->ms);
    if (!m_polls.isUnsure()) {
        addHeldRows();
    }
}

void SampleTable::addHeldRows() {
    for (const auto& [cells, timeMs] : m_heldRows) {
        addRow(cells, timeMs);
    }
    m_heldRows.clear();
}

void SampleTable::addRow(const QStringList& cells, qint64 timeMs) {
    const QString device = deviceOf(cells, timeMs);
    for (qsizetype column = 0; column < cells.size(); ++column) {
        if (m_columns[column] == "name"_L1) {
            m_run.nameDevice(m_host, device, cells[column]);
        } else if (column != indexColumnOf(m_columns) && m_columns[column] != "timestamp"_L1) {
            addCell(device, m_columns[column], cells[column], timeMs);
        }
    }
    const auto cellOf = [&](QLatin1StringView name) { return cells.value(m_columns.indexOf(name)); };
    if (!cells.filter(u"GPU requires reset"_s).isEmpty()) {
        note(Tr::tr("%1 on %2 has failed, and says that it requires a reset.").arg(device, m_host));
    } else if (cellOf("utilization.gpu"_L1).contains("N/A"_L1) &&
               !cellOf("memory.used"_L1).contains("N/A"_L1)) {
        note(Tr::tr("%1 on %2 tells no utilisation. That is so when MIG has split it into slices; its "
                    "memory, power and temperature are those of the whole card.")
                 .arg(device, m_host));
    }
}

QString SampleTable::deviceOf(const QStringList& cells, qint64 timeMs) {
    if (const qsizetype column = indexColumnOf(m_columns); column >= 0) {
        return u"gpu"_s + cells[column];
    }
    if (m_columns.contains("utilization.cpu"_L1)) {
        return u"cpu"_s;
    }
    if (const qsizetype column = idColumnOf(m_columns); column >= 0) {
        const qsizetype number = m_numbersById.value(cells[column], m_numbersById.size());
        m_numbersById.insert(cells[column], number);
        return u"gpu%1"_s.arg(number);
    }
    return u"gpu%1"_s.arg(m_polls.placeOf(timeMs));
}

void SampleTable::addCell(const QString& device, const QString& metric, const QString& cell, qint64 timeMs) {
    if (!metric.endsWith("_reasons.active"_L1)) {
        const std::optional<double> value =
            plainNumber(cell.section(u' ', 0, 0).remove(u'%').replace(u',', u'.'));
        add(device, metric, value && std::isfinite(*value) ? value : std::nullopt, timeMs);
        return;
    }
    bool isMask = false;
    const quint64 mask = cell.toULongLong(&isMask, 16);
    // NVML's bits: the power cap and brake; slowdown for heat, by driver or card; any slowdown by the card.
    for (const auto& [reason, bits] : {std::pair("throttled.power"_L1, 0x84U),
                                       {"throttled.heat"_L1, 0x60U},
                                       {"throttled.hardware"_L1, 0x08U}}) {
        add(device, reason, isMask ? std::optional((mask & bits) != 0 ? 1.0 : 0.0) : std::nullopt, timeMs);
    }
}

void SampleTable::add(const QString& device, const QString& metric, std::optional<double> value,
                      qint64 timeMs) {
    Series& series = m_series[{device, metric}];
    if (value && series.builder == nullptr) {
        series.builder = &m_run.samples({m_host, device, metric});
    }
    // [N/A] and the like are gaps, never zero. One NaN breaks the line.
    if (series.builder != nullptr && (!std::exchange(series.isInGap, !value) || value)) {
        series.builder->add({timeMs, static_cast<double>(timeMs) / 1000, value.value_or(std::nan(""))},
                            m_fileNumber);
    }
}

void SampleTable::note(const QString& text) {
    if (!std::exchange(m_hasNote, true)) {
        m_run.setGpuNote(m_host + u' ' + m_path, text);
    }
}

} // namespace stepwatch
