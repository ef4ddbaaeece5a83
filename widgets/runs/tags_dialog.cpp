#include "widgets/runs/tags_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

#include <algorithm>

namespace stepwatch {

TagsDialog::TagsDialog(const RunSet& runs, const std::vector<const ListedRun*>& chosen, QWidget* parent)
    : QDialog(parent), m_added(new QLineEdit), m_tags(new QListWidget), m_project(new QComboBox) {
    setWindowTitle(tr("Tags and project of %n run(s)", nullptr, static_cast<int>(chosen.size())));
    setAttribute(Qt::WA_DeleteOnClose);
    RunChoice used;
    QStringList projects;
    for (const ListedRun& listed : runs.rows()) {
        used.addTags(listed.choice.tags);
        projects << listed.project();
    }
    used.tags.sort(Qt::CaseInsensitive);
    for (const QString& tag : std::as_const(used.tags)) {
        const auto count = std::ranges::count_if(chosen, [&tag](const ListedRun* listed) {
            return listed->choice.tags.contains(tag, Qt::CaseInsensitive);
        });
        (new QListWidgetItem(tag, m_tags))
            ->setCheckState(count == 0                    ? Qt::Unchecked
                            : count == std::ssize(chosen) ? Qt::Checked
                                                          : Qt::PartiallyChecked);
    }
    projects.removeDuplicates();
    projects.removeAll(QString());
    projects.sort(Qt::CaseInsensitive);
    const bool shareProject = std::ranges::all_of(chosen, [&chosen](const ListedRun* listed) {
        return listed->project() == chosen.front()->project();
    });
    m_formerProject = shareProject ? chosen.front()->project() : QString();

    m_added->setObjectName("newTags");
    m_added->setPlaceholderText(tr("With commas between them"));
    m_tags->setObjectName("usedTags");
    m_project->setObjectName("runProject");
    m_project->setEditable(true);
    m_project->setCompleter(nullptr);
    m_project->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_project->addItems(projects);
    m_project->setEditText(m_formerProject);
    m_project->lineEdit()->setPlaceholderText(shareProject ? chosen.front()->ownProject() : tr("Several"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&New tags"), m_added);
    layout->addRow(tr("&Tags in use"), m_tags);
    layout->setRowVisible(m_tags, !used.tags.isEmpty());
    layout->addRow(tr("&Project"), m_project);
    layout->addRow(buttons);
    resize(fontMetrics().averageCharWidth() * 64, sizeHint().height());
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void TagsDialog::applyTo(RunChoice& choice) const {
    for (int row = 0; row < m_tags->count(); ++row) {
        if (const QListWidgetItem* item = m_tags->item(row); item->checkState() == Qt::Checked) {
            choice.addTags({item->text()});
        } else if (item->checkState() == Qt::Unchecked) {
            choice.removeTags({item->text()});
        }
    }
    choice.addTags(m_added->text().split(u','));
    if (const QString project = m_project->currentText().simplified(); project != m_formerProject) {
        choice.project = project;
    }
}

} // namespace stepwatch
