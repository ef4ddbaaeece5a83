#pragma once

#include "models/formats/tensors/tensor_layout.h"
#include "models/sources/source.h"
#include "models/store/run_data.h"

#include <QHash>

namespace stepwatch {

// The JSON files of an smdebug trial, which are read only when its tensors are looked into. One that is
// missing or broken tells nothing, since the event files stand without it. All of these block.

struct TrialCollections {
    /// By the name of a tensor: the collection that says most about it.
    QHash<QString, QString> byTensor;
    /// Whether there are shapes for which the index of every step must be read. One index tells the shape of
    /// a parameter or a gradient, and its reductions tell its steps.
    bool hasShapesByStep = false;
};

TrialCollections readCollections(const Source& source, const QString& trial);

struct StepIndex {
    Mode mode = Mode::None;
    /// The count of optimiser steps where our hook has noted that, and else the trial's own number.
    qint64 step = 0;
    qint64 modeStep = 0;
    QString worker;
    QHash<QString, PayloadRef> records;
    std::vector<std::pair<QString, TensorShape>> shapes;
};

/// For one point of a tensor that has a single element.
QString indexFileOf(const QString& trial, const ScalarSeries& series, std::size_t point,
                    const QString& worker);
/// By step.
QStringList listIndexFiles(const Source& source, const QString& trial);
/// One for each file; empty if it cannot be read.
std::vector<StepIndex> readStepIndexes(const Source& source, const QStringList& files);

/// What stepwatch_hook caught.
struct FirstNan {
    qint64 step = 0;
    /// The tensor that went first.
    SeriesKey key;
};

/// The earliest of all workers. The key has no folder.
std::optional<FirstNan> readFirstNan(const Source& source, const QString& trial);

} // namespace stepwatch
