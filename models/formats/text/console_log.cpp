#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/line_patterns.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class ConsoleLogDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(ConsoleLogDecoder)

public:
    ConsoleLogDecoder(const LogFile& file, RunBuilder& run)
        : m_sink(file, run, RowSink::Files::Joined),
          m_patterns(LinePatterns::parse(file.hints.patterns).value_or(LinePatterns())) {}

    bool takesRest() const override { return true; }

private:
    bool isKnownLog() const override { return false; } // a program may print anything
    bool isWhole(const QString& line) const override { return !LinePatterns(m_patterns).read(line).empty(); }

    void addLine(const QString& line) override {
        const bool wasTooSlow = m_patterns.isTooSlow();
        for (const LogRow& row : m_patterns.read(line)) {
            m_sink.add(row);
        }
        if (m_patterns.isTooSlow() && !wasTooSlow) {
            reportDamage(damageOfLine(
                tr("a pattern takes too long on this line, so the rest of the file is not read")));
        }
    }

    RowSink m_sink;
    LinePatterns m_patterns;
};

std::optional<Claim> claimConsoleLog(const QString& path, bool /*inLaunchedRun*/) {
    static const QRegularExpression name(
        uR"(\.(log|out|err)\z|\A(stdout|stderr|output|console)(\.txt)?\z)"_s);
    return paths::name(path).contains(name) ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createConsoleLogDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<ConsoleLogDecoder>(file, run);
}

/// What a program printed, read with the user's patterns.
const FormatRegistration kConsoleLogFormat({.claim = claimConsoleLog,
                                            .createDecoder = createConsoleLogDecoder,
                                            .isGuess = true,
                                            .needsPatterns = true,
                                            .precedence = 1400});

} // namespace
} // namespace stepwatch
