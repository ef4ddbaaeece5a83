#include "models/config/benchmark/benchmark_fields.h"

#include "models/config/table.h"

using namespace Qt::StringLiterals;

namespace stepwatch::perfzero {
namespace {

using Type = Field::Type;

/// The flag can be repeated, and each value can hold several methods.
Table methodsTable() {
    const Table joined =
        delimitedTable({{QT_TRANSLATE_NOOP("Field", "Method"),
                         QT_TRANSLATE_NOOP("Field", "module.Class.method, or module.Class.filter:REGEX")}});
    return {joined.columns,
            [joined](const Json& value) {
                return joined.read(value.isArray() ? value.texts().join(u',') : value.text());
            },
            [joined](const Table::Rows& rows, const Json&) {
                return joined.write(rows, {}).map([](const Json& all) {
                    return all.isAbsent() ? all : Json::strings(all.text().split(u','));
                });
            }};
}

const Table kMethodsTable = methodsTable();
const Table kArgumentsTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Keyword"), QT_TRANSLATE_NOOP("Field", "Add a keyword")},
                 {.label = QT_TRANSLATE_NOOP("Field", "Value"), .share = 2}},
                jsonCells());
const Table kRepositoriesTable = delimitedTable({{.label = QT_TRANSLATE_NOOP("Field", "URL"),
                                                  .hint = QT_TRANSLATE_NOOP("Field", "Add a repository"),
                                                  .share = 3},
                                                 {QT_TRANSLATE_NOOP("Field", "Branch")},
                                                 {QT_TRANSLATE_NOOP("Field", "Commit")}},
                                                u';');
const Table kPathsTable =
    delimitedTable({{QT_TRANSLATE_NOOP("Field", "Folder"), QT_TRANSLATE_NOOP("Field", "Add a folder")}});
const Table kDownloadsTable =
    delimitedTable({{.label = QT_TRANSLATE_NOOP("Field", "URL"),
                     .hint = QT_TRANSLATE_NOOP("Field", "gs://, https:// or file://"),
                     .share = 2},
                    {QT_TRANSLATE_NOOP("Field", "Path in the data folder")}},
                   u';');
const Table kWindowsTable =
    delimitedTable({{QT_TRANSLATE_NOOP("Field", "From second"), QT_TRANSLATE_NOOP("Field", "Add a window")},
                    {QT_TRANSLATE_NOOP("Field", "To second")}},
                   u':');
const Table kFunctionsTable =
    delimitedTable({{QT_TRANSLATE_NOOP("Field", "Function"), QT_TRANSLATE_NOOP("Field", "module.function")}});

} // namespace

const Field kMethods{
    .key = u"benchmark_methods"_s,
    .type = Type::Words,
    .label = QT_TRANSLATE_NOOP("Field", "Methods"),
    .help = QT_TRANSLATE_NOOP("Field", "A filter is matched against the start of every attribute's name."),
    .table = &kMethodsTable};
const Field kTrials{.key = u"benchmark_num_trials"_s,
                    .type = Type::Integer,
                    .label = QT_TRANSLATE_NOOP("Field", "Trials"),
                    .help = QT_TRANSLATE_NOOP("Field", "Each trial runs every method."),
                    .fallback = u"1"_s};
const Field kClassType{
    .key = u"benchmark_class_type"_s,
    .type = Type::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Class type"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "With tf_benchmark, the constructor gets no output_dir, root_data_dir or tpu."),
    .hint = QT_TRANSLATE_NOOP("Field", "PerfZero's own"),
    .choices = {u"tf_benchmark"_s}};
const Field kConstructorArguments{
    .key = u"perfzero_constructor_args"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Constructor arguments"),
    .help = QT_TRANSLATE_NOOP("Field", "A value that reads as JSON is passed as that, and any other as text. "
                                       "PerfZero from 2020 to September 2022 cannot take these."),
    .table = &kArgumentsTable};

const Field kRepositories{.key = u"git_repos"_s,
                          .label = QT_TRANSLATE_NOOP("Field", "Repositories"),
                          .help = QT_TRANSLATE_NOOP("Field", "Cloned into site-packages, in the workspace."),
                          .table = &kRepositoriesTable};
const Field kUseCached{.key = u"use_cached_site_packages"_s,
                       .type = Type::Boolean,
                       .label = QT_TRANSLATE_NOOP("Field", "Do not pull, except where a commit is given")};
const Field kPythonPath{.key = u"python_path"_s,
                        .label = QT_TRANSLATE_NOOP("Field", "Import path"),
                        .help = QT_TRANSLATE_NOOP("Field", "Absolute, or inside site-packages."),
                        .table = &kPathsTable};

const Field kDataFolder{.key = u"root_data_dir"_s,
                        .type = Type::Folder,
                        .label = QT_TRANSLATE_NOOP("Field", "Data folder"),
                        .help =
                            QT_TRANSLATE_NOOP("Field", "Holds the downloads, and is handed to the class."),
                        .fallback = u"/data"_s};
const Field kDownloads{
    .key = u"data_downloads"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Downloads"),
    .help = QT_TRANSLATE_NOOP("Field", "A target that exists is skipped, and a .gz is unpacked with tar."),
    .caution = QT_TRANSLATE_NOOP(
        "Field", "A gs:// URL reaches Google Cloud Storage, which may bill for the transfer."),
    .table = &kDownloadsTable};
const Field kOldDownloads{.key = u"gcs_downloads"_s,
                          .label = QT_TRANSLATE_NOOP("Field", "Earlier downloads"),
                          .help = QT_TRANSLATE_NOOP("Field", "Deprecated. The same, and fetched first."),
                          .caution = kDownloads.caution,
                          .table = &kDownloadsTable};

const Field kWorkspace{
    .key = u"workspace"_s,
    .type = Type::Folder,
    .label = QT_TRANSLATE_NOOP("Field", "Workspace"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "A relative path starts at PerfZero's own folder, not at the current one."),
    .fallback = u"workspace"_s};
const Field kExecutionId{
    .key = u"execution_id"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Execution id"),
    .help = QT_TRANSLATE_NOOP("Field", "Names the output folder. Only for one method and one trial."),
    .hint = QT_TRANSLATE_NOOP("Field", "The time")};
const Field kProfilerWindows{
    .key = u"profiler_enabled_time"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Profiler windows"),
    .help =
        QT_TRANSLATE_NOOP("Field", "Whole seconds from the start of each method. The last may have no end."),
    .table = &kWindowsTable};
const Field kUploadMethods{
    .key = u"result_upload_methods"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Result handlers"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "Each is called with the summary. If one raises, no summary file is written."),
    .table = &kFunctionsTable};

const Field kKeyFileUrl{
    .key = u"gcloud_key_file_url"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Key file URL"),
    .help = QT_TRANSLATE_NOOP("Field", "Stepwatch passes this empty unless you fill it in."),
    .hint = QT_TRANSLATE_NOOP("Field", "None"),
    .caution = QT_TRANSLATE_NOOP("Field", "Downloads the key, and logs gcloud in with it."),
    .keepsEmpty = true};
const Field kOutputUrl{.key = u"output_gcs_url"_s,
                       .label = QT_TRANSLATE_NOOP("Field", "Upload output to"),
                       .hint = QT_TRANSLATE_NOOP("Field", "gs://bucket/folder"),
                       .caution = QT_TRANSLATE_NOOP(
                           "Field", "Uploads every execution's folder to Cloud Storage, which is billed.")};
const Field kScratchUrl{
    .key = u"scratch_gcs_url"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Scratch URL"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "The class writes there, so its event files are no longer on this machine."),
    .hint = kOutputUrl.hint,
    .caution = QT_TRANSLATE_NOOP("Field", "Writes to Cloud Storage, which is billed.")};
const Field kBigQueryProject{
    .key = u"bigquery_project_name"_s,
    .label = QT_TRANSLATE_NOOP("Field", "BigQuery project"),
    .caution = QT_TRANSLATE_NOOP("Field", "Uploads every summary to BigQuery, which is billed.")};
const Field kBigQueryTable{.key = u"bigquery_dataset_table_name"_s,
                           .label = QT_TRANSLATE_NOOP("Field", "BigQuery table"),
                           .hint = QT_TRANSLATE_NOOP("Field", "dataset.table"),
                           .caution = kBigQueryProject.caution};
const Field kTpu{
    .key = u"tpu_parameters"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Cloud TPU"),
    .caution = QT_TRANSLATE_NOOP(
        "Field", "Creates a paid Cloud TPU and deletes it afterwards, unless it is already started.")};

const Field kTpuIsPrestarted{
    .key = u"using_prestarted_tpu"_s,
    .type = Type::Flag,
    .label = QT_TRANSLATE_NOOP("Field", "It is already started: neither create nor delete it"),
    .isQuoted = true};

const Fields& tpuFields() {
    static const Fields fields{{.key = u"name"_s, .label = QT_TRANSLATE_NOOP("Field", "Name")},
                               {.key = u"project"_s, .label = QT_TRANSLATE_NOOP("Field", "Project")},
                               {.key = u"zone"_s,
                                .label = QT_TRANSLATE_NOOP("Field", "Zone"),
                                .hint = QT_TRANSLATE_NOOP("Field", "For example: europe-west4-a")},
                               {.key = u"size"_s,
                                .label = QT_TRANSLATE_NOOP("Field", "Size"),
                                .hint = QT_TRANSLATE_NOOP("Field", "For example: v3-8")},
                               {.key = u"version"_s, .label = QT_TRANSLATE_NOOP("Field", "Version")},
                               {.key = u"version_id"_s,
                                .label = QT_TRANSLATE_NOOP("Field", "Version id"),
                                .hint = QT_TRANSLATE_NOOP("Field", "Optional")},
                               kTpuIsPrestarted};
    return fields;
}

const std::vector<FieldGroup>& flagGroups() {
    static const std::vector<FieldGroup> groups{
        {QT_TRANSLATE_NOOP("Field", "What to run"), {kMethods, kTrials, kClassType, kConstructorArguments}},
        {QT_TRANSLATE_NOOP("Field", "Code"), {kRepositories, kUseCached, kPythonPath}},
        {QT_TRANSLATE_NOOP("Field", "Data"), {kDataFolder, kDownloads, kOldDownloads}},
        {QT_TRANSLATE_NOOP("Field", "Output"),
         {kWorkspace,
          kExecutionId,
          kProfilerWindows,
          kUploadMethods,
          {.key = u"debug"_s,
           .type = Type::Boolean,
           .label = QT_TRANSLATE_NOOP("Field", "Log in more detail")}}},
        {QT_TRANSLATE_NOOP("Field", "Labels for the summary"),
         {{.key = u"execution_label"_s, .label = QT_TRANSLATE_NOOP("Field", "Execution")},
          {.key = u"ml_framework_build_label"_s, .label = QT_TRANSLATE_NOOP("Field", "Framework build")},
          {.key = u"platform_name"_s, .label = QT_TRANSLATE_NOOP("Field", "Platform")},
          {.key = u"system_name"_s, .label = QT_TRANSLATE_NOOP("Field", "System")}}},
        {QT_TRANSLATE_NOOP("Field", "Google Cloud"),
         {kKeyFileUrl, kOutputUrl, kScratchUrl, kBigQueryProject, kBigQueryTable, kTpu}},
    };
    return groups;
}

const Fields& flags() {
    static const Fields all = fieldsOf(flagGroups());
    return all;
}

const Field* findFlag(const QString& name) {
    const auto found = std::ranges::find(flags(), name, &Field::key);
    return found == flags().end() ? nullptr : &*found;
}

} // namespace stepwatch::perfzero
