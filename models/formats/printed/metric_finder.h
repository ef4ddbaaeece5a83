#pragma once

#include "models/formats/printed/passes.h"
#include "models/formats/printed/printed_point.h"
#include "models/formats/printed/step_axis.h"
#include "models/formats/printed/text_tables.h"

#include <QStringList>

#include <unordered_map>

namespace stepwatch::printed {

/// What is known of a file before it is read.
enum class TextKind {
    /// What a training printed, by its name or its place.
    Training,
    /// The output of some program, which may as well be a server.
    Output,
    /// It may as well be notes or a dataset, so it has to show more before it counts.
    Any,
};

/// Finds the metrics in the lines of one log, with no pattern. The points depend only on the lines so far.
///
/// A line such as `step 10 loss 2.3` counts at once. A number that might be a setting is held back until its
/// name has come again with other values, since points cannot be taken back.
class MetricFinder {
public:
    /// Further names in one log are left out.
    static constexpr std::size_t kMostNames = 5000;

    /// `stepName` is the user's choice, or empty.
    MetricFinder(TextKind kind, QString stepName) : m_kind(kind), m_stepName(std::move(stepName)) {}

    /// For each line in turn, blank ones too. One that `isTaken` by a pattern only moves the step.
    std::vector<Point> read(const QString& text, bool isTaken = false);

private:
    struct Metric {
        bool isConfirmed = false;
        std::vector<Point> held;
        bool areHeldWithoutCount = false;
        ImpliedSteps steps;
        double lastValue = 0;
        /// Of the processes that print into the log, the one that printed it first.
        std::optional<qint64> rank;
        bool isPrintedByStep = false;
        /// The latest steps, once one has come twice, as it does when several processes print.
        QList<qint64> recentSteps;
        int pointsAtLastStep = 0;
    };

    struct Pending {
        Line line;
        bool isTaken = false;
    };

    /// What a line such as `Test:` has said of the next line of metrics, and of indented ones after that.
    struct Announcement {
        QString phase;
        /// The first name of each line that it has applied to.
        QStringList names;
    };

    void readPart(QStringView text, const QString& raw, bool isTaken);
    void readBar(const Count& count);
    void readValues(Line line, bool isTaken);
    bool takeChosenStep(Line& line);
    /// Returns false for a line that only shows how far a validation or an epoch has got.
    bool settlePhase(Line& line);
    /// Starts the steps again if another training begins with this line.
    void noticeRestart(const Line& line);
    /// For a line without a count. Whether the value may as well be part of a text or of a server's log.
    bool mayBeOtherText(const Line& line, const Value& value) const;
    /// The value by which the line is judged. Null if the line is none of metrics.
    const Value* keyOf(const Line& line) const;
    /// How many different values the key must have had for its lines to count.
    std::size_t valuesNeeded(const Line& line, const Value& key) const;
    bool confirms(const Line& line, const Value& key);
    qint64 impliedStep(const Line& line);
    /// Nothing if the bar shows only what it showed before. Removes the values that are stale.
    std::optional<qint64> stepOfBar(Line& line, qint64 shown);
    /// False for a point that the log repeats.
    static bool isNew(Metric& metric, qint64 step, double value);
    void addPoints(const Line& line, qint64 step, bool isImplied, bool isConfirmed);
    Metric& metricNamed(const QString& name);

    TextKind m_kind;
    QString m_stepName;
    bool m_hasChosenStep = false;
    BoxTable m_box;
    ColumnTable m_columns;
    StepAxis m_axis;
    BarBesideLines m_bar;
    UntitledValidation m_untitledValidation;
    TrainingRestarts m_restarts;
    /// A dict that waits for the bar to be drawn again.
    std::optional<Pending> m_awaitingBar;
    std::unordered_map<QString, Metric> m_metrics;
    /// Stands in for the names that are over the limit.
    Metric m_excess;
    /// Forgetting the unconfirmed names would still make much room.
    bool m_mayForgetNames = true;
    /// Some metric is confirmed, so this is the log of a training.
    bool m_isTraining = false;
    Announcement m_announcement;
    /// The batches of an epoch, by Keras's latest line of training.
    qint64 m_batchesPerEpoch = 0;
    qint64 m_lastBarStep = 0;
    bool m_barSkipsCounts = true;
    /// What the current call of `read` returns.
    std::vector<Point> m_points;
};

} // namespace stepwatch::printed
