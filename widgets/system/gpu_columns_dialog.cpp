#include "widgets/system/gpu_columns_dialog.h"

#include "models/formats/samples/sample_table.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace stepwatch {

using namespace Qt::StringLiterals;

GpuColumnsDialog::GpuColumnsDialog(const QStringList& columns, QWidget* parent)
    : QDialog(parent), m_line(new QLineEdit(columns.join(u','))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("GPU log columns"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 84);
    m_line->setObjectName("gpuColumns");
    m_line->setAccessibleName(tr("Columns"));
    m_line->setPlaceholderText(u"timestamp,index,utilization.gpu,memory.used"_s);
    QLabel* status = wrappingLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(wrappingLabel(tr("For a log of nvidia-smi that has no header, or one of your own: what "
                                       "was given to --query-gpu, in the order of the file.")));
    layout->addWidget(m_line);
    layout->addWidget(status);
    layout->addWidget(buttons);
    const auto check = [this, status, buttons] {
        const bool isUsable = this->columns().isEmpty() || this->columns().contains("timestamp"_L1);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isUsable);
        showStatus(*status, isUsable ? QString() : tr("One of them must be timestamp."),
                   tr("It holds for every such log with that many columns."));
    };
    check();
    connect(m_line, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QStringList GpuColumnsDialog::columns() const {
    return columnNames(m_line->text());
}

} // namespace stepwatch
