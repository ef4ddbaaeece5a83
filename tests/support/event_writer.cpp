#include "tests/support/event_writer.h"

#include "models/formats/events/records.h"

#include <QDir>
#include <QFile>

#include <protozero/pbf_writer.hpp>

namespace stepwatch::test {
namespace {

using protozero::pbf_writer;

template <class T>
QByteArray bytesOf(T number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

QByteArray withChecksum(const QByteArray& bytes) {
    return bytes + bytesOf(records::maskedChecksum({bytes.data(), static_cast<std::size_t>(bytes.size())}));
}

template <class FillValue>
QByteArray event(const QByteArray& tag, qint64 step, double wallTime, FillValue fill) {
    std::string bytes;
    {
        pbf_writer message(bytes);
        message.add_double(1, wallTime);
        if (step != 0) {
            message.add_int64(2, step);
        }
        pbf_writer summary(message, 5);
        pbf_writer value(summary, 1);
        value.add_string(1, tag.toStdString());
        fill(value);
    }
    return framed(QByteArray::fromStdString(bytes));
}

void addFloats(pbf_writer& value, const QList<qint64>& shape, const QList<float>& elements) {
    pbf_writer tensor(value, 8);
    tensor.add_enum(1, 1);
    {
        pbf_writer dimensions(tensor, 2);
        for (const qint64 size : shape) {
            pbf_writer(dimensions, 2).add_int64(1, size);
        }
    }
    tensor.add_bytes(4, reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(float));
}

void addString(pbf_writer& value, const std::string& text) {
    pbf_writer tensor(value, 8);
    tensor.add_enum(1, 7);
    tensor.add_bytes(8, text);
}

void addPlugin(pbf_writer& value, const char* name) {
    pbf_writer metadata(value, 9);
    pbf_writer(metadata, 1).add_string(1, name);
}

void write(const QString& path, const QByteArray& bytes, QIODevice::OpenMode mode, qint64 offset = -1) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(mode) || (offset >= 0 && !file.seek(offset)) || file.write(bytes) != bytes.size() ||
        !file.flush()) {
        qFatal("Cannot write %s: %s", qPrintable(path), qPrintable(file.errorString()));
    }
}

} // namespace

QByteArray framed(const QByteArray& payload) {
    return withChecksum(bytesOf<quint64>(payload.size())) + withChecksum(payload);
}

QByteArray scalarRecord(const QByteArray& tag, const Point& point) {
    return event(tag, point.step, point.wallTime,
                 [&](pbf_writer& value) { value.add_float(2, static_cast<float>(point.value)); });
}

QByteArray tensorScalarRecord(const QByteArray& tag, const Point& point) {
    return event(tag, point.step, point.wallTime, [&](pbf_writer& value) {
        addFloats(value, {}, {static_cast<float>(point.value)});
        addPlugin(value, "scalars");
    });
}

QByteArray summaryRecord(const QByteArrayList& tags, const Point& point, const QList<float>& values) {
    std::string bytes;
    {
        pbf_writer message(bytes);
        message.add_double(1, point.wallTime);
        message.add_int64(2, point.step);
        pbf_writer summary(message, 5);
        for (qsizetype index = 0; index < tags.size(); ++index) {
            pbf_writer value(summary, 1);
            value.add_string(1, tags[index].toStdString());
            value.add_float(2, values[index]);
        }
    }
    return framed(QByteArray::fromStdString(bytes));
}

QByteArray scalarRecords(const QByteArray& tag, qint64 first, qint64 end) {
    QByteArray bytes;
    for (qint64 step = first; step < end; ++step) {
        bytes += scalarRecord(tag, {step, 1000.0 + double(step), double(step) / 2});
    }
    return bytes;
}

QByteArray tensorRecord(const QByteArray& tag, qint64 step, const QList<qint64>& shape,
                        const QList<float>& elements) {
    const QByteArray record = event(tag, step, 1000.0 + double(step), [&](pbf_writer& value) {
        addFloats(value, shape, elements);
        pbf_writer metadata(value, 9);
        for (const auto& [name, content] :
             {std::pair("mode_step", qint64{step}), std::pair("mode", qint64{1})}) {
            pbf_writer plugin(metadata, 1);
            plugin.add_string(1, name);
            plugin.add_bytes(2, std::to_string(content));
        }
    });
    return record.chopped(records::kFooterBytes) + bytesOf(records::kSmdebugFooter);
}

QString stepFile(const QString& trial, qint64 step, int worker) {
    return QString("%1/events/%2/%2_worker_%3.tfevents")
        .arg(trial, QString::number(step).rightJustified(12, '0'), QString::number(worker));
}

QByteArray imageRecord(const QByteArray& tag, qint64 step, const QByteArray& encoded) {
    return event(tag, step, 1000.0 + double(step),
                 [&](pbf_writer& value) { pbf_writer(value, 4).add_bytes(4, encoded.toStdString()); });
}

QByteArray textRecord(const QByteArray& tag, qint64 step, const QByteArray& text) {
    return event(tag, step, 1000.0 + double(step), [&](pbf_writer& value) {
        addString(value, text.toStdString());
        addPlugin(value, "text");
    });
}

QByteArray audioRecord(const QByteArray& tag, qint64 step, const QByteArray& encoded) {
    return event(tag, step, 1000.0 + double(step),
                 [&](pbf_writer& value) { pbf_writer(value, 6).add_bytes(4, encoded.toStdString()); });
}

QByteArray prCurveRecord(const QByteArray& tag, qint64 step, const QList<float>& numbers) {
    return event(tag, step, 1000.0 + double(step), [&](pbf_writer& value) {
        addFloats(value, {6, numbers.size() / 6}, numbers);
        addPlugin(value, "pr_curves");
    });
}

QByteArray layoutRecord(const QByteArray& section, const QMap<QByteArray, QByteArrayList>& plain,
                        const QMap<QByteArray, QByteArrayList>& withMargins) {
    std::string layout;
    {
        pbf_writer message(layout);
        pbf_writer category(message, 2);
        category.add_string(1, section.toStdString());
        for (const auto& [title, patterns] : plain.asKeyValueRange()) {
            pbf_writer chart(category, 2);
            chart.add_string(1, title.toStdString());
            for (pbf_writer lines(chart, 2); const QByteArray& pattern : patterns) {
                lines.add_string(1, pattern.toStdString());
            }
        }
        for (const auto& [title, tags] : withMargins.asKeyValueRange()) {
            pbf_writer chart(category, 2);
            chart.add_string(1, title.toStdString());
            pbf_writer margins(chart, 3);
            pbf_writer series(margins, 1);
            for (protozero::pbf_tag_type field = 1; const QByteArray& tag : tags) {
                series.add_string(field++, tag.toStdString());
            }
        }
    }
    return event("custom_scalars__config__", 0, 1000, [&](pbf_writer& value) {
        addString(value, layout);
        addPlugin(value, "custom_scalars");
    });
}

QByteArray hparamsRecord(const QMap<QByteArray, double>& values) {
    return event("_hparams_/session_start_info", 0, 1000, [&](pbf_writer& value) {
        pbf_writer metadata(value, 9);
        pbf_writer plugin(metadata, 1);
        plugin.add_string(1, "hparams");
        pbf_writer content(plugin, 2);
        pbf_writer start(content, 3);
        for (const auto& [name, number] : values.asKeyValueRange()) {
            pbf_writer entry(start, 1);
            entry.add_string(1, name.toStdString());
            pbf_writer(entry, 2).add_double(2, number);
        }
    });
}

void appendTo(const QString& path, const QByteArray& bytes) {
    write(path, bytes, QIODevice::Append);
}

void overwrite(const QString& path, const QByteArray& bytes, qint64 offset) {
    write(path, bytes, offset < 0 ? QIODevice::WriteOnly : QIODevice::ReadWrite, offset);
}

} // namespace stepwatch::test
