#include "tests/support/wandb_writer.h"

#include "models/formats/wandb/record_decoder.h"

#include <QtEndian>

#include <protozero/pbf_writer.hpp>

namespace stepwatch::test::wb {

QByteArray field(int number, const QByteArray& content) {
    std::string bytes;
    protozero::pbf_writer(bytes).add_bytes(number, content.constData(), content.size());
    return QByteArray::fromStdString(bytes);
}

QByteArray integerField(int number, qint64 value) {
    std::string bytes;
    protozero::pbf_writer(bytes).add_int64(number, value);
    return QByteArray::fromStdString(bytes);
}

QByteArray items(const Items& values, int number) {
    QByteArray fields;
    for (const auto& [key, json] : values) {
        QByteArray item;
        for (const QByteArray& name : key.split('|')) {
            item += field(key.contains('|') ? 2 : 1, name);
        }
        fields += field(number, item + field(16, QByteArray(json).replace('\'', '"')));
    }
    return fields;
}

QByteArray row(qint64 step, const Items& values) {
    return field(2, items(values) + items({{"_step", QByteArray::number(step)},
                                           {"_timestamp", QByteArray::number(1000 + step)}}));
}

QByteArray config(const Items& changed, const Items& removed) {
    return field(5, items(changed) + items(removed, 2));
}

QByteArray metric(const QByteArray& name, const QByteArray& stepMetric) {
    return field(12, field(name.contains('*') ? 2 : 1, name) + field(4, stepMetric));
}

QByteArray readings(qint64 unixSeconds, const Items& values) {
    return field(7, field(2, integerField(1, unixSeconds)) + items(values, 3));
}

QByteArray printed(const QByteArray& text) {
    return field(13, field(3, text));
}

QByteArray exited(int code) {
    return field(18, code == 0 ? QByteArray() : integerField(1, code));
}

QByteArray started(const RunRecord& run) {
    QByteArray fields = field(3, run.project) + field(6, run.group) + field(8, run.name) + field(13, "box") +
                        field(17, integerField(1, 1000)) + field(19, field(5, run.version));
    for (const QByteArray& tag : run.tags) {
        fields += field(10, tag);
    }
    return field(17, fields);
}

void append(QByteArray& file, const QByteArray& record) {
    using namespace wandb;
    if (file.isEmpty()) {
        file = QByteArray(kFileStart.data(), kFileStart.size()) + '\0';
    }
    QByteArrayView rest = record;
    for (bool isFirst = true; isFirst || !rest.isEmpty(); isFirst = false) {
        if (const qint64 room = kBlockBytes - file.size() % kBlockBytes; room < kChunkHeaderBytes) {
            file.append(room, '\0');
        }
        const qint64 length =
            std::min<qint64>(rest.size(), kBlockBytes - file.size() % kBlockBytes - kChunkHeaderBytes);
        const ChunkType type = length == rest.size() ? (isFirst ? ChunkType::Whole : ChunkType::Last)
                                                     : (isFirst ? ChunkType::First : ChunkType::Middle);
        const QByteArray typeAndData = char(type) + rest.first(length).toByteArray();
        QByteArray header(kChunkHeaderBytes - 1, '\0');
        qToLittleEndian<quint32>(chunkChecksum({typeAndData.begin(), typeAndData.end()}), header.data());
        qToLittleEndian<quint16>(quint16(length), header.data() + sizeof(quint32));
        file += header + typeAndData;
        rest = rest.sliced(length);
    }
}

QByteArray fileOf(const QByteArrayList& records) {
    QByteArray file;
    for (const QByteArray& record : records) {
        append(file, record);
    }
    return file;
}

} // namespace stepwatch::test::wb
