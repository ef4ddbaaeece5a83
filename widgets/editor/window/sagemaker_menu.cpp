#include "widgets/editor/window/sagemaker_menu.h"

#include "models/config/hook/hook_kind.h"
#include "models/config/profiler/profiler_kind.h"
#include "models/config/run/run_file.h"
#include "models/documents/config_document.h"
#include "models/launch/run_kind.h"
#include "widgets/common/dialogs.h"
#include "widgets/editor/window/sagemaker_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace stepwatch {
namespace {

/// Where the document keeps a config of that kind, if it can.
std::optional<JsonPath> placeOf(const ConfigKind& kind, const ConfigDocument& document) {
    if (&document.kind() == &runKind()) {
        return JsonPath{kind.name};
    }
    return &document.kind() == &kind ? std::optional(JsonPath()) : std::nullopt;
}

} // namespace

bool SageMakerMenu::suits(const ConfigDocument& document) {
    return placeOf(hookKind(), document) || placeOf(profilerKind(), document);
}

SageMakerMenu::SageMakerMenu(ConfigDocument& document, QWidget* window)
    : QMenu(tr("Sage&Maker"), window), m_document(document) {
    addAction(tr("&Export for CreateTrainingJob…"), this, &SageMakerMenu::showExport)
        ->setObjectName("exportRequest");
    addSeparator();
    addAction(tr("&Import a DescribeTrainingJob reply…"), this, [this, window] {
        chooseFileToOpen(window, tr("Import a DescribeTrainingJob reply"), {}, [this](const QString& path) {
            runInBackground(
                this, [path] { return loadJson(path); },
                [this](const Result<Json>& json) { importFrom(json); });
        });
    });
    addAction(tr("Import one from the &clipboard"), this, [this] {
        importFrom(parseJson(QGuiApplication::clipboard()->text().toUtf8(), tr("The clipboard")));
    })->setObjectName("importReply");
}

void SageMakerMenu::showExport() {
    if (m_document.syntaxError()) {
        emit announced(failure(tr("The text must be mended first.")));
        return;
    }
    const auto configOf = [this](const ConfigKind& kind) {
        const std::optional<JsonPath> place = placeOf(kind, m_document);
        return place ? m_document.value().at(*place) : Json();
    };
    const CheckOptions options =
        &m_document.kind() == &runKind() ? RunFile(m_document.value()).checkOptions() : m_document.options();
    (new SageMakerDialog({configOf(hookKind()), configOf(profilerKind())}, options, parentWidget()))->open();
}

void SageMakerMenu::importFrom(const Result<Json>& description) {
    const Result<sagemaker::Configs> configs = description.and_then(sagemaker::fromDescription);
    if (!configs) {
        emit announced(failure(configs.error()));
        return;
    }
    Json value = m_document.value();
    QStringList taken;
    for (const auto& [kind, config] :
         {std::pair(&hookKind(), configs->hook), std::pair(&profilerKind(), configs->profiler)}) {
        if (const std::optional<JsonPath> place = placeOf(*kind, m_document); place && config.isObject()) {
            value.setAt(*place, config);
            taken << kind->titleText();
        }
    }
    if (taken.isEmpty()) {
        emit announced(failure(tr("That job has no config of this kind.")));
        return;
    }
    m_document.setValue(value);
    emit announced(tr("Imported: %1").arg(QLocale().createSeparatedList(taken)));
}

} // namespace stepwatch
