#pragma once

#include "models/base/result.h"
#include "models/config/config_kind.h"

/// The debugger's and the profiler's part of a SageMaker training job. Only text is made and read: nothing
/// here talks to AWS.
namespace stepwatch::sagemaker {

/// Either may be absent.
struct Configs {
    Json hook;
    Json profiler;
};

struct Request {
    /// `DebugHookConfig` and `ProfilerConfig`, to merge into a CreateTrainingJob request. Absent after
    /// errors.
    Json members;
    /// Errors are what the API or the job would refuse. Warnings name what had to be left out.
    Problems problems;
};

/// `s3Path` serves each config that has no S3OutputPath of its own.
Request toRequest(const Configs& configs, const QString& s3Path, const CheckOptions& options);

/// From a DescribeTrainingJob reply or a CreateTrainingJob request.
Result<Configs> fromDescription(const Json& description);

} // namespace stepwatch::sagemaker
