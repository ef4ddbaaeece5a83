#include "models/config/sagemaker/training_job.h"

#include "models/base/tr.h"
#include "models/config/hook/hook_check.h"
#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_schedule.h"
#include "models/config/profiler/profiler_check.h"
#include "models/config/profiler/profiler_effect.h"
#include "models/config/run_fields.h"
#include "models/text/json_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::sagemaker {
namespace {

namespace hook = hook_fields;
namespace profiler = profiler_fields;
using profiler::kS3OutputPath;
using profiler::memberInAnyCase;

const QString kHookKey = u"DebugHookConfig"_s;
const QString kProfilerKey = u"ProfilerConfig"_s;

constexpr qsizetype kMostEntries = 20;
constexpr qsizetype kLongestEntry = 256;
constexpr qsizetype kLongestS3Path = 1024;
constexpr qsizetype kLongestLocalPath = 4096;

Problems errorsOf(Problems problems) {
    problems.removeIf([](const Problem& problem) { return !problem.isError(); });
    return problems;
}

/// The API's maps hold only strings, so each value takes the spelling that smdebug reads the same way.
QString spelling(const Field& field, const Json& value) {
    if (field.type == Field::Type::Flag && toFlag(value)) {
        return *toFlag(value) ? u"true"_s : u"false"_s;
    }
    const bool isCounted =
        field.type == Field::Type::Integer || (field.type == Field::Type::Number && value.isBoolean());
    if (isCounted && !value.isString() && toInteger(value)) {
        return QString::number(*toInteger(value));
    }
    return value.isString() ? value.text() : formatJson(value, JsonLayout::OneLine);
}

bool saveTheSameSteps(const HookEffect& one, const HookEffect& other) {
    return std::ranges::all_of(one.collections(), [&](const QString& collection) {
        return std::ranges::all_of(kHookModes, [&](HookMode mode) {
            return one.schedule(collection, mode) == other.schedule(collection, mode);
        });
    });
}

/// Converts one config, and collects the problems with paths into the result.
class Converter {
public:
    const Problems& problems() const { return m_problems; }

    Json hookConfig(const Json& config, const QString& s3Path, const Framework& framework) {
        m_problems = errorsOf(checkHook(config, framework));
        if (hasErrors(m_problems)) {
            return {};
        }
        Json result =
            Json::object({{kS3OutputPath.key, outputPath(config[kS3OutputPath.key], s3Path, true)}});
        for (const QString& key : config.keys()) {
            if (key == hook::kLocalPath.key) {
                result.set(key, localPath({key}, config[key]));
            } else if (key == hook::kHookParameters.key) {
                result.set(key, map({key}, config[key], hook::hookParameters()));
            } else if (key == hook::kCollections.key) {
                result.set(key, collections({key}, config[key]));
            } else if (key != kS3OutputPath.key) {
                leaveOutUnknown({key});
            }
        }
        if (!saveTheSameSteps({config, framework}, {result, framework})) {
            error({}, Tr::tr("A null in a schedule stands for the default, which the API cannot say. Write "
                             "the number."));
        }
        return result;
    }

    Json profilerConfig(const Json& config, const QString& s3Path, const CheckOptions& options) {
        m_problems = errorsOf(checkProfiler(config, options));
        if (hasErrors(m_problems)) {
            return {};
        }
        Json result = Json::object(
            {{kS3OutputPath.key, outputPath(memberInAnyCase(config, kS3OutputPath), s3Path, false)}});
        if (const Json& interval = memberInAnyCase(config, profiler::kSamplingInterval);
            !interval.isAbsent()) {
            const QStringList& choices = profiler::kSamplingInterval.choices;
            if (!choices.contains(interval.text())) {
                error({profiler::kSamplingInterval.key},
                      Tr::tr("SageMaker takes only %1.").arg(choices.join(u", "_s)));
            }
            result.set(profiler::kSamplingInterval.key, Json::number(interval.text()));
        }
        // Under their usual names, of which each then occurs once.
        const Json& given = memberInAnyCase(config, profiler::kParameters);
        Json parameters;
        for (const QString& key : given.keys()) {
            const QString usual = profiler::usualKey(profiler::parameterFields(), key);
            parameters.set(usual.isEmpty() ? key : usual, given[key]);
        }
        result.set(profiler::kParameters.key,
                   map({profiler::kParameters.key}, parameters, profiler::parameterFields()));
        if (const Json& disable = memberInAnyCase(config, profiler::kDisableProfiler); !disable.isAbsent()) {
            result.set(profiler::kDisableProfiler.key, Json::boolean(isTruthy(disable)));
        }
        for (const QString& key : config.keys()) {
            if (profiler::usualKey(profiler::topLevelFields(), key).isEmpty()) {
                leaveOutUnknown({key});
            }
        }
        return result;
    }

private:
    void error(const JsonPath& path, const QString& message) { m_problems << Problem::error(path, message); }

    void leaveOutUnknown(const JsonPath& path) {
        m_problems << Problem::warning(path, Tr::tr("Left out, because the API has no such member."));
    }

    void limitLength(const JsonPath& path, const QString& text, qsizetype longest) {
        if (const qsizetype length = text.toUcs4().size(); length > longest) {
            error(path,
                  Tr::tr("This has %1 characters, and SageMaker takes at most %2.").arg(length).arg(longest));
        }
    }

    void limitName(const JsonPath& path, const QString& name) {
        if (name.isEmpty()) {
            error(path, Tr::tr("SageMaker takes no empty name."));
        }
        limitLength(path, name, kLongestEntry);
    }

    void limitCount(const JsonPath& path, const Json& container) {
        if (const auto count = std::ssize(container.items()); count > kMostEntries) {
            error(
                path,
                Tr::tr("This has %1 entries, and SageMaker takes at most %2.").arg(count).arg(kMostEntries));
        }
    }

    Json outputPath(const Json& own, const QString& fallback, bool isRequired) {
        static const QRegularExpression pattern(uR"(\A(https|s3)://[^/\n]+(/.*)?\z)"_s);
        const QString path = own.text().isEmpty() ? fallback : own.text();
        if (path.isEmpty() && !isRequired) {
            return {};
        }
        if (!pattern.match(path).hasMatch()) {
            error({kS3OutputPath.key},
                  Tr::tr("SageMaker needs a place for the output, such as s3://bucket/folder."));
        }
        limitLength({kS3OutputPath.key}, path, kLongestS3Path);
        return path;
    }

    Json localPath(const JsonPath& path, const Json& value) {
        if (value.text().contains(kRunDirWord)) {
            m_problems << Problem::warning(
                path, Tr::tr("Left out, because %1 means nothing to SageMaker.").arg(kRunDirWord));
            return {};
        }
        limitLength(path, value.text(), kLongestLocalPath);
        return value.text().isEmpty() ? Json() : value;
    }

    Json map(const JsonPath& path, const Json& object, const Fields& fields) {
        Json result;
        for (const QString& key : object.keys()) {
            const auto known = std::ranges::find(fields, key, &Field::key);
            const Field field = known == fields.end() ? Field() : *known;
            const Json& value = object[key];
            const JsonPath place = path + JsonPath{key};
            if (field.type == Field::Type::Boolean && isTruthy(value)) {
                m_problems << Problem::warning(
                    place,
                    Tr::tr("Left out, because the API takes only strings, and smdebug no string here."));
            }
            if (field.type == Field::Type::Boolean || value.isNull() ||
                (field.type == Field::Type::Folder && localPath(place, value).isAbsent())) {
                continue;
            }
            const QString text = spelling(field, value);
            limitName(place, key);
            limitLength(place, text, kLongestEntry);
            result.set(key, text);
        }
        limitCount(path, result);
        return result;
    }

    Json collections(const JsonPath& path, const Json& list) {
        Json result;
        for (const Json& entry : list.items()) {
            const JsonPath place = path + JsonPath{QString::number(result.items().size())};
            Json converted;
            for (const QString& key : entry.keys()) {
                if (key == hook::kCollectionName.key) {
                    limitName(place + JsonPath{key}, entry[key].text());
                    converted.set(key, entry[key].text());
                } else if (key == hook::kCollectionParameters.key) {
                    converted.set(key, map(place + JsonPath{key}, entry[key], hook::collectionParameters()));
                } else {
                    leaveOutUnknown(place + JsonPath{key});
                }
            }
            result.append(converted);
        }
        limitCount(path, result);
        return result;
    }

    Problems m_problems;
};

} // namespace

Request toRequest(const Configs& configs, const QString& s3Path, const CheckOptions& options) {
    Request request;
    Converter converter;
    if (configs.hook.isObject()) {
        request.members.set(kHookKey,
                            converter.hookConfig(configs.hook, s3Path, Framework::named(options.framework)));
        request.problems += under({kHookKey}, converter.problems());
    }
    if (configs.profiler.isObject()) {
        request.members.set(kProfilerKey, converter.profilerConfig(configs.profiler, s3Path, options));
        request.problems += under({kProfilerKey}, converter.problems());
    }
    if (!configs.hook.isObject() && !configs.profiler.isObject()) {
        request.problems << Problem::error(
            {}, Tr::tr("There is neither a hook config nor a profiler config to export."));
    }
    if (hasErrors(request.problems)) {
        request.members = {};
    }
    return request;
}

Result<Configs> fromDescription(const Json& description) {
    const auto member = [&description](const QString& key) {
        return description[key].isObject() ? description[key] : Json();
    };
    Configs configs{member(kHookKey), member(kProfilerKey)};
    if (configs.hook.isAbsent() && configs.profiler.isAbsent()) {
        return failure(Tr::tr("This has neither a %1 nor a %2.").arg(kHookKey, kProfilerKey));
    }
    return configs;
}

} // namespace stepwatch::sagemaker
