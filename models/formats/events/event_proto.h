#pragma once

#include "models/store/run_data.h"

#include <optional>
#include <string_view>
#include <vector>

/// TensorFlow's Event message, as views into the record. Malformed input throws protozero::exception.
namespace stepwatch::proto {

struct Value {
    enum class Holds { Other, SimpleValue, Histogram, Image, Audio, Tensor };

    std::string_view tag;
    std::string_view metadata;
    Holds holds = Holds::Other;
    float simpleValue = 0;
    /// The histogram, image, audio or tensor message, or the bytes of the simple value.
    std::string_view body;
};

struct Event {
    double wallTime = 0;
    qint64 step = 0;
    std::vector<Value> values;
};

/// Overwrites `event` and reuses its memory, so that a record costs no allocation.
void parseEvent(std::string_view payload, Event& event);

struct Metadata {
    std::string_view plugin;
    std::string_view content;
    /// Set only by smdebug, which repeats the plugin field to carry these two.
    Mode mode = Mode::None;
    std::optional<qint64> modeStep;
    /// Our hook adds the count of optimiser steps in the same way.
    std::optional<qint64> trainStep;
};

Metadata parseMetadata(std::string_view message);

/// From the content of the `hparams` plugin. Empty unless it is the start of a session.
QVariantMap parseHparams(std::string_view content);

} // namespace stepwatch::proto
