#pragma once

#include "models/config/sagemaker/training_job.h"

#include <QDialog>

class QLabel;

namespace stepwatch {

class Form;
class ProblemView;
class TextPane;

/// Shows the configs as members of a CreateTrainingJob request, to copy or save.
class SageMakerDialog : public QDialog {
    Q_OBJECT

public:
    SageMakerDialog(sagemaker::Configs configs, CheckOptions options, QWidget* parent);

private:
    void refresh();
    void saveTo(const QString& path);

    sagemaker::Configs m_configs;
    CheckOptions m_options;
    Form* m_form;
    ProblemView* m_problems;
    TextPane* m_request;
    QLabel* m_outcome;
    QWidgetList m_needRequest;
    QString m_text;
};

} // namespace stepwatch
