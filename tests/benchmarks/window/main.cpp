#include "models/platform/allocator.h"
#include "tests/benchmarks/window/bench.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QJsonDocument>

#include <cstdio>

using namespace Qt::StringLiterals;
using namespace stepwatch;

/// One measurement in the real window, printed as JSON. `benchmark.py` calls it, and knows the arguments.
int main(int argc, char** argv) {
    tuneAllocator();
    const QApplication application(argc, argv);
    const QMap<QString, QJsonObject (*)(const QStringList&)> measurements{
        {u"load"_s, measureLoading},    {u"idle"_s, measureIdling},       {u"draw"_s, measureDrawing},
        {u"browse"_s, measureBrowsing}, {u"timeline"_s, measureTimeline}, {u"latency"_s, measureLatency},
        {u"flood"_s, measureFlood},     {u"pan"_s, measurePanning},       {u"live"_s, measureLiveCharts},
        {u"table"_s, measureLiveTable}};
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3 || !measurements.contains(arguments[1])) {
        std::fprintf(stderr, "Usage: window_benchmark %s FOLDER [SECONDS]\n",
                     qPrintable(measurements.keys().join(u'|')));
        return 2;
    }
    theme::apply(theme::Scheme::Light);
    std::puts(QJsonDocument(measurements[arguments[1]](arguments.mid(2)))
                  .toJson(QJsonDocument::Compact)
                  .constData());
}
