#include "models/formats/printed/step_axis.h"

namespace stepwatch::printed {

qint64 RunningCount::addPass(const Count& count) {
    // Several processes that print into one log are a step or two apart.
    constexpr qint64 kLag = 2;
    if (m_last && count.value < m_last->value &&
        (count.value == 0 || count.value < m_last->value - kLag || m_last->value == m_last->total)) {
        startPass(count);
    }
    return take(count);
}

qint64 RunningCount::add(const Count& count, std::optional<qint64> epoch) {
    if (epoch && m_epoch && m_last && *epoch != *m_epoch) {
        if (const auto known = m_offsets.lower_bound(*epoch); known != m_offsets.end()) {
            m_offset = known->second;
        } else if (count.value < m_last->value || (count.value == m_last->value && !m_spansEpochs)) {
            m_offsets.try_emplace(*m_epoch, m_offset);
            startPass(count);
            m_offsets.try_emplace(*epoch, m_offset);
        } else {
            m_spansEpochs = true;
        }
    } else if (epoch > 1 && !m_last && !count.name.testAnyFlags(Meaning::Step | Meaning::GlobalStep) &&
               count.total > 0) {
        m_offset = *epoch - 1 < kHighestCount / count.total ? (*epoch - 1) * count.total : 0; // a resumed run
    }
    m_epoch = epoch;
    return take(count);
}

void RunningCount::startPass(const Count& count) {
    const qint64 length = m_last->total >= std::max<qint64>(m_last->value, 1)
                              ? m_last->total
                              : m_last->value + (count.value == 0 ? m_stride : 0);
    m_offset = std::min(m_offset + length, kHighestCount);
}

qint64 RunningCount::take(const Count& count) {
    m_stride = m_last && count.value > m_last->value ? count.value - m_last->value : m_stride;
    m_last = count;
    return stepOf(count);
}

std::optional<qint64> StepAxis::stepOf(const Line& line, bool isOfValidation) {
    m_epoch = line.epoch ? line.epoch->value : m_epoch;
    if (line.form == Line::Form::EpochMeans) {
        return m_epoch;
    }
    if (line.step && isOfValidation && m_countsSteps) {
        moveTo(line.form == Line::Form::Bar ? add(line) : countFor(line).stepOf(*line.step));
    } else if (line.step) {
        moveTo(add(line));
        m_countsSteps = true;
        m_total = line.step->total;
    } else if (line.epoch && !m_countsSteps) {
        moveTo(*m_epoch);
    } else {
        return std::nullopt;
    }
    return m_position;
}

std::optional<qint64> StepAxis::stepOfDoubtful(const Line& line) {
    if (!line.step) {
        if (line.epoch) {
            noteHeading(line);
        }
        return line.epoch && !m_countsSteps ? std::optional(line.epoch->value) : std::nullopt;
    }
    if (line.epoch && (line.step->total > 0 || line.epoch->value <= 1 || m_countsSteps)) {
        return stepOf(line, false); // no line of settings counts like this
    }
    return line.form == Line::Form::EpochMeans ? m_epoch : countFor(line).stepOf(*line.step);
}

RunningCount& StepAxis::countFor(const Line& line) {
    const Meanings name = line.step->name;
    return name.testFlag(Meaning::GlobalStep) ? m_globalSteps
           : name.testFlag(Meaning::Step)     ? m_steps
           : line.form == Line::Form::Bar     ? m_bar
                                              : m_batches;
}

qint64 StepAxis::add(const Line& line) {
    const Count& count = *line.step;
    RunningCount& running = countFor(line);
    // A bare index, as boosted trees print it, has no total and goes back only when training starts again.
    const bool isIndex = count.total == 0 && !count.name;
    if (&running == &m_bar || (&running == &m_batches && !m_epoch && !isIndex)) {
        return running.addPass(count);
    }
    return running.add(count, &running == &m_globalSteps ? std::nullopt : m_epoch);
}

void StepAxis::noteHeading(const Line& line) {
    const std::optional<Count>& count = line.step ? line.step : line.epoch;
    // `epoch=100` before all else is a setting.
    const bool isSetting = !m_hasCount && count->value > 1 && count->total == 0 &&
                           std::ranges::any_of(line.others, &Value::isAssigned);
    if (isSetting || !count->name || count->name.testFlag(Meaning::Doubtful)) {
        return;
    }
    m_epoch = line.epoch ? line.epoch->value : m_epoch;
    if (!m_countsSteps) {
        moveTo(line.step ? add(line) : *m_epoch);
    }
}

bool StepAxis::isWithinValidation(const Count& count) const {
    return count.total > 0 && (m_total > 0 ? count.total != m_total
                                           : !count.name.testAnyFlags(Meaning::Step | Meaning::GlobalStep));
}

void StepAxis::moveTo(qint64 step) {
    m_position = step;
    m_hasCount = true;
}

void BarBesideLines::noteDrawn(const Count& count) {
    constexpr std::size_t kMostAwaitedLines = 10'000;
    const std::optional<Count> last = m_count.last();
    if (last && count.total != last->total) {
        if (last->value > 0 && last->value < last->total && !m_isWiped && m_hasServed) {
            return; // that of a validation within the training
        }
        *this = {};
    }
    const qint64 step = m_count.addPass(count);
    if (std::exchange(m_isWiped, false) && count.value >= last->value &&
        m_redrawnSteps.size() < kMostAwaitedLines) {
        m_redrawnSteps.push_back(step);
    }
}

std::optional<qint64> BarBesideLines::takeRedrawnStep() {
    if (m_redrawnSteps.empty()) {
        return std::nullopt;
    }
    const qint64 step = m_redrawnSteps.front();
    m_redrawnSteps.pop_front();
    m_hasServed = true;
    return step;
}

std::optional<qint64> BarBesideLines::takeLatestStep() {
    const std::optional<Count>& last = m_count.last();
    m_hasServed = m_hasServed || (last && last->value < last->total);
    return m_hasServed ? std::optional(m_count.stepOf(*last)) : std::nullopt;
}

} // namespace stepwatch::printed
