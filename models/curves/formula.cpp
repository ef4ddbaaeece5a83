#include "models/curves/formula.h"

#include <QRegularExpression>

#include <algorithm>
#include <muParser.h>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::string variableFor(std::size_t index) {
    return "v" + std::to_string(index);
}

/// The last value is the step.
void define(mu::Parser& parser, const std::string& code, std::vector<double>& values) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        parser.DefineVar(index + 1 < values.size() ? variableFor(index) : "step", &values[index]);
    }
    parser.SetExpr(code);
}

QString causeOf(const mu::ParserError& error) {
    switch (error.GetCode()) {
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION:
        return Formula::tr("it ends too early");
    case mu::ecMISSING_PARENS:
    case mu::ecUNEXPECTED_PARENS:
        return Formula::tr("a parenthesis is missing or out of place");
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_FUN:
        return Formula::tr(
            "an operator is missing between two values; a name with spaces goes in double quotes");
    case mu::ecTOO_FEW_PARAMS:
    case mu::ecTOO_MANY_PARAMS:
        return Formula::tr("%1() has the wrong number of arguments")
            .arg(QString::fromStdString(error.GetToken()));
    default:
        return Formula::tr("“%1” is not understood")
            .arg(QString::fromStdString(error.GetToken()).trimmed().section(u' ', 0, 0));
    }
}

} // namespace

Result<Formula> Formula::parse(const QString& text) {
    static const QRegularExpression token(
        uR"re("(?<quoted>(?:[^"]|"")*)"|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|\w+(?=\s*\()|(?<name>\w(?:[\w.@]|/(?=\w))*)|[<>=!]=|&&|\|\||(?<power>\*\*)|(?<stray>[="])|.)re"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const auto refusal = [&text](const QString& cause) {
        return failure(tr("“%1” is not a formula: %2.").arg(text, cause));
    };
    Formula formula;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.hasCaptured(u"stray")) {
            return refusal(match.captured() == u"=" ? tr("comparing takes ==")
                                                    : tr("a quote is never closed"));
        }
        if (match.hasCaptured(u"quoted") || (match.hasCaptured(u"name") && match.captured() != u"step")) {
            const QString name =
                match.captured(u"name") + match.captured(u"quoted").replace(u"\"\""_s, u"\""_s);
            if (!formula.m_names.contains(name)) {
                formula.m_names << name;
            }
            formula.m_code += ' ' + variableFor(formula.m_names.indexOf(name)) + ' ';
        } else if (const QString piece = match.captured(); !piece.trimmed().isEmpty()) {
            formula.m_code += match.hasCaptured(u"power") ? "^"
                              : piece == u"("             ? "("
                                                          : ' ' + piece.toStdString();
        }
    }
    try {
        mu::Parser parser;
        std::vector<double> values(formula.m_names.size() + 1, 1);
        define(parser, formula.m_code, values);
        parser.Eval();
        if (parser.GetNumResults() != 1) {
            return refusal(tr("a comma stands outside a function; decimals take a point"));
        }
    } catch (const mu::ParserError& error) {
        return refusal(causeOf(error));
    }
    if (formula.m_names.isEmpty()) {
        return refusal(tr("it names no tag"));
    }
    return formula;
}

std::size_t Formula::leadingOf(const std::vector<SeriesPtr>& inputs) {
    return std::ranges::min_element(inputs, {}, [](const SeriesPtr& input) { return input->size(); }) -
           inputs.begin();
}

Track Formula::evaluate(const std::vector<SeriesPtr>& inputs) const {
    std::vector<SortedLine> lines(inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        lines[index].update(Track::of(inputs[index]));
    }
    const auto results = std::make_shared<ScalarSeries>();
    const std::size_t leading = leadingOf(inputs);
    evaluate(lines, leading, 0, lines[leading].points().size(), *results);
    return Track::of(results);
}

void Formula::evaluate(const std::vector<SortedLine>& inputs, std::size_t leading, std::size_t begin,
                       std::size_t end, ScalarSeries& results) const {
    if (begin >= end) {
        return;
    }
    std::vector<Interpolator> interpolators;
    interpolators.reserve(inputs.size());
    for (const SortedLine& input : inputs) {
        interpolators.emplace_back(input.points(), Interpolator::Ends::HeldForAStride);
    }
    mu::Parser parser;
    std::vector<double> values(inputs.size() + 1);
    define(parser, m_code, values);
    SeriesAppender appender(results);
    for (; begin < end; ++begin) {
        Point point = inputs[leading].points()[begin];
        bool isComplete = true;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const std::optional<double> value = interpolators[index].at(point.step);
            if (!value && point.step > inputs[index].points().highestStep()) { // nor will any later one be
                return;
            }
            isComplete = isComplete && value;
            values[index] = value.value_or(0);
        }
        if (isComplete) {
            values.back() = static_cast<double>(point.step);
            point.value = parser.Eval();
            appender.add(point);
        }
    }
}

} // namespace stepwatch
