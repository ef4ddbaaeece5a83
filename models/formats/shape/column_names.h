#pragma once

#include <QStringList>

#include <optional>

/// All that Stepwatch knows about the names in tables, and about particular trainers.
namespace stepwatch {

/// What a name suggests. The cells decide whether that is so.
struct ColumnMeaning {
    enum class Metric { No, Perhaps, Surely };

    /// Of a name that may be the step. The lowest is tried first.
    std::optional<int> stepRank;
    /// Datasets have such a column too, as they have `frame`.
    bool isDoubtfulStep = false;
    /// A finer count may start again with each of its values, as with an epoch.
    bool isOuterCount = false;
    bool isRunName = false;
    /// Its words are splits if they name a phase, and those of a sure one always are.
    bool isSplitName = false;
    bool isSureSplit = false;
    /// As `metric` and `value`, in a table with one row for each.
    bool holdsNames = false;
    bool holdsValues = false;
    bool isWallTime = false;
    /// Only the records of a dataset have it, as they have `observation` or `prompt`.
    bool isOfDataset = false;
    Metric metric = Metric::No;
    bool isLoss = false;
    /// A setting as much as a metric.
    bool isLearningRate = false;
    /// As `val_loss` is.
    bool isHeldOut = false;

    static ColumnMeaning of(const QString& name);
};

/// A trainer whose table cannot be understood from its content.
struct KnownTrainer {
    /// A row that has all of these is one of its rows.
    QStringList columns;
    QString step;
    /// The column holds the steps since the row before.
    bool addsUpStep = false;
    /// In a row of a validation, the column counts something else.
    bool validatesAtLatestStep = false;
    /// Columns that begin with it are hyperparameters.
    QString settingsPrefix;

    /// Null if the names are of none.
    static const KnownTrainer* of(const QStringList& names);
};

/// Quicker than ColumnMeaning::of.
bool isStepName(const QString& name);
/// The 5 of `5/100`, as progress is written.
std::optional<qint64> countOutOf(const QString& text);
/// `train`, `val`, `test_clean` and the like.
bool isPhaseWord(const QString& word);
bool isTrainingWord(const QString& word);
bool isNamedAsLog(const QString& path);

} // namespace stepwatch
