#include "models/formats/trackers/metric_sink.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

MetricSink MetricSink::ofScalar(RunBuilder& run, const SeriesKey& key) {
    return {run.scalars(key), false};
}

MetricSink MetricSink::ofReading(RunBuilder& run, const QString& metric) {
    // MLflow's `gpu_0_…`, Trackio's `gpu/0/…`, and DVCLive's `gpu/…/0` and `vram/…/0`.
    static const QRegularExpression ofGpu(uR"(\A(?|gpu[_/](\d+)[_/]|(?:gpu|vram)/.*/(\d+)\z))"_s);
    const QRegularExpressionMatch gpu = ofGpu.match(metric);
    return {run.samples({{}, gpu.hasMatch() ? u"gpu"_s + gpu.captured(1) : u"cpu"_s, metric}), true};
}

MetricSink MetricSink::ofKey(RunBuilder& run, const SeriesKey& key) {
    static const QRegularExpression sampled(
        uR"(\Asystem/((?:cpu|system_memory|gpu_\d+|disk|network)_\w+_(?:percentage|[a-z]+bytes|watts))"
        uR"(|(?:cpu|ram|gpu|vram|disk)/\w+ \((?:%|GB)\)(?:/.+)?)\z)"_s);
    const QRegularExpressionMatch match = sampled.match(key.tag);
    return match.hasMatch() ? ofReading(run, match.captured(1)) : ofScalar(run, key);
}

} // namespace stepwatch
