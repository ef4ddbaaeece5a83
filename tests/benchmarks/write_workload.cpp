// Writes logs to measure loading with: a file for each run and a record for each scalar, as PyTorch does.
// Values and wall times are noisy, so that nothing about them packs better than real ones would.

#include "tests/support/event_writer.h"

#include <QCommandLineParser>
#include <QRandomGenerator>

#include <cmath>

using namespace Qt::StringLiterals;
using namespace stepwatch::test;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addPositionalArgument(u"FOLDER RUNS TAGS STEPS [IMAGE_KIB]"_s, {});
    parser.addOptions({{u"tensors"_s, u"Each scalar is a tensor, as in TensorFlow 2."_s},
                       {u"summaries"_s, u"One record has all the scalars of a step."_s},
                       {u"losses"_s, u"The tags are training and validation losses."_s}});
    parser.process(application);
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 4 && arguments.size() != 5) {
        parser.showHelp(2);
    }
    QByteArrayList tags;
    for (int tag = 0; tag < arguments[2].toInt(); ++tag) {
        tags << (parser.isSet(u"losses"_s)
                     ? (tag % 2 == 0 ? "train/loss_" : "val/loss_") + QByteArray::number(tag / 2)
                     : "train/metric_" + QByteArray::number(tag));
    }
    const auto recordOf = parser.isSet(u"tensors"_s) ? tensorScalarRecord : scalarRecord;
    const bool hasSummaries = parser.isSet(u"summaries"_s);
    const int steps = arguments[3].toInt();
    const QByteArray image(qsizetype{1024} * arguments.value(4).toInt(), 'x');
    QRandomGenerator random(1);
    QList<float> values(tags.size());
    for (int run = 0; run < arguments[1].toInt(); ++run) {
        const QString file = u"%1/run_%2/events.out.tfevents.1700000000.box.1.0"_s.arg(arguments[0]).arg(run);
        QByteArray bytes;
        double now = 1.7e9;
        for (int step = 0; step < steps; ++step) {
            for (qsizetype tag = 0; tag < tags.size(); ++tag) {
                now += random.bounded(0.01);
                values[tag] = static_cast<float>(1 / std::sqrt(step + 1.0) + random.bounded(0.1));
                bytes += hasSummaries ? QByteArray() : recordOf(tags[tag], {step, now, values[tag]});
            }
            bytes += hasSummaries ? summaryRecord(tags, {step, now}, values) : QByteArray();
            bytes += image.isEmpty() ? QByteArray() : imageRecord("samples", step, image);
            if (bytes.size() > 1 << 24 || step + 1 == steps) {
                appendTo(file, std::exchange(bytes, {}));
            }
        }
    }
    return 0;
}
