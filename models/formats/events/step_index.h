#pragma once

#include "models/store/run_data.h"

class QJsonValue;

namespace stepwatch {

/// What the index of an smdebug trial tells of one record, which is enough to list it without reading it.
struct IndexedTensor {
    QString name;
    Mode mode = Mode::None;
    qint64 step = 0;
    qint64 modeStep = 0;
    qint64 offset = 0;
    qint64 length = 0;
    std::optional<qint64> trainStep;
};

/// Where the index of an event file would lie, and the trial's folder of indexes.
struct IndexPlace {
    QString file;
    QString folder;
    qint64 step = 0;
};

/// The count of optimiser steps in the `meta` of an index. Only our hook writes it.
std::optional<qint64> trainStepIn(const QJsonValue& meta);

/// From `TRAIN`, `EVAL`…; None for any other word.
Mode modeNamed(const QString& name);

/// Nothing unless the file lies in a trial.
std::optional<IndexPlace> indexPlaceOf(const QString& eventFile);

/// The records that are too long to be scalars, by offset. Nothing if the index does not fit a file of
/// `fileSize`.
std::optional<std::vector<IndexedTensor>> largeTensorsIn(const QByteArray& index, qint64 step,
                                                         qint64 fileSize);

} // namespace stepwatch
