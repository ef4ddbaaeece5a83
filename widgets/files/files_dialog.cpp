#include "widgets/files/files_dialog.h"

#include "models/watch/run_catalog.h"
#include "widgets/common/labels.h"
#include "widgets/files/column_roles.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

FilesDialog::FilesDialog(RunCatalog& catalog, QWidget* parent)
    : QDialog(parent), m_catalog(catalog), m_files(new QTreeWidget), m_details(wrappingLabel()),
      m_columns(new ColumnRoles), m_countsRows(new QCheckBox(tr("No column is the step: &number the rows"))),
      m_read(new QPushButton(tr("&Read it this way"))), m_forget(new QPushButton(tr("&Forget my choice"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Tables and unread files"));
    layOut();
    connect(&catalog, &RunCatalog::reportsChanged, this, [this] { m_isStale = true; });
    connect(&catalog, &RunCatalog::changed, this, &FilesDialog::refresh);
    connect(m_files, &QTreeWidget::currentItemChanged, this, &FilesDialog::showSelected);
    connect(m_columns, &ColumnRoles::stepChosen, this, [this] { m_countsRows->setChecked(false); });
    connect(m_read, &QPushButton::clicked, this, &FilesDialog::apply);
    connect(m_forget, &QPushButton::clicked, this, [this] { emit chosen(selectedKey(), std::nullopt); });
    showSelected();
    refresh();
}

void FilesDialog::layOut() {
    m_files->setObjectName("listedFiles");
    m_files->setAccessibleName(tr("Files"));
    m_files->setHeaderLabels({tr("File"), tr("Outcome")});
    m_files->setRootIsDecorated(false);
    m_files->setUniformRowHeights(true);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_countsRows->setObjectName("countsRows");
    m_read->setObjectName("readTable");
    m_forget->setObjectName("forgetTable");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_read, QDialogButtonBox::ApplyRole);
    buttons->addButton(m_forget, QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_files, 1);
    layout->addWidget(m_details);
    layout->addWidget(m_columns, 1);
    layout->addWidget(m_countsRows);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 140, fontMetrics().height() * 38);
}

void FilesDialog::refresh() {
    if (!m_isStale || m_catalog.isLoading()) {
        return;
    }
    m_isStale = false;
    const std::optional<FileReport> before =
        selected() != nullptr ? std::optional(selected()->report) : std::nullopt;
    QSignalBlocker blocker(m_files);
    m_files->clear();
    m_listed = listFiles(m_catalog.reports());
    for (const ListedFiles& files : m_listed) {
        auto* item = new QTreeWidgetItem(m_files, {files.title(m_catalog.roots()), files.outcome()});
        item->setToolTip(0, plainToolTip(files.report.path));
        if (m_files->currentItem() == nullptr || (before && files.report.path == before->path)) {
            m_files->setCurrentItem(item);
        }
    }
    blocker.unblock();
    // News of other files must not undo what the user is choosing.
    if (selected() == nullptr || selected()->report != before || m_shownChoices != m_catalog.hints().tables) {
        showSelected();
    }
}

const ListedFiles* FilesDialog::selected() const {
    const int row = m_files->indexOfTopLevelItem(m_files->currentItem());
    return row >= 0 ? &m_listed[row] : nullptr;
}

QString FilesDialog::selectedKey() const {
    const ListedFiles* files = selected();
    if (files == nullptr) {
        return {};
    }
    const QString known = keyOfChoice(m_catalog.hints().tables, files->report.path);
    return known.isEmpty() ? files->choiceKey() : known;
}

void FilesDialog::showSelected() {
    const ListedFiles* files = selected();
    const bool isTable = files != nullptr && !files->report.columns.isEmpty();
    const QString key = selectedKey();
    m_shownChoices = m_catalog.hints().tables;
    const TableChoice choice = m_shownChoices.value(key);
    m_columns->showColumns(isTable ? files->report.columns : QList<FileReport::Column>(), choice.roles);
    m_countsRows->setChecked(choice.countsRows);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_columns, m_countsRows, m_read}) {
        widget->setEnabled(isTable);
    }
    m_forget->setEnabled(m_shownChoices.contains(key));
    if (files == nullptr) {
        m_details->setText(m_catalog.isLoading()
                               ? tr("Loading…")
                               : tr("There are no tables here, and no file was passed over."));
        return;
    }
    const QString advice = files->report.fileCount > 1 ? tr("To read one of them, open that file by itself.")
                           : !isTable
                               ? tr("For a file of printed lines, use Run > Metrics from printed lines.")
                           : key == files->report.path ? tr("A choice here will hold for this file.")
                           : key == keyOfNamesakes(files->report.path)
                               ? tr("A choice here will hold for every file of this name.")
                               : tr("A choice here will hold for every table in %1.").arg(key);
    m_details->setText(u"%1: %2.\n%3"_s.arg(files->title(m_catalog.roots()), files->outcome(), advice));
}

void FilesDialog::apply() {
    TableChoice choice{m_columns->chosen(), m_countsRows->isChecked()};
    if (choice.countsRows) {
        choice.roles.remove(choice.roles.key(ColumnRole::Step));
    }
    emit chosen(selectedKey(), choice);
}

} // namespace stepwatch
