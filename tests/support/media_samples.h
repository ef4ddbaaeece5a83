#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>
#include <QList>

namespace stepwatch::test {

/// With the channels taking turns.
inline QByteArray wavOf(const QList<qint16>& samples, quint32 sampleRate, quint16 channels = 1) {
    const auto size = static_cast<quint32>(2 * samples.size());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << size + 36;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32{16} << quint16{1} << channels << sampleRate << 2 * channels * sampleRate
           << static_cast<quint16>(2 * channels) << quint16{16};
    stream.writeRawData("data", 4);
    stream << size;
    for (const qint16 sample : samples) {
        stream << sample;
    }
    return bytes;
}

/// One pixel, which stays 50 ms in each colour.
inline QByteArray redThenBlueGif() {
    const QByteArray frame = "21f9040005000000 2c000000000100010000 0202";
    return "GIF89a" +
           QByteArray::fromHex("01000100800000 ff0000 0000ff" + frame + "440100" + frame + "4c0100 3b");
}

} // namespace stepwatch::test
