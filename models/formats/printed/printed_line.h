#pragma once

#include "models/formats/printed/vocabulary.h"

#include <QString>

#include <optional>
#include <vector>

namespace stepwatch::printed {

/// A higher number counts nothing. Sums of counts therefore cannot overflow.
inline constexpr qint64 kHighestCount = 1'000'000'000'000'000;

/// How far a training has got, as in `step 10` or `[10/500]`.
struct Count {
    qint64 value = 0;
    /// 0 if the line does not say.
    qint64 total = 0;
    /// Of the word that names it. Empty if none does.
    Meanings name;
};

/// A number that has a name.
struct Value {
    /// As printed. The phase comes first if the line names one elsewhere, as `Test: loss 2` does.
    QString name;
    double number = 0;
    /// Of the parts of the name.
    Meanings meanings;
    /// It is written without a fraction or an exponent.
    bool isWhole = false;
    /// A `:` or a `=` ties it to its name.
    bool isAssigned = false;
    /// The running mean in `loss 0.3 (0.4)`.
    std::optional<double> mean;

    bool isResult() const {
        return meanings.testFlag(Meaning::Result) && !meanings.testFlag(Meaning::Qualifier);
    }
    bool isOfValidation() const { return meanings.testFlag(Meaning::Validation); }
};

/// What one line says, taken by itself. Its names are copies, so it outlives the text.
struct Line {
    enum class Form {
        Plain,
        /// tqdm's, which is drawn again and again, whether or not its values are new.
        Bar,
        /// Keras's, which begins with a count of batches and shows the means of the epoch so far.
        EpochMeans,
    };

    Form form = Form::Plain;
    /// The numbers that may be metrics.
    std::vector<Value> values;
    /// The other named numbers, such as counts and settings. The user may choose one as the step.
    std::vector<Value> others;
    std::optional<Count> step;
    std::optional<Count> epoch;
    /// It gives the epoch as a fraction, as Hugging Face's dicts do. That is no count.
    bool hasPartOfEpoch = false;
    std::optional<qint64> rank;
    /// The last word such as `test` that stands outside a name, in lower case.
    QString phase;
    /// How many words belong to no number.
    int looseWords = 0;
    /// The most of them that have only a space between them, as those of a sentence have.
    int wordsInARow = 0;
    /// Such words stand before its bar.
    bool hasTitle = false;
    bool isIndented = false;

    bool hasCount() const { return step || epoch; }
    /// Puts `word`, which is a phase, before the names that have none.
    void assumePhase(const QString& word);
};

/// A longer line is passed over.
inline constexpr qsizetype kLongestLine = 16'384;

/// `text` has no escape codes. Source code, settings and prose give an empty line.
Line parseLine(QStringView text);

} // namespace stepwatch::printed
