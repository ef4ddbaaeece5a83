#include "models/config/run/strategy.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/run/target.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace strategy_fields;
using Family = Strategy::Family;

constexpr int kMostProcesses = 256;
constexpr int kMostGpus = 64;

QStringList namesWhere(const std::function<bool(const Strategy&)>& isMember) {
    QStringList names;
    for (const Strategy& strategy : Strategy::all()) {
        if (isMember(strategy)) {
            names << strategy.name;
        }
    }
    return names;
}

} // namespace

namespace strategy_fields {

const Field kStrategy{.key = u"strategy"_s, .type = Field::Type::Object};
const Field kStrategyName{.key = u"name"_s,
                          .type = Field::Type::Choice,
                          .label = QT_TRANSLATE_NOOP("Field", "Layout"),
                          .hint = QT_TRANSLATE_NOOP("Field", "One process"),
                          .choices = namesWhere([](const Strategy&) { return true; })};
const Field kWorkers{.key = u"workers"_s,
                     .type = Field::Type::Number,
                     .label = QT_TRANSLATE_NOOP("Field", "Workers"),
                     .help = QT_TRANSLATE_NOOP("Field", "Besides the chief."),
                     .hint = QT_TRANSLATE_NOOP("Field", "As in the name")};
const Field kParameterServers{.key = u"ps"_s,
                              .type = Field::Type::Number,
                              .label = QT_TRANSLATE_NOOP("Field", "Parameter servers"),
                              .hint = QT_TRANSLATE_NOOP("Field", "As in the name")};
const Field kRanks{.key = u"ranks"_s,
                   .type = Field::Type::Number,
                   .label = QT_TRANSLATE_NOOP("Field", "Ranks a machine"),
                   .fallback = u"2"_s};
const Field kGpusPerNode{.key = u"gpus"_s,
                         .type = Field::Type::Number,
                         .label = QT_TRANSLATE_NOOP("Field", "GPUs a process"),
                         .help = QT_TRANSLATE_NOOP("Field", "With 0 it trains on the CPU."),
                         .hint = QT_TRANSLATE_NOOP("Field", "As drawn")};

} // namespace strategy_fields

QString PlannedProcess::name() const {
    return role.isEmpty() ? u"output"_s : role == "chief"_L1 ? role : u"%1 %2"_s.arg(role).arg(index);
}

const std::vector<Strategy>& Strategy::all() {
    static const std::vector<Strategy> kAll{
        {u"default_strategy"_s, Family::Single},
        {u"one_device_strategy"_s, Family::Single},
        {u"one_device_strategy_gpu"_s, Family::Single, 1},
        {.name = u"mirrored_strategy_with_gpu_and_cpu"_s,
         .family = Family::Single,
         .gpus = 1,
         .alsoUsesCpu = true},
        {u"mirrored_strategy_with_two_gpus"_s, Family::Single, 2},
        {.name = u"central_storage_strategy_with_gpu_and_cpu"_s,
         .family = Family::Single,
         .gpus = 1,
         .alsoUsesCpu = true},
        {u"tpu_strategy"_s, Family::Tpu},
        {u"multi_worker_mirrored_2x1_cpu"_s, Family::MultiWorker, 0, 1},
        {u"multi_worker_mirrored_2x1_gpu"_s, Family::MultiWorker, 1, 1},
        {u"multi_worker_mirrored_2x2_gpu"_s, Family::MultiWorker, 2, 1},
        {u"parameter_server_strategy_1worker_2ps_cpu"_s, Family::ParameterServer, 0, 1, 2},
        {u"parameter_server_strategy_1worker_2ps_1gpu"_s, Family::ParameterServer, 1, 1, 2},
        {u"parameter_server_strategy_3worker_2ps_cpu"_s, Family::ParameterServer, 0, 3, 2},
        {u"parameter_server_strategy_3worker_2ps_1gpu"_s, Family::ParameterServer, 1, 3, 2},
        {.name = u"torchrun"_s, .family = Family::Torchrun, .gpus = 1, .ranks = 2},
    };
    return kAll;
}

Strategy Strategy::of(const Json& json) {
    const auto named = std::ranges::find(all(), json[kStrategyName.key].text(), &Strategy::name);
    Strategy strategy = named == all().end() ? Strategy() : *named;
    const QStringList changeable = keysOf(strategy.countFields());
    const auto take = [&](const Field& field, int& count, int least, int most) {
        if (changeable.contains(field.key) && json[field.key].isNumber()) {
            count = std::clamp(json[field.key].text().toInt(), least, most);
        }
    };
    take(kWorkers, strategy.workers, 1, kMostProcesses);
    take(kParameterServers, strategy.parameterServers, 1, kMostProcesses);
    take(kRanks, strategy.ranks, 1, kMostProcesses);
    take(kGpusPerNode, strategy.gpus, 0, kMostGpus);
    return strategy;
}

Fields Strategy::countFields() const {
    switch (family) {
    case Family::MultiWorker:
        return {kWorkers, kGpusPerNode};
    case Family::ParameterServer:
        return {kWorkers, kParameterServers, kGpusPerNode};
    case Family::Torchrun:
        return {kRanks, kGpusPerNode};
    default:
        return name.startsWith("mirrored_"_L1) || name.startsWith("central_"_L1) ? Fields{kGpusPerNode}
                                                                                 : Fields();
    }
}

std::vector<PlannedProcess> Strategy::processes(int machineCount) const {
    std::vector<PlannedProcess> planned;
    std::vector<int> gpusTaken(machineCount);
    const auto add = [&](const QString& role, int count, int gpuCount) {
        for (int index = 0; index < count; ++index) {
            const int machine = static_cast<int>(planned.size()) % machineCount;
            planned.push_back({role, index, machine, gpusTaken[machine], gpuCount});
            gpusTaken[machine] += gpuCount;
        }
    };
    if (family == Family::Torchrun) {
        add(name, machineCount, ranks * gpus);
    } else {
        add(isCluster() ? u"chief"_s : QString(), 1, gpus);
        add(u"worker"_s, workers, gpus);
        add(u"ps"_s, parameterServers, 0);
    }
    return planned;
}

std::vector<int> Strategy::gpusNeeded(int machineCount) const {
    std::vector<int> needed(machineCount);
    for (const PlannedProcess& process : processes(machineCount)) {
        needed[process.machine] += process.gpuCount;
    }
    return needed;
}

const std::vector<StrategyGroup>& strategyGroups() {
    static const std::vector<StrategyGroup> kGroups = [] {
        const auto family = [](Family wanted) {
            return namesWhere([wanted](const Strategy& strategy) { return strategy.family == wanted; });
        };
        const QStringList single = family(Family::Single);
        const QStringList tpu = family(Family::Tpu);
        const QStringList servers = family(Family::ParameterServer);
        return std::vector<StrategyGroup>{
            {u"all_strategies"_s, single + tpu},
            {u"strategies_minus_tpu"_s, single},
            {u"strategies_minus_default_minus_tpu"_s, single.mid(1)},
            {u"multidevice_strategies"_s, single.filter(u"mirrored_") + tpu},
            {u"tpu_strategies"_s, tpu},
            {u"multiworker_strategies"_s, family(Family::MultiWorker)},
            {u"multi_worker_mirrored_strategies"_s, family(Family::MultiWorker)},
            {u"parameter_server_strategies_single_worker"_s, servers.filter(u"_1worker_")},
            {u"parameter_server_strategies_multi_worker"_s, servers.filter(u"_3worker_")},
        };
    }();
    return kGroups;
}

Problems checkStrategy(const Json& json) {
    const Strategy strategy = Strategy::of(json);
    Fields fields = strategy.countFields();
    fields.push_back(kStrategyName);
    Problems problems = checkObject(fields, json) + checkCount(json, kWorkers, 1, kMostProcesses) +
                        checkCount(json, kParameterServers, 1, kMostProcesses) +
                        checkCount(json, kRanks, 1, kMostProcesses) +
                        checkCount(json, kGpusPerNode, strategy.family == Family::Single ? 1 : 0, kMostGpus);
    if (!json.items().empty() && json[kStrategyName.key].isAbsent()) {
        problems << Problem::error({kStrategyName.key}, Tr::tr("A strategy needs a name."));
    }
    return problems;
}

} // namespace stepwatch
