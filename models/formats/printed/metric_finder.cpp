#include "models/formats/printed/metric_finder.h"

#include "models/formats/printed/tokens.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch::printed {
namespace {

constexpr std::size_t kMostHeldPoints = 64;
/// More points than this in one epoch are those of batches, rather than of several processes.
constexpr int kMostPointsInAnEpoch = 8;

bool hasNamedCount(const Line& line) {
    return (line.step && line.step->name) || (line.epoch && line.epoch->name);
}

bool isValidationLine(const Line& line) {
    return std::ranges::all_of(line.values, &Value::isOfValidation);
}

bool namesNoPhase(const Line& line) {
    return std::ranges::none_of(line.values,
                                [](const Value& value) { return value.meanings.testAnyFlags(kPhases); });
}

/// As `Test:` and `Running validation...` do.
bool endsLikeAHeading(QStringView text) {
    return text.endsWith(u':') || text.endsWith(u"...") || text.endsWith(u'…');
}

/// A bar leaves its line open, so what is printed next follows directly. 0 if this line is not of that kind.
qsizetype endOfBar(QStringView line) {
    const qsizetype bar = line.indexOf(u"%|");
    int depth = 0;
    for (qsizetype at = bar; bar >= 0 && at + 1 < line.size(); ++at) {
        depth += line[at] == u'[' ? 1 : 0;
        if (line[at] == u']' && --depth == 0) {
            return line[at + 1] == u',' || line[at + 1].isSpace() ? 0 : at + 1;
        }
    }
    return 0;
}

} // namespace

std::vector<Point> MetricFinder::read(const QString& text, bool isTaken) {
    constexpr qsizetype kShortestBar = 10;
    if (QStringView(text).trimmed().isEmpty()) {
        if (text.size() >= kShortestBar) {
            m_bar.noteWipe();
        }
        return {};
    }
    if (text.size() > kLongestLine) {
        return {};
    }
    if (m_metrics.size() >= kMostNames && m_mayForgetNames) {
        std::erase_if(m_metrics, [](const auto& named) { return !named.second.isConfirmed; });
        m_mayForgetNames = m_metrics.size() < kMostNames / 2;
    }
    const QString plain = withoutEscapes(text);
    if (m_box.addRow(plain)) {
        return {};
    }
    if (const QString box = m_box.takeLine(); !box.isEmpty()) {
        readPart(box, box, false);
    }
    if (const std::optional<QString> row = m_columns.lineOf(plain)) {
        readPart(*row, text, isTaken);
    } else if (const qsizetype end = endOfBar(plain); end > 0) {
        readPart(QStringView(plain).first(end), text, isTaken);
        readPart(QStringView(plain).sliced(end), text, isTaken);
    } else {
        readPart(plain, text, isTaken);
    }
    return std::exchange(m_points, {});
}

void MetricFinder::readPart(QStringView text, const QString& raw, bool isTaken) {
    Line line = parseLine(text);
    if (line.form == Line::Form::EpochMeans && (raw.endsWith(u'\b') || raw.contains(u"ETA"))) {
        return; // it is about to be drawn over
    }
    const bool hasKey = keyOf(line) != nullptr;
    if (line.form == Line::Form::Bar && line.step &&
        m_untitledValidation.follow(line, hasKey && !isValidationLine(line)) && namesNoPhase(line)) {
        line.assumePhase(u"eval"_s);
    }
    if (line.form == Line::Form::Bar && !hasKey) {
        if (line.step && !raw.contains(u"\x1b[A")) { // an inner bar ends by moving the cursor up
            readBar(*line.step);
        }
    } else if (hasKey && line.hasPartOfEpoch && !line.step) {
        if (const std::optional<qint64> step = m_bar.takeRedrawnStep()) {
            m_axis.moveTo(*step);
            readValues(std::move(line), isTaken);
            return;
        }
        std::optional<Pending> due = Pending{std::move(line), isTaken};
        if (m_bar.isWiped()) {
            std::swap(due, m_awaitingBar);
        }
        if (due) {
            if (const std::optional<qint64> step = m_bar.takeLatestStep()) {
                m_axis.moveTo(*step);
            }
            readValues(std::move(due->line), due->isTaken);
        }
    } else if (!text.trimmed().isEmpty()) {
        if (!m_awaitingBar) {
            m_bar.forgetWipe();
        }
        if (hasKey) {
            const bool needsBar =
                !line.hasCount() && !m_axis.countsSteps() && !m_axis.countsEpochs() && !m_hasChosenStep;
            if (const std::optional<qint64> step = needsBar ? m_bar.takeLatestStep() : std::nullopt) {
                m_axis.moveTo(*step);
            }
            readValues(std::move(line), isTaken);
        } else if (takeChosenStep(line) || m_hasChosenStep) {
            return;
        } else if (line.hasCount()) {
            m_axis.noteHeading(line);
            if (line.epoch && line.phase.isEmpty()) {
                m_announcement = {};
            }
        } else if (line.looseWords <= 2 && endsLikeAHeading(text.trimmed())) {
            m_announcement = {line.phase};
        }
    }
}

void MetricFinder::readBar(const Count& count) {
    const std::optional<qint64> before = m_awaitingBar ? m_bar.takeLatestStep() : std::nullopt;
    m_bar.noteDrawn(count);
    if (std::optional<Pending> due = std::exchange(m_awaitingBar, std::nullopt)) {
        m_axis.moveTo(m_bar.takeRedrawnStep().value_or(before.value_or(m_axis.position())));
        readValues(std::move(due->line), due->isTaken);
    }
}

void MetricFinder::readValues(Line line, bool isTaken) {
    const bool hasChosenStep = takeChosenStep(line);
    const Value* key = settlePhase(line) ? keyOf(line) : nullptr;
    if (key == nullptr) {
        return;
    }
    if (Metric& metric = metricNamed(key->name); !metric.rank) {
        metric.rank = line.rank;
    } else if (line.rank && line.rank != metric.rank) {
        return;
    }
    noticeRestart(line);
    const bool isConfirmed = isTaken || confirms(line, *key);
    const bool isCrowded = !line.step && metricNamed(key->name).pointsAtLastStep >= kMostPointsInAnEpoch;
    std::optional<qint64> step;
    if (hasChosenStep) {
        step = m_axis.position();
    } else if (!m_hasChosenStep) {
        step = isConfirmed ? m_axis.stepOf(line, isValidationLine(line)) : m_axis.stepOfDoubtful(line);
    }
    if (isTaken) {
        return;
    }
    if (line.form == Line::Form::Bar && step) {
        if (step = stepOfBar(line, *step); !step) {
            return;
        }
    } else if (line.epoch && !line.step && !step) {
        // The mean of an epoch would be a spike among the values of its batches.
        for (Value& value : line.values) {
            if (value.isResult() && metricNamed(value.name).isPrintedByStep) {
                value.name.prepend(u"epoch "_s);
            }
        }
    }
    const bool isImplied = !step || (isCrowded && !hasChosenStep);
    addPoints(line, isImplied ? impliedStep(line) : *step, isImplied, isConfirmed);
}

bool MetricFinder::takeChosenStep(Line& line) {
    if (m_stepName.isEmpty()) {
        return false;
    }
    for (std::vector<Value>* values : {&line.others, &line.values}) {
        const auto chosen = std::ranges::find_if(*values, [this](const Value& value) {
            return value.name.compare(m_stepName, Qt::CaseInsensitive) == 0 && value.number >= 0 &&
                   value.number < static_cast<double>(kHighestCount);
        });
        if (chosen != values->end()) {
            m_axis.moveTo(static_cast<qint64>(chosen->number));
            m_hasChosenStep = true;
            values->erase(chosen);
            return true;
        }
    }
    return false;
}

bool MetricFinder::settlePhase(Line& line) {
    constexpr qsizetype kMostAnnouncedLines = 20;
    Announcement announced = std::exchange(m_announcement, {});
    if (line.form == Line::Form::EpochMeans) {
        if (line.step->total == 0 || line.step->value < line.step->total) {
            return false;
        }
        // Keras's `evaluate` prints what `fit` does, but with no new epoch and over other batches.
        const bool followsEpoch = metricNamed(line.values.front().name).steps.isStillAt(m_axis.position());
        if (m_axis.countsEpochs() && followsEpoch && line.step->total != m_batchesPerEpoch) {
            line.assumePhase(u"eval"_s);
        } else {
            m_batchesPerEpoch = line.step->total;
        }
    } else if (line.step && isValidationLine(line) && m_axis.isWithinValidation(*line.step)) {
        m_announcement = {line.phase};
        if (line.step->value < line.step->total) {
            return false;
        }
        line.step.reset();
        for (Value& value : line.values) {
            value.number = value.mean.value_or(value.number);
        }
    } else if (!line.hasCount() && !line.values.empty() &&
               meaningsOf(announced.phase).testFlag(Meaning::Validation) && namesNoPhase(line)) {
        const QString name = line.values.front().name;
        if (announced.names.isEmpty() || (line.isIndented && !announced.names.contains(name) &&
                                          announced.names.size() < kMostAnnouncedLines)) {
            line.assumePhase(announced.phase);
            announced.names << name;
            m_announcement = std::move(announced);
        }
    }
    return true;
}

void MetricFinder::noticeRestart(const Line& line) {
    // Where the epochs are counted, their going back tells it.
    const bool countsPasses = line.form == Line::Form::Bar ||
                              (line.form == Line::Form::Plain && !line.epoch && !m_axis.countsEpochs());
    if (!countsPasses || !line.step || line.step->name || m_hasChosenStep) {
        return;
    }
    const auto loss = std::ranges::find_if(line.values, [](const Value& value) {
        return !value.isOfValidation() && value.name.contains(u"loss", Qt::CaseInsensitive);
    });
    if (loss != line.values.end() && m_restarts.follow(*line.step, loss->number)) {
        m_axis.startAgain();
        for (auto& [name, metric] : m_metrics) {
            metric.steps = {};
            metric.recentSteps.clear();
        }
    }
}

bool MetricFinder::mayBeOtherText(const Line& line, const Value& value) const {
    constexpr int kShortestSentence = 3;
    if (value.meanings.testAnyFlags(kPhases)) {
        return false;
    }
    const bool isTechnical = value.meanings.testFlag(Meaning::Technical);
    if (line.wordsInARow >= kShortestSentence && !(isTechnical && value.isAssigned)) {
        return true;
    }
    if (const auto known = line.wordsInARow > 1 ? m_metrics.find(value.name) : m_metrics.end();
        known != m_metrics.end() && known->second.isPrintedByStep) {
        return true;
    }
    if (m_isTraining || m_kind == TextKind::Training) {
        return false;
    }
    // `profit = 4.2, loss = 3.1` is no training's either.
    return !isTechnical || (m_kind == TextKind::Any && !line.values.front().meanings);
}

const Value* MetricFinder::keyOf(const Line& line) const {
    const bool isCounted = hasNamedCount(line) || line.form != Line::Form::Plain;
    const bool isBare = !line.hasCount() && !line.hasPartOfEpoch && line.form == Line::Form::Plain;
    const auto meritOf = [&](const Value& value) {
        if (isBare && mayBeOtherText(line, value)) {
            return 0;
        }
        if (value.isResult()) {
            // `a loss 2.5` is also English.
            const bool needsMore =
                value.isWhole || line.looseWords > 3 || (m_kind == TextKind::Any && !m_isTraining);
            return needsMore && !value.isAssigned && !line.hasCount() ? 0 : value.isWhole ? 3 : 4;
        }
        if (value.meanings.testFlag(Meaning::Cost)) {
            return m_isTraining && line.step && line.step->name &&
                           !line.step->name.testFlag(Meaning::Doubtful)
                       ? 1
                       : 0;
        }
        const bool isSuggested = value.isAssigned && (m_isTraining || value.meanings.testAnyFlags(kPhases));
        return !value.isWhole && (isCounted || isSuggested) ? 2 : 0;
    };
    const auto best = std::ranges::max_element(line.values, {}, meritOf);
    return best != line.values.end() && meritOf(*best) > 0 ? &*best : nullptr;
}

std::size_t MetricFinder::valuesNeeded(const Line& line, const Value& key) const {
    if (!key.isResult() || (m_kind == TextKind::Any && !m_isTraining)) {
        return 3;
    }
    if (key.isWhole) {
        return hasNamedCount(line) ? 1 : 3;
    }
    // `kl_loss: 0.1` may be the weight of that term, and `loss = 0.0` a line of source code.
    const bool isPlain =
        key.meanings.testAnyFlags(kPhases) || key.name.compare(u"loss", Qt::CaseInsensitive) == 0;
    return line.hasCount() || line.hasPartOfEpoch || (isPlain && key.number != 0) ? 1 : 2;
}

bool MetricFinder::confirms(const Line& line, const Value& key) {
    const Metric& metric = metricNamed(key.name);
    if (metric.isConfirmed) {
        return true;
    }
    // A learning rate may be printed on a line of its own at each step.
    const bool mayBeConstant = m_isTraining && hasNamedCount(line) && !metric.areHeldWithoutCount;
    std::vector<double> different{key.number};
    for (const Point& point : metric.held) {
        if (mayBeConstant || std::ranges::find(different, point.value) == different.end()) {
            different.push_back(point.value);
        }
    }
    return different.size() >= valuesNeeded(line, key);
}

qint64 MetricFinder::impliedStep(const Line& line) {
    qint64 step = m_axis.position();
    for (const Value& value : line.values) {
        step = std::max(step, metricNamed(value.name).steps.next(m_axis.position()));
    }
    return step;
}

std::optional<qint64> MetricFinder::stepOfBar(Line& line, qint64 shown) {
    const bool hasAdvanced = shown > std::exchange(m_lastBarStep, shown);
    std::optional<qint64> step;
    for (const Value& value : line.values) {
        const Metric& metric = metricNamed(value.name);
        const std::optional<qint64>& last = metric.steps.last();
        if (last && value.number == metric.lastValue) {
            continue;
        }
        if (std::isnan(value.number) && std::isnan(metric.lastValue) && !hasAdvanced) {
            continue;
        }
        // In a fast loop, tqdm shows each new value but brings its count up to date only ten times a second.
        // If the count then turns out to be lower than ours, the script sets several values in one step.
        m_barSkipsCounts = m_barSkipsCounts && !(hasAdvanced && last >= shown);
        const bool countsOn = m_barSkipsCounts && line.step && !line.step->name && !m_hasChosenStep;
        step = std::max({step.value_or(shown), last ? *last + (countsOn ? 1 : 0) : shown});
    }
    // A bar goes on showing the last validation, and the last epoch's loss, while other values change.
    std::erase_if(line.values, [this](const Value& value) {
        const Metric& metric = metricNamed(value.name);
        const bool isUnchanged =
            value.number == metric.lastValue || (std::isnan(value.number) && std::isnan(metric.lastValue));
        return metric.steps.last() && isUnchanged &&
               (value.isOfValidation() || value.name.contains(u"epoch") ||
                (value.name.contains(u"loss") && !std::isnan(value.number)));
    });
    return step;
}

bool MetricFinder::isNew(Metric& metric, qint64 step, double value) {
    constexpr qsizetype kRecentSteps = 4;
    const std::optional<qint64> last = metric.steps.last();
    if (last && step < *last && metric.recentSteps.contains(step)) {
        return false;
    }
    if (last == step || !metric.recentSteps.isEmpty()) {
        if (!metric.recentSteps.contains(step)) {
            metric.recentSteps << step;
        }
        if (metric.recentSteps.size() > kRecentSteps) {
            metric.recentSteps.removeFirst();
        }
    }
    if (last == step && (value == metric.lastValue || (std::isnan(value) && std::isnan(metric.lastValue)))) {
        return false;
    }
    metric.pointsAtLastStep = last == step ? metric.pointsAtLastStep + 1 : 1;
    return true;
}

void MetricFinder::addPoints(const Line& line, qint64 step, bool isImplied, bool isConfirmed) {
    for (const Value& value : line.values) {
        Metric& metric = metricNamed(value.name);
        const bool isRepeated = isImplied ? m_axis.hasCount() && metric.steps.isStillAt(m_axis.position()) &&
                                                value.number == metric.lastValue
                                          : !isNew(metric, step, value.number);
        if (&metric == &m_excess || isRepeated) {
            continue;
        }
        if (metric.areHeldWithoutCount && line.hasCount()) { // they were settings of the same name
            metric.held.clear();
        }
        metric.steps.note(step, m_axis.position());
        metric.lastValue = value.number;
        metric.isPrintedByStep = metric.isPrintedByStep || line.step;
        if (isConfirmed) {
            metric.isConfirmed = true;
            std::ranges::move(std::exchange(metric.held, {}), std::back_inserter(m_points));
            m_points.push_back({value.name, step, value.number});
        } else {
            if (metric.held.size() == kMostHeldPoints) {
                metric.held.erase(metric.held.begin());
            }
            metric.held.push_back({value.name, step, value.number});
            metric.areHeldWithoutCount = !line.hasCount();
        }
    }
    if (isConfirmed) {
        m_isTraining = true;
        m_axis.advanceTo(step);
    }
}

MetricFinder::Metric& MetricFinder::metricNamed(const QString& name) {
    if (m_metrics.size() >= kMostNames && !m_metrics.contains(name)) {
        return m_excess = {};
    }
    return m_metrics[name];
}

} // namespace stepwatch::printed
