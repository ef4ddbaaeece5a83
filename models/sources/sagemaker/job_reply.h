#pragma once

#include "models/base/location.h"
#include "models/base/result.h"
#include "models/text/json.h"

#include <stop_token>

/// A training job is the location `sagemaker://NAME`, or `sagemaker:///path/of/reply.json` for a saved reply
/// to DescribeTrainingJob. It is a folder that holds that reply and the job's output.
namespace stepwatch::sagemaker {

inline constexpr QStringView kScheme = u"sagemaker";
inline constexpr QStringView kReplyName = u"sagemaker-job.json";

/// The job that `location` lies in.
Location jobOf(const Location& location);
/// For a file on this machine that holds a reply, its job. Any other path stays. Blocks.
QString asJobIfReply(const QString& path);

/// Asks SageMaker, or reads the file. The reply goes into the cache, so it comes without the job's
/// environment and other secrets. Blocks.
Result<Json> describeJob(const Location& job, const std::stop_token& stop);
bool hasEnded(const Json& reply);
/// The folders in S3 of the debugger, the profiler and TensorBoard, where the job has a config for them.
QList<Location> outputFoldersOf(const Json& reply);

} // namespace stepwatch::sagemaker
