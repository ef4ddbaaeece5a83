#pragma once

#include "models/store/point.h"

#include <QByteArrayList>
#include <QList>
#include <QMap>

/// Builds event files for tests and benchmarks.
namespace stepwatch::test {

QByteArray framed(const QByteArray& payload);
/// As PyTorch writes it. The value is stored as a float.
QByteArray scalarRecord(const QByteArray& tag, const Point& point);
/// As TensorFlow 2 writes it: a tensor of one float, with the plugin's name.
QByteArray tensorScalarRecord(const QByteArray& tag, const Point& point);
/// One record with a value for each tag, as a summary of TensorFlow 1 has.
QByteArray summaryRecord(const QByteArrayList& tags, const Point& point, const QList<float>& values);
/// One for each step in `[first, end)`, with half the step as its value and 1000 more as its wall time.
QByteArray scalarRecords(const QByteArray& tag, qint64 first, qint64 end);
/// As smdebug writes it in TRAIN mode, constant footer included.
QByteArray tensorRecord(const QByteArray& tag, qint64 step, const QList<qint64>& shape,
                        const QList<float>& elements);

/// Where a trial keeps the tensors of a step.
QString stepFile(const QString& trial, qint64 step, int worker = 0);

/// These as PyTorch writes them.
QByteArray audioRecord(const QByteArray& tag, qint64 step, const QByteArray& encoded);
/// Six rows, one after the other.
QByteArray prCurveRecord(const QByteArray& tag, qint64 step, const QList<float>& numbers);
/// One section, with the patterns of each plain chart and the three tags of each with margins, by title.
QByteArray layoutRecord(const QByteArray& section, const QMap<QByteArray, QByteArrayList>& plain,
                        const QMap<QByteArray, QByteArrayList>& withMargins);
QByteArray imageRecord(const QByteArray& tag, qint64 step, const QByteArray& encoded);
QByteArray textRecord(const QByteArray& tag, qint64 step, const QByteArray& text);
QByteArray hparamsRecord(const QMap<QByteArray, double>& values);

/// These create the folders on the way, and end the test program if they fail.
void appendTo(const QString& path, const QByteArray& bytes);
/// In place, keeping the inode.
void overwrite(const QString& path, const QByteArray& bytes, qint64 offset = -1);

} // namespace stepwatch::test
