#include "models/formats/profiles/python_profile.h"

#include "models/base/tr.h"
#include "models/formats/documents/document_reading.h"
#include "models/formats/profiles/marshal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <optional>
#include <set>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;
using Function = PythonProfile::Function;
using Frame = PythonProfile::Frame;

constexpr qint64 kLargestFile = qint64{256} << 20;
constexpr std::size_t kDeepest = 100;
/// Of the whole. There can be any number of narrower calls, so a function gets at most one frame for them.
constexpr double kNarrowest = 1e-4;

qint64 countOf(double number) {
    return std::abs(number) < 1e15 ? static_cast<qint64>(number) : 0;
}

double secondsOf(double number) {
    return std::abs(number) < 1e15 ? number : 0;
}

Function functionOf(const Marshalled& key) {
    return {key[0].text, countOf(key[1].number), key[2].text};
}

/// Turns cProfile's table into a tree. Its cumulative times give the shape, and its own times the widths.
/// Only those can be added up: from Python 3.12 on, all threads share one stack, which garbles the others.
class CallGraph {
public:
    explicit CallGraph(PythonProfile& profile) : m_profile(profile) {}

    void addCall(const Function& caller, const Function& callee, double seconds) {
        m_callees[caller].emplace_back(callee, std::max(seconds, 0.0));
        Node& node = m_nodes[callee];
        node.calledSeconds += std::max(seconds, 0.0);
        if (!node.mainCaller || seconds > node.mainCaller->second) {
            node.mainCaller = {caller, seconds};
        }
    }

    void unfold() {
        for (const auto& [function, cost] : m_profile.costs) {
            Node& node = m_nodes[function];
            node.ownSeconds = std::max(cost.ownSeconds, 0.0);
            node.seconds = std::max(cost.cumulativeSeconds, node.ownSeconds);
        }
        restoreLostCalls();
        Frame& root = m_profile.root;
        for (const auto& [function, node] : m_nodes) {
            if (const double uncalled = node.seconds - node.calledSeconds; uncalled > 1e-9) {
                root.children.push_back({function, uncalled});
                root.seconds += uncalled;
            }
        }
        for (Frame& frame : root.children) {
            unfold(frame);
        }
        root.seconds = 0;
        for (Frame& frame : root.children) {
            root.seconds += settle(frame, 0);
        }
        for (auto& [function, node] : m_nodes) {
            if (node.unfoldedSeconds == 0 && node.ownSeconds > 0) {
                root.seconds += settle(place(function, root), 0);
            }
        }
    }

private:
    using Call = std::pair<Function, double>;

    struct Node {
        double ownSeconds = 0;
        double seconds = 0;
        double calledSeconds = 0;
        /// The sum over its frames.
        double unfoldedSeconds = 0;
        std::optional<Call> mainCaller;
    };

    /// A call can lose its time while the caller and the callee both keep theirs.
    void restoreLostCalls() {
        for (auto& [caller, calls] : m_callees) {
            double unexplained = m_nodes[caller].seconds - m_nodes[caller].ownSeconds;
            for (const Call& call : calls) {
                unexplained -= call.second;
            }
            for (auto& [callee, seconds] : calls) {
                Node& node = m_nodes[callee];
                if (const double lost = std::min(unexplained, node.seconds - node.calledSeconds); lost > 0) {
                    seconds += lost;
                    node.calledSeconds += lost;
                    unexplained -= lost;
                }
            }
        }
    }

    /// All that a decorator wraps goes through one function. If a callee took as long as this caller did, the
    /// two belong together.
    const Call* callMatching(const Frame& frame) {
        const std::vector<Call>& calls = m_callees[frame.function];
        const auto distance = [&frame](const Call& call) { return std::abs(call.second - frame.seconds); };
        const auto nearest = std::ranges::min_element(calls, {}, distance);
        return nearest != calls.end() && distance(*nearest) < 0.1 * frame.seconds ? &*nearest : nullptr;
    }

    void unfold(Frame& frame) {
        m_path.insert(frame.function);
        Node& node = m_nodes[frame.function];
        node.unfoldedSeconds += frame.seconds;
        const double share = node.seconds > 0 ? frame.seconds / node.seconds : 0;
        double room = frame.seconds;
        const Call* only = share < 0.999 ? callMatching(frame) : nullptr;
        for (const Call& call : m_callees[frame.function]) {
            const auto& [callee, seconds] = call;
            const double own = std::min(only == nullptr ? seconds * share
                                        : only == &call ? seconds
                                                        : 0,
                                        room);
            if (own > kNarrowest * m_profile.root.seconds && !m_path.contains(callee) &&
                m_path.size() < kDeepest) {
                room -= own;
                unfold(frame.children.emplace_back(Frame{callee, own}));
            }
        }
        m_path.erase(frame.function);
    }

    /// Gives a function that was left out its one frame.
    Frame& place(const Function& function, Frame& parent) {
        m_nodes[function].unfoldedSeconds = 1;
        return parent.children.emplace_back(Frame{function, 1});
    }

    /// Makes it as wide as its share of the function's own time, plus its children. Returns that.
    double settle(Frame& frame, std::size_t depth) {
        if (depth < kDeepest && m_hasAdopted.insert(frame.function).second) {
            for (const Call& call : m_callees[frame.function]) {
                const Node& callee = m_nodes[call.first];
                if (callee.unfoldedSeconds == 0 && callee.mainCaller &&
                    callee.mainCaller->first == frame.function) {
                    place(call.first, frame);
                }
            }
        }
        const Node& node = m_nodes[frame.function];
        frame.seconds *= node.ownSeconds / node.unfoldedSeconds;
        for (Frame& child : frame.children) {
            frame.seconds += settle(child, depth + 1);
        }
        return frame.seconds;
    }

    PythonProfile& m_profile;
    std::map<Function, std::vector<Call>> m_callees;
    std::map<Function, Node> m_nodes;
    std::set<Function> m_path;
    std::set<Function> m_hasAdopted;
};

/// References let a small file repeat a long list of callers, though each caller of a real one takes several
/// of its `fileBytes`.
Result<PythonProfile> fromStats(std::size_t fileBytes, const Marshalled::Pointer& stats) {
    std::size_t callerItems = 0;
    PythonProfile profile;
    CallGraph graph(profile);
    for (std::size_t index = 0; index < stats->items.size(); index += 2) {
        const Marshalled& entry = (*stats)[index + 1];
        callerItems += entry[4].items.size();
        if ((*stats)[index].items.size() != 3 || entry.items.size() != 5 || callerItems > fileBytes) {
            return failure(Tr::tr("it is not a table of functions"));
        }
        const Function function = functionOf((*stats)[index]);
        profile.costs[function] = {countOf(entry[1].number), countOf(entry[0].number),
                                   secondsOf(entry[2].number), secondsOf(entry[3].number)};
        for (std::size_t caller = 0; caller < entry[4].items.size(); caller += 2) {
            graph.addCall(functionOf(entry[4][caller]), function, secondsOf(entry[4][caller + 1][3].number));
        }
    }
    graph.unfold();
    return profile;
}

Frame frameOf(const QJsonObject& object, PythonProfile& profile, std::set<Function>& path) {
    Frame frame{{object["file_path"_L1].toString(), object["line_no"_L1].toInteger(),
                 object["function"_L1].toString()},
                std::max(secondsOf(object["time"_L1].toDouble()), 0.0)};
    const bool isOutermost = path.insert(frame.function).second;
    double own = frame.seconds;
    for (const auto& child : object["children"_L1].toArray()) {
        if (const QJsonObject inner = child.toObject(); inner["function"_L1] != "[self]"_L1) {
            own -= frame.children.emplace_back(frameOf(inner, profile, path)).seconds;
        }
    }
    profile.costs[frame.function].ownSeconds += std::max(own, 0.0);
    if (isOutermost) {
        profile.costs[frame.function].cumulativeSeconds += frame.seconds;
        path.erase(frame.function);
    }
    return frame;
}

Result<PythonProfile> fromSamples(const QByteArray& json) {
    QJsonParseError error;
    const QJsonObject session = QJsonDocument::fromJson(json, &error).object();
    if (!session.contains("root_frame"_L1)) {
        return failure(error.error != QJsonParseError::NoError
                           ? Tr::tr("%1 at offset %2").arg(error.errorString()).arg(error.offset)
                           : Tr::tr("it has no root_frame"));
    }
    PythonProfile profile;
    if (std::set<Function> path; session["root_frame"_L1].isObject()) {
        Frame outermost = frameOf(session["root_frame"_L1].toObject(), profile, path);
        profile.root = {{}, outermost.seconds, {outermost}};
    }
    return profile;
}

void addFrames(Frame& into, const Frame& other) {
    into.seconds += other.seconds;
    for (const Frame& child : other.children) {
        const auto same = std::ranges::find(into.children, child.function, &Frame::function);
        addFrames(same != into.children.end() ? *same : into.children.emplace_back(Frame{child.function}),
                  child);
    }
}

} // namespace

void PythonProfile::add(const PythonProfile& other) {
    for (const auto& [function, cost] : other.costs) {
        Cost& sum = costs[function];
        sum = {sum.calls + cost.calls, sum.primitiveCalls + cost.primitiveCalls,
               sum.ownSeconds + cost.ownSeconds, sum.cumulativeSeconds + cost.cumulativeSeconds};
    }
    addFrames(root, other.root);
}

Result<PythonProfile> readPythonProfile(const Source& source, const QString& path) {
    return readDocument(source, path, kLargestFile).and_then([&path](const QByteArray& bytes) {
        return (path.endsWith(".json"_L1)
                    ? fromSamples(bytes)
                    : parseMarshal(bytes).and_then(std::bind_front(fromStats, bytes.size())))
            .map_error([&path](const Error& error) {
                return error.reworded(Tr::tr("The profile %1 cannot be read: %2.").arg(path, error.message));
            });
    });
}

} // namespace stepwatch
