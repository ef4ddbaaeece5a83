#include "models/formats/format.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// `tag step=value step=value; tag …`, by tag.
QString printedPointsOf(const RunData& data) {
    QStringList lines;
    for (const auto& [key, series] : data.scalars) {
        lines << (key.origin == Origin::Printed ? key.tag : "logged " + key.tag);
        for (std::size_t index = 0; index < series->size(); ++index) {
            lines.last() += QString(" %1=%2").arg((*series)[index].step).arg((*series)[index].value);
        }
    }
    lines.sort();
    return lines.join("; ");
}

struct PrintedReading {
    QString points;
    qint64 bytesRead = 0;
};

/// The file grows by `piece` bytes at a time.
PrintedReading readPrinted(const QString& path, const QByteArray& content, qsizetype piece,
                           const ReadingHints& hints = {}) {
    RunBuilder run;
    const auto decoder = claimFile(path, false)->format->createDecoder({.path = path, .hints = hints}, run);
    const std::string_view bytes(content.constData(), content.size());
    std::size_t offset = 0;
    for (std::size_t end = 0; end < bytes.size() && !decoder->isForeign();) {
        end = std::min<std::size_t>(bytes.size(), end + piece);
        offset += decoder->decode(bytes.substr(offset, end - offset), qint64(offset)).consumed;
    }
    if (offset < bytes.size() && !decoder->isForeign()) {
        decoder->decodeRest(bytes.substr(offset), qint64(offset));
    }
    return {printedPointsOf(*run.publish()), qint64(offset)};
}

QByteArray tqdmBar(int count, int total, const QByteArray& postfix = {}, const QByteArray& title = {}) {
    return '\r' + title + QByteArray::number(100 * count / total) + "%|█▌3  | " + QByteArray::number(count) +
           '/' + QByteArray::number(total) + " [00:01<00:09,  9.50it/s" + (postfix.isEmpty() ? "" : ", ") +
           postfix + ']';
}

} // namespace

class TestPrintedMetrics : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<QString>("expected");
    }

    static void row(const char* name, const QByteArray& printed, const char* expected) {
        QTest::newRow(name) << printed << expected;
    }

    static void checkEverySplit() {
        QFETCH(QByteArray, printed);
        for (const qsizetype piece : {printed.size(), qsizetype{1}, qsizetype{7}}) {
            QTEST(readPrinted("/run/train.log", printed, piece).points, "expected");
        }
    }

private slots:
    void plainLines_data() {
        addColumns();
        row("no step", "loss=0.30\nloss=0.30\nloss=0.25", "loss 0=0.3 1=0.3 2=0.25");
        row("bars between", "step 10 | loss 2.3\nstep 20 | loss 2\n", "loss 10=2.3 20=2");
        row("two names on two lines", "acc: 0.5\nloss: 2.5\nacc: 0.75\nloss: 1.5\n",
            "acc 0=0.5 1=0.75; loss 0=2.5 1=1.5");
        row("a logger's prefix",
            "2026-03-01 10:00:00,120 INFO Epoch [1/30] train_loss=2.5 val_acc=50.5%\n"
            "I0301 10:01:00.120000 1404 train.py:88] Epoch [2/30] train_loss=1e-3 val_acc=51%\n"
            "03/01/2026 10:02:00 | INFO | __main__:fit:45 - Epoch [3/30] train_loss=nan val_acc=-inf\n",
            "train_loss 1=2.5 2=0.001 3=nan; val_acc 1=50.5 2=51 3=-inf");
        row("wrapped numbers",
            "step 1 loss: tensor(0.5, device='cuda:0', grad_fn=<Mean0>) acc: np.float64(0.25) lr: [0.1]\n",
            "acc 1=0.25; loss 1=0.5; lr 1=0.1");
        row("a sentence",
            "Cost after iteration 100: 0.5\nTraining loss at step 200: 0.25\nThe loss is 0.125\n",
            "Cost 100=0.5; Training loss 200=0.25; loss 200=0.125");
        row("a heading gives the epoch",
            "Epoch 0/1\n-----\ntrain Loss: 0.5 Acc: 0.6\nval Loss: 0.7 Acc: 0.8\n\nEpoch 1/1\ntrain Loss: "
            "0.25 Acc: 0.9\n",
            "train Acc 0=0.6 1=0.9; train Loss 0=0.5 1=0.25; val Acc 0=0.8; val Loss 0=0.7");
        row("steps within epochs",
            "Epoch [1/2], Step [50/100], Loss: 3.5\nEpoch [1/2], Step [100/100], Loss: 2.5\nEpoch 1 done, "
            "Loss: 3.0\n"
            "Epoch [2/2], Step [50/100], Loss: 1.5\n",
            "Loss 50=3.5 100=2.5 150=1.5; epoch Loss 100=3");
        row("a resumed run", "step 10 loss 3.5\nstep 20 loss 2.5\nResuming at step 10\nstep 15 loss 3.0\n",
            "loss 10=3.5 20=2.5 15=3");
        row("unknown names", "s:0 trl:3.5\ns:1 trl:2.5\ns:2 trl:1.5\n", "trl 0=3.5 1=2.5 2=1.5");
        row("a setting of a metric's name", "kl_loss: 0.1\nepoch: 90\nlr: 0.1\nstep 1 kl_loss 2.5\n",
            "kl_loss 1=2.5");
        row("a setting with a step",
            "scheduler: step=10 gamma=0.1\nEpoch 1 lr 0.1\nloss 2.5\nEpoch 2 loss 1.5\n", "loss 1=2.5 2=1.5");
        row("unknown names within epochs",
            "(epoch: 1, iters: 100) G: 3.5\n(epoch: 2, iters: 100) G: 2.5\n(epoch: 3, iters: 100) G: 1.5\n",
            "G 100=3.5 200=2.5 300=1.5");
        row("a constant on its own line",
            "| step 1 | loss 2.5 | clip 0\nstep 1 lr 0.1\nstep 2 lr 0.1\nstep 3 lr 0.1\n",
            "clip 1=0; loss 1=2.5; lr 1=0.1 2=0.1 3=0.1");
        row("whole numbers and remarks",
            "step 1  lr 30  loss 2.5\nThe loss is nan at step 2, with a rate of 0.5\n",
            "loss 1=2.5 2=nan; lr 1=30");
        row("sampled text",
            "step 0 loss 3.5\nSample: The shop had a loss of 3.25 dollars. Total cost = 2.5\nQ: what is x? x "
            "= 0.5\n"
            "step 10 loss 2.5\nSample: The shop had a loss of 73.5 dollars. Total cost = 12.5\nQ: what is x? "
            "x = 3.5\n"
            "Made a loss of 9.5\nQ: what is x? x = 6.5\nThe model has been scored with BLEU: 20.5\n"
            "The model has been scored with BLEU: 21.5\n",
            "BLEU 10=20.5 11=21.5; loss 0=3.5 10=2.5");
        row("a heading gives the phase",
            "Epoch 1\nTraining...\n  Loss: 2.5\nRunning Validation...\n  Accuracy: 0.5\n  Loss: 3.5\n"
            "Epoch 2\n  Loss: 1.5\nRunning Validation...\n  Accuracy: 0.75\n  Loss: 3.25\n  Loss: 0.5\n",
            "Loss 1=2.5 2=1.5 3=0.5; validation Accuracy 1=0.5 2=0.75; validation Loss 1=3.5 2=3.25");
        row("brackets within a name", "[0/5][50/80]\tLoss_D: 0.5\tD(G(z)): 0.25 / 0.125\n",
            "D(G(z)) 50=0.25; Loss_D 50=0.5");
        row("an array", "global_step=100, episodic_return=[13.]\n", "episodic_return 100=13");
        row("a dict", "{'step': 5, 'train': {'loss': 0.5}, 'val': {'loss': 0.75}}\n",
            "train loss 5=0.5; val loss 5=0.75");
        row("columns", "  epoch    train_loss    dur\n-------  ------  -----\n 1  0.5  2.5\n 2  0.25  2.5\n",
            "dur 1=2.5 2=2.5; train_loss 1=0.5 2=0.25");
        row("ranks with a label",
            "[rank1]:step 1 loss 2.5\n[rank0]:step 1 loss 2.75\n[rank0]:step 2 loss 1.75\n[rank1]:step 2 "
            "loss 1.5\n"
            "[rank0]:step 2 val_loss 3.5\n",
            "loss 1=2.5 2=1.5; val_loss 2=3.5");
        row("ranks without one",
            "step 1 loss 2.5\nstep 1 loss 2.5\nstep 2 loss 1.5\nstep 3 loss 0.5\nstep 2 loss 1.5\nstep 3 "
            "loss 0.5\n",
            "loss 1=2.5 2=1.5 3=0.5");
    }
    void plainLines() { checkEverySplit(); }

    void progressBars_data() {
        addColumns();
        const QByteArray wipe = '\r' + QByteArray(60, ' ') + '\r';
        row("a postfix is drawn twice",
            tqdmBar(0, 2) + tqdmBar(0, 2, "loss=3") + tqdmBar(1, 2, "loss=3") + tqdmBar(1, 2, "loss=2.5") +
                tqdmBar(2, 2, "loss=2.5") + '\n' + tqdmBar(0, 2) + tqdmBar(0, 2, "loss=1.5"),
            "loss 0=3 1=2.5 2=1.5");
        row("a fast loop",
            tqdmBar(0, 9, "loss=4.5") + tqdmBar(0, 9, "loss=3.5") + tqdmBar(0, 9, "loss=2.5") +
                tqdmBar(3, 9, "loss=2.5") + tqdmBar(3, 9, "loss=1.5"),
            "loss 0=4.5 1=3.5 2=2.5 3=1.5");
        row("Lightning",
            tqdmBar(1, 2, "v_num=0, loss=2.5", "Epoch 0: ") +
                tqdmBar(2, 2, "v_num=0, loss=1.5", "Epoch 0: ") + '\n' +
                tqdmBar(1, 3, {}, "Validation DataLoader 0: ") + "\x1b[A" +
                tqdmBar(2, 2, "v_num=0, loss=1.5, val_loss=3.5", "Epoch 0: ") +
                tqdmBar(0, 2, "v_num=0, loss=1.5, val_loss=3.5", "Epoch 0: ") +
                tqdmBar(1, 2, "v_num=0, loss=0.5, val_loss=3.5", "Epoch 1: "),
            "loss 1=2.5 2=1.5 3=0.5; val_loss 2=3.5");
        const auto pass = [](const QList<double>& losses, const QByteArray& title = {}) {
            const int total = int(losses.size());
            QByteArray drawn = tqdmBar(0, total, {}, title);
            for (int count = 1; count <= total; ++count) {
                drawn +=
                    tqdmBar(count, total, "loss=" + QByteArray::number(losses[count - 1], 'f', 1), title);
            }
            return drawn + '\n';
        };
        row("a validation without a title",
            pass({6, 5, 4}, "Epoch [0/2]: ") + pass({9, 8}) + pass({3, 2, 1}, "Epoch [1/2]: ") + pass({8, 7}),
            "eval loss 3=8 6=7; loss 1=6 2=5 3=4 4=3 5=2 6=1");
        row("a shorter stage with a title", pass({6, 5, 4}) + pass({3, 2}, "finetune: "),
            "loss 1=6 2=5 3=4 4=3 5=2");
        const QByteArray fold = pass({20, 9, 8, 7, 6, 5, 4, 3, 2, 1});
        row("the next fold", fold + tqdmBar(1, 10, "loss=19.5") + tqdmBar(2, 10, "loss=9.5"),
            "loss 1=20 2=9 3=8 4=7 5=6 6=5 7=4 8=3 9=2 10=1 1=19.5 2=9.5");
        row("a spike as an epoch begins", fold + tqdmBar(1, 10, "loss=90.5"),
            "loss 1=20 2=9 3=8 4=7 5=6 6=5 7=4 8=3 9=2 10=1 11=90.5");
        const QByteArray first = "{'loss': '0.75', 'learning_rate': '1e-05', 'epoch': '0.5'}\n";
        const QByteArray second = "{'eval_loss': 0.5, 'epoch': 1.0}\n";
        row("Hugging Face",
            tqdmBar(8, 8, {}, "Map: ") + '\n' + tqdmBar(3, 20) + wipe + first + tqdmBar(5, 20) + '\n' +
                tqdmBar(1, 4) + "\x1b[A" + wipe + second + tqdmBar(10, 20),
            "eval_loss 10=0.5; learning_rate 5=1e-05; loss 5=0.75");
        row("Hugging Face with a buffered stdout",
            tqdmBar(0, 20) + "a.py:7: UserWarning: no pinned memory\n" + wipe + tqdmBar(5, 20) + wipe +
                tqdmBar(10, 20) + tqdmBar(17, 20) + first + second,
            "eval_loss 10=0.5; learning_rate 5=1e-05; loss 5=0.75");
        row("Hugging Face without a bar", first + first + second,
            "eval_loss 1=0.5; learning_rate 0=1e-05 1=1e-05; loss 0=0.75 1=0.75");
        row("a download before", tqdmBar(80, 80) + "\nloss=0.5\n", "loss 0=0.5");
        row("Keras 2",
            "Epoch 1/2\n\r 1/20 [>....] - ETA: 5s - loss: 9.5\b\b\b\r20/20 [=====] - ETA: 0s - loss: "
            "2.75\b\b\b\r"
            "20/20 [=====] - 5s 2ms/step - loss: 2.5 - val_loss: 3.5\nEpoch 1: val_loss improved from inf to "
            "3.50000\n"
            "Epoch 2/2\n20/20 - 5s - loss: 1.5 - val_loss: 2.5 - 5s/epoch - 3ms/step\n4/4 - 0s - loss: "
            "2.25\n",
            "eval loss 2=2.25; loss 1=2.5 2=1.5; val_loss 1=3.5 2=2.5");
        row("Keras 3",
            "Epoch 1/2\n\r  1/Unknown \x1b[1m1s\x1b[0m 1s/step - loss: 9.5\n"
            "\x1b[1m20/20\x1b[0m \x1b[32m━━━━\x1b[0m \x1b[1m0s\x1b[0m 2ms/step - loss: 2.75\b\b\b\r"
            "\x1b[1m20/20\x1b[0m \x1b[32m━━━━\x1b[0m \x1b[1m5s\x1b[0m 2ms/step - accuracy: 0.5 - loss: 2.5\n",
            "accuracy 1=0.5; loss 1=2.5");
    }
    void progressBars() { checkEverySplit(); }

    void trainers_data() {
        addColumns();
        row("nanoGPT",
            "number of parameters: 0.80M\nstep 0: train loss 4.25, val loss 4.5\niter 120: loss 2.31, time "
            "41.00ms, mfu 12.5%\n",
            "loss 120=2.31; mfu 120=12.5; time 120=41; train loss 0=4.25; val loss 0=4.5");
        row("Megatron",
            "  lr ........ 0.0001\n [2026-03-01 10:00:00] iteration       50/     500 | consumed samples:   "
            "25600 | "
            "elapsed time per iteration (ms): 90.5 | learning rate: 3.000000E-05 | global batch size:   512 "
            "| "
            "lm loss: 8.500000E+00 | loss scale: 1.0 | number of skipped iterations:   0 | number of nan "
            "iterations:   0 |\n"
            " validation loss at iteration 50 | lm loss value: 7.500000E+00 | lm loss PPL: 1.800000E+03 |\n",
            "elapsed time per iteration (ms) 50=90.5; learning rate 50=3e-05; lm loss 50=8.5; loss scale "
            "50=1; "
            "validation lm loss 50=7.5; validation lm loss PPL 50=1800");
        row("fairseq",
            "2026-03-01 10:00:00 | INFO | train_inner | epoch 002:     20 / 80 loss=9.5, wps=500, bsz=32, "
            "num_updates=100, wall=9\n"
            "2026-03-01 10:00:09 | INFO | valid | epoch 002 | valid on 'valid' subset | loss 8.5 | "
            "num_updates 160\n"
            "2026-03-01 10:00:09 | INFO | train | epoch 002 | loss 9.25 | num_updates 160\n",
            "loss 100=9.5; train loss 160=9.25; valid loss 160=8.5; wps 100=500");
        row("torchtitan",
            "[rank0]:[titan] 2026-03-01 10:00:00,338 - root - INFO - \x1b[31mstep: 14  \x1b[32mloss:  3.25  "
            "grad_norm:  0.75  "
            "memory:  9.50GiB(64.99%)  tps: 7,282  mfu: 0.25%\x1b[39m\n"
            "[rank0]:[titan] 2026-03-01 10:00:01,338 - root - INFO - Dumping profiler traces at step 14\n",
            "grad_norm 14=0.75; loss 14=3.25; memory 14=9.5; mfu 14=0.25; tps 14=7282");
        row("timm",
            "Train: 0 [  50/100 ( 50%)]  Loss: 6.5 (6.75)  Time: 0.500s, 2000.00/s  (0.6s, 1900.00/s)  LR: "
            "1.000e-04\n"
            "Test: [   0/8]  Loss:  5.5 (5.5)  Acc@1:  1.0 ( 1.0)\nTest: [   8/8]  Loss:  4.5 (5.0)  Acc@1:  "
            "3.0 ( 2.0)\n"
            "Train: 1 [   0/100 (  0%)]  Loss: 4.5 (4.5)\n",
            "LR 50=0.0001; Time 50=0.5; test Acc@1 50=2; test Loss 50=5; train Loss 50=6.5 100=4.5");
        row("torchvision",
            "Epoch: [0]  [ 10/50]  eta: 0:10:00  lr: 0.1  img/s: 900.5  loss: 6.5 (6.9)  max mem: 1000\n"
            "Test:   [ 0/5]  eta: 0:00:10  loss: 1.5 (1.5)\nTest:  Total time: 0:00:10\nTest:  Acc@1 69.5 "
            "Acc@5 89.5\n",
            "img/s 10=900.5; loss 10=6.5; lr 10=0.1; max mem 10=1000; test Acc@1 10=69.5; test Acc@5 "
            "10=89.5");
        row("PyTorch's MNIST",
            "Train Epoch: 1 [640/1000 (64%)]\tLoss: 2.5\n\nTest set: Average loss: 0.5, Accuracy: 98/100 "
            "(98%)\n\n"
            "Train Epoch: 2 [0/1000 (0%)]\tLoss: 1.5\n",
            "test Accuracy 640=98; test Average loss 640=0.5; train Loss 640=2.5 1000=1.5");
        row("PyTorch's quickstart",
            "Epoch 1\n------\nloss: 2.5  [   64/  600]\nTest Error: \n Accuracy: 45.0%, Avg loss: 2.25 "
            "\n\nEpoch 2\n"
            "loss: 1.5  [   64/  600]\n",
            "loss 64=2.5 664=1.5; test Accuracy 64=45; test Avg loss 64=2.25");
        row("PyTorch's CIFAR tutorial", "[1,  2000] loss: 2.5\n[1,  4000] loss: 2.0\n[2,  2000] loss: 1.5\n",
            "loss 2000=2.5 4000=2 6000=1.5");
        row("PyTorch's DCGAN",
            "[0/5][50/80]\tLoss_D: 0.5\tD(x): 0.75\n[1/5][0/80]\tLoss_D: 0.25\tD(x): 0.5\n",
            "D(x) 50=0.75 80=0.5; Loss_D 50=0.5 80=0.25");
        row("PyTorch's language model",
            "| epoch   1 |   200/  300 batches | lr 20.00 | ms/batch 15.50 | loss  7.50\n"
            "| end of epoch   1 | time: 40.50s | valid loss  5.50\n",
            "loss 200=7.5; lr 200=20; ms/batch 200=15.5; time 200=40.5; valid loss 200=5.5");
        row("detectron2",
            "[03/01 10:00:00 d2.utils.events]:  eta: 1:00:00  iter: 19  total_loss: 2.5  lr: 0.0001  "
            "max_mem: 2000M\n"
            " Average Precision  (AP) @[ IoU=0.50      | area=   all | maxDets=100 ] = 0.5\n"
            " Average Precision  (AP) @[ IoU=0.75      | area=   all | maxDets=100 ] = 0.4\n",
            "lr 19=0.0001; max_mem 19=2000; total_loss 19=2.5");
        row("mmengine",
            "03/01 10:00:00 - mmengine - INFO - Epoch(train)  [1][50/60]  lr: 1.0e-03  eta: 0:10:00  loss: "
            "1.5\n"
            "03/01 10:00:10 - mmengine - INFO - Epoch(val) [1][9/9]    accuracy/top1: 70.5\n"
            "03/01 10:00:20 - mmengine - INFO - Epoch(train)  [2][50/60]  lr: 1.0e-03  eta: 0:09:00  loss: "
            "0.5\n",
            "lr 50=0.001 110=0.001; train loss 50=1.5 110=0.5; val accuracy/top1 50=70.5");
        row("XGBoost",
            "[0]\ttrain-rmse:0.5\tvalidation_0-rmse:0.75\n[1]\ttrain-rmse:0.25\tvalidation_0-rmse:0.5\n",
            "train-rmse 0=0.5 1=0.25; validation_0-rmse 0=0.75 1=0.5");
        row("LightGBM",
            "[LightGBM] [Info] Start training from score 0.5\n[10]\tvalid_0's l2: 0.75\n[20]\tvalid_0's l2: "
            "0.5\n"
            "[30]\tvalid_0's l2: 0.25\n",
            "valid_0's l2 10=0.75 20=0.5 30=0.25");
        row("stable-baselines3",
            "-----------\n| rollout/   |    |\n|    ep_rew_mean  | 22.5 |\n| time/  |   |\n|    iterations | "
            "1  |\n"
            "|    total_timesteps | 2048  |\n| train/ |  |\n|    n_updates | 10 |\n|    value_loss | 8.5 "
            "|\n-----------",
            "rollout/ep_rew_mean 2048=22.5; train/value_loss 2048=8.5");
    }
    void trainers() { checkEverySplit(); }

    void otherNumbersAreNoMetrics_data() {
        addColumns();
        row("settings",
            "Namespace(epoch=3, loss=0.5, lr=0.1)\nlr: 0.001\nloss_scale: 1.5\nloss_scale: 2.5\nseed = 3\n"
            "config: {'step': 1, 'loss': 0.5}\n{'epoch': 9, 'loss': 0.5, 'amp': True, 'resume': None}\n"
            "$ python train.py --loss 0.5 --step 3\n  (drop): Dropout(p=0.1, inplace=False)\n",
            "");
        row("versions and sizes",
            "torch 2.3.1+cu121, Python 3.11\nDownloading a-1.2.whl (3.5 MB)\nsize: 1.5 GB\n", "");
        row("a traceback",
            "Traceback (most recent call last):\n  File \"train.py\", line 12, in step\n    loss = 0.5 * "
            "error\n"
            "    val_loss = 0.25\nValueError: loss=0.5 at step 3\ntrain.py:9: UserWarning: step 3 loss 0.5\n",
            "");
        row("source code", "best_acc = 0.0\nloss = 0.0\n# step 10: loss 2.3\nprint(f\"step 1 loss 0.5\")\n",
            "");
        row("a build",
            "[1/3] Building a.o\n[2/3] Building b.o\nStep 1/3 : FROM python:3.11\nStep 2/3 : RUN sleep 0.5\n"
            "make: *** [all] Error 2\nTest #1: loss_test ....   Passed    0.52 sec\n"
            "step 1 took 0.5s\nstep 2 took 1.5s\nstep 3 took 2.5s\n",
            "");
        row("a checkpoint's name",
            "Saved /runs/epoch=3-val_loss=0.25.ckpt\nsaved epoch=4-val_loss=0.15.ckpt\n", "");
        row("a download", tqdmBar(1, 3, "files=1") + tqdmBar(2, 3, "files=2") + tqdmBar(3, 3, "files=3"), "");
    }
    void otherNumbersAreNoMetrics() { checkEverySplit(); }

    void anyTextMustShowMoreThanOneLine() {
        const QByteArray note = "We saw step 10 loss 2.5 once.\nnet loss 1.5\nnet loss 2.5\nnet loss 3.5\n";
        QCOMPARE(readPrinted("/run/notes.txt", note, 100).points, "");
        QCOMPARE(readPrinted("/run/a.txt", "it 1 loss 3.5\nit 2 loss 2.5\nit 3 loss 1.5\n", 100).points,
                 "loss 1=3.5 2=2.5 3=1.5");
    }

    void dataAndTheLogsOfServersGiveNothing() {
        const auto read = [](const QString& path, const QString& line) {
            return readPrinted(path, (line.arg(3) + line.arg(2) + line.arg(1)).toUtf8(), 100).points;
        };
        QCOMPARE(read("/data/reviews.txt", "Great movie! score: %1\n"), "");
        QCOMPARE(read("/data/train.txt", "images/a.jpg score=%1.5\n"), "");
        QCOMPARE(read("/data/sums.txt", "Q: A shop sells pens. cost = %1.2\nprofit = %1.1, loss = %1.5\n"),
                 "");
        QCOMPARE(read("/app/server.log", "INFO request id=%1 cost=%1.5 status=200\n"), "");
        QCOMPARE(read("/run/a.txt", "lr=0.5 loss=%1.5\n"), "loss 0=3.5 1=2.5 2=1.5; lr 0=0.5 1=0.5 2=0.5");
        QCOMPARE(read("/run/a.log", "epoch 1 cost=%1.5\n"), "cost 1=3.5 1=2.5 1=1.5");
        QCOMPARE(read("/run/train.log", "cost=%1.5\n"), "cost 0=3.5 1=2.5 2=1.5");
    }

    void consolesUnderTheNamesOfOtherLogs() {
        for (const char* path : {"/a/log.txt", "/a/training.log", "/a/train_4gpu.log", "/a/job.o1234",
                                 "/a/RUN.LOG", "/a/stderr"}) {
            QCOMPARE(readPrinted(path, QByteArray("starting\n").repeated(30) + "step 1 loss 2.5", 50).points,
                     "loss 1=2.5");
        }
    }

    void aLongTextWithoutMetricsIsLeftUnread() {
        const QByteArray text = QByteArray("It was the 3rd of May.\n").repeated(30'000) + "step 1 loss 2.5\n";
        QVERIFY(readPrinted("/data/corpus.txt", text, 1000).bytesRead < 250'000);
        QCOMPARE(readPrinted("/run/train.log", text, text.size()).points, "loss 1=2.5");
    }

    void theEndOfAnOverlongLineIsNoLine() {
        const QByteArray text = QByteArray(210'000, 'x') + " step 1 loss 2.5\nstep 2 loss 1.5\n";
        for (const qsizetype piece : {text.size(), qsizetype{210'000}}) {
            QCOMPARE(readPrinted("/run/train.log", text, piece).points, "loss 2=1.5");
        }
    }

    void correctionsApply() {
        const QByteArray printed =
            "step 1 | tokens: 500 | trl 2.5 | lr 0.1\nstep 2 | tokens: 1,000 | trl 1.5 | lr 0.1\n"
            "step 3 | tokens: 1,500 | trl 0.5 | lr 0.1\nval_loss=3.5\n";
        const ReadingHints hints{.corrections = {{"lr"}, {{"trl", "loss"}}, "Tokens"}};
        QCOMPARE(readPrinted("/run/a.log", printed, 9, hints).points,
                 "loss 500=2.5 1000=1.5 1500=0.5; val_loss 1500=3.5");
    }

    void aProjectFolderHasOnlyItsLogsAsRuns() {
        const QTemporaryDir project;
        const QByteArray lines = "step 1 loss 3.5\nstep 2 loss 2.5\nstep 3 loss 1.5\n";
        for (const char* name :
             {"README.txt", "docs/LICENSE.txt", "wandb/run-1-a/files/output.log", "out/a.txt"}) {
            appendTo(project.filePath(name), lines);
        }
        for (int number = 0; number < 101; ++number) {
            appendTo(project.filePath(QString("reviews/%1.txt").arg(number)), lines);
        }
        RunCatalog catalog;
        catalog.addRoot(project.path());
        BECOMES(catalog.isLoading(), false);
        QCOMPARE(catalog.runs().size(), 1U);
        QCOMPARE(catalog.runs().begin()->first, project.filePath("out"));
    }

    void aLaunchedRunsConsoleIsReadAsItGrows() {
        Launches launches;
        const QString folder = launches.start(
            scriptOf("echo loss=0.5; until [ -e {run_dir}/end ]; do sleep 0.05; done; printf loss=0.25 >&2"));
        RunCatalog catalog;
        catalog.addRoot(folder);
        const auto data = [&catalog] {
            return catalog.runs().empty() ? RunData() : *catalog.runs().begin()->second->data;
        };
        BECOMES(printedPointsOf(data()), "loss 0=0.5");
        appendTo(folder + "/end", "");
        BECOMES(printedPointsOf(data()), "loss 0=0.5 1=0.25");
        QVERIFY(data().scalars.front().key == (SeriesKey{.tag = "loss", .origin = Origin::Printed}));
    }
};

STEPWATCH_SUITE(TestPrintedMetrics)
#include "test_printed_metrics.moc"
