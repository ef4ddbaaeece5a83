#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/text/line_decoder.h"
#include "models/formats/text/log_row.h"
#include "models/formats/text/table_cells.h"
#include "models/text/yaml_tree.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Goes by lines, as PyYAML writes them, since a long run's file is too large to hold as a tree.
class EntriesDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(EntriesFile)

public:
    EntriesDecoder(const LogFile& file, RunBuilder& run) : m_sink(file, run) {}

    bool takesRest() const override { return true; }

private:
    bool isKnownLog() const override { return m_sink.hasPoints(); }
    bool isWhole(const QString& line) const override { return line.contains(u':'); }

    void addLine(const QString& line) override {
        static const QRegularExpression entry(
            uR"(\A(?::? +|\t+)['"]?(-?\d+)['"]? *:\h+['"]?([^\s#'"]+)['"]?\s*(#.*)?\z)"_s);
        if (const QRegularExpressionMatch match = entry.match(line); match.hasMatch()) {
            add(match.captured(1), match.captured(2));
        } else if (!line.front().isSpace() && !line.startsWith(u'#') && !line.startsWith(u"---") &&
                   !line.startsWith(u"...")) {
            startMetric(line);
        }
    }

    void startMetric(const QString& line) {
        const Parsed<yaml::Tree> tree = yaml::Tree::parse(line);
        const Json map = tree ? tree->toJson() : Json();
        m_metric = map.keys().value(0);
        if (m_metric.isEmpty() && isKnownLog()) {
            reportDamage(damageOfLine(tr("the line names no metric")));
        }
        const Json& entries = map[m_metric]; // in braces on the same line
        for (qsizetype index = 0; index < entries.keys().size(); ++index) {
            add(entries.keys()[index], entries.items()[index].text());
        }
    }

    void add(const QString& update, const QString& text) {
        bool isStep = false;
        const qint64 step = update.toLongLong(&isStep);
        if (const std::optional<double> value = yamlNumber(text); value && isStep && !m_metric.isEmpty()) {
            m_sink.add({step, {{m_metric, *value}}});
        }
    }

    RowSink m_sink;
    QString m_metric;
};

std::optional<Claim> claimEntriesFile(const QString& path, bool /*inLaunchedRun*/) {
    return path.endsWith(u"/entries.yaml") ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
}

std::unique_ptr<Decoder> createEntriesDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<EntriesDecoder>(file, run);
}

/// The `primitive/entries.yaml` of the trainers that read a static_config.yaml: for each metric, a value by
/// update.
const FormatRegistration kEntriesFormat(
    {.claim = claimEntriesFile, .createDecoder = createEntriesDecoder, .isGuess = true, .precedence = 1000});

} // namespace
} // namespace stepwatch
