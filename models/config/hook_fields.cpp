#include "models/config/hook_fields.h"

#include "models/config/hook_schedule.h"

using namespace Qt::StringLiterals;

namespace stepwatch::hook_fields {
namespace {

using Type = Field::Type;

QStringList reductionNames() {
    QStringList names = u"min max mean std variance sum prod l1_norm l2_norm"_s.split(u' ');
    for (const QString& name : QStringList(names)) {
        names << u"abs_"_s + name;
    }
    return names;
}

Fields sharedParametersAnd(Fields fields) {
    for (const Field& field : {kSaveInterval, kStartStep, kEndStep, kSaveSteps}) {
        fields.push_back(field);
        for (const HookMode mode : kHookModes) {
            fields.emplace_back(field).key = keyForMode(field, mode);
        }
    }
    fields.insert(fields.end(), {kIncludeRegex, kReductions, kSaveRawTensor, kSaveShape});
    return fields;
}

} // namespace

const Field kLocalPath{.key = u"LocalPath"_s, .type = Type::Folder};
const Field kHookParameters{.key = u"HookParameters"_s, .type = Type::Object};
const Field kCollections{.key = u"CollectionConfigurations"_s,
                         .type = Type::List,
                         .label = QT_TRANSLATE_NOOP("Field", "Collections")};
const Field kCollectionName{.key = u"CollectionName"_s,
                            .label = QT_TRANSLATE_NOOP("Field", "Collection name"),
                            .hint = QT_TRANSLATE_NOOP("Field", "Name")};
const Field kCollectionParameters{.key = u"CollectionParameters"_s, .type = Type::Object};

const Field kSaveInterval{
    .key = u"save_interval"_s,
    .type = Type::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Save interval"),
    .help = QT_TRANSLATE_NOOP("Field", "Steps between saves, unless a collection sets its own.")};
const Field kStartStep{.key = u"start_step"_s, .type = Type::Integer};
const Field kEndStep{.key = u"end_step"_s, .type = Type::Integer};
const Field kSaveSteps{.key = u"save_steps"_s, .type = Type::IntegerList};

const Field kIncludeRegex{
    .key = u"include_regex"_s,
    .type = Type::Patterns,
    .label = QT_TRANSLATE_NOOP("Field", "Pattern"),
    .help = QT_TRANSLATE_NOOP("Field", "Python regular expressions, separated by commas. A tensor is saved "
                                       "if one matches anywhere in its name."),
    .hint = QT_TRANSLATE_NOOP("Field", "Regex, such as relu_output")};
const Field kReductions{
    .key = u"reductions"_s,
    .type = Type::ChoiceList,
    .label = QT_TRANSLATE_NOOP("Field", "Reductions"),
    .help = QT_TRANSLATE_NOOP("Field", "One number each, saved in place of the whole tensor."),
    .choices = reductionNames()};
const Field kSaveRawTensor{.key = u"save_raw_tensor"_s,
                           .type = Type::Boolean,
                           .label =
                               QT_TRANSLATE_NOOP("Field", "Keep the whole tensor as well, for histograms")};
const Field kSaveShape{.key = u"save_shape"_s, .type = Type::Boolean};
const Field kSaveAll{.key = u"save_all"_s, .type = Type::Flag};
const Field kIncludeWorkers{
    .key = u"include_workers"_s, .type = Type::Choice, .choices = {u"one"_s, u"all"_s}};

const Fields& hookParameters() {
    static const Fields fields = sharedParametersAnd({kSaveAll,
                                                      kIncludeWorkers,
                                                      {.key = u"export_tensorboard"_s, .type = Type::Flag},
                                                      {.key = u"tensorboard_dir"_s, .type = Type::Folder}});
    return fields;
}

const Fields& collectionParameters() {
    static const Fields fields = sharedParametersAnd({{.key = u"save_histogram"_s, .type = Type::Flag}});
    return fields;
}

} // namespace stepwatch::hook_fields
