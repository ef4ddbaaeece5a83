#pragma once

#include "models/base/result.h"

#include <map>
#include <vector>

namespace stepwatch {

class Source;

/// Where Python spent its time, from cProfile or pyinstrument. Several can be added up.
struct PythonProfile {
    struct Function {
        QString source;
        qint64 line = 0;
        QString name;

        bool operator==(const Function&) const = default;
        bool operator<(const Function& other) const {
            return std::tie(source, line, name) < std::tie(other.source, other.line, other.name);
        }
    };

    struct Cost {
        /// 0 for pyinstrument, which only samples.
        qint64 calls = 0;
        qint64 primitiveCalls = 0;
        double ownSeconds = 0;
        double cumulativeSeconds = 0;
    };

    struct Frame {
        Function function;
        double seconds = 0;
        std::vector<Frame> children;
    };

    std::map<Function, Cost> costs;
    /// Its children are the outermost calls. cProfile knows only each function's callers, so deeper frames
    /// share out its time in proportion. It is as wide as all own times together.
    Frame root;

    void add(const PythonProfile& other);
};

/// Blocks.
Result<PythonProfile> readPythonProfile(const Source& source, const QString& path);

} // namespace stepwatch
