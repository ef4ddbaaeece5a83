#include "models/formats/printed/printed_line.h"

#include "models/formats/printed/tokens.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::printed {
namespace {

constexpr qsizetype kMostWordsInAName = 5;
constexpr qsizetype kLongestName = 100;
/// A logger's prefix and a short remark stay below this, and a sentence does not.
constexpr int kMostLooseWords = 10;

void prefixPhase(Value& value, const QString& phase) {
    const Meanings meanings = meaningsOf(phase) & kPhases;
    // The learning rate of a training line needs no prefix, but the time of a validation line does.
    if (meanings && !(value.meanings & kPhases) &&
        (value.isResult() || meanings.testFlag(Meaning::Validation))) {
        value.name.prepend(phase + u' ');
        value.meanings |= meanings;
    }
}

/// Of a line's counts of steps, the one with the highest merit is taken.
int meritOf(const Count& count) {
    return count.name.testFlag(Meaning::GlobalStep) ? 4
           : count.name.testFlag(Meaning::Doubtful) ? 0
           : count.name.testFlag(Meaning::Step)     ? 3
                                                    : 2;
}

/// Goes through the tokens once. At each number it looks back for a name.
class LineParser {
public:
    explicit LineParser(QStringView text) : m_tokens(tokensOf(text)) {}

    Line parse() && {
        while (m_at < std::ssize(m_tokens) && !m_isCode) {
            const Token& token = at(m_at);
            if (token.isNumber()) {
                readNumber();
            } else if (token.isWord() && opensCall(m_at)) {
                passOver(m_at);
                m_used = m_at = endOfBrackets(m_at + 1);
            } else {
                m_isCode = token.is(u'@') && at(m_at + 1).is(u'['); // COCO's `@[ IoU=0.75 ]` is a setting
                ++m_at;
            }
        }
        passOver(std::ssize(m_tokens));
        if (m_isCode || m_constants > 1 || isAssignment() ||
            m_line.looseWords > kMostLooseWords + std::ssize(m_line.values)) {
            return {};
        }
        if (m_index && !m_line.hasCount()) {
            m_line.step = Count{*m_index};
        }
        m_line.isIndented = at(0).gap > 0;
        return std::move(m_line);
    }

private:
    /// The tokens from `begin` up to `end`.
    struct Name {
        qsizetype begin = 0;
        qsizetype end = 0;
        bool isAssigned = false;
        /// An opening bracket stands between it and the number.
        bool opensBracket = false;

        bool isEmpty() const { return begin == end; }
    };

    const Token& at(qsizetype index) const {
        static constexpr Token kNone;
        return index >= 0 && index < std::ssize(m_tokens) ? m_tokens[index] : kNone;
    }

    bool isCount(qsizetype index) const { return at(index).isWhole() && at(index).unit.isEmpty(); }
    qint64 countAt(qsizetype index) const {
        const double number = printedNumber(at(index).text).value_or(0);
        return number > 0 && number < static_cast<double>(kHighestCount) ? static_cast<qint64>(number) : 0;
    }

    /// `Dropout(p=0.1)`, whose arguments are settings.
    bool opensCall(qsizetype word) const {
        return at(word + 1).is(u'(') && at(word + 1).gap == 0 && at(word + 2).isWord() &&
               at(word + 3).is(u'=');
    }

    qsizetype endOfBrackets(qsizetype index) const {
        for (int depth = 0; index < std::ssize(m_tokens);) {
            depth += at(index).is(u'(') ? 1 : at(index).is(u')') ? -1 : 0;
            ++index;
            if (depth == 0) {
                break;
            }
        }
        return index;
    }

    /// A comment, or an indented `loss = 0.5`, as in a traceback.
    bool isAssignment() const {
        return (at(0).is(u'#') && at(1).isWord() && at(1).gap > 0) ||
               (at(0).gap >= 2 && at(1).is(u'=') && at(1).gap > 0 &&
                m_line.values.size() + m_line.others.size() < 2);
    }

    /// Takes note of the words before `end` that belong to no number.
    void passOver(qsizetype end) {
        for (int inARow = 0; m_used < end; ++m_used) {
            const Token& token = at(m_used);
            inARow = !token.isWord() ? 0 : token.gap == 1 ? inARow + 1 : 1;
            m_line.wordsInARow = std::max(m_line.wordsInARow, inARow);
            if (!token.isWord()) {
                continue;
            }
            const bool isKeyOrValue = at(m_used + 1).followsQuote || token.followsQuote;
            m_line.looseWords += isKeyOrValue ? 0 : 1;
            m_constants += token.means(Meaning::Constant) ? 1 : 0;
            m_isCode =
                m_isCode || (token.means(Meaning::Code) && m_line.values.empty()) || isException(token.text);
            if (token.means(kPhases)) {
                m_line.phase = m_phase = token.text.toString().toLower();
            } else if (at(m_used - 1).is(u'[') && token.text.back().isDigit()) {
                noteRankIn(token.text);
            }
        }
    }

    static bool isException(QStringView word) {
        return word.sliced(1).endsWith(u"Error") || word.sliced(1).endsWith(u"Warning");
    }

    /// `[rank3]`
    void noteRankIn(QStringView word) {
        const qsizetype digits =
            std::ranges::find_if(word, [](QChar each) { return each.isDigit(); }) - word.begin();
        if (meaningsOf(word.first(digits)).testFlag(Meaning::Rank) && !m_line.rank) {
            m_line.rank = word.sliced(digits).toLongLong();
        }
    }

    Name nameBefore(qsizetype number) const {
        Name name;
        qsizetype last = number - 1;
        if (at(last).is(u'(') && at(last - 1).means(Meaning::Wrapper)) {
            last -= 2;
        }
        if (at(last).is(u'[') || at(last).is(u'(') || at(last).is(u'#')) {
            name.opensBracket = !at(last--).is(u'#');
        }
        if (at(last).is(u':') || at(last).is(u'=') || at(last).is(u'：')) {
            name.isAssigned = true;
            --last;
        }
        last -= at(last).means(Meaning::Link) && at(last - 1).isWord() ? 1 : 0;
        name.begin = name.end = last + 1;
        if (at(last).is(u')') && last - 2 > m_used) { // a remark, as in `time (ms)` or `D(G(z))`
            constexpr qsizetype kLongestRemark = 6;
            int depth = at(last - 1).is(u')') ? 2 : 1;
            for (qsizetype open = last - 2; open > std::max(m_used, last - kLongestRemark); --open) {
                depth += at(open).is(u')') ? 1 : at(open).is(u'(') ? -1 : 0;
                if (depth == 0) {
                    last = open - 1;
                    break;
                }
            }
        }
        for (qsizetype word = last; word >= m_used && word > last - kMostWordsInAName; --word) {
            const Token& token = at(word);
            const bool isFlag = token.gap == 0 && at(word - 1).text.endsWith(u'-') && at(word - 1).gap > 0;
            if (!token.isWord() || token.means(Meaning::Filler) || isFlag ||
                (word < last && token.means(Meaning::Code))) {
                break;
            }
            name.begin = word;
            if (token.gap != 1 || token.followsQuote || (word < last && token.means(kPhases))) {
                break;
            }
        }
        return name;
    }

    /// The last word of a name, before any remark.
    qsizetype lastWordOf(const Name& name) const {
        qsizetype word = name.begin;
        while (word + 1 < name.end && at(word + 1).isWord()) {
            ++word;
        }
        return word;
    }

    QStringView textOf(qsizetype first, qsizetype last) const {
        return {at(first).text.begin(), at(last).text.end()};
    }

    /// What the name counts, if it is a counter's.
    Meanings counterOf(const Name& name) const {
        const qsizetype word = lastWordOf(name);
        if (name.isEmpty() || !at(word).means(kCounters)) {
            return {};
        }
        if (word > name.begin) {
            const Token& before = at(word - 1);
            if (before.text.compare(u"global", Qt::CaseInsensitive) == 0) {
                return Meaning::GlobalStep;
            }
            if (before.means(Meaning::Cost | Meaning::Result) || at(word).means(Meaning::Doubtful)) {
                return {}; // as `time per step`, `skipped iterations`
            }
        }
        return at(word).meanings & (kCounters | Meaning::Doubtful);
    }

    void readNumber() {
        const qsizetype number = m_at++;
        const Token& token = at(number);
        if (token.unit == u"%" && at(m_at).is(u'|') && at(m_at).gap == 0) { // the front of a bar
            passOver(number);
            m_line.hasTitle = m_line.looseWords > 0;
            for (++m_at; m_at < std::ssize(m_tokens) && !at(m_at).is(u'|');) {
                ++m_at;
            }
            m_used = m_at;
            return;
        }
        const Name name = nameBefore(number);
        const std::optional<qint64> total = readTotalOf(number);
        const bool isShare = total && at(m_at + 1).unit == u"%" && namesResult(name);
        if (at(number - 1).is(u'/') || (total && name.isEmpty() && isDate(number))) {
            passOver(number);
        } else if (const Meanings counter = counterOf(name)) {
            readCounter(name, counter, number, total.value_or(0));
        } else if (total && !isShare) {
            passOver(number);
            addBareCount({countAt(number), *total}, number);
        } else if (name.isEmpty()) {
            passOver(number);
            readUnnamed(number);
        } else {
            readValue(name, isShare ? m_at + 1 : number); // of `Accuracy: 98/100 (98%)`, the per cent
        }
        m_at += isUnit(m_at) ? 1 : 0;
        m_used = m_at;
    }

    /// Rather than the name of the next number.
    bool isUnit(qsizetype index) const {
        return at(index).means(Meaning::Unit) && !at(index + 1).is(u':') && !at(index + 1).is(u'=');
    }

    /// `03/17/2026`, or `03/17 10:00:00`.
    bool isDate(qsizetype number) const {
        const Token& next = at(number + 3);
        return next.is(u'/') || (next.kind == Token::Kind::Digits && at(number).text.size() == 2 &&
                                 at(number + 2).text.size() == 2 && next.text.count(u':') == 2);
    }

    bool namesResult(const Name& name) const {
        return !name.isEmpty() && !name.opensBracket &&
               meaningsOfParts(textOf(name.begin, name.end - 1)).testFlag(Meaning::Result);
    }

    /// After the 10 of `10/500` or `10 of 500`. 0 for `10/?`.
    std::optional<qint64> readTotalOf(qsizetype number) {
        const bool isUnknown = at(m_at).is(u'/') && at(m_at + 1).is(u'?');
        const bool isGiven = (at(m_at).is(u'/') || at(m_at).text == u"of") && isCount(m_at + 1);
        if (!isCount(number) || !(isUnknown || isGiven)) {
            return std::nullopt;
        }
        m_at += 2;
        return countAt(m_at - 1);
    }

    void readCounter(const Name& name, Meanings counter, qsizetype number, qint64 total) {
        const qsizetype word = lastWordOf(name);
        const Token& token = at(number);
        // In `loss after step 10: 0.3`, the name of the next number stands before the counter.
        const Name earlier = at(word - 1).means(Meaning::Filler) ? nameBefore(word - 1) : Name();
        const bool namesNext = namesResult(earlier) && at(m_at).is(u':') && at(m_at + 1).isNumber();
        passOver(word);
        m_used = word + 1;
        passOver(number); // the phase in `Epoch(val)`
        if (!token.unit.isEmpty()) {
            return;
        }
        const double value = printedNumber(token.text).value_or(0);
        m_line.others.push_back({at(word).text.toString(), value, counter, true, name.isAssigned});
        const Count count{countAt(number), total, counter};
        if (!counter.testFlag(Meaning::Epoch)) {
            if (static_cast<double>(count.value) == value) {
                addStep(count);
            }
        } else if (!token.isWhole() || token.followsQuote) {
            m_line.hasPartOfEpoch = true;
        } else if (!m_line.epoch) {
            m_line.epoch = count;
        }
        if (namesNext) {
            m_at += 2;
            readValue({earlier.begin, lastWordOf(earlier) + 1, true}, m_at - 1);
        }
    }

    void addStep(const Count& count) {
        if (!m_line.step || meritOf(count) > meritOf(*m_line.step)) {
            m_line.step = count;
        }
    }

    bool isFollowedByBarTimes() const {
        return at(m_at).is(u'[') && at(m_at + 1).kind == Token::Kind::Digits;
    }

    void addBareCount(const Count& count, qsizetype number) {
        if (isFollowedByBarTimes()) {
            m_line.form = Line::Form::Bar;
        } else if (count.value > count.total) {
            return;
        } else if (number == 0 && !at(m_at).isWord() && hasDashBeforeAName()) {
            m_line.form = Line::Form::EpochMeans;
        } else if (m_line.step && !m_line.step->name && !m_line.epoch) { // `[1/5][10/500]`
            m_line.epoch = std::exchange(m_line.step, std::nullopt);
        } else if (m_index && !m_line.epoch && at(number - 2).is(u']') && at(number - 1).gap == 0) {
            m_line.epoch = Count{*m_index};
        }
        addStep(count);
    }

    /// As in `10/10 - 2s - loss: 0.3`, where a duration comes before the values.
    bool hasDashBeforeAName() const {
        for (qsizetype index = m_at; index < std::ssize(m_tokens); ++index) {
            if (at(index).is(u'-') && at(index + 1).isWord() && at(index + 2).is(u':')) {
                return !at(index - 1).unit.isEmpty() || at(index + 1).text == u"ETA";
            }
        }
        return false;
    }

    void readUnnamed(qsizetype number) {
        const Token& token = at(number);
        if (number == 0 && token.unit == u"/Unknown") {
            m_line.form = Line::Form::EpochMeans;
            m_line.step = Count{countAt(number)};
        } else if (token.isWhole() && token.unit.size() > 1 && isFollowedByBarTimes()) { // `57it [00:01, …]`
            addBareCount({countAt(number)}, number);
        } else if (!isCount(number)) {
            return;
        } else if (at(m_at).means(Meaning::Doubtful) && !at(m_at).means(Meaning::Unit | Meaning::Epoch) &&
                   !at(m_at + 1).isNumber()) { // `after 100 steps`
            addStep({countAt(number), 0, at(m_at++).meanings & (kCounters | Meaning::Doubtful)});
        } else if (at(number - 1).is(u'[') && at(m_at).is(u',') && isCount(m_at + 1) &&
                   at(m_at + 2).is(u']') && !m_line.hasCount() && m_line.values.empty()) { // `[1, 2000]`
            m_line.epoch = Count{countAt(number)};
            m_line.step = Count{countAt(m_at + 1)};
            m_at += 3;
        } else if (number == 0 ? at(m_at).is(u':') : number == 1 && at(0).is(u'[') && at(m_at).is(u']')) {
            m_index = countAt(number);
        }
    }

    void readValue(const Name& name, qsizetype number) {
        const Token& token = at(number);
        m_at = number + 1;
        passOver(name.begin);
        qsizetype last = name.end - 1;
        last -= last > name.begin && at(last).text == u"value" ? 1 : 0;
        const QStringView text = textOf(name.begin, last);
        const std::optional<double> parsed = printedNumber(token.text);
        const bool isInFormula = at(m_at).is(u'*') || (at(m_at).is(u'+') && !at(m_at + 1).is(u'/'));
        if (!parsed || isInFormula || text.size() > kLongestName ||
            (name.opensBracket && !at(m_at).is(u']'))) {
            return;
        }
        if (at(name.begin).means(kPhases)) {
            m_phase = at(name.begin).text.toString().toLower();
            if (last == name.begin && isCount(number) && at(m_at).is(u'[') &&
                !m_line.epoch) { // `Train: 3 [10/500]`
                m_line.epoch = Count{countAt(number), 0, Meaning::Epoch};
                return;
            }
        }
        if (text.endsWith(u"rank", Qt::CaseInsensitive) && isCount(number) && m_line.values.empty() &&
            !m_line.rank) {
            m_line.rank = countAt(number);
        }
        Value value{text.toString(), *parsed, meaningsOfParts(text), token.isWhole(), name.isAssigned};
        if (at(m_at).is(u'(') && at(m_at + 1).isNumber() && at(m_at + 2).is(u')')) {
            value.mean = printedNumber(at(m_at + 1).text);
        }
        if (at(number - 1).is(u'(') && at(number - 2).means(Meaning::Wrapper)) {
            m_at = endOfBrackets(number - 1);
        }
        const bool hasUnit = token.unit.isEmpty() ? isUnit(m_at) : token.unit != u"%";
        if (hasUnit && !value.isResult() && !(value.meanings & Meaning::NoMetric)) {
            value.meanings |= Meaning::Cost;
        }
        if (at(name.end).means(Meaning::Link) && !value.isResult()) { // a remark, as in `with a rate of 0.1`
            return;
        }
        if (mayBeMetric(value, at(name.begin - 1).is(u'|') || at(name.begin).gap > 1)) {
            prefixPhase(value, m_phase);
            m_line.values.push_back(std::move(value));
        } else if (value.isAssigned) {
            m_line.others.push_back(std::move(value));
        }
    }

    bool mayBeMetric(const Value& value, bool isCell) const {
        constexpr double kEarliestUnixTime = 1e9;
        if (value.isResult()) {
            return true;
        }
        if (value.meanings.testFlag(Meaning::Cost)) {
            return value.number < kEarliestUnixTime;
        }
        // A whole number is often part of a remark, as in `using 4`, or of a logger's prefix, as in
        // `main:45`.
        const bool isAmongMetrics =
            (value.isAssigned || isCell) && (m_line.hasCount() || !m_line.values.empty());
        return !value.meanings.testFlag(Meaning::NoMetric) && (!value.isWhole || isAmongMetrics);
    }

    const std::vector<Token> m_tokens;
    /// The next token to look at, and the first that no number has used.
    qsizetype m_at = 0;
    qsizetype m_used = 0;
    Line m_line;
    /// What the latest word such as `val` has said of the numbers after it.
    QString m_phase;
    /// The 7 of a line that begins with `[7]` or `7:`, as those of boosted trees do.
    std::optional<qint64> m_index;
    int m_constants = 0;
    bool m_isCode = false;
};

} // namespace

void Line::assumePhase(const QString& word) {
    for (Value& value : values) {
        prefixPhase(value, word);
    }
}

Line parseLine(QStringView text) {
    // Without a digit, only a short line can matter: `Validation:`, or `loss=nan`.
    constexpr qsizetype kLongestWithoutDigit = 60;
    const bool mayMatter = text.size() <= kLongestWithoutDigit || std::ranges::any_of(text, [](QChar letter) {
                               return letter >= u'0' && letter <= u'9';
                           });
    return mayMatter && text.size() <= kLongestLine ? LineParser(text).parse() : Line();
}

} // namespace stepwatch::printed
