#include "models/config/profiler/profiler_fields.h"
#include "models/config/profiler/profiler_kind.h"
#include "models/config/profiler/python_literal.h"
#include "models/config/sagemaker/training_job.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

const CheckOptions kOptions{.framework = "tensorflow", .steps = 30, .startTime = 1000};

Json withCategory(const QString& dict, const QString& category = "Python") {
    return Json::object({{"ProfilingParameters", Json::object({{category + "ProfilingConfig", dict}})}});
}

} // namespace

class TestProfilerConfig : public QObject {
    Q_OBJECT

private slots:
    void helpLaysSmdebugsFaultsAtItsDoor() {
        using namespace profiler_fields;
        for (const Field& field : {kPython.field, kDisableProfiler, kTimer}) {
            QVERIFY2(field.helpText().contains("smdebug"), qPrintable(field.helpText()));
        }
    }

    void readsOnlyLiterals_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Python's own ways")
            << R"({'a': 0x1_0, "b": (1., r'\d' "x",), })" << R"({"a": 16, "b": [1.0, "\\dx"]})";
        QTest::newRow("call") << "{'a': __import__('os').getpid()}"
                              << "at character 7, __import__ without quotes would be run as code";
        QTest::newRow("arithmetic")
            << "{'a': 9**9**9}" << "at character 8, “*” stands where a comma or a closing bracket belongs";
        QTest::newRow("f-string") << "{'a': f'{1}'}"
                                  << "at character 7, f without quotes would be run as code";
        QTest::newRow("method of a literal")
            << "{'a': 1}.clear()" << "at character 9, “.” stands where the end belongs";
        QTest::newRow("True") << "{'a': True}" << "at character 7, True without quotes would be run as code";
        QTest::newRow("empty") << "" << "at character 1, the text ends where a value belongs";
        QTest::newRow("deep") << QString(5000, '[')
                              << "at character 201, it is nested more than 200 levels deep";
    }

    void readsOnlyLiterals() {
        QFETCH(QString, text);
        const Result<Json> value = parsePythonLiteral(text);
        QTEST(value ? oneLine(*value) : value.error().message, "expected");
    }

    void editsOnlyTheMembersThatChange() {
        QCOMPARE(updatePythonDict("{'startstep' : '5',  'NumSteps': 0x2, 'x': 1,}",
                                  json("{'startstep': '5', 'NumSteps': 2, 'y': 'a'}")),
                 R"({'startstep' : '5',  'NumSteps': 0x2, "y": "a",})");
    }

    void problem_data() {
        QTest::addColumn<Json>("config");
        QTest::addColumn<QString>("expected");
        QTest::newRow("clean") << withCategory("{'StartStep': 0, 'NumSteps': 2, 'ProfilerName': 'cProfile'}")
                               << "";
        QTest::newRow("false as text")
            << json("{'DisableProfiler': 'false'}") << "warning*even \"false\"*[Use false]";
        QTest::newRow("ProfilerEnabled")
            << json("{'ProfilingParameters': {'ProfilerEnabled': false}}") << "[Turn profiling off]";
        QTest::newRow("misplaced") << json("{'ProfilingParameters': {}, 'LocalPath': '/x'}")
                                   << "[Move it there]";
        QTest::newRow("capitals in a path")
            << json("{'ProfilingParameters': {'LocalPath': '/Data'}}") << "writes to /data";
        QTest::newRow("bad number") << json("{'ProfilingParameters': {'FileOpenFailThreshold': 'x'}}")
                                    << "warning*drops the folder";
        QTest::newRow("null number") << json("{'ProfilingParameters': {'RotateMaxFileSizeInBytes': null}}")
                                     << "error";
        QTest::newRow("real object")
            << json("{'ProfilingParameters': {'PythonProfilingConfig': {'StartStep': 2}}}")
            << "error*[Rewrite it]";
        QTest::newRow("code") << withCategory("{'StartStep': int(input())}") << "error*not a plain literal";
        QTest::newRow("step 0 alone") << withCategory("{'StartStep': 0}") << "[Profile step 0]";
        QTest::newRow("no steps") << withCategory("{'StartStep': 3, 'NumSteps': 0}") << "nothing is profiled";
        QTest::newRow("steps and time")
            << withCategory("{'StartStep': 3, 'DurationInSeconds': 5}") << "[Keep the steps]";
        QTest::newRow("window over") << withCategory(
                                            "{'StartTimeInSecSinceEpoch': 10, 'DurationInSeconds': 5}")
                                     << "already over";
        QTest::newRow("list as number")
            << withCategory("{'StartStep': [1], 'NumSteps': 1}") << "error*StartStep";
        QTest::newRow("misspelt") << withCategory("{'StartStep': 3, 'NumStep': 2}") << "[Rename to NumSteps]";
        QTest::newRow("unknown timer")
            << withCategory("{'StartStep': 3, 'cProfileTimer': 'cpu_tim'}") << "[Use cpu_time]";
        QTest::newRow("lower-cased escape")
            << withCategory(R"({'StartStep': 3, 'MetricsRegex': r'a\D'})", "Dataloader")
            << R"(\D becomes \d*[Use [^\d]])";
    }

    void problem() {
        QFETCH(Json, config);
        QFETCH(QString, expected);
        QCOMPARE(mismatch([](const Json& value) { return profilerKind().check(value, kOptions); }, config,
                          expected),
                 "");
    }

    void profiledSteps_data() {
        QTest::addColumn<QString>("dict");
        QTest::addColumn<QString>("steps");
        QTest::newRow("range") << "{'STARTSTEP': '4', 'numsteps': 2}" << "4 5";
        QTest::newRow("one step") << "{'StartStep': 4}" << "4";
        QTest::newRow("time") << "{'StartTimeInSecSinceEpoch': 1002.5, 'DurationInSeconds': 2}" << "3 4";
        QTest::newRow("duration from now") << "{'DurationInSeconds': 3}" << "0 1 2";
        QTest::newRow("both") << "{'StartStep': 4, 'DurationInSeconds': 3}" << "";
    }

    void profiledSteps() {
        QFETCH(QString, dict);
        QTEST(profilerKind()
                  .effect(withCategory(dict), kOptions)
                  .at({"categories", "python", "steps"})
                  .texts()
                  .join(' '),
              "steps");
    }

    void takesWordsInAnyCase() {
        const QString text = R"({"DISABLEPROFILER": False, "x": "TRUE"})";
        QCOMPARE(oneLine(profilerKind().syntaxFor(text).parse(text).value()),
                 R"({"DISABLEPROFILER": false, "x": "TRUE"})");
        QCOMPARE(profilerKind().syntaxFor(text).apply(text, json("{'DISABLEPROFILER': false, 'x': 1}")),
                 R"({"DISABLEPROFILER": False, "x": 1})");
    }

    void exportsStringsAndImportsThemAgain() {
        const sagemaker::Configs configs{json("{'note': 1, 'HookParameters': {'save_interval': 7.5, "
                                              "'save_all': 1, 'reductions': 'min', 'save_shape': true}}"),
                                         json("{'profilingparameters': {'fileopenfailthreshold': 3}}")};
        const sagemaker::Request request = sagemaker::toRequest(configs, "s3://b/c", {});
        QCOMPARE(request.members,
                 json("{'DebugHookConfig': {'S3OutputPath': 's3://b/c', 'HookParameters': {'save_interval': "
                      "'7', 'save_all': 'true', "
                      "'reductions': 'min'}}, 'ProfilerConfig': {'S3OutputPath': 's3://b/c', "
                      "'ProfilingParameters': {'FileOpenFailThreshold': '3'}}}"));
        QCOMPARE(listed(request.problems).count("Left out"), 2);
        QCOMPARE(sagemaker::fromDescription(request.members).value().hook,
                 request.members["DebugHookConfig"]);
        QVERIFY(!sagemaker::fromDescription(json("{'TrainingJobName': 'a'}")));
    }

    void exportKeepsWithinTheLimits_data() {
        QTest::addColumn<Json>("hook");
        QTest::addColumn<QString>("expected");
        QStringList entries;
        QStringList keys;
        for (int i = 0; i < 21; ++i) {
            entries << QString("{'CollectionName': 'c%1', 'CollectionParameters': {'include_regex': 'a'}}")
                           .arg(i);
            keys << QString("'k%1': 'a'").arg(i);
        }
        QTest::newRow("collections") << json("{'CollectionConfigurations': [" + entries.join(',') + "]}")
                                     << "21 entries";
        QTest::newRow("parameters") << json("{'HookParameters': {" + keys.join(',') + "}}") << "21 entries";
        QTest::newRow("long value") << json("{'HookParameters': {'include_regex': '" + QString(257, 'a') +
                                            "'}}")
                                    << "257 characters";
        QTest::newRow("no bucket") << json("{'S3OutputPath': '/tmp'}") << "s3://bucket";
        QTest::newRow("would crash") << json("{'HookParameters': {'save_interval': 0}}") << "divides by zero";
        QTest::newRow("null") << json("{'HookParameters': {'save_interval': 3, 'eval.save_interval': null}}")
                              << "cannot say";
    }

    void exportKeepsWithinTheLimits() {
        QFETCH(Json, hook);
        QFETCH(QString, expected);
        const sagemaker::Request request = sagemaker::toRequest({hook}, "s3://b", {});
        QVERIFY(request.members.isAbsent());
        QVERIFY2(errorLines(request.problems).contains(expected), qPrintable(listed(request.problems)));
    }
};

STEPWATCH_SUITE(TestProfilerConfig)
#include "test_profiler_config.moc"
