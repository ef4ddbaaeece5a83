#include "widgets/overview/run_setup.h"

#include "models/launch/backend.h"
#include "models/runs/hparams.h"
#include "models/runs/run_duration.h"
#include "models/runs/tracked_run.h"
#include "models/text/numbers.h"
#include "models/text/secrets.h"
#include "models/text/shell_words.h"
#include "widgets/common/diff_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/overview/fact_list.h"

#include <QBoxLayout>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString mainPackagesOf(const RunCode& code) {
    static const QStringList kMain =
        u"torch tensorflow keras jax flax xgboost transformers lightning pytorch-lightning accelerate deepspeed peft trl numpy"_s
            .split(u' ');
    QStringList named;
    for (const QString& name : kMain) {
        if (code.packages.contains(name)) {
            named << name + u' ' + code.packages[name];
        }
    }
    if (const auto others = static_cast<int>(code.packages.size() - named.size() - 1); others > 0) {
        named << (named.isEmpty() ? RunSetup::tr("%n package(s)", nullptr, others)
                                  : RunSetup::tr("and %1 more").arg(others));
    }
    return named.join(u", "_s);
}

QString describeFile(const RunOutputs::File& file, const QString& remark = {}) {
    return QStringList{formatBytes(file.size), formatClockTime(file.modified), remark}
        .mid(0, remark.isEmpty() ? 2 : 3)
        .join(u" · "_s);
}

} // namespace

RunSetup::RunSetup(QWidget* parent)
    : QWidget(parent), m_launch(new FactList(tr("Setup"), "overviewSetup", 20)),
      m_hparams(new FactList(tr("Hyperparameters"), "overviewHparams", 12)),
      m_code(new FactList(tr("Code and packages"), "overviewCode", 20)),
      m_files(new FactList(tr("Checkpoints and files"), "overviewFiles", 8)),
      m_showCode(linkButton(tr("Show the code…"))), m_reading([this](const Record& record) {
          m_record = record;
          showLaunch();
          showCode();
          showFiles();
      }) {
    m_showCode->setObjectName("showCode");
    m_code->addButton(m_showCode);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kGap);
    for (FactList* list : {m_launch, m_code, m_hparams, m_files}) {
        layout->addWidget(list);
    }
    connect(m_showCode, &QPushButton::clicked, this, [this] {
        showInDialog(listingOf(m_record.code), tr("The code of “%1”").arg(m_listed.name.simplified()), this);
    });
}

void RunSetup::setRun(const ListedRun& listed) {
    if (std::exchange(m_listed, listed).run.id != listed.run.id) {
        m_reading.cancel();
        m_record = {};
        m_readFor.clear();
        showCode();
        showFiles();
    }
    showLaunch();
    showHparams();
    readIfDue();
}

void RunSetup::readIfDue() {
    const SharedOptional<LaunchedRun>& launched = m_listed.run.launched;
    if (!launched || !m_listed.run.source->isConnected()) {
        return;
    }
    const QStringList subject{QString::number(launched->attempt), stateName(launched->status.state)};
    if (std::exchange(m_readFor, subject) == subject &&
        !(launched->status.isActive() && m_nextReading.hasExpired())) {
        return;
    }
    // It starts a Python on the host, so an old run is asked seldom.
    const double age =
        launched->started ? durationOf(m_listed.run).value_or(0) - launched->earlierSeconds : 0;
    m_nextReading.setRemainingTime(std::chrono::seconds(static_cast<int>(std::clamp(age / 4, 3.0, 60.0))));
    m_reading.update([run = m_listed.run] { return Record{readRunCode(run), readRunOutputs(run.location)}; });
}

void RunSetup::showLaunch() {
    const Run& run = m_listed.run;
    FactList::Facts facts;
    if (run.launched && run.runFile) {
        const LaunchedRun& launched = *run.launched;
        const RunFile file(*run.runFile);
        QStringList where{launched.backend->title(), file.target().hosts().join(u", "_s),
                          launched.jobId.isEmpty() ? QString()
                                                   : launched.backend->describeJob(launched.jobId),
                          file.strategy().name};
        where.removeAll(QString());
        QStringList configs{file.recordsTensors() ? run_fields::kRecordTensors.labelText() : QString()};
        for (const ConfigKind* kind : attachableKinds()) {
            configs << (file.json()[kind->name].isObject() ? kind->titleText() : QString());
        }
        configs.removeAll(QString());
        const RunOutputs outputs = m_record.outputs.value_or(RunOutputs());
        facts = {
            {tr("Command"), joinWords(secrets::maskedCommand(file.command()))},
            {tr("Working folder"), file.value(run_fields::kWorkdir).text()},
            {tr("Where"), where.join(u" · "_s)},
            {tr("Configs"), configs.join(u", "_s)},
            {tr("Launched"), formatClockTime(static_cast<double>(launched.created.toSecsSinceEpoch()))},
            {tr("Time limit"), launched.deadline && launched.status.isActive()
                                   ? formatClockTime(*launched.deadline)
                                   : QString()},
            {tr("Retries"), file.retries() > 0 ? formatCount(file.retries()) : QString()},
            {tr("Resumed from"), outputs.shortPath(outputs.resumedFrom)},
            {tr("Webhook"), outputs.webhookError.isEmpty()
                                ? QString()
                                : tr("The job's host could not reach it: %1").arg(outputs.webhookError)}};
    }
    facts << std::pair(tr("Tracker"), describe(run.data->tracked).join(u'\n'))
          << std::pair(tr("Folder"), run.location.toString()) << std::pair(tr("Note"), m_listed.choice.note);
    m_launch->setFacts(facts);
}

void RunSetup::showHparams() {
    const QVariantMap hparams = hparamsOf(m_listed.run);
    FactList::Facts own;
    FactList::Facts defaults;
    for (const auto& [name, value] : hparams.asKeyValueRange()) {
        (m_listed.run.data->defaultHparams.contains(name) ? defaults : own)
            .emplaceBack(name, spellHparam(value));
    }
    m_hparams->setFacts(own + defaults);
}

void RunSetup::showCode() {
    constexpr qsizetype kShortCommit = 12;
    constexpr qsizetype kMostChanges = 6;
    const RunCode& code = m_record.code;
    QStringList changes;
    for (const QString& change : code.changes.mid(0, kMostChanges)) {
        changes << change.mid(3);
    }
    if (code.changes.size() > kMostChanges) {
        changes << tr("and %1 more").arg(code.changes.size() - kMostChanges);
    }
    const int fileCount = code.files ? static_cast<int>(code.files->size()) : 0;
    m_code->setFacts(
        {{tr("Commit"), (code.commit.left(kShortCommit) + u"  "_s + code.branch).trimmed()},
         {tr("Not committed"), changes.join(u", "_s)},
         {tr("Kept"), fileCount > 0 ? tr("%n source file(s)", nullptr, fileCount) : QString()},
         {tr("Python"), (code.packages.value(u"python"_s) + u"  "_s + code.interpreter).trimmed()},
         {tr("Packages"), mainPackagesOf(code)},
         {tr("Problem"), code.problem}});
}

void RunSetup::showFiles() {
    if (!m_record.outputs) {
        m_files->setFacts({{tr("Problem"), m_record.outputs.error().message}});
        return;
    }
    const RunOutputs& outputs = *m_record.outputs;
    FactList::Facts facts;
    for (const RunOutputs::File& file : outputs.checkpoints) {
        facts.emplaceBack(outputs.shortPath(file.path),
                          describeFile(file, !file.isWhole  ? tr("checkpoint, not whole")
                                             : !file.isSure ? tr("checkpoint, perhaps of another run")
                                                            : tr("checkpoint")));
    }
    for (const RunOutputs::File& file : outputs.files) {
        facts.emplaceBack(outputs.shortPath(file.path), describeFile(file));
    }
    m_files->setFacts(facts);
}

} // namespace stepwatch
