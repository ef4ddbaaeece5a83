// Writes logs to measure loading with: a file for each run and a record for each scalar, as PyTorch does.
// Values and wall times are noisy, so that nothing about them packs better than real ones would.

#include "tests/support/event_writer.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <cmath>
#include <cstdio>

using namespace Qt::StringLiterals;
using namespace stepwatch::test;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 5 && arguments.size() != 6) {
        std::fputs("usage: write_workload FOLDER RUNS TAGS STEPS [IMAGE_KIB]\n", stderr);
        return 2;
    }
    const int tags = arguments[3].toInt();
    const int steps = arguments[4].toInt();
    const QByteArray image(qsizetype{1024} * arguments.value(5).toInt(), 'x');
    QRandomGenerator random(1);
    for (int run = 0; run < arguments[2].toInt(); ++run) {
        QByteArray bytes;
        double now = 1.7e9;
        for (int step = 0; step < steps; ++step) {
            for (int tag = 0; tag < tags; ++tag) {
                now += random.bounded(0.01);
                const double value = 1 / std::sqrt(step + 1.0) + random.bounded(0.1);
                bytes += scalarRecord("train/metric_" + QByteArray::number(tag), {step, now, value});
            }
            bytes += image.isEmpty() ? QByteArray() : imageRecord("samples", step, image);
        }
        overwrite(u"%1/run_%2/events.out.tfevents.1700000000.box.1.0"_s.arg(arguments[1]).arg(run), bytes);
    }
    return 0;
}
