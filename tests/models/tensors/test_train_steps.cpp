#include "models/export/exporter.h"
#include "models/formats/payload_reader.h"
#include "models/runs/hparams.h"
#include "models/store/branches.h"
#include "models/tensors/tensor_address.h"
#include "models/tensors/tensor_scan.h"
#include "models/watch/run_catalog.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

/// The sample is a trial of our hook: two optimiser steps of two calls each, and an evaluation between them.
/// Its weight starts as (1, 2), and each step takes 1 from both. In call n, its loss is n.
class TestTrainSteps : public QObject {
    Q_OBJECT

    const Run& open(const QString& path) {
        m_catalog.emplace();
        m_catalog->addRoot(path, RunCatalog::IfMissing::Report);
        [this] { BECOMES(m_catalog->isLoading(), false); }();
        return *m_catalog->runs().begin()->second;
    }

    static SavedTensor scanned(const Run& run, const QString& name) {
        TensorScan scan;
        while (scan.advance(run, {.wantsDetails = true})) {
        }
        const SavedTensor* tensor = scan.result()->find({name, {}, Mode::Train, "worker_0"});
        return tensor != nullptr ? *tensor : SavedTensor();
    }

    static QList<StepPair> stepsOf(const SavedTensor& tensor) {
        QList<StepPair> steps;
        std::ranges::transform(tensor.steps(), std::back_inserter(steps), &SavedStep::steps);
        return steps;
    }

    /// As `step:train_step`.
    QStringList exported(const QString& kind, const QString& tag) const {
        QByteArray bytes;
        createExporter(kind, {.format = RowWriter::Format::JsonLines,
                              .tag = QRegularExpression(tag),
                              .sink = [&bytes](std::string_view text) { bytes += QByteArrayView(text); }})
            ->writeNewRows(*m_catalog);
        QStringList rows;
        for (const QByteArray& line : bytes.trimmed().split('\n')) {
            const QVariantMap row = QJsonDocument::fromJson(line).object().toVariantMap();
            rows << row["step"].toString() + ':' + row["train_step"].toString();
        }
        return rows;
    }

    const QString m_sample = dataPath("hook/train-steps");
    const QList<StepPair> m_trainingCalls{{0, 0}, {0, 1}, {1, 2}, {1, 3}};
    std::optional<RunCatalog> m_catalog;

private slots:
    void everyCallOfAStepIsKeptAtThatStep() {
        const Run& run = open(m_sample);
        QCOMPARE(run.problems, QStringList());
        const SavedTensor loss = scanned(run, "loss_output_0");
        QCOMPARE(stepsOf(loss), m_trainingCalls);
        QCOMPARE(piecesOf(*loss.number).size(), 1U);
        QList<double> values;
        for (const SavedStep& step : loss.steps()) {
            values << TensorAddress::of(run, loss, step).number.value_or(-1);
        }
        QCOMPARE(values, (QList<double>{0, 1, 3, 4}));
        QCOMPARE(loss.layout.value_or(TensorLayout()).type, "float32"); // found through the index

        const SavedTensor gradient = scanned(run, "gradient/Linear_weight");
        QCOMPARE(stepsOf(gradient), m_trainingCalls);
        QCOMPARE(gradient.fault, "");
        QVERIFY(TensorAddress::of(run, gradient, gradient.steps().back()).open());
    }

    void histogramsStandBesideTheReductions() {
        const Run& run = open(m_sample);
        const SavedTensor weight = scanned(run, "Linear_weight");
        QCOMPARE(stepsOf(weight), m_trainingCalls);
        QCOMPARE(weight.figures.back().norm, 1.0);
        QCOMPARE(weight.layout.value_or(TensorLayout()).shape, (TensorShape{1, 2}));
        const TensorAddress address = TensorAddress::of(run, weight, weight.steps().back());
        QVERIFY(address.isHistogram && address.ref);
        const Statistics statistics = readHistogram(*run.source, *address.ref).value().statistics;
        QCOMPARE(statistics.minimum, 0.0);
        QCOMPARE(statistics.maximum, 1.0);
    }

    void exportKeepsTheTrialsNumbersAndAddsTheTrainStep() {
        open(m_sample);
        const QStringList training{"0:0", "1:0", "3:1", "4:1"};
        QCOMPARE(exported("scalars", "^loss_output"), training);
        QCOMPARE(exported("tensors", "^gradient"), training);
        QCOMPARE(exported("histograms", "^Linear"), training + QStringList{"2:1"});
        QCOMPARE(exported("scalars", "learning_rate"), (QStringList{"1:", "2:"}));
    }

    void aTrialWithoutTrainStepsKeepsItsOwn() {
        const QTemporaryDir folder;
        appendTo(stepFile(folder.path(), 7), tensorRecord("loss_output_0", 7, {}, {1}));
        QCOMPARE(stepsOf(scanned(open(folder.path()), "loss_output_0")), (QList<StepPair>{{7, 7}}));
        QCOMPARE(exported("scalars", "loss"), QStringList{"7:"});
    }

    void whatAScriptLogsThroughAHookIsItsOwn() {
        const QTemporaryDir folder;
        appendTo(stepFile(folder.path(), 0),
                 tensorRecord("loss_output_0", 0, {}, {1}) + tensorRecord("scalar/accuracy", 0, {}, {1}));
        appendTo(folder.filePath("scalars/events.out.tfevents.1"),
                 scalarRecords("optimizer/learning_rate", 0, 1) + scalarRecords("train/loss", 0, 1));
        appendTo(folder.filePath("tb/events.out.tfevents.1"), scalarRecords("evaluation/loss", 0, 1));
        open(folder.path());
        QStringList ofHook;
        for (const auto& [id, run] : m_catalog->runs()) {
            for (const ScalarEntry& entry : run->data->scalars) {
                ofHook += QStringList(entry.key.origin == Origin::Hook ? 1 : 0, entry.key.tag);
            }
        }
        QCOMPARE(ofHook, (QStringList{"loss_output_0", "optimizer/learning_rate"}));
    }

    void theHooksHyperparametersGiveWay() {
        const QTemporaryDir folder;
        appendTo(folder.filePath("scalars/events.out.tfevents.1"),
                 hparamsRecord({{"batch_size", 8}, {"parameters", 2}}) +
                     scalarRecords("optimizer/steps", 0, 1));
        appendTo(folder.filePath("scalars/hparams.yaml"), "batch_size: 64\n");
        QCOMPARE(hparamsOf(open(folder.path())), (QVariantMap{{"batch_size", 64.0}, {"parameters", 2.0}}));
    }
};

STEPWATCH_SUITE(TestTrainSteps)
#include "test_train_steps.moc"
