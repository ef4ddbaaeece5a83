#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <QMenu>

namespace stepwatch {

class ConfigDocument;

/// Takes the hook and profiler configs of a document to SageMaker's API, and back.
class SageMakerMenu : public QMenu {
    Q_OBJECT

public:
    /// Whether the document can hold either config.
    static bool suits(const ConfigDocument& document);

    SageMakerMenu(ConfigDocument& document, QWidget* window);

    /// From a DescribeTrainingJob reply.
    void importFrom(const Result<Json>& description);

signals:
    void announced(const stepwatch::Result<QString>& outcome);

private:
    void showExport();

    ConfigDocument& m_document;
};

} // namespace stepwatch
