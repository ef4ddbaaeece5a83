#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/formats/text/line_decoder.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class NotedHparamsDecoder : public LineDecoder {
    Q_DECLARE_TR_FUNCTIONS(NotedHparams)

public:
    explicit NotedHparamsDecoder(RunBuilder& run) : m_run(run) {}

private:
    static constexpr int kVersion = 1;
    /// Further ones are left out.
    static constexpr qsizetype kMostNames = 2000;

    void addLine(const QString& line) override {
        const QJsonObject note = QJsonDocument::fromJson(line.toUtf8()).object();
        if (const int version = note["version"_L1].toInt(); version != kVersion) {
            reportDamage(damageOfLine(version > kVersion ? tr("it needs a newer Stepwatch")
                                                         : tr("the line is not a note of hyperparameters")));
            return;
        }
        for (const bool isDefault : {true, false}) {
            const QJsonObject values = note[isDefault ? "defaults"_L1 : "values"_L1].toObject();
            for (auto value = values.begin(); value != values.end(); ++value) {
                if (m_names.size() < kMostNames || m_names.contains(value.key())) {
                    m_names.insert(value.key());
                    m_run.setHparam(value.key(), hparamOf(*value), isDefault);
                }
            }
        }
    }

    static QVariant hparamOf(const QJsonValue& value) {
        return value.isDouble()                     ? QVariant(value.toDouble())
               : value.isBool() || value.isString() ? value.toVariant()
                                                    : QVariant();
    }

    RunBuilder& m_run;
    QSet<QString> m_names;
};

std::optional<Claim> claimNotedHparams(const QString& path, bool inLaunchedRun) {
    return inLaunchedRun && path.endsWith(u"/stepwatch-hparams.jsonl")
               ? std::optional(Claim{paths::parent(path), path})
               : std::nullopt;
}

std::unique_ptr<Decoder> createNotedHparamsDecoder(const LogFile& /*file*/, RunBuilder& run) {
    return std::make_unique<NotedHparamsDecoder>(run);
}

/// What a launched Python has noted of its trainer's and its trackers' settings. Each line is an object with
/// a `version`, and with `values` and `defaults` by name. A later line overrides an earlier one.
const FormatRegistration kNotedHparamsFormat({.claim = claimNotedHparams,
                                              .createDecoder = createNotedHparamsDecoder,
                                              .precedence = 430});

} // namespace
} // namespace stepwatch
