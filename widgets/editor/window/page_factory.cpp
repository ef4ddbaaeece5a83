#include "widgets/editor/window/page_factory.h"

#include "models/config/benchmark/benchmark_kind.h"
#include "models/config/hook/hook_kind.h"
#include "models/config/hook/sibling_kinds.h"
#include "models/config/machine/machine_fields.h"
#include "models/config/machine/machine_kind.h"
#include "models/config/profiler/profiler_kind.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/hook/hook_page.h"
#include "widgets/editor/pages/benchmark_page.h"
#include "widgets/editor/pages/profiler_page.h"

namespace stepwatch {
namespace {

/// For a kind that needs nothing but its fields.
class FormPage : public ConfigPage {
public:
    FormPage(const ConfigKind& kind, Form* form) : ConfigPage(kind) {
        bind({form});
        setParts(scrollingColumn({form}));
    }
};

Form* createMachineForm() {
    using namespace machine_fields;
    auto* form = new Form;
    for (const FieldGroup& group : groups()) {
        form->addHeading(group.titleText());
        for (const Field& field : group.fields) {
            if (field.key == kMasterPort.key) {
                form->addField(field, new SpeltEditor(field, {formatPort, parsePort}));
            } else {
                form->addField(field);
            }
        }
    }
    return form;
}

Form* createSiblingForm(const ConfigKind& kind) {
    using namespace sibling_fields;
    auto* form = new Form;
    form->addField(&kind == &tensorBoardKind()  ? kTensorBoardPath
                   : &kind == &checkpointKind() ? kCheckpointPath
                                                : kCurrentHost);
    return form;
}

} // namespace

ConfigPage* createConfigPage(const ConfigKind& kind, const RunSet* runs) {
    if (&kind == &hookKind()) {
        return new HookPage(runs);
    }
    if (&kind == &profilerKind()) {
        return new ProfilerPage;
    }
    if (&kind == &benchmarkKind()) {
        return new BenchmarkPage;
    }
    return new FormPage(kind, &kind == &machineKind() ? createMachineForm() : createSiblingForm(kind));
}

} // namespace stepwatch
