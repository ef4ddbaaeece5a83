#include "app/window/report_maker.h"

#include "app/window/main_window.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/export/exporter.h"
#include "models/rules/diagnoser.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/saving.h"
#include "widgets/shell/report_dialog.h"

namespace stepwatch {

ReportMaker::ReportMaker(MainWindow& window, const Diagnoser& diagnoser)
    : QObject(&window), m_window(window), m_diagnoser(diagnoser) {}

void ReportMaker::open() {
    const Workspace workspace = m_window.workspace();
    const std::vector<ListedRun> runs = m_window.runs().shown();
    const QString usualTitle = runs.empty()                       ? QString()
                               : runs.front().project().isEmpty() ? paths::name(runs.front().run.root)
                                                                  : runs.front().project();
    auto* dialog =
        new ReportDialog({m_settings.title.isEmpty() ? usualTitle : m_settings.title, m_settings.introduction,
                          workspace.runFilter, runs, workspace.metrics, workspace.table},
                         m_settings.leftOutCharts, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, usualTitle] {
        ReportRequest request = dialog->request();
        m_settings = {request.title == usualTitle ? QString() : request.title, request.introduction,
                      dialog->leftOutCharts()};
        for (const ListedRun& listed : request.runs) {
            if (m_diagnoser.hasCaughtUp(listed.run.id)) {
                request.findings.insert(listed.run.id, m_diagnoser.of(listed.run.id).findings);
            }
        }
        chooseFileNamedAfter(
            &m_window, request.title, QStringLiteral("html"), [this, request](const QString& path) {
                const auto write = [request](const ByteSink& sink) {
                    return writeReport(request).map(
                        [&sink](const QByteArray& page) { writerOf(page)(sink); });
                };
                saveUnlessFailed(&m_window, path, write,
                                 [this](const Announcement& message) { emit announced(message); });
            });
    });
    dialog->open();
}

void ReportMaker::exportPoints() {
    const auto save = [this](const QString& path) {
        const QString suffix = path.section(u'.', -1).toLower();
        if (!RowWriter::formatNames().contains(suffix)) {
            createMessage(QMessageBox::Warning, Tr::tr("The file was not saved"),
                          Tr::tr("Points cannot be saved as %1. End the name in .parquet, .csv or .jsonl.")
                              .arg(paths::name(path)),
                          &m_window)
                ->open();
            return;
        }
        saveTo(
            &m_window, path,
            [runs = m_window.runs().shown(), format = RowWriter::formatNamed(suffix)](const ByteSink& sink) {
                writeScalars(runs, format, sink);
            },
            [this](const Announcement& message) { emit announced(message); });
    };
    chooseFileNamedAfter(&m_window, QStringLiteral("points"), QStringLiteral("parquet"), save);
}

} // namespace stepwatch
