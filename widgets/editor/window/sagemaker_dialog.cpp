#include "widgets/editor/window/sagemaker_dialog.h"

#include "models/base/background.h"
#include "models/config/profiler/profiler_fields.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/problem_view.h"
#include "widgets/editor/window/text_pane.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPushButton>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace profiler_fields;

SageMakerDialog::SageMakerDialog(sagemaker::Configs configs, CheckOptions options, QWidget* parent)
    : QDialog(parent), m_configs(std::move(configs)), m_options(std::move(options)), m_form(new Form),
      m_problems(new ProblemView), m_request(new TextPane), m_outcome(wrappingLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export for SageMaker"));
    m_form->addField(kS3OutputPath);
    if (m_configs.profiler.isObject()) {
        m_form->addField(kSamplingInterval);
    }
    const Json& hookPath = m_configs.hook[kS3OutputPath.key];
    const QString interval = memberInAnyCase(m_configs.profiler, kSamplingInterval).text();
    m_form->setValue(
        Json::object({{kS3OutputPath.key,
                       hookPath.isString() ? hookPath : memberInAnyCase(m_configs.profiler, kS3OutputPath)},
                      {kSamplingInterval.key, interval.isEmpty() ? Json() : Json(interval)}}));
    m_request->setObjectName("request");
    m_request->setFrameShape(QFrame::StyledPanel);
    m_problems->setObjectName("requestProblems");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(tr("&Save as…"), QDialogButtonBox::ActionRole);
    m_needRequest = {copy, save};
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + theme::kLargeGap);
    column->setSpacing(theme::kGap);
    column->addWidget(wrappingLabel(
        tr("Merge these members into a CreateTrainingJob request. Nothing is sent to AWS from here.")));
    column->addWidget(m_form);
    column->addWidget(m_problems);
    column->addWidget(m_request, 1);
    column->addWidget(m_outcome);
    column->addWidget(buttons);
    resize(QSize(fontMetrics().averageCharWidth() * 110, fontMetrics().lineSpacing() * 40)
               .boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_text);
        m_outcome->setText(tr("Copied."));
    });
    connect(save, &QPushButton::clicked, this, [this] {
        chooseFileToSave(this, windowTitle(), u"training-job.json"_s,
                         [this](const QString& path) { saveTo(path); });
    });
    connect(m_form, &ValueEditor::edited, this, [this, shownPath = m_form->value()[kS3OutputPath.key]] {
        // Each config keeps a path of its own until another is typed.
        for (Json* config : {&m_configs.hook, &m_configs.profiler}) {
            if (config->isObject() && m_form->value()[kS3OutputPath.key] != shownPath) {
                setInAnyCase(*config, kS3OutputPath, {});
            }
        }
        if (m_configs.profiler.isObject()) {
            setInAnyCase(m_configs.profiler, kSamplingInterval, m_form->value()[kSamplingInterval.key]);
        }
        refresh();
    });
    refresh();
}

void SageMakerDialog::refresh() {
    const sagemaker::Request request =
        sagemaker::toRequest(m_configs, m_form->value()[kS3OutputPath.key].text(), m_options);
    Problems problems;
    for (const Problem& problem : request.problems) {
        problems << Problem{problem.severity, {}, problem.located()}; // its fix belongs to the editor
    }
    m_problems->setProblems(problems);
    m_text = request.members.isAbsent() ? QString() : formatJson(request.members) + u'\n';
    m_request->showText(m_text, ConfigSyntax::Language::Json);
    m_request->setReadOnly(true);
    m_outcome->clear();
    for (QWidget* button : std::as_const(m_needRequest)) {
        button->setEnabled(!m_text.isEmpty());
    }
}

void SageMakerDialog::saveTo(const QString& path) {
    runInBackground(
        this, [path, bytes = m_text.toUtf8()] { return writeConfigFile(bytes, path); },
        [this, path](const Result<>& saved) {
            m_outcome->setText(saved ? tr("Saved %1").arg(path) : saved.error().message);
        });
}

} // namespace stepwatch
