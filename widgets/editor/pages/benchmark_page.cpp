#include "widgets/editor/pages/benchmark_page.h"

#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/benchmark/benchmark_kind.h"
#include "models/config/benchmark/command_line.h"
#include "models/config/run/run_file.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"
#include "widgets/editor/fields/embedded_editor.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/table_editor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace perfzero;

ValueEditor* embeddedJson(ValueEditor* inner) {
    return new EmbeddedEditor(
        inner, {ConfigSyntax::Language::Json, parseJsonText, [](const QString& text, const Json& object) {
                    return text.isEmpty() ? formatJson(object, JsonLayout::OneLine)
                                          : editJsonText(text, object);
                }});
}

Form* createTpuForm() {
    auto* form = new Form(11);
    for (const Field& field : tpuFields()) {
        form->addField(field);
    }
    return form;
}

} // namespace

BenchmarkPage::BenchmarkPage(QWidget* parent) : ConfigPage(benchmarkKind(), parent) {
    auto* form = new Form;
    for (const FieldGroup& group : flagGroups()) {
        form->addHeading(group.titleText());
        for (const Field& field : group.fields) {
            if (field.key == kTpu.key) {
                form->addField(field, embeddedJson(createTpuForm()));
            } else if (field.key == kConstructorArguments.key) {
                form->addField(field, embeddedJson(new TableEditor(field)));
            } else {
                form->addField(field);
            }
        }
    }
    bind({form});
    setParts(scrollingColumn({form}));
}

void BenchmarkPage::addTools(QHBoxLayout* row) {
    for (const auto& [name, text, action] :
         {std::tuple{"pasteCommandLine", tr("Paste command"), &BenchmarkPage::paste},
          {"copyCommandLine", tr("Copy command"), &BenchmarkPage::copy}}) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    }
}

void BenchmarkPage::paste() {
    const Parsed<CommandLine> pasted =
        parseCommandLine(QGuiApplication::clipboard()->text().replace("\r\n"_L1, "\n"_L1));
    if (!pasted || pasted->flags.keys().isEmpty()) {
        emit announced(
            failure(pasted ? tr("The clipboard holds no command line with flags.")
                           : tr("The pasted command cannot be read: %1").arg(pasted.error().message)));
        return;
    }
    Json config = Json::object({{kVersionKey, value()[kVersionKey]}});
    for (const QString& key : pasted->flags.keys()) {
        config.set(key, pasted->flags[key]);
    }
    enter(config);
    emit programPasted(pasted->program);
    emit announced(tr("Filled in %n flag(s).", nullptr, static_cast<int>(pasted->flags.keys().size())));
}

void BenchmarkPage::copy() {
    const bool isCommandLine = kind().syntaxFor(options().text).language == ConfigSyntax::Language::Shell;
    const QStringList command = options().run.isObject() ? RunFile(options().run).command()
                                : isCommandLine
                                    ? parseCommandLine(options().text).value_or(CommandLine()).program
                                    : QStringList();
    QGuiApplication::clipboard()->setText(formatCommandLine(value(), command));
    emit announced(tr("Copied the command."));
}

} // namespace stepwatch
