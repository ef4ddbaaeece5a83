#pragma once

#include <QByteArray>
#include <QList>

/// Builds W&B's records and files for tests.
namespace stepwatch::test::wb {

/// A field that holds a text or a message.
QByteArray field(int number, const QByteArray& content);
QByteArray integerField(int number, qint64 value);

/// Each a key and its JSON, which may have single quotes. `|` parts the names of a nested key.
using Items = QList<std::pair<QByteArray, QByteArray>>;
QByteArray items(const Items& values, int number = 1);

/// With `_step`, and 1000 more as `_timestamp`.
QByteArray row(qint64 step, const Items& values);
QByteArray config(const Items& changed, const Items& removed = {});
/// A name with a star is a glob.
QByteArray metric(const QByteArray& name, const QByteArray& stepMetric = {});
QByteArray readings(qint64 unixSeconds, const Items& values);
QByteArray printed(const QByteArray& text);
QByteArray exited(int code);

struct RunRecord {
    QByteArray name;
    QByteArray project;
    QByteArray group;
    QByteArrayList tags;
    QByteArray version = "0.32.0";
};
/// It started at the Unix time 1000, on the host `box`.
QByteArray started(const RunRecord& run);

/// Frames the record as the next of `file`, and gives an empty file its header first.
void append(QByteArray& file, const QByteArray& record);
QByteArray fileOf(const QByteArrayList& records);

} // namespace stepwatch::test::wb
