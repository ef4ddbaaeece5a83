#pragma once

#include "models/store/run_builder.h"

/// What MLflow's file store and its database have in common.
namespace stepwatch::mlflow {

inline const QString kTracker = QStringLiteral("MLflow");

bool isRunId(QStringView text);

/// MLflow keeps every param as text.
QVariant valueOfParam(const QString& text);

/// Leaves out MLflow's own tags, and masks secrets.
void setTag(TrackerFacts& facts, const QString& key, const QString& value);

/// For a file under `artifacts/images`. Does nothing unless `log_image` has named it after a key and a step.
void addImage(RunBuilder& run, const QString& path, const QString& folderInRun = {});

} // namespace stepwatch::mlflow
